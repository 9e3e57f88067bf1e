"""What some words were taken to mean."""

from dataclasses import dataclass

from grammars.meaning import NO_COMMAND, Meaning

FAIR_CHANCE, CLEAR_CHANCE = 0.4, 0.9


@dataclass(frozen=True)
class Reading:
    moves: tuple[Meaning, ...]
    correction: bool = False
    hailed: bool = False
    doubtful: bool = False  # worth asking back, however clearly it was heard
    in_own_words: bool = False  # no template matched
    chance: float = 1.0  # that the words mean this
    second_thought: bool = False  # the speaker changed their mind on the way

    @property
    def is_taken_back(self) -> bool:
        """As in "seven, never mind", or "not seven"."""
        return self.second_thought and self.moves[0].intent in NO_COMMAND
