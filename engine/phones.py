"""What a night remembers about its players' phones."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.moves import Intent
from engine.players import Player


@dataclass(frozen=True)
class Phone:
    id: str  # made from its token, which the night never sees
    had_before: float = 0.0  # the standard drinks of its seat, when it took it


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

    def holder_of(self, phone: str | None) -> Player | None:
        return next((player for player, its in self.seats.items() if its.id == phone), None)
