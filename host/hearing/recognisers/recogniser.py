"""What every recogniser is: sound and a grammar in, hypotheses out."""

import math
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Protocol

from grammars.reading.grammar import Grammar
from grammars.text import words
from host.hearing.tuning import CUTTING, HOP_SECONDS
from host.sound.samples import HEARING_RATE, Samples

LONGEST_SECONDS = 5.2  # of speech that fits in Whisper's window, with its margins


@dataclass(frozen=True)
class Hypothesis:
    text: str
    chance: float  # calibrated: that this is what was said. Those for one sound sum to at most 1
    language: str | None = None  # if it is one of the table's others, and not the grammar's own

    @property
    def odds(self) -> float:
        return log_odds(self.chance)


Hurried = Callable[[], bool]


def unhurried() -> bool:
    return False


class Recogniser(Protocol):
    def recognise(
        self,
        samples: Samples,
        grammar: Grammar,
        hurried: Hurried = unhurried,
        *,
        freely: bool = True,
    ) -> list[Hypothesis]:
        """What may have been said, the likeliest first.

        Unless `freely`, only the grammar's phrases are listened for. Once `hurried`, it may
        leave out a second try, but never a check.
        """

    def knows(self, phrase: str, language: str) -> bool:
        """Can these words be heard at all?"""


def spoken_seconds(samples: Samples) -> float:
    """How long a clip is, without the margins that it was cut with."""
    margins = (CUTTING.lead_hops + CUTTING.lull_hops) * HOP_SECONDS
    return max(len(samples) / HEARING_RATE - margins, 0)


def distinct_words(text: str) -> int:
    """Each counts once, since Whisper may write a short phrase over and over.

    So does one that it spells out for not knowing it, as in "F-I-U".
    """
    return len({*words(text.replace("-", ""))})


def log_odds(chance: float) -> float:
    return math.log(max(chance, 1e-6) / max(1 - chance, 1e-6))


def chance_from(odds: float) -> float:
    return (1 + math.tanh(odds / 2)) / 2


def as_rivals(odds: Mapping[str, float]) -> list[Hypothesis]:
    """Texts with log odds of their own, given that at most one of them was said."""
    total = 1 + sum(map(math.exp, odds.values()))
    return ranked(Hypothesis(text, math.exp(it) / total) for text, it in odds.items())


def scaled(hypotheses: Iterable[Hypothesis], share: float) -> list[Hypothesis]:
    return [replace(it, chance=it.chance * share) for it in hypotheses]


def left_by(hypotheses: Iterable[Hypothesis]) -> float:
    """The chance that none of them was said."""
    return max(1 - sum(it.chance for it in hypotheses), 0)


def ranked(hypotheses: Iterable[Hypothesis]) -> list[Hypothesis]:
    return sorted(hypotheses, key=lambda it: -it.chance)
