"""A dare or a timed drink is on the clock, or a dare is waiting for "go"."""

from dataclasses import replace

from engine.commands import Command
from engine.game import Turn
from engine.intents import Answer, Call, Request
from engine.moves import Intent
from engine.night.prompting import another_dare
from engine.night.state import Night, Step
from engine.night.turns import make_move
from engine.topics import Say


def turn(night: Night) -> Turn:
    if night.timer and night.timer.started:
        return Turn(Say.COUNTING(), (Request.STOP, Answer.START_OVER))
    if not night.open_cue:
        return Turn(Say.SAY_GO(), (Answer.GO,))
    can_move_on = night.game_turn and Call.DRAW in night.game_turn.intents
    also = (Call.SWAP_CUE, Call.DRAW) if can_move_on else (Call.SWAP_CUE,)
    return Turn(Say.SAY_GO(), (Answer.GO,), also=also)


def answer(night: Night, command: Command) -> Step | None:
    if command.move is Call.SWAP_CUE:
        return another_dare(night)
    if command.move is Call.DRAW:
        return make_move(night, command)
    if not night.timer or command.move not in (Answer.GO, Answer.START_OVER):
        return None
    timer = night.timer.from_the_top()
    if not timer.is_dare:
        return replace(night, timer=timer), [Say.FROM_THE_TOP()]
    return replace(night, timer=timer.running(night.now)), [Say.GO()]


def admits(request: Intent) -> bool:
    return True
