"""Somebody needs help. Nothing is played until the table asks by the host's name, and says yes.

A night that opens after another's emergency stands here too, until it hears that everyone is safe.
"""

from dataclasses import replace

from engine.commands import Command
from engine.game import Turn, either
from engine.intents import Answer, Intent, Request, Trait
from engine.night.dialogue import needing_a_yes
from engine.night.state import Emergency, Night, Step
from engine.topics import Say


def turn(night: Night) -> Turn:
    if night.halt == Emergency(earlier=True):
        return Turn(Say.SAFE_SINCE(), either(Answer.YES, Answer.NO))
    return Turn(Say.STOPPED_FOR_HELP(), either(Answer.RESUME))


def answer(night: Night, command: Command) -> Step | None:
    match command.intent:
        case Answer.YES:
            return replace(night, halt=None), []
        case Answer.NO:
            return replace(night, halt=Emergency()), [Say.EMERGENCY()]
        case Answer.RESUME if command.agreed:
            return replace(night, halt=None), [Say.RESUMED()]
        case Answer.RESUME:
            return night.asking(needing_a_yes(command, Say.EVERYONE_SAFE())), []
        case Request.REPEAT | Request.HELP if night.halt == Emergency():
            return night, [Say.EMERGENCY()]
    return None


def admits(request: Intent) -> bool:
    return Trait.ALWAYS in request.traits and request is not Request.PAUSE
