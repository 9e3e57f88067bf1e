"""The log-mel spectrogram, as Whisper was trained on it."""

from functools import cache

import numpy as np

from host.sound.samples import HEARING_RATE, Samples

BANDS = 80
WINDOW = 400
HOP = 160
_TAPER = np.hanning(WINDOW + 1)[:-1].astype(np.float32)


@cache
def _filters() -> Samples:
    # Slaney's scale: linear up to 1 kHz (mel 15), logarithmic above.
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(HEARING_RATE / 2000) / step, BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(WINDOW, 1 / HEARING_RATE)
    triangles = [
        np.interp(hertz, edges[band : band + 3], [0, 2 / (edges[band + 2] - edges[band]), 0])
        for band in range(BANDS)
    ]
    return np.array(triangles, np.float32)


def log_mel(samples: Samples) -> Samples:
    """Power in bels: a row for each band, a column for each 10 ms."""
    padded = np.pad(samples, WINDOW // 2)
    frames = np.lib.stride_tricks.sliding_window_view(padded, WINDOW)[::HOP][:-1]
    power = np.abs(np.fft.rfft(frames * _TAPER)) ** 2
    return np.asarray(np.log10(np.maximum(_filters() @ power.T, 1e-10)), np.float32)
