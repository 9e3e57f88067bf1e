"""Write a sentence down freely, with a short prompt and a beam."""

import math
import re
from difflib import SequenceMatcher
from typing import Any

from grammars.text import unaccented, words
from host.hearing.recognisers.recogniser import Dictated, with_shares
from host.hearing.tuning import DICTATION

_RUN_WORDS = 4
_RECITED_WORDS = 3
_SENTENCE_END = re.compile(r"[.!?]+\s")


def dictate(
    model: Any, tokenizer: Any, encoded: Any, prompt: list[int], seconds: float
) -> list[Dictated]:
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
    texts = [said_once(tokenizer.decode(tokens).strip()) for tokens in result.sequences_ids]
    if is_made_up(texts[0], prompted=tokenizer.decode(prompt)):
        return []
    likelihoods = [score * DICTATION.sharpness for score in result.scores]
    return with_shares(texts, likelihoods, clarity=math.exp(result.scores[0]))


def is_made_up(text: str, prompted: str) -> bool:
    """With no words to go on, Whisper describes the sound, recites its prompt, or loops."""
    said = words(text)
    runs = [tuple(said[at : at + _RUN_WORDS]) for at in range(len(said) - _RUN_WORDS + 1)]
    recites = said[:_RECITED_WORDS] == words(prompted)[:_RECITED_WORDS]
    return text.startswith(("[", "(", "*")) or recites or len(set(runs)) < len(runs)


def said_once(text: str) -> str:
    """In so short a window, Whisper follows a full stop with much the same words over again."""
    for end in _SENTENCE_END.finditer(text):
        first, rest = unaccented(text[: end.end()]), unaccented(text[end.end() :])
        length = min(len(first), len(rest))
        if SequenceMatcher(None, first[:length], rest[:length]).ratio() >= DICTATION.repeat_share:
            return text[: end.end()].strip()
    return text
