"""A test phrase, said in one of Kokoro's synthetic voices and taken through the listening path."""

from collections.abc import Iterable, Sequence

import numpy as np

from audio_fixtures.voices import KOKORO_VOICES, speak
from benchmarks.conditions import AFTER_SECONDS, BEFORE_SECONDS, over
from benchmarks.understanding.phrases import Phrase
from grammars.reading.grammar import Grammar
from host.heard import Heard
from host.hearing.playback import hear_all
from host.hearing.recognisers.recogniser import Recogniser
from host.sound.samples import Samples, silence

BABBLE_DB = 12


def by_ear(
    phrase: Phrase,
    grammar: Grammar,
    recogniser: Recogniser,
    *,
    by_name: bool,
    babble: Sequence[Samples] = (),
) -> Iterable[Heard]:
    """With `by_name`, the host's name is put first, unless the phrase holds it."""
    voices, text, hails = KOKORO_VOICES[phrase.lang], phrase.phrase, grammar.language.facts.hails
    if by_name and not any(hail in text.lower() for hail in hails):
        text = f"{hails[0]}, {text}"
    said = speak(text, voices[phrase.lot % len(voices)], phrase.lang)
    scene = np.hstack([silence(BEFORE_SECONDS), said, silence(AFTER_SECONDS)])
    if babble:
        scene = over(scene, said, [*babble], BABBLE_DB, np.random.default_rng(phrase.lot))
    return hear_all([scene], recogniser, grammar)
