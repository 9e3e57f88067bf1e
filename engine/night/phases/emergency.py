"""Somebody needs help. Nothing is played until the table asks by the host's name, and says yes.

A night that opens after another's emergency stands here too, until it hears that everyone is safe.
"""

from dataclasses import replace

from engine.commands import Command
from engine.game import Turn
from engine.intents import Answer, Request
from engine.moves import Intent, Repeat, Trait
from engine.night.state import Night, Step
from engine.topics import Say


def turn(night: Night) -> Turn:
    if night.emergency and night.emergency.earlier:
        return Turn(Say.SAFE_SINCE(), (Answer.YES, Answer.NO), also=(Answer.RESUME,))
    return Turn(Say.STOPPED_FOR_HELP(), (Answer.RESUME,))


def answer(night: Night, command: Command) -> Step | None:
    assert night.emergency
    match command.move:
        case Answer.YES | Answer.RESUME if night.emergency.earlier:
            return replace(night, halt=None), []
        case Answer.NO:
            return replace(night, halt=replace(night.emergency, earlier=False)), [Say.EMERGENCY()]
        case Answer.RESUME:
            return replace(night, halt=None), [Say.RESUMED()]
        case Repeat() | Request.HELP:
            return night, [] if night.emergency.earlier else [Say.EMERGENCY()]
    return None


def admits(request: Intent) -> bool:
    return Trait.ALWAYS in request.traits and request is not Request.PAUSE
