"""Keep the host from hearing itself.

WebRTC's canceller takes the echo out, but muffles a player too, most of all in the first line.
So the echo is also subtracted, and a player who drowns what is left of it goes round the
canceller. Both leak, so each candidate is compared with what was played. With no canceller the
microphone is shut while the host speaks, and the same comparison guards the tail.
"""

from collections import deque
from statistics import median
from typing import Any

import numpy as np
import soxr

from host.hearing.finding.candidates import Candidate
from host.hearing.finding.echo_path import EchoPath
from host.hearing.tuning import ECHOES
from host.sound.samples import HEARING_RATE, Samples
from host.sound.spectrum import HOP, log_mel

_FRAMES_A_SECOND = HEARING_RATE // HOP
_KEPT_FRAMES = 1000
_LONGEST_DELAY_FRAMES = round(ECHOES.longest_delay_seconds * _FRAMES_A_SECOND)
_RINGING_FRAMES = round(ECHOES.ringing_seconds * _FRAMES_A_SECOND)
_SHUT_FRAMES = round(ECHOES.shut_seconds * _FRAMES_A_SECOND)


class _Coupling:
    """How much of the host is usually left after subtraction: none at all, with a headset."""

    def __init__(self) -> None:
        self._played: deque[float] = deque(maxlen=_LONGEST_DELAY_FRAMES)
        self._ratios: deque[float] = deque(maxlen=round(ECHOES.coupling_seconds * _FRAMES_A_SECOND))
        self._drowned_for = 0

    def is_drowned(self, heard: Samples, played: Samples) -> bool:
        self._played.append(float(played.std()))
        ratio = float(heard.std()) / (max(self._played) + 1e-6)
        if self._played[-1] > ECHOES.audible_peak:
            self._ratios.append(ratio)
        known = len(self._ratios) > _LONGEST_DELAY_FRAMES
        loud = known and ratio > ECHOES.drowning_ratio * median(self._ratios)
        self._drowned_for = _SHUT_FRAMES if loud else self._drowned_for - 1
        return self._drowned_for > 0


class Echo:
    def __init__(self, *, cancel: bool) -> None:
        self._canceller = _canceller() if cancel else None
        self._coupling = _Coupling()
        self._rate = 0
        self._path = EchoPath()
        self._resampler: Any = None
        self._rest: Samples = np.zeros((0, 2), np.float32)
        self._past: deque[Samples] = deque(maxlen=_KEPT_FRAMES)  # heard, played and cleaned
        self._frames = 0
        self._since_played = _RINGING_FRAMES

    @property
    def is_playing(self) -> bool:
        """Is the host speaking?"""
        return not self._since_played

    @property
    def is_ringing(self) -> bool:
        """Is the host speaking, or has it only just finished?"""
        return self._since_played < _RINGING_FRAMES

    def clean(self, heard: Samples, played: Samples, rate: int) -> Samples:
        """A block from the sound card, at the hearing rate and without the host in it."""
        if rate != self._rate:
            self._rate = rate
            self._resampler = soxr.ResampleStream(rate, HEARING_RATE, 2, quality="LQ")
        both = self._resampler.resample_chunk(np.stack([heard, played], axis=1))
        both = np.concatenate([self._rest, both])
        whole = len(both) - len(both) % HOP
        self._rest = both[whole:]
        frames = np.ascontiguousarray(both[:whole].reshape(-1, HOP, 2).transpose(0, 2, 1))
        return np.array([self._clean(*frame) for frame in frames], np.float32).ravel()

    def is_own_voice(self, candidate: Candidate) -> bool:
        first, last = (round(at * _FRAMES_A_SECOND) for at in (candidate.start, candidate.end))
        heard, _, cleaned = self._between(first, last)
        _, played, _ = self._between(first - _LONGEST_DELAY_FRAMES, last)
        if np.abs(played).max() < ECHOES.audible_peak:
            return False
        cancelled = (cleaned**2).sum() < ECHOES.cancelled_share * (heard**2).sum()
        return (
            bool(cancelled)
            or likeness(cleaned, played) > ECHOES.alike
            or likeness(heard, played) > ECHOES.alike_uncleaned
        )

    def _clean(self, heard: Samples, played: Samples) -> Samples:
        audible = np.abs(played).max() > ECHOES.audible_peak
        self._since_played = 0 if audible else self._since_played + 1
        cleaned = heard
        if self._canceller and self.is_ringing:
            cancelled = self._canceller.process(heard, played)
            left = self._path.subtract(heard, played)
            # After a jump in the delay, subtracting adds sound.
            misled = left @ left > ECHOES.misled_ratio * (heard @ heard)
            cleaned = cancelled if misled or not self._coupling.is_drowned(left, played) else left
        elif self._since_played < _SHUT_FRAMES:
            cleaned = np.zeros_like(heard)
        self._past.append(np.array([heard, played, cleaned]))
        self._frames += 1
        return cleaned

    def _between(self, first: int, last: int) -> Samples:
        oldest, blank = self._frames - len(self._past), np.zeros((3, HOP), np.float32)
        kept = range(oldest, self._frames)
        return np.hstack(
            [self._past[n - oldest] if n in kept else blank for n in range(first, last)]
        )


def likeness(sound: Samples, played: Samples) -> float:
    """How closely a sound follows any stretch of what was played: 1 is exactly."""
    pattern, reel = _pattern(log_mel(sound)), log_mel(played)
    width = pattern.shape[1]
    stretches = (reel[:, lag : lag + width] for lag in range(0, reel.shape[1] - width + 1, 2))
    return max((float(np.vdot(pattern, _pattern(stretch))) for stretch in stretches), default=0.0)


def _pattern(bels: Samples) -> Samples:
    """A spectrogram less what a loudspeaker or a room changes: its colour and its loudness."""
    bels = np.maximum(bels, bels.max() - ECHOES.pattern_db / 10)
    bels = bels - bels.mean(axis=1, keepdims=True)
    bels = bels - bels.mean(axis=0, keepdims=True)
    return np.asarray(bels / (np.linalg.norm(bels) + 1e-9), np.float32)


def _canceller() -> Any:
    try:
        from pywebrtc_audio import EchoCanceller
    except ImportError:
        return None
    return EchoCanceller(HEARING_RATE)
