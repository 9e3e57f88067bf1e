"""What each phase of the night expects, and how it answers. One module a phase.

An emergency has the floor before all else. Then come the question of who has opted out, a pause, a
timer, and last the phase itself.
"""

from typing import Protocol

from engine.commands import Command
from engine.game import Turn
from engine.intents import Intent
from engine.night.phases import (
    asking_who,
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
from engine.night.state import (
    Asleep,
    BetweenGames,
    Choosing,
    Closed,
    Emergency,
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

    def admits(self, request: Intent) -> bool: ...


_CONDUCTS: dict[type, Conduct] = {
    Asleep: asleep,
    Seating: seating,
    Choosing: choosing,
    Playing: playing,
    BetweenGames: between_games,
    Paused: paused,
    Emergency: emergency,
    Closed: closed,
}


def conduct(night: Night) -> Conduct:
    if night.asking_who and not isinstance(night.halt, Emergency | Closed):
        return asking_who
    if night.timer and not night.halt:
        return counting
    return _CONDUCTS[type(night.halt or night.phase)]
