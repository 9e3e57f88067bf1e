"""From what a speech model made of a sound to the chance that some words were said.

Each rule is a logistic fit, whose weights `python -m training.calibration` makes again.
"""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from grammars.text import words
from host.hearing.recognisers.recogniser import Hypothesis, chance_from, log_odds
from host.hearing.tuning import PASSES

Terms = Mapping[str, float]

WEIGHTS_FILE = Path(__file__).with_name("calibration.json")
WEIGHTS: dict[str, Terms] = json.loads(WEIGHTS_FILE.read_bytes())  # what each term is worth
POOLING_RULE, DICTATION_RULE = "pooling", "dictation"  # the other keys are Whisper's sizes


def weighed(terms: Terms, weights: Terms) -> float:
    """Log odds."""
    return sum(weights[name] * term for name, term in terms.items())


def unexplained_seconds(phrase: str, seconds: float) -> float:
    """How much longer some speech lasts than this phrase would."""
    letters = sum(map(len, words(phrase)))
    return max(seconds - PASSES.word_seconds - PASSES.letter_seconds * letters, 0)


def pooling_terms(first: float, second: float, language: str) -> Terms:
    """Their mean, and no product: either model may be sure of a wrong word, and seldom both."""
    return {"constant": 1, "mean": log_odds((first + second) / 2), "not_english": language != "en"}


def pooled_odds(first: float, second: float, language: str) -> float:
    """Of one answer, from the chances that two models give it."""
    return weighed(pooling_terms(first, second, language), WEIGHTS[POOLING_RULE])


def dictation_terms(clarity: float) -> Terms:
    return {"constant": 1, "clarity": math.log(clarity)}


@dataclass(frozen=True)
class Dictation:
    """Rival versions of what was said, in any words, the best first."""

    texts: Sequence[str]
    likelihoods: Sequence[float]  # their logarithms
    clarity: float  # how well the words could be made out at all, up to 1

    def hypotheses(self) -> list[Hypothesis]:
        """Versions that are the same are pooled."""
        shares: dict[str, float] = {}
        for text, likelihood in zip(self.texts, self.likelihoods, strict=True):
            shares[text] = shares.get(text, 0) + math.exp(likelihood - self.likelihoods[0])
        any_of_them = chance_from(weighed(dictation_terms(self.clarity), WEIGHTS[DICTATION_RULE]))
        scale = any_of_them / sum(shares.values())
        return [Hypothesis(text, share * scale) for text, share in shares.items() if text]
