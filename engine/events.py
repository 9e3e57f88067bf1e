"""What comes out of the engine. The host turns each into JSON, speech and the table view."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from engine.cards import Card
from engine.commands import Player

Fact = str | int | tuple[str, ...] | None


class Unit(StrEnum):
    SIPS = "sips"
    SHOTS = "shots"
    SECONDS = "seconds"
    GLASS = "glass"


class Pour(StrEnum):
    ALCOHOL = "alcohol"
    WATER = "water"
    OWN = "own"  # whatever is in the glass of someone who takes no alcohol


@dataclass(frozen=True)
class Serving:
    unit: Unit
    amount: int
    pour: Pour


@dataclass(frozen=True)
class Turned:
    """A card comes face up. The news that follows it does the talking."""

    card: Card


@dataclass(frozen=True)
class Hint:
    direction: str


@dataclass(frozen=True)
class Drink:
    """What the rules ask for; the night adds what is served."""

    player: Player
    unit: Unit
    amount: int
    served: Serving | None = None


@dataclass(frozen=True)
class Strip:
    player: Player


@dataclass(frozen=True)
class Dare:
    by: tuple[Player, ...]
    on: tuple[Player, ...]
    seconds: int


@dataclass(frozen=True)
class GameOver:
    winners: tuple[Player, ...]


@dataclass(frozen=True)
class News:
    """Something to tell the table. Each language has a line for each topic."""

    topic: str
    facts: Mapping[str, Fact]


Event = Turned | Hint | Drink | Strip | Dare | GameOver | News


def news(topic: str, **facts: Fact) -> News:
    return News(topic, facts)
