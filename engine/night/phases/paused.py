"""A break. No move is played, and the timer stands still."""

from dataclasses import replace

from engine.commands import Command
from engine.game import Turn, either
from engine.intents import Answer, Request, Trait
from engine.night.state import Night, Step
from engine.topics import Say


def turn(night: Night) -> Turn:
    return Turn(Say.PAUSED(), either(Answer.RESUME))


def answer(night: Night, command: Command) -> Step | None:
    if command.intent is Answer.RESUME:
        return replace(night, halt=None), [Say.RESUMED()]
    return None


def admits(request: Request) -> bool:
    return Trait.WHILE_PAUSED in request.traits
