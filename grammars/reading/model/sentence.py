"""A sentence with the network's chances for it, and the record of one part that is found in it."""

from dataclasses import dataclass

from engine.night import Expectation
from grammars.language import Language
from grammars.meaning import Meaning
from grammars.reading.introductions import Introductions
from grammars.reading.model import labels
from grammars.reading.model.network import Chances, Floats, network
from grammars.reading.model.tokens import Token

LIKELY = 0.5
_TINY = 1e-6


@dataclass(frozen=True)
class Part:
    moves: tuple[Meaning, ...]
    chance: float = 1.0
    place: int = 0  # the token at which it is said
    doubtful: bool = False
    uneven: bool = False
    ambiguous: bool = False  # a name in it fits two players, and it is made out for both


@dataclass(frozen=True)
class Sentence:
    text: str
    tokens: list[Token]
    chances: Chances
    language: Language
    expected: Expectation
    names: Introductions
    typed: bool

    @property
    def denied(self) -> float:
        """The chance that it asks for nothing, because it is denied or taken back."""
        return float(self.chances.present[network().columns[labels.NOTHING]])

    def present(self, label: str) -> float:
        """The chance that it holds this label, which it cannot if it is denied.

        It is nil for a label that is newer than the weights.
        """
        if (column := network().columns.get(label)) is None:
            return 0
        chance = float(self.chances.present[column])
        return chance * (1 - self.denied) / max(1 - chance * self.denied, _TINY)

    def about(self, label: str) -> Floats:
        """For each token, the chance that this label is about it."""
        return self.chances.tokens[:, network().columns[label]]

    def is_about_the_speaker(self, label: str) -> float:
        return float(self.chances.speaker[network().columns[label]])


def certainty(chance: float) -> float:
    return max(chance, 1 - chance)
