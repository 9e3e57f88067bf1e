"""A game is on, and has the floor."""

from engine.commands import Command
from engine.game import Turn
from engine.intents import Intent, Request
from engine.night.moves import make_move
from engine.night.state import Night, Step


def turn(night: Night) -> Turn:
    awaited = night.game_turn
    assert awaited
    return awaited


def answer(night: Night, command: Command) -> Step | None:
    awaited = turn(night)
    passing = command.intent is Request.PASS
    if passing and command.value not in (None, awaited.player):
        return None  # somebody else's pass is about their drink
    is_a_move = command.intent in (*awaited.intents, *awaited.also)
    return make_move(night, command) if is_a_move else None


def admits(request: Intent) -> bool:
    return True
