"""What the ears hand to the loop: something that was said, and the verdict on it."""

from dataclasses import dataclass
from enum import StrEnum

from engine.commands import Certainty, Command, Failure
from engine.intents import Unlisted
from engine.players import Roster
from grammars.meaning import NO_COMMAND, Meaning, Unread, moves_of
from grammars.reading.reading import Reading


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
    odds: float = 0.0
    clear: bool = False  # heard so well that taking it back needs the table's word
    typed: bool = False

    @property
    def move(self) -> Meaning | None:
        """The command that it was taken for, if any."""
        move = self.reading.moves[0] if self.reading else None
        return move if move and move.intent not in NO_COMMAND else None

    @property
    def is_hail(self) -> bool:
        return self.move == Meaning(Unlisted.HAIL)

    def given(self, roster: Roster, ahead: float) -> Command | Failure | None:
        """What the night is told, whose clock is `ahead` of the sound's."""
        if not self.reading:
            return None
        if isinstance(unread := self.reading.moves[0].intent, Unread):
            return unread.failure
        certainty = Certainty.CLEAR if self.clear else Certainty.LIKELY
        return Command(
            moves_of(self.reading.moves, roster),
            at=self.start + ahead,
            until=None if self.typed else self.end + ahead,
            correction=self.reading.correction,
            certainty=Certainty.UNSURE if self.verdict is Verdict.CONFIRM else certainty,
        )
