"""Cut a stream into stretches that may be calls, by level and by voice.

A stretch is offered at the first lull, so that recognition can start, and settled at the
pause. If the speaker goes on instead, it is withdrawn.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from host.hearing.finding.bursts import HOP, BurstFinder
from host.hearing.finding.pauses import FRAME_HOPS, speech_finder
from host.hearing.tuning import CUTTING, HOP_SECONDS, LEAD_SECONDS
from host.sound.samples import Samples

_KEPT_HOPS = 480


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
        return self.end - self.start < CUTTING.brief_seconds

    @property
    def is_murmur(self) -> bool:
        """Hardly louder than the talk before it."""
        return self.rise_db < CUTTING.murmur_db

    @property
    def may_go_on(self) -> bool:
        """A voice sinks as its sentence goes on, and may sink below a cut before it has ended."""
        if self.cut_db is None or self.is_brief:
            return False
        depth_db = self.peak_db - self.cut_db
        return depth_db < min(CUTTING.far_below_db, self.rise_db - CUTTING.murmur_db)

    def trails(self, other: "Candidate") -> bool:
        """Is this only the other's tail, or its echo?"""
        soon = self.start < other.end + CUTTING.breath_seconds
        return soon and self.peak_db < other.peak_db - CUTTING.far_below_db

    def overlaps(self, other: "Candidate") -> bool:
        """With their margins, or the puff at the end of "up" would bring the word back in."""
        return self.start - LEAD_SECONDS < other.end and other.start - LEAD_SECONDS < self.end


class Cutter:
    def __init__(self) -> None:
        self._bursts = BurstFinder()
        self._speech = speech_finder()
        self._hops: deque[Samples] = deque(maxlen=_KEPT_HOPS)
        self._rest: Samples = np.zeros(0, np.float32)
        self._open: list[Candidate] = []
        self._held: list[Candidate] = []

    @property
    def seconds(self) -> float:
        return self._bursts.hops * HOP_SECONDS

    @property
    def level_db(self) -> float:
        return self._bursts.level_db

    @property
    def phrase_began(self) -> float | None:
        """When the speech that is going on began, if it is still short enough to be a command."""
        start = self._speech.phrase_start
        return None if start is None else start * HOP_SECONDS

    @property
    def stirring(self) -> bool:
        """Is anything louder than the room has been?"""
        return self._bursts.is_above_the_room()

    @property
    def raised_voice(self) -> bool:
        """Is somebody speaking, above whatever the room has been doing?"""
        return self._speech.speaking and self.stirring

    def feed(self, block: Samples) -> Iterator[Candidate]:
        self._rest = np.concatenate([self._rest, block])
        while len(self._rest) >= HOP:
            hop, self._rest = self._rest[:HOP], self._rest[HOP:]
            self._hops.append(hop)
            found = self._find(hop)
            self._open = [*filter(self._stays_open, self._open), *found]
            yield from self._let_through(found)

    def forget(self, call: Candidate) -> None:
        """Leave a call out of the room's level, so that the next need not outshout it."""
        self._bursts.forget(round(call.start / HOP_SECONDS), round(call.end / HOP_SECONDS))

    def is_a_lone_voice(self, candidate: Candidate, since: float, until: float) -> bool:
        """Is it a voice, and has nothing else between those times been nearly as loud?"""
        times = (max(since, 0), candidate.start, candidate.end, until)
        first, start, end, last = (round(time / HOP_SECONDS) for time in times)
        before, after = start - CUTTING.lead_hops, end + CUTTING.lead_hops
        rest_db = max(self._bursts.peak_db(first, before), self._bursts.peak_db(after, last))
        stands_out = candidate.peak_db - rest_db >= CUTTING.lone_db
        return stands_out and self._speech.has_speech(start, after)

    def sound(self, start: float, end: float) -> Samples | None:
        """Of some stretch, with a candidate's margins. None if it is too long ago."""
        if start < self.seconds - len(self._hops) * HOP_SECONDS:
            return None
        return self._samples(round(start / HOP_SECONDS), round(end / HOP_SECONDS))

    def _let_through(self, found: list[Candidate]) -> list[Candidate]:
        """Hold back what may be half a sentence, until the whole is found or is overdue."""
        held = self._held
        if held and any(c.start < held[0].start + LEAD_SECONDS for c in found):
            held = []
        if found and found[0].may_go_on:
            self._held = found
            return held
        overdue = held and self.seconds > held[0].end + CUTTING.breath_seconds
        self._held = [] if found or overdue else held
        return [*held, *found] if found or overdue else []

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

    def _samples(self, start: int, end: int) -> Samples:
        oldest = self._bursts.hops - len(self._hops)
        first, last = max(start - CUTTING.lead_hops - oldest, 0), end + CUTTING.lull_hops - oldest
        return np.hstack(list(self._hops)[first:last])

    def _cut(self, start: int, end: int, cut_db: float | None) -> Candidate:
        samples = self._samples(start, end)
        peak_db, room_db = self._bursts.peak_db(start, end), self._bursts.room_db_before(start)
        opened_midway = start <= 1 and _begins_loud(samples)
        rise_db = 0.0 if room_db is None or opened_midway else peak_db - room_db
        settles = self._bursts.hops + CUTTING.pause_hops - CUTTING.lull_hops
        span = start * HOP_SECONDS, end * HOP_SECONDS
        return Candidate(*span, samples, rise_db, peak_db, cut_db, settles)

    def _stays_open(self, candidate: Candidate) -> bool:
        cut_db = candidate.cut_db
        if self._speech.speaking if cut_db is None else self.level_db > cut_db:
            candidate.fate = Fate.WITHDRAWN
        elif self._bursts.hops >= candidate.settles_at_hop:
            candidate.fate = Fate.SETTLED
        return candidate.fate is Fate.OPEN


def _begins_loud(samples: Samples) -> bool:
    sizes = np.abs(samples)
    return bool(sizes[: HOP // 2].max() > CUTTING.under_way_share * sizes.max())
