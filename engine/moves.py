"""A move is one thing that the table means: a call, an answer or a request.

A move with no values is just its intent, such as `Call.HIGHER`. One with values is a record, such
as `Rename(player, name)`. engine/intents.py gives each record its intent.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from enum import Enum, Flag, StrEnum, auto
from typing import ClassVar, Self

from engine.cards import Card
from engine.players import Player, Players


class Value(Enum):
    """What a field of a move holds. The field's name says which: see `VALUE_OF_FIELD`."""

    NOTHING = auto()
    PLAYER = auto()
    NAME = auto()
    RANK = auto()
    SUIT = auto()
    CARD = auto()
    GAME = auto()
    LANGUAGE = auto()
    NUMBER = auto()
    SECONDS = auto()
    RULE = auto()
    WORD = auto()  # from a list in the game's own file
    WORDS = auto()  # a player's own


VALUE_OF_FIELD = {value.name.lower(): value for value in Value} | {
    "players": Value.PLAYER,
    "other": Value.PLAYER,
    "drinks": Value.NUMBER,
    "sips": Value.NUMBER,
}


class Trait(Flag):
    PLAIN = 0
    WHILE_SEATING = auto()
    WHILE_PAUSED = auto()
    ALWAYS = WHILE_SEATING | WHILE_PAUSED
    ASIDE = auto()  # it leaves the host's question standing
    ASKS = auto()  # it changes nothing, so a wrong reply costs no more than asking back
    DRASTIC = auto()  # in mid-game it needs the host's name
    HAILED = auto()  # it needs the host's name, and after that name it wins a shared phrase
    NEVER_ASKED_BACK = auto()  # "Did you say no?" could not be answered
    SEVERAL = auto()  # it may name several players at once
    SEATS = auto()  # it changes who sits at the table, or under what name
    CARE = auto()  # a wish to drink or bare less: never dropped, never shown, and an aside
    PRIVATE = auto()  # never shown, though it is no such wish
    URGENT = auto()  # live even asleep, and in strict mode without the host's name
    A_SENTENCE = auto()  # it is said as a whole one, so a recogniser needs no hint of it
    TAKES_BACK = auto()  # a game's move that may also be made in place of the last one


@dataclass(frozen=True)
class Valued:
    """The base of every move that has values."""

    intent: ClassVar["Intent"]

    @property
    def named(self) -> Players:
        """The players whom it is about."""
        return ()


class Intent(StrEnum):
    """A kind of move. Its name is its key in the languages' files, and in the JSON events."""

    record: type[Valued] | None
    traits: Trait
    takes: Value  # what its first field holds

    def __new__(
        cls, name: str, traits: Trait = Trait.PLAIN, record: type[Valued] | None = None
    ) -> Self:
        intent = str.__new__(cls, name)
        intent._value_, intent.traits, intent.record = name, traits, record
        intent.takes = Value.NOTHING
        if record:
            if "intent" in vars(record):
                raise TypeError(f"{record.__name__} is the record of two intents")
            record.intent, first = intent, fields(record)[0]
            if first.name not in VALUE_OF_FIELD and first.type is not bool:
                raise TypeError(f"Name the first field of {record} from {list(VALUE_OF_FIELD)}")
            intent.takes = Value.NOTHING if first.type is bool else VALUE_OF_FIELD[first.name]
        return intent

    @property
    def intent(self) -> Self:
        return self

    @property
    def named(self) -> Players:
        return ()

    @property
    def spares(self) -> bool:
        """Does it ask for less to drink or to take off, or for help?"""
        return bool(self.traits & (Trait.CARE | Trait.URGENT))

    @property
    def private(self) -> bool:
        return bool(self.traits & (Trait.CARE | Trait.PRIVATE))


Move = Intent | Valued


@dataclass(frozen=True)
class AboutOne(Valued):
    player: Player | None = None  # None: whoever is speaking

    @property
    def named(self) -> Players:
        return (self.player,) if self.player else ()

    def about(self, players: Sequence[Player]) -> Self:
        return replace(self, player=next(iter(players), None))


@dataclass(frozen=True)
class AboutSeveral(Valued):
    players: Players = ()  # none: whoever is speaking

    @property
    def named(self) -> Players:
        return self.players

    def about(self, players: Sequence[Player]) -> Self:
        return replace(self, players=tuple(players))


# Calls and answers


@dataclass(frozen=True)
class Rank(Valued):
    rank: str


@dataclass(frozen=True)
class RankAndSuit(Valued):
    card: Card


class Pick(AboutSeveral):
    """One player, unless the host's question allows several."""


class Penalty(AboutSeveral):
    """For breaking a rule."""


@dataclass(frozen=True)
class Give(AboutSeveral):
    sips: int = 1  # to each


@dataclass(frozen=True)
class Name(Valued):
    name: str


@dataclass(frozen=True)
class ConfusableName(Valued):
    """It sounds like another player's, or like a command."""

    name: str
    renaming: bool = False


@dataclass(frozen=True)
class HeadCount(Valued):
    number: int


@dataclass(frozen=True)
class Duration(Valued):
    seconds: int


# Turns, timers and seats


class Pass(AboutSeveral):
    pass


class Skip(AboutOne):
    """With nobody named, whoever is up."""


@dataclass(frozen=True)
class Pause(Valued):
    seconds: int | None = None


@dataclass(frozen=True)
class SetTimer(Valued):
    seconds: int | None = None


@dataclass(frozen=True)
class LengthenTimer(Valued):
    seconds: int | None = None


@dataclass(frozen=True)
class ShortenTimer(Valued):
    seconds: int | None = None


@dataclass(frozen=True)
class AddPlayer(Valued):
    name: str | None = None
    back: bool = False  # "I'm back in"


class Leave(AboutSeveral):
    pass


class SitOut(AboutSeveral):
    pass


@dataclass(frozen=True)
class Rename(AboutOne):
    name: str = ""


class Starts(AboutOne):
    pass


class Place(StrEnum):
    """Where a player goes, beside another."""

    AFTER = "after"
    BEFORE = "before"
    SWAP = "swap"


@dataclass(frozen=True)
class MoveSeat(AboutOne):
    """Either player may be None, for whoever is speaking."""

    place: Place = Place.AFTER
    other: Player | None = None

    @property
    def named(self) -> Players:
        return tuple(player for player in (self.player, self.other) if player)

    def about(self, players: Sequence[Player]) -> Self:
        """Those who are not named yet fill its gaps."""
        new = (player for player in players if player not in self.named)
        player = self.player or next(new, None)
        return replace(self, player=player, other=self.other or next(new, None))


@dataclass(frozen=True)
class Speaks(AboutSeveral):
    language: str = ""


@dataclass(frozen=True)
class TakeSeat(Valued):
    """For a phone. A name that nobody has is seated first."""

    name: str
    phone: str


# Games, rules and the host's ways


@dataclass(frozen=True)
class PlayGame(Valued):
    game: str | None = None  # None: the host picks


@dataclass(frozen=True)
class SetRule(Valued):
    rule: str
    choice: str


@dataclass(frozen=True)
class HowToPlay(Valued):
    game: str | None = None
    question: str | None = None  # its key in the game's file
    rank: str | None = None  # of the card that it is about, where each has its own rule


@dataclass(frozen=True)
class MakeRule(Valued):
    words: str | None = None  # None: the host asks for them


@dataclass(frozen=True)
class DropRule(Valued):
    words: str | None = None  # some of the rule's, or its maker's name
    all: bool = False


@dataclass(frozen=True)
class Repeat(Valued):
    card: bool = False  # only the last card


@dataclass(frozen=True)
class Speak(Valued):
    language: str


# Care


class NoAlcohol(AboutSeveral):
    pass


@dataclass(frozen=True)
class Limit(AboutSeveral):
    drinks: int = 0  # in the night. With none, they are cut off


class ClothesOn(AboutSeveral):
    """With nobody named, the whole table."""


class FeelSick(AboutSeveral):
    pass


class UnderAge(AboutSeveral):
    pass


class OfAge(AboutOne):
    pass


class WhichPours(AboutOne):
    """With a player named, why their drink was small."""


class DrinksAgain(AboutOne):
    pass


class HowMuch(AboutOne):
    pass


class FitToDrive(AboutOne):
    pass


@dataclass(frozen=True)
class Lift(Valued):
    """A phone takes back an opt-out of its own."""

    word: str  # its kind
