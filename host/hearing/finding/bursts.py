"""Find calls by their level: a short stretch that stands above the room and then drops.

At a party there is no silence to wait for, so a pause is judged against the burst itself.
The cut is made as far below the burst's peak as the three seconds before it allow: deep in a
quiet room, shallow when others are talking. Nothing depends on the microphone's gain.
"""

from collections import deque
from dataclasses import dataclass

import numpy as np

from host.hearing.tuning import BURSTS, CUTTING, HOP_SECONDS
from host.sound.samples import HEARING_RATE, Samples

HOP = round(HOP_SECONDS * HEARING_RATE)
_WORD_HOPS = round(CUTTING.brief_seconds / HOP_SECONDS)
_FLOOR_DB = -100.0

_TAPER = np.hanning(2 * HOP).astype(np.float32)
_SPEECH_BAND = slice(*(round(hertz * 2 * HOP_SECONDS) for hertz in BURSTS.band_hertz))


@dataclass(frozen=True)
class Burst:
    """Hops are counted from the start of the stream; `end` is the first quiet one."""

    start: int
    end: int
    cut_db: float


class BurstFinder:
    def __init__(self) -> None:
        self._levels = np.full(
            CUTTING.room_hops + CUTTING.longest_hops + CUTTING.pause_hops, _FLOOR_DB
        )
        self._window = np.zeros(2 * HOP, np.float32)
        self._powers = deque([0.0] * BURSTS.smoothing_hops, maxlen=BURSTS.smoothing_hops)
        self.hops = 0

    @property
    def level_db(self) -> float:
        return float(self._levels[-1])

    def feed(self, hop: Samples) -> Burst | None:
        """Take one hop; return the burst that has just been followed by a lull, if any."""
        self._window = np.concatenate([self._window[HOP:], hop])
        band = np.fft.rfft(self._window * _TAPER)[_SPEECH_BAND]
        self._powers.append(float(np.vdot(band, band).real) / HOP**2)
        power = sum(self._powers) / len(self._powers)
        self._levels[:-1] = self._levels[1:]
        self._levels[-1] = 10 * np.log10(power + 10 ** (_FLOOR_DB / 10))
        self.hops += 1
        before, lull = self._levels[: -CUTTING.lull_hops], self._levels[-CUTTING.lull_hops :]
        lull_db = lull.max()
        if before[-1] <= lull_db or before[-_WORD_HOPS:].max() - lull_db < min(BURSTS.cuts_db):
            return None
        return self._cut(before, lull_db)

    def is_above_the_room(self) -> bool:
        before_this_word = self._levels[: -_WORD_HOPS // 2]
        return self.level_db > _room_db(before_this_word[-CUTTING.room_hops :]) + BURSTS.raised_db

    def peak_db(self, start: int, end: int) -> float:
        return float(self._levels[self._index(start) : self._index(end)].max(initial=_FLOOR_DB))

    def room_db_before(self, start: int) -> float | None:
        """The level of the three seconds before a hop, if they are still known."""
        first = self._index(start)
        return _room_db_before(self._levels, first) if first > 2 * BURSTS.clink_hops else None

    def core(self, start: int, end: int) -> tuple[int, int] | None:
        """One word that stands well above the rest of a longer stretch: a call over a talker."""
        levels = self._levels[self._index(start) : self._index(end)]
        loud = np.flatnonzero(levels > levels.max() - BURSTS.core_db)
        length = loud[-1] + 1 - loud[0]
        if CUTTING.shortest_hops <= length <= _WORD_HOPS // 2 < len(levels) - length:
            return start + int(loud[0]), start + int(loud[-1]) + 1
        return None

    def forget(self, start: int, end: int) -> None:
        """Leave a call out of the room's level, so that the next need not outshout it."""
        first, last = self._index(start), self._index(end)
        self._levels[first:last] = np.minimum(self._levels[first:last], np.median(self._levels))

    def _index(self, hop: int) -> int:
        return max(0, len(self._levels) - (self.hops - hop))

    def _cut(self, levels: np.ndarray, lull_db: float) -> Burst | None:
        peak_db = levels[-_WORD_HOPS:].max()
        least_rise_db = 0.0
        for depth_db in BURSTS.cuts_db:
            cut_db = peak_db - depth_db
            loud = np.flatnonzero(levels > cut_db)
            gaps = np.flatnonzero(np.diff(loud) > CUTTING.pause_hops)
            start = loud[gaps[-1] + 1] if len(gaps) else loud[0]
            length = len(levels) - start
            if length > CUTTING.longest_hops:
                continue
            room_db = _room_db_before(levels, start)
            if room_db > cut_db:
                continue
            if lull_db > cut_db and length > _WORD_HOPS:
                # A sound that began a while ago and goes on: only a clear rise cuts across it.
                least_rise_db = CUTTING.murmur_db
                continue
            rise_db = float(peak_db - room_db)
            if lull_db <= cut_db < levels[-1] and length >= CUTTING.shortest_hops:
                end = self.hops - CUTTING.lull_hops
                burst = Burst(int(end - length), end, float(cut_db))
                return burst if rise_db >= least_rise_db else None
            return None
        return None


def _room_db_before(levels: np.ndarray, start: int) -> float:
    return _room_db(levels[max(start - CUTTING.room_hops, 0) : start - CUTTING.shortest_hops])


def _room_db(levels: np.ndarray) -> float:
    """The top of what a room has been doing, but for a clink or two."""
    return float(np.sort(levels)[-BURSTS.clink_hops])
