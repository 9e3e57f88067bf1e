"""What goes into the engine."""

from collections.abc import Sequence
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
    detail: str | None = None  # a second value, for the few intents that have one

    @property
    def spelt(self) -> str:
        """Its intent and its value, as in "rank Q"."""
        return f"{self.intent} {self.value or ''}".strip()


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
    detail: str | None = None

    @property
    def move(self) -> Move:
        return Move(self.intent, self.value, self.detail)

    @property
    def moves(self) -> tuple[Move, ...]:
        return (self.move, *self.more)

    @property
    def named(self) -> Players:
        """Everyone whom it is about, by name."""
        return tuple(dict.fromkeys(move.value for move in self.moves if move.value))

    @property
    def means_me(self) -> bool:
        """Is it about its speaker, who has given no name?"""
        return any(not move.value for move in self.moves)

    def for_each(self, players: Sequence[Player]) -> Self:
        more = tuple(Move(self.intent, player, self.detail) for player in players[1:])
        return replace(self, value=players[0], more=more)

    def making(self, move: Move) -> Self:
        """One of the moves that were said in this breath, by itself."""
        return replace(self, intent=move.intent, value=move.value, detail=move.detail, more=())
