"""A Bluetooth speaker dozes in silence, and swallows whatever wakes it."""

import sys
from pathlib import Path

import numpy as np

from host.sound.samples import Samples

WAKING_SECONDS = 1.5
HISS_PEAK = 3e-4  # -70 dBFS: more than silence to a speaker, and nothing to a room
_LINKS = Path("/sys/class/bluetooth")  # hci0 is an adapter, and hci0:11 a connection


def lead_in_seconds() -> float:
    """How long the speaker may need to wake. Only Linux says when Bluetooth is not in use."""
    return WAKING_SECONDS if sys.platform != "linux" or any(_LINKS.glob("hci*:*")) else 0.0


def hiss(frames: int) -> Samples:
    return np.random.default_rng().uniform(-HISS_PEAK, HISS_PEAK, frames).astype(np.float32)
