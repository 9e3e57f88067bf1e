"""The short sounds that mark a card, a hit, a miss and time."""

from functools import cache

import numpy as np

from host.sound.samples import SPEAKING_RATE, Samples, at_peak

_PEAK = 0.35


def _seconds(length: float) -> np.ndarray:
    return np.arange(round(length * SPEAKING_RATE)) / SPEAKING_RATE


def _notes(length: float, *hertz: float) -> np.ndarray:
    t = _seconds(length)
    envelope = np.minimum(t / 0.004, 1) * np.exp(-4 * t / length) * (1 - t / length)
    return np.concatenate([np.sin(2 * np.pi * pitch * t) * envelope for pitch in hertz])


def _snap(length: float) -> np.ndarray:
    t = _seconds(length)
    return np.asarray(np.random.default_rng(0).normal(size=len(t)) * np.exp(-6 * t / length))


@cache
def effect(name: str) -> Samples:
    sounds = {
        "card": lambda: _snap(0.05),
        "hit": lambda: _notes(0.07, 784, 1175),
        "miss": lambda: _notes(0.08, 311, 220),
        "time": lambda: _notes(0.08, 1319, 1319, 1760),
        "drumroll": lambda: np.concatenate([_snap(0.045) * (1 + beat / 6) for beat in range(22)]),
    }
    return at_peak(sounds[name]().astype(np.float32), _PEAK)
