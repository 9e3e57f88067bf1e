"""Speech for a night that is not live, laid end to end in a WAV file or on the speaker.

The night's clock stands still while the host speaks, except during a count, whose calls land
on the track exactly as far apart as they fall on the clock.
"""

from collections.abc import Sequence

import soxr

from engine.night import Preferences
from grammars.wording.script import Line
from host.ports import Mouth
from host.sound.samples import HEARING_RATE, SPEAKING_RATE, Samples, silence
from host.sound.sinks import Sink
from host.speaking.announcer import Announcer
from host.speaking.pauses import with_pauses

LATE_SECONDS = 0.1


class Soundtrack(Mouth):
    def __init__(self, announcer: Announcer, sink: Sink) -> None:
        self._announcer = announcer
        self._sink = sink
        self._clock: float | None = None  # where the end of the track falls on the night's clock
        self._heard_to = 0.0
        self._players = soxr.ResampleStream(HEARING_RATE, SPEAKING_RATE, 1)

    def say(
        self, lines: Sequence[Line], preferences: Preferences, now: float, *, counting: bool
    ) -> None:
        self._heard_to = now
        behind = 0.0 if self._clock is None else now - self._clock
        if counting and behind < -LATE_SECONDS and all(line.beat for line in lines):
            return
        for second in range(int(max(behind, 0)) + 1):
            self._sink(silence(min(behind - second, 1), SPEAKING_RATE))
        self._clock = now - min(behind, 0) if counting else now
        for line in with_pauses(lines, counting=counting):
            sound = self._announcer.perform(line, preferences)
            if line.beat:
                sound = sound[:SPEAKING_RATE]
            self._sink(sound)
            self._clock += len(sound) / SPEAKING_RATE if counting else 0

    def overhear(self, block: Samples) -> None:
        """Put the players on the track too, so that the demo sounds like a game."""
        self._heard_to += len(block) / HEARING_RATE
        sound = self._players.resample_chunk(block)
        if self._clock is not None and self._heard_to > self._clock:
            self._sink(sound)
            self._clock = self._heard_to
