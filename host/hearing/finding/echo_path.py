"""Learn the way from the loudspeaker to the microphone, and subtract what comes along it.

WebRTC's canceller muffles whatever it cannot explain, a player included, and does not give out
its own filter's work. Subtraction leaves more echo behind, but never touches the player. The
delay is found by cross-correlation, and the room after it by a partitioned Kalman filter in the
frequency domain, which learns within a word or two and is not misled by someone talking.
"""

import numpy as np

from host.hearing.tuning import ECHO_PATH, ECHOES
from host.sound.samples import HEARING_RATE, Samples
from host.sound.spectrum import HOP

_LONGEST_DELAY = round(ECHOES.longest_delay_seconds * HEARING_RATE)
_COMPARED = ECHO_PATH.compared_frames * HOP
_CORRELATED = 1 << (_COMPARED + _LONGEST_DELAY).bit_length()
_EARLY = HOP // 2  # the filter starts this far before the strongest arrival
_TAPER = np.hanning(_COMPARED).astype(np.float32)  # or the two windows' edges would match
_TINY = 1e-10


class _Filter:
    """A partition for each 10 ms of the room's ringing, and how unsure each of its weights is."""

    def __init__(self, coupling: float) -> None:
        shape = ECHO_PATH.partitions, HOP + 1
        fading = ECHO_PATH.fading_share ** np.arange(shape[0], dtype=np.float32)
        self._played = np.zeros(shape, np.complex64)
        self._weights = np.zeros(shape, np.complex64)
        self._doubt = np.ones(shape, np.float32) * coupling * fading[:, None]
        self._noise = np.zeros(HOP + 1, np.float32)

    def subtract(self, heard: Samples, played: Samples) -> Samples:
        """`played` is two frames long, and ends with the one that is arriving now."""
        self._played[1:] = self._played[:-1]
        self._played[0] = np.fft.rfft(played)
        left = heard - np.fft.irfft((self._played * self._weights).sum(axis=0))[HOP:]
        self._learn(np.fft.rfft(np.concatenate([np.zeros_like(left), left])))
        return np.asarray(left, np.float32)

    def _learn(self, error: np.ndarray) -> None:
        power = np.abs(self._played) ** 2
        self._noise += ECHO_PATH.noise_share * (np.abs(error) ** 2 - self._noise)
        step = self._doubt / ((self._doubt * power).sum(axis=0) + 2 * self._noise + _TINY)
        change = np.fft.irfft(step * self._played.conj() * error)
        self._weights += np.fft.rfft(change[:, :HOP], 2 * HOP)
        self._doubt *= 1 - step * power / 2
        self._doubt += ECHO_PATH.drift_share * np.abs(self._weights) ** 2


class EchoPath:
    def __init__(self) -> None:
        self._heard: Samples = np.zeros(_COMPARED, np.float32)
        self._played: Samples = np.zeros(_COMPARED + _LONGEST_DELAY + HOP, np.float32)
        self._filter: _Filter | None = None
        self._delay = 0
        self._frames = 0
        self._energies = np.zeros(2)  # heard, and left, since the delay was last looked at

    def subtract(self, heard: Samples, played: Samples) -> Samples:
        """A frame of the microphone, less as much of the loudspeaker as has been learnt."""
        self._heard = np.concatenate([self._heard[HOP:], heard])
        self._played = np.concatenate([self._played[HOP:], played])
        left = self._through_filter(0)
        self._energies += heard @ heard, left @ left
        self._frames += 1
        if self._frames % ECHO_PATH.check_frames == 0:
            if self._energies[1] > ECHO_PATH.lost_share * self._energies[0]:
                self._look_for_the_delay()
            self._energies[:] = 0
        return left

    def _through_filter(self, frames_ago: int) -> Samples:
        heard = self._heard[len(self._heard) - (frames_ago + 1) * HOP :][:HOP]
        end = len(self._played) - frames_ago * HOP - max(self._delay - _EARLY, 0)
        played = self._played[end - 2 * HOP : end]
        return self._filter.subtract(heard, played) if self._filter else heard

    def _look_for_the_delay(self) -> None:
        """It jumps whenever the sound card drops a block."""
        played = self._played[HOP:]
        cross = (
            np.fft.rfft(played, _CORRELATED) * np.fft.rfft(self._heard * _TAPER, _CORRELATED).conj()
        )
        whitened = np.fft.irfft(cross / (np.abs(cross) + _TINY))
        by_delay = np.abs(whitened[_LONGEST_DELAY::-1])
        delay = int(by_delay.argmax())
        present = by_delay[max(self._delay - 2, 0) : self._delay + 3].max() if self._filter else 0
        least = max(ECHO_PATH.peak_ratio * by_delay.mean(), ECHO_PATH.rival_ratio * present)
        if by_delay[delay] <= least:
            return
        source = played[_LONGEST_DELAY - delay :][:_COMPARED]
        self._delay = delay
        self._filter = _Filter(float(self._heard @ self._heard / (source @ source + _TINY)))
        for frames_ago in reversed(range(ECHO_PATH.compared_frames)):
            self._through_filter(frames_ago)
