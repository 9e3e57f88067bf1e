"""What a night remembers about its players' phones."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from engine.events import Drink, Strip
from engine.moves import Intent
from engine.players import Player

Due = Drink | Strip


@dataclass(frozen=True)
class Phone:
    id: str  # made from its token, which the night never sees
    earlier: tuple[str, ...] = ()  # the ids of the spoken opt-outs that its seat had already


@dataclass(frozen=True)
class Tab:
    """What has been called for a seat, as one phone knows it. Amounts are in standard drinks."""

    had: float = 0.0
    spared: float = 0.0  # stopped by this phone's care, or passed on it
    last: tuple[Due, ...] = ()  # the latest call
    step: int = 0  # of the night, at that call

    def with_(self, due: Due, drinks: float) -> Self:
        return replace(self._counting(due, drinks), last=(*self.last, due))

    def without(self, due: Due, drinks: float) -> Self:
        at = self.last.index(due)
        rest = self.last[:at] + self.last[at + 1 :]
        return replace(self._counting(self.last[at], -drinks), last=rest)

    def _counting(self, due: Due, drinks: float) -> Self:
        if due.stopped_by:
            return replace(self, spared=self.spared + drinks)
        return replace(self, had=self.had + drinks)


@dataclass(frozen=True)
class Tap:
    """The last move that a phone made aloud."""

    at: float
    intent: Intent


@dataclass(frozen=True)
class Phones:
    secret: str = field(default="", repr=False)  # from which the keys of the pages are made
    seats: Mapping[Player, Phone] = field(default_factory=dict)
    may_join: bool = False  # not saved: it follows the flags
    last_tap: Tap | None = None  # nor is this

    def without(self, player: Player) -> Self:
        return replace(
            self, seats={seat: its for seat, its in self.seats.items() if seat != player}
        )

    def holder_of(self, phone: str | None) -> Player | None:
        return next((player for player, its in self.seats.items() if its.id == phone), None)
