"""What every recogniser is: sound and a grammar in, ranked transcripts out."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from grammars.reading.grammar import Grammar
from host.sound.samples import Samples


@dataclass(frozen=True)
class Transcript:
    text: str
    odds: float  # log odds, calibrated so that a lone call is worth acting on from zero up


@dataclass(frozen=True)
class Dictated:
    """One version of what was said, written down with no grammar."""

    text: str
    share: float  # of the belief, among its rivals
    clarity: float = 1.0  # how well the words could be made out at all, up to 1


def with_shares(
    texts: Sequence[str], likelihoods: Sequence[float], clarity: float = 1.0
) -> list[Dictated]:
    """Rival texts, best first, by their log likelihoods. Those that are the same are pooled."""
    weights: dict[str, float] = {}
    for text, likelihood in zip(texts, likelihoods, strict=True):
        weights[text] = weights.get(text, 0) + math.exp(likelihood - likelihoods[0])
    total = sum(weights.values())
    return [Dictated(text, weight / total, clarity) for text, weight in weights.items() if text]


Hurried = Callable[[], bool]


def unhurried() -> bool:
    return False


class Recogniser(Protocol):
    def transcribe(
        self, samples: Samples, grammar: Grammar, hurried: Hurried = unhurried
    ) -> list[Transcript]:
        """What may have been said, best first. Nothing, if it is nothing like a command.

        Once `hurried`, it may leave out a second try, but never a check.
        """

    def dictate(self, samples: Samples, grammar: Grammar) -> list[Dictated]:
        """What may have been said, in any words at all, best first."""

    def knows(self, phrase: str, language: str) -> bool:
        """Can these words be heard at all?"""
