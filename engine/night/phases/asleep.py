"""An appliance with nobody at the table, waiting for its name."""

from dataclasses import replace

from engine.commands import Command
from engine.game import Turn, either
from engine.intents import Intent, Signal, Trait
from engine.night.open_and_close import open_night
from engine.night.state import Asleep, Night, Step
from engine.topics import Say


def turn(night: Night) -> Turn:
    return Turn(Say.ASLEEP(), either(Signal.HAIL))


def answer(night: Night, command: Command) -> Step | None:
    assert isinstance(night.phase, Asleep)
    if command.intent is Signal.HAIL:
        return open_night(replace(night, phase=night.phase.then))
    return None


def admits(request: Intent) -> bool:
    return Trait.URGENT in request.traits
