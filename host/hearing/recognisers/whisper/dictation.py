"""Write a sentence down freely, with a short prompt and a beam."""

import math
import re
from dataclasses import replace
from difflib import SequenceMatcher
from typing import Any

from grammars.text import unaccented, words
from host.hearing.recognisers.calibration import Dictation
from host.hearing.tuning import DICTATION

_RUN_WORDS = 4
_RECITED_WORDS = 3
_LEAST_LETTERS = 4  # that a word counts as, even "1"
_CLAUSE_END = re.compile(r"[.!?,]+\s")


def dictate(
    model: Any, tokenizer: Any, encoded: Any, prompt: list[int], seconds: float
) -> Dictation | None:
    steps = math.ceil(DICTATION.tokens_a_second * seconds) + DICTATION.spare_tokens
    (result,) = model.generate(
        encoded,
        [prompt],
        # CTranslate2 decodes half of max_length at most, and counts the prompt against it.
        max_length=max(2 * steps, len(prompt) + steps - 1),
        beam_size=DICTATION.beam,
        num_hypotheses=DICTATION.beam,
        return_scores=True,
    )
    texts = [tokenizer.decode(tokens).strip() for tokens in result.sequences_ids]
    likelihoods = [score * DICTATION.sharpness for score in result.scores]
    written = Dictation(texts, likelihoods, clarity=math.exp(result.scores[0]))
    return _credible(written, tokenizer.decode(prompt), seconds)


def _credible(written: Dictation, prompted: str, seconds: float) -> Dictation | None:
    """A version that is made up keeps its share of the belief, and loses its words."""
    once = (said_once(text, prompted) for text in written.texts)
    texts = ["" if is_made_up(text, prompted, seconds) else text for text in once]
    return replace(written, texts=texts) if texts[0] else None


def is_made_up(text: str, prompted: str, seconds: float) -> bool:
    """With no words to go on, Whisper describes the sound, recites its prompt, or loops.

    From a click, or a scrap of the host's own voice, it may write more than there was time for.
    """
    said = words(text)
    runs = [tuple(said[at : at + _RUN_WORDS]) for at in range(len(said) - _RUN_WORDS + 1)]
    hints = words(prompted)
    # Whatever holds only the prompt's words is a listed phrase, which the search weighs better.
    recites = said[:_RECITED_WORDS] == hints[:_RECITED_WORDS] or {*said} <= {*hints}
    too_long = (
        sum(max(len(word), _LEAST_LETTERS) for word in {*said})
        > DICTATION.letters_a_second * seconds
    )
    return text.startswith(("[", "(", "*")) or recites or too_long or len(set(runs)) < len(runs)


def said_once(text: str, prompted: str) -> str:
    """In so short a window, Whisper follows a clause with much the same words over again.

    One that brings another name or call, as "Ben is driving. Cy is driving." does, is no repeat.
    """
    for end in _CLAUSE_END.finditer(text):
        first, rest = text[: end.end()], text[end.end() :]
        new = {word for word in words(rest) if not any(it.startswith(word) for it in words(first))}
        if "," in end[0]:
            is_a_repeat = not new and len(words(first)) > 1 and _begins_alike(first, rest)
        else:
            is_a_repeat = new.isdisjoint(words(prompted)) and _begins_alike(first, rest)
        if is_a_repeat:
            return first.strip()
    return text


def _begins_alike(first: str, rest: str) -> bool:
    first, rest = unaccented(first), unaccented(rest)
    length = min(len(first), len(rest))
    return SequenceMatcher(None, first[:length], rest[:length]).ratio() >= DICTATION.repeat_share
