"""Find calls by their level: a short stretch that stands above the room and then drops.

At a party there is no silence to wait for, so a pause is judged against the burst itself.
The cut is made as far below the burst's peak as the three seconds before it allow: deep in a
quiet room, shallow when others are talking. Nothing depends on the microphone's gain.
"""

from dataclasses import dataclass

import numpy as np

from host.sound.samples import HEARING_RATE, Samples

HOP = 256
HOP_SECONDS = HOP / HEARING_RATE
LULL_HOPS = 8  # 128 ms of quiet: worth starting the recogniser
PAUSE_HOPS = 14  # 224 ms of quiet: the call is over
_ROOM_HOPS = 190
_SHORTEST_HOPS, _WORD_HOPS, _LONGEST_HOPS = 4, 80, 220
_CLEAR_RISE_DB = 6.0
_CORE_DB = 8.0
_CUTS_DB = (24, 19, 15, 12, 9, 7, 5, 3.5)
_FLOOR_DB = -100.0

_TAPER = np.hanning(2 * HOP).astype(np.float32)
_SPEECH_BAND = slice(5, 200)  # 150 Hz to 6 kHz: above the bass of the music


@dataclass(frozen=True)
class Burst:
    """Hops are counted from the start of the stream; `end` is the first quiet one."""

    start: int
    end: int
    cut_db: float


class BurstFinder:
    def __init__(self) -> None:
        self._levels = np.full(_ROOM_HOPS + _LONGEST_HOPS + PAUSE_HOPS, _FLOOR_DB)
        self._window = np.zeros(2 * HOP, np.float32)
        self._powers = [0.0, 0.0, 0.0]
        self.hops = 0

    @property
    def level_db(self) -> float:
        return float(self._levels[-1])

    def feed(self, hop: Samples) -> Burst | None:
        """Take one hop; return the burst that has just been followed by a lull, if any."""
        self._window = np.concatenate([self._window[HOP:], hop])
        band = np.fft.rfft(self._window * _TAPER)[_SPEECH_BAND]
        self._powers = [*self._powers[1:], float(np.vdot(band, band).real) / HOP**2]
        self._levels[:-1] = self._levels[1:]
        self._levels[-1] = 10 * np.log10(sum(self._powers) / 3 + 10 ** (_FLOOR_DB / 10))
        self.hops += 1
        lull_db = self._levels[-LULL_HOPS:].max()
        peak_db = self._levels[-_WORD_HOPS - LULL_HOPS :].max()
        if self._levels[-LULL_HOPS - 1] <= lull_db or peak_db - lull_db < _CUTS_DB[-1]:
            return None
        return self._cut(self._levels[:-LULL_HOPS], lull_db)

    def is_above_the_room(self) -> bool:
        return (
            self.level_db
            > _room_db(self._levels[-_ROOM_HOPS - _WORD_HOPS // 2 : -_WORD_HOPS // 2]) + 3
        )

    def peak_db(self, start: int, end: int) -> float:
        return float(self._levels[self._index(start) : self._index(end)].max())

    def rise_db(self, start: int, end: int) -> float:
        """How far a stretch stands above the three seconds before it."""
        first = self._index(start)
        before = self._levels[max(first - _ROOM_HOPS, 0) : first - 4]
        return self.peak_db(start, end) - _room_db(before) if first > 20 else 0.0

    def core(self, start: int, end: int) -> tuple[int, int] | None:
        """One word that stands well above the rest of a longer stretch: a call over a talker."""
        levels = self._levels[self._index(start) : self._index(end)]
        loud = np.flatnonzero(levels > levels.max() - _CORE_DB)
        length = loud[-1] + 1 - loud[0]
        if _SHORTEST_HOPS <= length <= _WORD_HOPS // 2 < len(levels) - length:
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
        for depth_db in _CUTS_DB:
            cut_db = peak_db - depth_db
            loud = np.flatnonzero(levels > cut_db)
            gaps = np.flatnonzero(np.diff(loud) > PAUSE_HOPS)
            start = loud[gaps[-1] + 1] if len(gaps) else loud[0]
            length = len(levels) - start
            if length > _LONGEST_HOPS:
                continue
            room_db = _room_db(levels[start - _ROOM_HOPS : start - 4])
            if room_db > cut_db - 1:
                continue
            if lull_db > cut_db and length > _WORD_HOPS:
                # A sound that began a while ago and goes on: only a clear rise cuts across it.
                least_rise_db = _CLEAR_RISE_DB
                continue
            rise_db = float(peak_db - room_db)
            if lull_db <= cut_db < levels[-1] and length >= _SHORTEST_HOPS:
                end = self.hops - LULL_HOPS
                burst = Burst(int(end - length), end, float(cut_db))
                return burst if rise_db >= least_rise_db else None
            return None
        return None


def _room_db(levels: np.ndarray) -> float:
    """The top of what a room has been doing, but for a clink or two."""
    return float(np.sort(levels)[-10])
