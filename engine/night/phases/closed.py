"""The table has called it a night."""

from engine.commands import Command
from engine.game import Turn
from engine.moves import Intent
from engine.night.state import Night, Step
from engine.topics import Say


def turn(night: Night) -> Turn:
    return Turn(Say.SOBER_GOODBYE() if night.in_emergency else Say.GOODBYE(), ())


def answer(night: Night, command: Command) -> Step | None:
    return None


def admits(request: Intent) -> bool:
    return False
