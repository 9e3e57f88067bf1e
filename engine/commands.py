"""What goes into the engine."""

from dataclasses import dataclass
from enum import StrEnum

# A name is a player's id: unique at the table, and the same when they leave and come back.
Player = str


@dataclass(frozen=True)
class Move:
    intent: str
    value: str | None = None


class Certainty(StrEnum):
    UNSURE = "unsure"  # worth asking back
    LIKELY = "likely"
    CLEAR = "clear"


@dataclass(frozen=True)
class Command:
    intent: str
    value: str | None = None
    at: float = 0.0  # when it began, in seconds on the night's clock
    until: float | None = None  # when it ended, if it was spoken
    more: tuple[Move, ...] = ()  # said in the same breath: a run of cards, or a heckle
    correction: bool = False  # "I said ..."
    certainty: Certainty = Certainty.CLEAR
    agreed: bool = False  # the table has answered the host's question about it

    @property
    def move(self) -> Move:
        return Move(self.intent, self.value)
