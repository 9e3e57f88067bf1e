"""What each phase of the night expects, and how it answers. One module a phase.

A halt has the floor if there is one, then a timer, and otherwise the phase itself.
"""

from typing import Protocol

from engine.commands import Command
from engine.game import Turn
from engine.intents import Request
from engine.night.phases import (
    asleep,
    between_games,
    choosing,
    closed,
    counting,
    paused,
    playing,
    seating,
)
from engine.night.state import (
    Asleep,
    BetweenGames,
    Choosing,
    Closed,
    Night,
    Paused,
    Playing,
    Seating,
    Step,
)


class Conduct(Protocol):
    def turn(self, night: Night) -> Turn:
        """What the host is waiting for."""

    def answer(self, night: Night, command: Command) -> Step | None:
        """The reply to a command, or None to leave it to the requests' handlers."""

    def admits(self, request: Request) -> bool: ...


_CONDUCTS: dict[type, Conduct] = {
    Asleep: asleep,
    Seating: seating,
    Choosing: choosing,
    Playing: playing,
    BetweenGames: between_games,
    Paused: paused,
    Closed: closed,
}


def conduct(night: Night) -> Conduct:
    if night.timer and not night.halt:
        return counting
    return _CONDUCTS[type(night.halt or night.phase)]
