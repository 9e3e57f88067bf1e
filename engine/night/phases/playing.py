"""A game is on, and has the floor."""

from engine.commands import Command
from engine.game import Turn
from engine.moves import Intent, Pass
from engine.night.state import Night, Step
from engine.night.turns import make_move


def turn(night: Night) -> Turn:
    awaited = night.game_turn
    assert awaited
    return awaited


def answer(night: Night, command: Command) -> Step | None:
    awaited, move = turn(night), command.move
    if isinstance(move, Pass) and move.players not in ((), (awaited.player,)):
        return None  # somebody else's pass is about their drink
    is_a_move = move.intent in (*awaited.intents, *awaited.also)
    return make_move(night, command) if is_a_move else None


def admits(request: Intent) -> bool:
    return True
