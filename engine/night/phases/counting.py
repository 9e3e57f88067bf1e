"""A dare or a timed drink is on the clock, or a dare is waiting for "go"."""

from dataclasses import replace

from engine.commands import Command
from engine.game import Turn
from engine.intents import Answer, Request
from engine.moves import Intent
from engine.night.state import Night, Step
from engine.topics import Say


def turn(night: Night) -> Turn:
    if night.timer and night.timer.started:
        return Turn(Say.COUNTING(), (Request.STOP, Answer.START_OVER))
    return Turn(Say.SAY_GO(), (Answer.GO,))


def answer(night: Night, command: Command) -> Step | None:
    if not night.timer or command.move not in (Answer.GO, Answer.START_OVER):
        return None
    timer = night.timer.from_the_top()
    if not timer.is_dare:
        return replace(night, timer=timer), [Say.FROM_THE_TOP()]
    return replace(night, timer=timer.running(night.now)), [Say.GO()]


def admits(request: Intent) -> bool:
    return True
