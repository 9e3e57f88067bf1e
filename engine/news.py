"""How the engine has something said without knowing a language: a topic, and its facts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any, Generic, TypeVarTuple, get_args

from engine.moves import Intent, Valued
from engine.players import Player, Players

Facts = TypeVarTuple("Facts")


class Audience(Enum):
    """Who must understand a line, at a table with more than one language."""

    ITS_PLAYERS = auto()  # those whom it is to. If they differ, it is in the table's language
    EACH_PLAYER = auto()  # it is split, so that each of its `players` hears their own part
    THE_TABLE_TOO = auto()
    EVERYONE = auto()  # it is said in every language


class Topic(Generic[*Facts]):
    """Declare it in a `Topics` class, with its facts' types and the slots that they fill:

        BASE = Topic[Player, Card]("player", "card")

    Calling it makes the news. Its name in lower case is its key in the languages' files. That class
    is its namespace: a topic of the same name in another is another topic.
    """

    name: str
    namespace: type

    def __init__(
        self,
        *slots: str,
        worded: tuple[str, ...] = (),
        passing: bool = False,
        private: bool = False,
        overridable: bool = False,
        examples: bool = False,
        audience: Audience = Audience.ITS_PLAYERS,
    ) -> None:
        self.slots = slots
        self.audience = audience
        self.worded = worded  # slots that only a language can fill
        self.passing = passing  # not worth saying again on "repeat"
        self.private = private  # about somebody's care: said, and never shown to the room
        self.examples = examples  # its moves are things to say, which nobody has said
        self.overridable = overridable  # a game may word it its own way

    def __set_name__(self, owner: type, name: str) -> None:
        self.name, self.namespace = name.lower(), owner

    def __call__(self, *facts: *Facts) -> "News":
        values: tuple[object, ...] = facts
        return News(self, dict(zip(self.slots, values, strict=True)))

    @property
    def types(self) -> tuple[Any, ...]:
        return get_args(vars(self)["__orig_class__"])

    def __repr__(self) -> str:
        return self.name


AnyTopic = Topic[*tuple[Any, ...]]


class Topics:
    @classmethod
    def each(cls) -> Iterator[AnyTopic]:
        return (topic for name in dir(cls) if isinstance(topic := getattr(cls, name), Topic))


@dataclass(frozen=True)
class News:
    """A fact is a text, a number, a card, a player, a move or other news, or a tuple of those."""

    topic: AnyTopic
    facts: Mapping[str, object]
    confidential: bool = False  # private this once, whatever its topic
    listeners: Players | None = field(default=None, compare=False)  # None: those addressed
    for_everyone: bool = field(default=False, compare=False)  # this once, whatever its topic

    def said_to_everyone(self) -> "News":
        return replace(self, for_everyone=True)

    def said_to(self, *players: Player | None) -> "News":
        """In their language, whomever it is about. With nobody, in the table's."""
        return replace(self, listeners=tuple(filter(None, players)))

    def in_confidence(self, confidential: bool = True) -> "News":
        return replace(self, confidential=confidential)

    @property
    def private(self) -> bool:
        about_care = not self.topic.examples and any(map(_is_private, self._items()))
        return self.confidential or self.topic.private or about_care

    @property
    def addressed(self) -> Players:
        """Those whom it is to: its `player` or `players`, and those of any news within it."""
        own = self.facts.get("players") or self.facts.get("player")
        within = (p for item in self._items() if isinstance(item, News) for p in item.addressed)
        everyone = (*(own if isinstance(own, tuple) else [own]), *within)
        return tuple(dict.fromkeys(player for player in everyone if isinstance(player, Player)))

    def _items(self) -> Iterator[object]:
        for fact in self.facts.values():
            yield from fact if isinstance(fact, tuple) else (fact,)


def _is_private(item: object) -> bool:
    if isinstance(item, Intent | Valued):
        return item.intent.private
    return isinstance(item, News) and item.private
