"""How the engine has something said without knowing a language: a topic, and its facts."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVarTuple, cast, get_args

from engine.cards import Card
from engine.commands import Move

Fact = str | int | tuple[str, ...] | Move | tuple[Move, ...] | None
Facts = TypeVarTuple("Facts")


class Topic(Generic[*Facts]):
    """Declare it in a `Topics` class, with its facts' types and the slots that they fill:

        BASE = Topic[Player, Card]("player", "card")

    Calling it makes the news. Its name in lower case is its key in the languages' files.
    """

    name: str

    def __init__(
        self,
        *slots: str,
        worded: tuple[str, ...] = (),
        passing: bool = False,
        private: bool = False,
    ) -> None:
        self.slots = slots
        self.worded = worded  # slots that only a language can fill
        self.passing = passing  # not worth saying again on "repeat"
        self.private = private  # about somebody's care: said, and never shown to the room

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name.lower()

    def __call__(self, *facts: *Facts) -> "News":
        plain = (str(fact) if isinstance(fact, Card) else cast(Fact, fact) for fact in facts)
        return News(self, dict(zip(self.slots, plain, strict=True)))

    @property
    def types(self) -> tuple[Any, ...]:
        return get_args(vars(self)["__orig_class__"])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Topic) and other.name == self.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __repr__(self) -> str:
        return self.name


AnyTopic = Topic[*tuple[Any, ...]]


class Topics:
    @classmethod
    def each(cls) -> Iterator[AnyTopic]:
        return (topic for name in dir(cls) if isinstance(topic := getattr(cls, name), Topic))


@dataclass(frozen=True)
class News:
    topic: AnyTopic
    facts: Mapping[str, Fact]

    @property
    def private(self) -> bool:
        moves = (fact for fact in self.facts.values() if isinstance(fact, Move))
        return self.topic.private or any(move.intent.private for move in moves)
