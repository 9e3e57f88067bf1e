"""The answer to "what can I say": three things that fit this moment."""

from engine.commands import Command, Move
from engine.intents import Answer, Request
from engine.night.expect import expectation
from engine.night.requests.registry import handles
from engine.night.state import Night, Step
from engine.topics import Say

THINGS = 3
_HANDY = (
    Request.HOW_LONG,
    Request.HOW_TO_PLAY,
    Request.LIST_GAMES,
    Request.SCORE,
    Request.NO_ALCOHOL,
    Request.WHO_PLAYS,
)


@handles(Request.HELP)
def what_can_i_say(night: Night, command: Command) -> Step:
    expected = expectation(night)
    # A name makes no example: the question that follows asks for it.
    awaited = [move for move in expected.turn.moves if move.intent is not Answer.NAME]
    if expected.turn.puzzle:  # a card that goes would give the answer away
        awaited = [move for move in awaited if not move.value]
    one_of_each = list({move.intent: move for move in reversed(awaited)}.values())[::-1]
    useless = Request.LIST_GAMES if night.mid_game else Request.HOW_TO_PLAY
    handy = [Move(intent) for intent in _HANDY if intent in expected.intents and intent != useless]
    return night, [Say.HELP((*one_of_each[: THINGS - 1], *handy)[:THINGS])]
