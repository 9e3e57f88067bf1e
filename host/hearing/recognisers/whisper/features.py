"""A clip as Whisper is shown it."""

import numpy as np

from host.hearing.recognisers.whisper.declip import declipped
from host.sound.samples import HEARING_RATE, Samples, at_peak
from host.sound.spectrum import HOP, WINDOW, log_mel

LEAD_SECONDS = 0.3
PEAK = 0.1

_RANGE_BELS = 8


def features(samples: Samples, window_seconds: int) -> Samples:
    """A row for each band and a column for each 10 ms, with silence on either side of the clip."""
    whole, lead = window_seconds * HEARING_RATE, int(LEAD_SECONDS * HEARING_RATE)
    sounded = np.pad(at_peak(declipped(samples), PEAK), (lead, WINDOW))[:whole]
    bels = log_mel(sounded)
    # The silence after it needs no transform: it is as low as the silence before.
    bels = np.pad(bels, ((0, 0), (0, whole // HOP - bels.shape[1])), constant_values=bels.min())
    return np.ascontiguousarray((np.maximum(bels, bels.max() - _RANGE_BELS) + 4) / 4)
