"""What comes out of the engine. The host turns each into JSON, speech and the table view."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from engine.cards import Card
from engine.moves import Intent
from engine.news import News
from engine.players import Player, Players
from engine.profiles import Kind, OptOut
from engine.prompts import Cue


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
    player: Player | None = field(default=None, compare=False)  # who is guessing


@dataclass(frozen=True)
class Drink:
    """What the rules ask for; the night adds what is served."""

    player: Player
    unit: Unit
    amount: int
    served: Serving | None = None  # as it is called
    manner: Manner = Manner.PLAIN
    stopped_by: tuple[OptOut, ...] = field(default=(), compare=False)  # in private

    @property
    def in_the_glass(self) -> Serving | None:
        """What is served, after private care too."""
        if not self.served or not self.stopped_by:
            return self.served
        only_limits = all(opt_out.kind is Kind.LIMIT for opt_out in self.stopped_by)
        return replace(self.served, pour=Pour.WATER if only_limits else Pour.OWN)


@dataclass(frozen=True)
class Strip:
    player: Player
    stopped_by: tuple[OptOut, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class Dare:
    by: Players  # none: the host
    on: Players
    seconds: int
    cue: Cue | None = field(default=None, compare=False)  # what it is, if the host has set it


@dataclass(frozen=True)
class Cued:
    """A prompt is read out."""

    cue: Cue


@dataclass(frozen=True)
class RuleWanted:
    """This player is to make up a rule. The night asks for its words, and does not wait."""

    player: Player


@dataclass(frozen=True)
class Remember:
    """House rules to keep for later nights, by GAME.NAME. The host says whether it could."""

    rules: Mapping[str, str]


@dataclass(frozen=True)
class JoinWanted:
    """The table asks how a phone joins. The host has the address, and makes a code."""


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
    is_a_call: bool = True  # to come through a race that somebody else lost is none


Event = (
    Turned
    | Hint
    | Drink
    | Strip
    | Dare
    | Cued
    | RuleWanted
    | Remember
    | JoinWanted
    | GameOver
    | Outcome
    | News
)
