"""The conversation with the table: a stack of open exchanges, and what the host has said before.

An exchange is something that the table may answer. The host's question is the topmost one that
is asked aloud. exchanges/ says what each expects, and how it is answered.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Self, TypeVar

from engine.moves import AboutOne, AboutSeveral, Move
from engine.news import AnyTopic
from engine.players import Player, Players
from engine.profiles import Profile


@dataclass(frozen=True, kw_only=True)
class Question:
    """An exchange that is asked aloud. It lapses when play moves on, or once it is put twice."""

    never_given_up: ClassVar[bool] = False  # it is put for as long as play has not moved on

    times_put: int = 0

    @property
    def holds_play(self) -> bool:
        """Does it stay open until it is answered, with nothing played or served meanwhile?"""
        return False


@dataclass(frozen=True)
class Confirm(Question):
    """A yes carries out these moves. They were not heard clearly, or need the table's word."""

    moves: tuple[Move, ...]
    correction: bool = False
    unsure: bool = False
    about_care: bool = False  # a yes would serve less, or bring help
    confidential: bool = False

    @property
    def holds_play(self) -> bool:
        return self.about_care


@dataclass(frozen=True)
class Offer(Question):
    """The host's own suggestion."""

    move: Move


@dataclass(frozen=True)
class WhichOne(Question):
    """Two calls came at once."""

    player: Player | None = None


@dataclass(frozen=True)
class WhichPlayer(Question):
    move: AboutOne | AboutSeveral


@dataclass(frozen=True)
class Wish:
    """A request for care, from nobody knows whom."""

    id: str  # the same in every night that it is carried to
    move: AboutSeveral
    likely: Player | None = None  # the newcomer who had just given their name


@dataclass(frozen=True)
class WhoAsked(Question):
    """One microphone cannot tell who "me" is. The oldest wish is asked about first."""

    wishes: tuple[Wish, ...]
    suggested: Players = ()  # the same has since been asked for them, so it may have been theirs

    @property
    def holds_play(self) -> bool:
        return True


@dataclass(frozen=True)
class HowLong(Question):
    pass


@dataclass(frozen=True)
class TimeTheDare(Question):
    seconds: int | None = None  # its own


@dataclass(frozen=True)
class WhatRule(Question):
    """The words of a rule that is being made up. The game does not wait for them."""

    player: Player | None = None
    tries: int = 0  # that were read back, and were wrong


@dataclass(frozen=True)
class WhatName(Question):
    again: bool = False


@dataclass(frozen=True)
class Nickname(Question):
    name: str


@dataclass(frozen=True)
class CarryOn(Question):
    never_given_up = True


@dataclass(frozen=True)
class SameTable(Question):
    never_given_up = True


@dataclass(frozen=True)
class Afterthought:
    """An exchange that asks nothing: something just done, which the table may still put right."""


@dataclass(frozen=True)
class JustSeated(Afterthought):
    players: Players


@dataclass(frozen=True)
class JustRenamed(Afterthought):
    player: Player
    old_name: str
    profile: Profile | None = None  # as it was before


@dataclass(frozen=True)
class JustChanged(Afterthought):
    """A card's rule, a seat or a seat's language. It keeps all three as they were before."""

    rules: Mapping[str, str]  # the night's house rules, with the cards' among them
    seats: Players
    languages: Mapping[Player, str]


@dataclass(frozen=True)
class ReadBack(Afterthought):
    move: AboutSeveral  # a request for care


@dataclass(frozen=True)
class ClothesAgreed(Afterthought):
    """One no is enough, even after a yes."""


Exchange = Question | Afterthought
Kind = TypeVar("Kind", bound=Exchange)


@dataclass(frozen=True)
class Dialogue:
    stack: tuple[Exchange, ...] = ()  # the newest last
    hailed: bool = False  # the host's name has been said, and nothing since
    quiet_since: float | None = None
    reminded: bool = False
    name_misses: int = 0
    corrections: tuple[float, ...] = ()  # when the last few were made
    said_once: tuple[AnyTopic, ...] = ()
    told_near_a_limit: Players = ()  # who has heard why their pours are light

    def newest(self, kind: type[Kind]) -> Kind | None:
        return next((each for each in reversed(self.stack) if isinstance(each, kind)), None)

    @property
    def newcomer(self) -> Player | None:
        """Whoever has just been seated, if that is one player."""
        seated = self.newest(JustSeated)
        return seated.players[0] if seated and len(seated.players) == 1 else None

    @property
    def wishes(self) -> tuple[Wish, ...]:
        asking = self.newest(WhoAsked)
        return asking.wishes if asking else ()

    def opening(self, exchange: Exchange) -> Self:
        return replace(self, stack=(*self.stack, exchange))

    def closing(self, *exchanges: object) -> Self:
        stack = tuple(each for each in self.stack if all(each is not it for it in exchanges))
        return replace(self, stack=stack)

    def with_wishes(self, wishes: tuple[Wish, ...]) -> Self:
        """With these as all that are unclaimed, and asked about before anything else."""
        dialogue = self.closing(self.newest(WhoAsked))
        return dialogue.opening(WhoAsked(wishes)) if wishes else dialogue
