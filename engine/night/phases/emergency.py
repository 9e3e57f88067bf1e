"""Somebody needs help. Nothing is played until the table asks by the host's name, and says yes."""

from dataclasses import replace

from engine.commands import Command
from engine.game import Turn, either
from engine.intents import Answer, Intent, Request, Trait
from engine.night.dialogue import needing_a_yes
from engine.night.state import Night, Step
from engine.topics import Say


def turn(night: Night) -> Turn:
    return Turn(Say.STOPPED_FOR_HELP(), either(Answer.RESUME))


def answer(night: Night, command: Command) -> Step | None:
    match command.intent:
        case Answer.RESUME if command.agreed:
            return replace(night, halt=None), [Say.RESUMED()]
        case Answer.RESUME:
            return night.asking(needing_a_yes(command, Say.EVERYONE_SAFE())), []
        case Request.REPEAT | Request.HELP:
            return night, [Say.EMERGENCY()]
    return None


def admits(request: Intent) -> bool:
    return Trait.ALWAYS in request.traits and request is not Request.PAUSE
