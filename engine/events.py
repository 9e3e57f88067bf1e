"""What comes out of the engine. The host turns each into JSON, speech and the table view."""

from dataclasses import dataclass
from enum import StrEnum

from engine.cards import Card
from engine.moves import Intent
from engine.news import News
from engine.players import Player, Players


class Unit(StrEnum):
    SIPS = "sips"
    SHOTS = "shots"
    SECONDS = "seconds"
    GLASS = "glass"


class Pour(StrEnum):
    ALCOHOL = "alcohol"
    WATER = "water"
    OWN = "own"  # whatever is in the glass of someone who takes no alcohol


class Manner(StrEnum):
    PLAIN = "plain"
    IN_TURN = "in_turn"  # all start on one count, and each stops after their own seconds
    FROM_THE_CUP = "from_the_cup"  # nobody knows what is in it, so it is drunk whole or not at all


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
    manner: Manner = Manner.PLAIN


@dataclass(frozen=True)
class Strip:
    player: Player


@dataclass(frozen=True)
class Dare:
    by: Players
    on: Players
    seconds: int


@dataclass(frozen=True)
class Cued:
    """One of a game's cues has been used. The night counts them, so that none comes twice."""

    cues: str


@dataclass(frozen=True)
class GameOver:
    winners: Players


@dataclass(frozen=True)
class Outcome:
    """How a player's go went. It goes no further than the night, which may remark on it."""

    player: Player
    won: bool | None  # None: it scores only against a rival, and leaves their run as it was
    one_in: int = 1  # the chance of its going that way, from what the table knew
    against: Player | None = None


Event = Turned | Hint | Drink | Strip | Dare | Cued | GameOver | Outcome | News
