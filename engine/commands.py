"""What goes into the engine."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, Self

from engine.intents import Intent

# A name is a player's id: unique at the table, and the same when they leave and come back.
Player = Annotated[str, "player"]
Players = tuple[Player, ...]


@dataclass(frozen=True)
class Move:
    intent: Intent
    value: str | None = None


class Certainty(StrEnum):
    UNSURE = "unsure"  # worth asking back
    LIKELY = "likely"
    CLEAR = "clear"


@dataclass(frozen=True)
class Command:
    intent: Intent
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

    def making(self, move: Move) -> Self:
        """One of the moves that were said in this breath, by itself."""
        return replace(self, intent=move.intent, value=move.value, more=())
