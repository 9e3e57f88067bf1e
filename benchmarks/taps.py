"""Listen in on the virtual sound card, and hold a process to a share of a core."""

import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np

from audio_fixtures.running import Running, running
from audio_fixtures.virtual_card import VirtualCard, virtual_card
from host.sound.samples import Samples

_BLOCK = 160
_LOUD = 0.02


@contextmanager
def table(flags: str, *, looped: bool = False) -> Iterator[tuple[VirtualCard, Running]]:
    """The real process, with a sound card and a home of its own."""
    with (
        virtual_card(looped=looped) as card,
        tempfile.TemporaryDirectory() as home,
        running(flags, Path(home), card.environment) as barkeep,
    ):
        yield card, barkeep


def blocks(tap: "subprocess.Popen[bytes]", size: int) -> Iterator[Samples]:
    assert tap.stdout
    while len(raw := tap.stdout.read(4 * size)) == 4 * size:
        yield np.frombuffer(raw, np.float32)


@contextmanager
def loud_moments(card: VirtualCard, sink: str) -> Iterator[list[float]]:
    """A growing list of the moments at which a sink carried sound, to 10 ms."""
    moments: list[float] = []

    def listen() -> None:
        moments.extend(time.monotonic() for b in blocks(tap, _BLOCK) if np.abs(b).max() > _LOUD)

    with card.tap(sink) as tap:
        listener = threading.Thread(target=listen)
        listener.start()
        try:
            yield moments
        finally:
            tap.kill()
            listener.join()


@contextmanager
def throttled(process: "subprocess.Popen[str]", share: float) -> Iterator[None]:
    """Let it run for only this share of every 20 ms."""
    done = threading.Event()

    def hold() -> None:
        while not done.wait(0.02 * share):
            process.send_signal(signal.SIGSTOP)
            time.sleep(0.02 * (1 - share))
            process.send_signal(signal.SIGCONT)

    holder = threading.Thread(target=hold)
    holder.start()
    try:
        yield
    finally:
        done.set()
        holder.join()


def reply_times(card: VirtualCard, barkeep: Running, calls: list[Samples]) -> list[float]:
    """From the end of each call to the host's first sound. Each is then taken back."""
    times = []
    with loud_moments(card, "room") as room, loud_moments(card, "speaker") as speaker:
        for call in calls:
            barkeep.type("undo\nwhose turn")
            barkeep.until("heard", intent="whose_turn")
            barkeep.until("prompt")
            time.sleep(0.3)
            began = time.monotonic()
            card.speak(call)
            with suppress(TimeoutError):
                barkeep.until("say", seconds=3)
                time.sleep(0.6)
                times += [at - room[-1] for at in speaker if at > began][:1]
    return times
