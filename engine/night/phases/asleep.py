"""An appliance with nobody at the table, waiting for its name."""

from dataclasses import replace

from engine.commands import Command
from engine.game import Turn
from engine.intents import Unlisted
from engine.moves import Intent, Trait
from engine.night.open_and_close import open_night
from engine.night.state import Asleep, Night, Step
from engine.topics import Say


def turn(night: Night) -> Turn:
    return Turn(Say.ASLEEP(), (Unlisted.HAIL,))


def answer(night: Night, command: Command) -> Step | None:
    assert isinstance(night.phase, Asleep)
    if command.move is Unlisted.HAIL:
        return open_night(replace(night, phase=night.phase.then))
    return None


def admits(request: Intent) -> bool:
    return Trait.URGENT in request.traits
