"""The answer to "what can I say": three things that fit this moment."""

from engine.intents import Request
from engine.moves import HowToPlay, Move, Name, NoAlcohol, Valued
from engine.night.expect import Expectation
from engine.night.state import Night, Step
from engine.topics import Say

THINGS = 3
_HANDY: tuple[Move, ...] = (
    Request.HOW_LONG,
    HowToPlay(),
    Request.LIST_GAMES,
    Request.SCORE,
    NoAlcohol(),
    Request.WHO_PLAYS,
)


def what_can_i_say(night: Night, expected: Expectation) -> Step:
    # A name makes no example: the question that follows asks for it.
    awaited = [move for move in expected.turn.moves if not isinstance(move, Name)]
    if expected.turn.puzzle:  # a card that goes would give the answer away
        awaited = [move for move in awaited if not isinstance(move, Valued)]
    one_of_each = list({move.intent: move for move in reversed(awaited)}.values())[::-1]
    useless = Request.LIST_GAMES if night.mid_game else Request.HOW_TO_PLAY
    handy = [move for move in _HANDY if move.intent in {*expected.intents} - {useless}]
    return night, [Say.HELP((*one_of_each[: THINGS - 1], *handy)[:THINGS])]
