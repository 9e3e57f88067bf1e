"""Make one channel of several, even where one of them is wired back to front."""

import numpy as np

from host.sound.samples import Samples

MEMORY_FRAMES = 48_000
LOOK_FRAMES = 8000  # a look at every block would double the sound card's share of the processor
OPPOSED = -0.3  # a correlation; unrelated channels stay near 0, and are left as they are


class Downmix:
    """Averages a stream's channels, turning over any that would cancel the others.

    Hearing ignores level, so a dead channel costs nothing.
    """

    def __init__(self, channels: int) -> None:
        self._weights = np.full(channels, 1 / channels, np.float32)
        self._covariance = np.zeros((channels, channels))
        self._unseen_frames = LOOK_FRAMES

    def mono(self, frames: Samples) -> Samples:
        self._unseen_frames += len(frames)
        if len(self._weights) > 1 and len(frames) and self._unseen_frames >= LOOK_FRAMES:
            self._align(frames)
            self._unseen_frames = 0
        return frames @ self._weights

    def _align(self, frames: Samples) -> None:
        centred = frames.T.astype(np.float64, order="C")
        centred -= centred.mean(axis=1, keepdims=True)
        self._covariance *= np.exp(-self._unseen_frames / MEMORY_FRAMES)
        self._covariance += centred @ centred.T
        for channel in range(1, len(self._weights)):
            before = self._weights[:channel]
            shared = self._weights[channel] * self._covariance[channel, :channel] @ before
            own_power = self._weights[channel] ** 2 * self._covariance[channel, channel]
            their_power = before @ self._covariance[:channel, :channel] @ before
            if shared < OPPOSED * np.sqrt(own_power * abs(their_power)):
                self._weights[channel] *= -1
