"""Live speech: a queue of lines that a thread renders and the sound card drains."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import soxr

from engine.night import Preferences
from grammars.wording.script import Line
from host.ports import Mouth
from host.sound.samples import SPEAKING_RATE, Samples
from host.speaking.announcer import Announcer
from host.speaking.pauses import with_pauses

DUCKED_GAIN = 0.25


@dataclass(eq=False)
class _Queued:
    line: Line
    preferences: Preferences
    rest: Samples | None = None  # rendered, and not yet played
    rate: int = 0


class Loudspeaker(Mouth):
    def __init__(self, announcer: Announcer) -> None:
        self._announcer = announcer
        self._queue: list[_Queued] = []
        self._rehearsals: list[_Queued] = []
        self._changed = threading.Condition()
        self._rate = 0
        self._gain = 1.0
        self._closed = False
        self._ducked = False
        threading.Thread(target=self._render, daemon=True).start()

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    def say(
        self, lines: Sequence[Line], preferences: Preferences, now: float, *, counting: bool
    ) -> None:
        with self._changed:
            self._queue = [queued for queued in self._queue if not queued.line.beat]
            pieces = with_pauses(lines, counting=counting)
            self._queue += [
                _Queued(line, preferences) for line in pieces if not (line.beat and self._queue)
            ]
            self._changed.notify()

    def hush(self, *, everything: bool) -> None:
        with self._changed:
            self._queue = [queued for queued in self._queue if queued.line.must and not everything]

    def rehearse(self, lines: Sequence[Line], preferences: Preferences) -> None:
        with self._changed:
            self._rehearsals = [_Queued(line, preferences) for line in lines]
            self._changed.notify()

    def duck(self, somebody_speaks: bool) -> None:
        self._ducked = somebody_speaks

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()

    def play(self, frames: int, rate: int) -> Samples:
        """The next block for the sound card. This runs in its callback, so it only copies."""
        block, filled = np.zeros(frames, np.float32), 0
        with self._changed:
            if rate != self._rate:
                self._rate = rate
                self._changed.notify()
            while self._queue and filled < frames:
                head = self._queue[0]
                if head.rest is None or head.rate != rate:
                    break
                piece, head.rest = head.rest[: frames - filled], head.rest[frames - filled :]
                block[filled : filled + len(piece)] = piece
                filled += len(piece)
                if not len(head.rest):
                    del self._queue[0]
        if not filled:
            self._gain = 1.0
            return block
        # A ramp, because a step would click.
        before = self._gain
        self._gain = DUCKED_GAIN if self._ducked else min(1.0, before * 1.15)
        return block * np.linspace(before, self._gain, frames, dtype=np.float32)

    def _render(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or self._unrendered())
                queued, rate = self._unrendered(), self._rate
            if self._closed or not queued:
                return
            sound = self._announcer.perform(queued.line, queued.preferences)
            rest = soxr.resample(sound, SPEAKING_RATE, rate)
            with self._changed:
                queued.rest, queued.rate = rest, rate

    def _unrendered(self) -> _Queued | None:
        waiting = (q for q in (*self._queue, *self._rehearsals) if q.rate != self._rate)
        return next(waiting, None)
