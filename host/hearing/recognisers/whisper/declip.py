"""Round off the tops that a shout has had cut flat.

A voice is a few strong partials, and clipping adds many weak ones. So: keep the strong ones,
let them redraw the clipped samples, and go round again keeping a few more.
"""

import numpy as np

from host.hearing.tuning import DECLIPPING
from host.sound.samples import HEARING_RATE, Samples

_WINDOW, _HOP = 512, 128
_TAPER = np.hanning(_WINDOW + 1)[:-1].astype(np.float32)
_OVERLAP_GAIN = 1.5


def declipped(samples: Samples) -> Samples:
    ceiling = np.abs(samples).max(initial=0)
    flat = np.abs(samples) > DECLIPPING.flat_share * ceiling
    if flat.mean() < DECLIPPING.clipped_share:
        return samples
    mended, sign = samples, np.sign(samples)
    for turn in range(DECLIPPING.rounds):
        redrawn = _strong_partials(mended, DECLIPPING.first_share * DECLIPPING.easing**turn)
        mended = np.where(flat, sign * np.maximum(sign * redrawn, ceiling), samples)
    # What is left of the harshness lies high up.
    hertz = np.fft.rfftfreq(len(mended), 1 / HEARING_RATE)
    softened = np.fft.rfft(mended) / np.hypot(1, hertz / DECLIPPING.soften_hertz)
    return np.asarray(np.fft.irfft(softened, len(mended)), np.float32)


def _strong_partials(samples: Samples, share: float) -> Samples:
    padded = np.pad(samples, (_WINDOW, 2 * _WINDOW))
    frames = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP]
    spectra = np.fft.rfft(frames * _TAPER)
    sizes = np.abs(spectra) + 1e-9
    spectra *= np.maximum(0, 1 - (share * sizes.max(axis=1, keepdims=True) / sizes) ** 2)
    redrawn, summed = np.fft.irfft(spectra) * _TAPER, np.zeros(len(padded) + _WINDOW, np.float32)
    for phase in range(_WINDOW // _HOP):
        end_to_end = redrawn[phase :: _WINDOW // _HOP].ravel()
        summed[phase * _HOP :][: len(end_to_end)] += end_to_end
    return summed[_WINDOW:][: len(samples)] / np.float32(_OVERLAP_GAIN)
