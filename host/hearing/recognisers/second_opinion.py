"""Whisper base, which is asked about a call when the first model is unsure.

Two models that err differently hear better than either. Play never depends on this one.
"""

import time

from grammars.loading import load_language
from host.files.models import BASE, Damaged, whisper_model
from host.hearing.recognisers.audition import audition_for
from host.hearing.recognisers.whisper import Whisper
from host.hearing.tuning import PASSES
from host.sound.samples import silence
from host.trouble import Trouble

_TIMINGS = 3  # the first is slow, and any may be interrupted


class TooSlow(Trouble):
    """This machine would keep the table waiting."""


def second_model(*, at_any_speed: bool) -> Whisper:
    """Raises Trouble if it cannot be had, is damaged, or is too slow here."""
    folder = whisper_model(BASE)
    model = Whisper(folder, BASE)
    if not at_any_speed and not any(_is_quick(model) for _ in range(_TIMINGS)):
        raise TooSlow("This machine is too slow for it.", "Use --second-opinion on to insist.")
    audition = audition_for(load_language("en"))
    if audition and not audition.hears_at_all(folder, lambda: model):
        raise Damaged(folder, "failed its audition")
    return model


def _is_quick(model: Whisper) -> bool:
    began = time.perf_counter()
    model.encode(silence(1))
    return time.perf_counter() - began <= PASSES.slowest_encoding_seconds
