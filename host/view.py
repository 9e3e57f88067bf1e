"""One view of the table, from which every screen is drawn."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.cards import Card, Pile
from engine.commands import Player, Players
from engine.game import Game
from engine.intents import Answer, Intent
from engine.night import Night
from engine.night.state import Emergency, Paused
from engine.timer import Timer, whole_seconds
from engine.topics import Say
from grammars.language import Language
from grammars.reading.grammar import Grammar
from grammars.wording.labels import worded
from host.trouble import printable


@dataclass(frozen=True)
class Moment:
    """What changes between moves."""

    now: float
    level_db: float | None = None  # None with no microphone
    draft: str = ""  # typed, and not yet entered


@dataclass(frozen=True)
class WordedRow:
    label: str
    cards: tuple[Card | None, ...]
    centred: bool


@dataclass(frozen=True, eq=False)
class TableView:
    language: Language
    game: str | None
    seats: Players
    cards: Pile
    board: tuple[WordedRow, ...]
    score: Mapping[Player, int] | None
    timer: Timer | None
    break_ends_at: float | None
    advice: str  # for as long as somebody needs help
    up: Player | None
    expects: tuple[Intent, ...]  # what carries the game on
    moves: tuple[str, ...]  # a phrase for each such move
    offered: tuple[str, ...]  # the same, less any that would give the game away
    also: tuple[Intent, ...]
    in_confidence: tuple[Intent, ...]  # what would now answer a question about somebody's care

    @property
    def title(self) -> str | None:
        return self.language.games[self.game].title if self.game else None

    @property
    def notes(self) -> tuple[str, ...]:
        """The rows of the board that are only words."""
        return tuple(row.label for row in self.board if not row.cards)

    def seconds_left(self, now: float) -> int | None:
        return whole_seconds(self.timer.left(now)) if self.timer else None

    def countdown(self, now: float) -> int | None:
        """Of a timed break, or else of the timer."""
        if self.break_ends_at is None:
            return self.seconds_left(now)
        return whole_seconds(max(self.break_ends_at - now, 0))


def view_of(night: Night, grammar: Grammar) -> TableView:
    game, expected, language = night.game, grammar.expected, grammar.language
    expects, moves = expected.turn.intents, tuple(grammar.suggestions())
    in_danger = night.halt == Emergency()
    return TableView(
        language=language,
        game=game.name if game else None,
        seats=night.seats,
        cards=game.showing() if game else (),
        board=_board(game, language) if game and night.mid_game else (),
        score=game.score() if game else None,
        timer=night.timer,
        break_ends_at=night.halt.until if isinstance(night.halt, Paused) else None,
        advice=language.wordings(Say.EMERGENCY, None).lines[0] if in_danger else "",
        up=expected.turn.player,
        expects=expects,
        moves=moves,
        offered=_without_the_answer(grammar) if expected.turn.puzzle else moves,
        also=tuple(intent for intent in expected.intents if intent not in expects),
        in_confidence=_in_confidence(night),
    )


def _board(game: Game, language: Language) -> tuple[WordedRow, ...]:
    return tuple(
        WordedRow(printable(worded(row.label, language, game.name)), row.cards, row.centred)
        for row in game.board()
    )


def _without_the_answer(grammar: Grammar) -> tuple[str, ...]:
    others = (grammar.phrase(move) for move in grammar.expected.turn.moves if not move.value)
    return (grammar.language.facts.labels.a_card, *others)


def _in_confidence(night: Night) -> tuple[Intent, ...]:
    if night.dialogue.unclaimed:
        return (Answer.PICK_PLAYER, Answer.NAME)
    answers = night.dialogue.question.answers if night.dialogue.question else {}
    private = [intent for intent, sets_off in answers.items() if sets_off.intent.private]
    return (*private, Answer.PICK_PLAYER) if night.dialogue.read_back else tuple(private)
