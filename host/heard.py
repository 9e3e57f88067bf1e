"""What the ears hand to the loop: something that was said, and the verdict on it."""

from dataclasses import dataclass
from enum import StrEnum

from engine.commands import Certainty, Command, Failure
from engine.intents import Unlisted
from engine.players import Roster
from grammars.meaning import Meaning, moves_of
from grammars.reading.reading import (
    Ambiguous,
    Chatter,
    NotNow,
    Reading,
    TakenBack,
    Understood,
    meanings_in,
)

LONGEST_LINE = 500  # that may be typed
CLEAR_CHANCE = 0.96  # a call was heard so well that taking it back needs the table's word


class Verdict(StrEnum):
    ACCEPT = "accept"
    CONFIRM = "confirm"
    IGNORE = "ignore"


@dataclass(frozen=True)
class Heard:
    verdict: Verdict
    start: float
    end: float
    reading: Reading | None = None
    text: str = ""
    typed: bool = False
    reason: str = "chatter"  # for the verdict: docs/reference.md lists them

    @property
    def moves(self) -> tuple[Meaning, ...]:
        """What it was taken for."""
        return meanings_in(self.reading)

    @property
    def move(self) -> Meaning | None:
        return self.moves[0] if self.moves else None

    @property
    def is_hail(self) -> bool:
        return self.move == Meaning(Unlisted.HAIL)

    @property
    def _is_clear(self) -> bool:
        listed = self.reading if self.reading and not self.reading.in_own_words else None
        return bool(listed and not self.typed and listed.chance >= CLEAR_CHANCE)

    def given(self, roster: Roster, ahead: float) -> Command | Failure | None:
        """What the night is told, whose clock is `ahead` of the sound's."""
        match self.reading:
            case Understood(moves, correction, missed=missed):
                certainty = Certainty.CLEAR if self._is_clear else Certainty.LIKELY
                return Command(
                    moves_of(moves, roster),
                    at=self.start + ahead,
                    until=None if self.typed else self.end + ahead,
                    correction=correction,
                    certainty=Certainty.UNSURE if self.verdict is Verdict.CONFIRM else certainty,
                    missed=missed,
                )
            case NotNow(later=later):
                return Failure.LATER if later else Failure.NOT_NOW
            case TakenBack():
                return Failure.TAKEN_BACK
            case Ambiguous():
                return Failure.WHICH_ONE
            case Chatter() if self.verdict is Verdict.CONFIRM:
                return Failure.NOT_MADE_OUT
            case Chatter():
                return Failure.NOT_CAUGHT
        return None
