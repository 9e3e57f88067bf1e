"""One view of the table, from which every screen is drawn."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.board import Board
from engine.cards import Pile
from engine.commands import Player, Players
from engine.intents import Intent
from engine.night import Night
from engine.timer import Timer, whole_seconds
from grammars.language import Language
from grammars.reading.grammar import Grammar


@dataclass(frozen=True)
class Moment:
    """What changes between moves."""

    now: float
    level_db: float | None = None  # None with no microphone
    draft: str = ""  # typed, and not yet entered


@dataclass(frozen=True, eq=False)
class TableView:
    language: Language
    game: str | None
    seats: Players
    cards: Pile
    board: Board
    score: Mapping[Player, int] | None
    timer: Timer | None
    up: Player | None
    expects: tuple[Intent, ...]  # what carries the game on
    moves: tuple[str, ...]  # a phrase for each such move
    also: tuple[Intent, ...]

    @property
    def title(self) -> str | None:
        return self.language.games[self.game].title if self.game else None

    def seconds_left(self, now: float) -> int | None:
        return whole_seconds(self.timer.left(now)) if self.timer else None


def view_of(night: Night, grammar: Grammar) -> TableView:
    game, expected = night.game, grammar.expected
    expects = expected.turn.intents
    return TableView(
        language=grammar.language,
        game=game.name if game else None,
        seats=night.seats,
        cards=game.showing() if game else (),
        board=game.board() if game else (),
        score=game.score() if game else None,
        timer=night.timer,
        up=expected.turn.player,
        expects=expects,
        moves=tuple(grammar.suggestions()),
        also=tuple(intent for intent in expected.intents if intent not in expects),
    )
