"""A break. No move is played, and the timer stands still."""

from dataclasses import replace

from engine.commands import Command
from engine.game import Turn
from engine.intents import Answer
from engine.moves import Intent, Trait
from engine.night.state import Night, Paused, Step
from engine.timer import whole_seconds
from engine.topics import Say


def turn(night: Night) -> Turn:
    assert isinstance(night.halt, Paused)
    until = night.halt.until
    said = Say.PAUSED() if until is None else Say.PAUSED_FOR(whole_seconds(until - night.now))
    return Turn(said, (Answer.RESUME,))


def answer(night: Night, command: Command) -> Step | None:
    if command.move is Answer.RESUME:
        return replace(night, halt=None), [Say.RESUMED()]
    return None


def admits(request: Intent) -> bool:
    return Trait.WHILE_PAUSED in request.traits
