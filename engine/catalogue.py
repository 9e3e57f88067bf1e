"""The games and languages that a night can offer, and with them every intent."""

from dataclasses import dataclass, field

from engine.game import Game
from engine.intents import Answer, Call, Request, Unlisted
from engine.moves import Intent


@dataclass(frozen=True)
class Catalogue:
    games: tuple[type[Game], ...]  # in the order in which they are listed
    languages: tuple[str, ...] = ()
    intents: dict[str, Intent] = field(init=False, compare=False, repr=False, default_factory=dict)

    def __post_init__(self) -> None:
        theirs = (intent for game in self.games for intent in game.intents)
        for intent in (*Call, *Answer, *Request, *Unlisted, *theirs):
            # One name is one intent, in the JSON events and in a saved night.
            if self.intents.setdefault(intent, intent) is not intent:
                raise TypeError(f"{intent} is declared twice. Share it in engine/intents.py")

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(game.name for game in self.games)

    @property
    def game_with_card_rules(self) -> type[Game] | None:
        return next((game for game in self.games if game.card_rules), None)

    def game(self, name: str) -> type[Game]:
        return self.games[self.names.index(name)]
