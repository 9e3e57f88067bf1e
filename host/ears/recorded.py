"""Recordings in place of the microphone. They are held while the host speaks."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from engine.night import Deadline, Night
from grammars.reading.grammar import Grammar
from host.heard import Heard
from host.hearing.listener import Listener
from host.hearing.playback import pieces
from host.hearing.recognisers.recogniser import Recogniser
from host.ports import Ears
from host.sound.recordings import read_recording
from host.sound.samples import Samples, silence

GAP_SECONDS = 1.0  # after each file, so that two files are never one breath


class RecordedEars(Ears):
    def __init__(
        self,
        paths: Sequence[Path],
        recogniser: Recogniser,
        overhear: Callable[[Samples], None] = lambda _: None,
    ) -> None:
        self._pieces = pieces(_one_after_another(paths))
        self._recogniser = recogniser
        self._listener = Listener(recogniser)
        self._overhear = overhear

    def listen(self, grammar: Grammar) -> Heard | None:
        if heard := self._listener.verdict():
            return heard
        piece = next(self._pieces, None)
        if piece is None:
            self.ended = True
            return None
        self._listener.feed(piece, grammar)
        self._overhear(piece)
        self.now, self.busy = self._listener.cutter.seconds, self._listener.busy
        return None

    def skips(self, due: Deadline, night: Night) -> bool:
        # The host talks all through a drink's count. A dare leaves room to speak.
        counting_aloud = bool(night.timer and not night.timer.is_dare and not night.stands_still)
        return not due.for_silence and (self.ended or counting_aloud)

    def knows(self, name: str, language: str) -> bool:
        return self._recogniser.knows(name, language)


def _one_after_another(paths: Sequence[Path]) -> Iterator[Samples]:
    for path in paths:
        yield from read_recording(path)
        yield silence(GAP_SECONDS)
