"""What comes out of the engine. The host turns each into JSON, speech and the table view."""

from dataclasses import dataclass
from enum import StrEnum

from engine.cards import Card
from engine.commands import Player, Players
from engine.intents import Intent
from engine.news import News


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
    direction: Intent  # higher or lower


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
    by: Players
    on: Players
    seconds: int


@dataclass(frozen=True)
class GameOver:
    winners: Players


Event = Turned | Hint | Drink | Strip | Dare | GameOver | News
