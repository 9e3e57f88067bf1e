"""Carry sound from one stream's callback to another's, which has a rate and a clock of its own."""

import threading

import numpy as np
import soxr

from host.sound.samples import Samples

CUSHION_SECONDS = 0.08
LONGEST_SECONDS = 0.3


class Relay:
    def __init__(self, from_rate: int, to_rate: int) -> None:
        self._resampler = soxr.ResampleStream(from_rate, to_rate, 1, quality="LQ")
        self._cushion = round(CUSHION_SECONDS * to_rate)
        self._longest = round(LONGEST_SECONDS * to_rate)
        self._held: Samples = np.zeros(0, np.float32)
        self._flowing = False
        self._lock = threading.Lock()

    def put(self, block: Samples) -> None:
        sound = self._resampler.resample_chunk(block)
        with self._lock:
            self._held = np.concatenate([self._held, sound])
            if len(self._held) > self._longest:  # the taker's clock is the slower
                self._held = self._held[-self._cushion :]

    def take(self, frames: int) -> Samples:
        """Having run dry, it waits for a full cushion: one gap is better than a stutter."""
        with self._lock:
            self._flowing = len(self._held) >= (frames if self._flowing else self._cushion)
            if not self._flowing:
                return np.zeros(frames, np.float32)
            block, self._held = self._held[:frames], self._held[frames:]
            return block
