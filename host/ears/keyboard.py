"""Typed lines, gathered without ever keeping the loop waiting."""

import codecs
import os
import queue
import re
import threading
from collections.abc import Iterator
from contextlib import suppress

from host.trouble import log

LONGEST_LINE = 500
_ESCAPES = re.compile(r"\x1b(?:[\[O][0-9;]*[A-Za-z~])?|\ufeff")
_RUB_OUT, _CLEAR, _END = "\x7f\b", "\x15", "\x04"


class Keyboard:
    def __init__(self) -> None:
        self.draft = ""
        self.ended = False
        self._lines: queue.Queue[str | None] = queue.Queue(maxsize=64)
        threading.Thread(target=self._gather, daemon=True).start()

    def line(self, wait_seconds: float) -> str | None:
        try:
            line = self._lines.get(timeout=wait_seconds)
        except queue.Empty:
            return None
        self.ended |= line is None
        if line and len(line) > LONGEST_LINE:
            log.warning("That line is too long. Keep to %d letters.", LONGEST_LINE)
            return ""
        return line

    def _gather(self) -> None:
        # The table view turns off the terminal's own line editing, so it is done here.
        by_hand = os.isatty(0)
        for text in _typing():
            for piece in re.split(r"(\n)" if not by_hand else "(.)", text, flags=re.DOTALL):
                if piece == "\n":
                    self._enter()
                elif by_hand and piece == _END:
                    return self._lines.put(None)
                elif by_hand and piece and piece in _RUB_OUT + _CLEAR:
                    self.draft = "" if piece == _CLEAR else self.draft[:-1]
                else:
                    self.draft = (self.draft + piece)[: LONGEST_LINE + 2]
        if self.draft:
            self._enter()
        return self._lines.put(None)

    def _enter(self) -> None:
        line, self.draft = self.draft.removesuffix("\r"), ""
        self._lines.put(line)


def _typing() -> Iterator[str]:
    decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
    with suppress(OSError):  # a closed stdin is an ended one
        while raw := os.read(0, 1 << 16):
            yield _ESCAPES.sub("", decoder.decode(raw))
