"""Sound as the rest of the host holds it: mono float32 between -1 and 1."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

HEARING_RATE = 16_000
SPEAKING_RATE = 22_050


def silence(seconds: float, rate: int = HEARING_RATE) -> Samples:
    return np.zeros(max(0, round(seconds * rate)), np.float32)


def at_peak(samples: Samples, peak: float) -> Samples:
    """The same sound, scaled so that its highest sample is `peak`."""
    return samples * np.float32(peak / max(float(np.abs(samples).max(initial=0)), 1e-9))
