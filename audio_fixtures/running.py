"""The real `barkeep` process, watched through its JSON events."""

import json
import os
import queue
import shlex
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from audio_fixtures import FOLDER

BARKEEP = (sys.executable, "-m", "host")
PATIENCE_SECONDS = 120  # only so that a hang ends: no wait should come near it
JsonEvent = dict[str, Any]
_Item = TypeVar("_Item")


class Running:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process = process
        self.events: list[JsonEvent] = []  # each with the moment it came, as "came"
        self.warnings: list[str] = []
        self._unread: queue.Queue[JsonEvent | None] = queue.Queue()
        self._unread_warnings: queue.Queue[str | None] = queue.Queue()
        self._readers = [threading.Thread(target=read) for read in (self._read, self._read_stderr)]
        for reader in self._readers:
            reader.start()

    def until(self, name: str, seconds: float = PATIENCE_SECONDS, **fields: object) -> JsonEvent:
        """The next such event. Raises TimeoutError if none comes."""
        for event in _arrivals(self._unread, seconds):
            if event["event"] == name and fields.items() <= event.items():
                return event
        raise TimeoutError(f"no {name} {fields}: {self.events[-6:]} {self.warnings}")

    def until_warning(self, words: str) -> str:
        """The next line of stderr with these words in it. Raises TimeoutError if none comes."""
        for line in _arrivals(self._unread_warnings, PATIENCE_SECONDS):
            if words in line:
                return line
        raise TimeoutError(f"no warning of {words!r}: {self.events[-6:]} {self.warnings}")

    def type(self, line: str) -> None:
        assert self.process.stdin
        print(line, file=self.process.stdin, flush=True)

    def named(self, name: str, **fields: object) -> list[JsonEvent]:
        return [e for e in self.events if e["event"] == name and fields.items() <= e.items()]

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        for reader in self._readers:
            reader.join()

    def _read(self) -> None:
        for line in self.process.stdout or ():
            if line.endswith("\n"):
                self.events.append({**json.loads(line), "came": time.monotonic()})
                self._unread.put(self.events[-1])
        self._unread.put(None)

    def _read_stderr(self) -> None:
        for line in self.process.stderr or ():
            self.warnings.append(line.strip())
            self._unread_warnings.put(self.warnings[-1])
        self._unread_warnings.put(None)


def _arrivals(unread: queue.Queue[_Item | None], seconds: float) -> Iterator[_Item]:
    """What comes until the time is up, or a None says that the process has ended."""
    give_up = time.monotonic() + seconds
    with suppress(queue.Empty):
        while (item := unread.get(timeout=max(give_up - time.monotonic(), 0))) is not None:
            yield item


@contextmanager
def running(flags: str, home: Path, environment: Mapping[str, str] = {}) -> Iterator[Running]:
    pipe = subprocess.PIPE
    with subprocess.Popen(
        [*BARKEEP, *shlex.split(flags), "--json"],
        cwd=FOLDER.parent,
        env={**os.environ, **environment, "BARKEEP_HOME": str(home)},
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        encoding="utf-8",
    ) as process:
        barkeep = Running(process)
        try:
            yield barkeep
        finally:
            barkeep.kill()
