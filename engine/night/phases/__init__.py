"""What each phase of the night expects, and how it answers. One module a phase.

A halt comes before all else, then a timer, and last the phase itself.
"""

from typing import Protocol

from engine.commands import Command
from engine.game import Turn
from engine.moves import Intent
from engine.night import state
from engine.night.phases import (
    asleep,
    between_games,
    choosing,
    closed,
    counting,
    emergency,
    paused,
    playing,
    seating,
)
from engine.night.state import Night, Step


class PhaseHandler(Protocol):
    def turn(self, night: Night) -> Turn:
        """What the host is waiting for."""

    def answer(self, night: Night, command: Command) -> Step | None:
        """The reply to a command's first move, or None to leave it to the requests' handlers."""

    def admits(self, request: Intent) -> bool: ...


_HANDLERS: dict[type, PhaseHandler] = {
    state.Asleep: asleep,
    state.Seating: seating,
    state.Choosing: choosing,
    state.Playing: playing,
    state.BetweenGames: between_games,
    state.Paused: paused,
    state.Emergency: emergency,
    state.Closed: closed,
}


def phase_of(night: Night) -> PhaseHandler:
    if night.timer and not night.halt:
        return counting
    return _HANDLERS[type(night.halt or night.phase)]
