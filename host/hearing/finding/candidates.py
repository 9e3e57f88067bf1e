"""Cut a stream into stretches that may be calls, by level and by voice.

A stretch is offered at the first lull, so that recognition can start, and settled at the
pause. If the speaker goes on instead, it is withdrawn.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from host.hearing.finding.bursts import HOP, HOP_SECONDS, LULL_HOPS, PAUSE_HOPS, BurstFinder
from host.hearing.finding.pauses import FRAME_HOPS, SpeechFinder
from host.sound.samples import Samples

_LEAD_HOPS = 14  # a soft first consonant lies under the cut
_KEPT_HOPS = 320
_BRIEF_SECONDS = 1.2
_MURMUR_DB = 6.5
_ECHO_SECONDS, _ECHO_DB = 1.0, 17.0
_UNDER_WAY = 0.05


class Fate(Enum):
    OPEN = auto()
    SETTLED = auto()
    WITHDRAWN = auto()


@dataclass(eq=False)
class Candidate:
    start: float
    end: float
    samples: Samples  # with a margin on either side
    rise_db: float  # above the three seconds before it
    peak_db: float = 0.0
    cut_db: float | None = None  # None if it was found by voice
    settles_at_hop: int = 0
    fate: Fate = Fate.OPEN

    @property
    def by_voice(self) -> bool:
        return self.cut_db is None

    @property
    def is_brief(self) -> bool:
        return self.end - self.start < _BRIEF_SECONDS

    @property
    def is_murmur(self) -> bool:
        """Hardly louder than the talk before it."""
        return self.rise_db < _MURMUR_DB

    def trails(self, other: "Candidate") -> bool:
        """Is this only the other's tail, or its echo?"""
        return self.start < other.end + _ECHO_SECONDS and self.peak_db < other.peak_db - _ECHO_DB

    def overlaps(self, other: "Candidate") -> bool:
        """Margins count: the puff at the end of "up" would bring the whole word back in."""
        margin = (_LEAD_HOPS + 2) * HOP_SECONDS
        return self.start - margin < other.end and other.start - margin < self.end


class Cutter:
    def __init__(self) -> None:
        self._bursts = BurstFinder()
        self._speech = SpeechFinder()
        self._hops: deque[Samples] = deque(maxlen=_KEPT_HOPS)
        self._rest: Samples = np.zeros(0, np.float32)
        self._open: list[Candidate] = []

    @property
    def seconds(self) -> float:
        return self._bursts.hops * HOP_SECONDS

    @property
    def level_db(self) -> float:
        return self._bursts.level_db

    @property
    def speech_began(self) -> float | None:
        """When the speech that is going on began, if it may yet be a command."""
        since = self._speech.since
        return None if since is None else since * HOP_SECONDS

    @property
    def raised_voice(self) -> bool:
        """Is somebody speaking, above whatever the room has been doing?"""
        return self._speech.speaking and self._bursts.is_above_the_room()

    def feed(self, block: Samples) -> Iterator[Candidate]:
        self._rest = np.concatenate([self._rest, block])
        while len(self._rest) >= HOP:
            hop, self._rest = self._rest[:HOP], self._rest[HOP:]
            self._hops.append(hop)
            found = self._find(hop)
            self._open = [*filter(self._stays_open, self._open), *found]
            yield from found

    def forget(self, call: Candidate) -> None:
        """Leave a call out of the room's level, so that the next need not outshout it."""
        self._bursts.forget(round(call.start / HOP_SECONDS), round(call.end / HOP_SECONDS))

    def _find(self, hop: Samples) -> list[Candidate]:
        found = []
        if burst := self._bursts.feed(hop):
            found.append(self._cut(burst.start, burst.end, burst.cut_db))
            if core := self._bursts.core(burst.start, burst.end):
                found.append(self._cut(*core, burst.cut_db))
        if self._bursts.hops % FRAME_HOPS == 0:
            frame = np.concatenate([self._hops[-2], hop])
            if speech := self._speech.feed(frame):
                found.append(self._cut(*speech, None))
        return found

    def _cut(self, start: int, end: int, cut_db: float | None) -> Candidate:
        oldest = self._bursts.hops - len(self._hops)
        hops = list(self._hops)[max(start - _LEAD_HOPS - oldest, 0) : end + LULL_HOPS - oldest]
        samples, rise_db = np.hstack(hops), self._bursts.rise_db(start, end)
        if start <= 1 and np.abs(samples[: HOP // 2]).max() > _UNDER_WAY * np.abs(samples).max():
            rise_db = 0.0  # the stream opened in the middle of it
        settles = self._bursts.hops + PAUSE_HOPS - LULL_HOPS
        span, peak_db = (start * HOP_SECONDS, end * HOP_SECONDS), self._bursts.peak_db(start, end)
        return Candidate(*span, samples, rise_db, peak_db, cut_db, settles)

    def _stays_open(self, candidate: Candidate) -> bool:
        cut_db = candidate.cut_db
        if self._speech.speaking if cut_db is None else self.level_db > cut_db:
            candidate.fate = Fate.WITHDRAWN
        elif self._bursts.hops >= candidate.settles_at_hop:
            candidate.fate = Fate.SETTLED
        return candidate.fate is Fate.OPEN
