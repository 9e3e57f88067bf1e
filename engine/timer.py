"""The countdown for dares and timed drinks.

Every call is due at a fixed distance from the end, so a late one never delays the next.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from engine.news import News
from engine.players import Player, Players
from engine.prompts import Cue
from engine.topics import Say

LEAST_SECONDS, MOST_SECONDS = 5, 30 * 60
EVERY_SECOND_FROM = 20  # longer numbers do not fit in a second


def whole_seconds(seconds: float) -> int:
    """Rounded up, but not by a rounding error."""
    return math.ceil(round(seconds, 2))


@dataclass(frozen=True)
class Timer:
    seconds: int
    players: Players
    is_dare: bool
    started: bool = False
    ends_at: float | None = None  # None while it is not running
    held_at: float = 0.0  # the seconds that were left when it last stopped running
    called: int = 0  # the last number called
    own_seconds: Mapping[Player, int] = field(default_factory=dict)  # where each stops in turn
    cue: Cue | None = None  # the dare, if the host has set it

    def from_the_top(self) -> Self:
        # A drink's count opens on its first number; a dare opens on "go".
        called = self.seconds + (not self.is_dare)
        return replace(self, started=True, ends_at=None, held_at=self.seconds, called=called)

    def running(self, now: float) -> Self:
        return replace(self, ends_at=now + self.left(now)) if self.started else self

    def held(self, now: float) -> Self:
        return replace(self, held_at=self.left(now), ends_at=None)

    def left(self, now: float) -> float:
        if self.ends_at is not None:
            return min(max(self.ends_at - now, 0.0), self.held_at)
        return self.held_at if self.started else self.seconds

    @property
    def due(self) -> float | None:
        return None if self.ends_at is None else self.ends_at - self._marks()[0]

    def call(self, now: float) -> tuple[Self | None, News]:
        """Call the mark that is due, skipping any that were missed. None means time is up."""
        marks = self._marks()
        mark = min(m for m in marks if m >= round(self.left(now), 6) or m == marks[0])
        if mark == 0:
            return None, (Say.TIME() if self.is_dare else Say.DRUNK()).said_to(*self.players)
        stop_at = {player: self.seconds - own for player, own in self.own_seconds.items()}
        if done := tuple(p for p in self.players if mark <= stop_at.get(p, 0) < self.called):
            return replace(self, called=mark), Say.COUNTED_OUT(done, mark)
        topic = Say.TIME_LEFT if self.is_dare and mark > 10 else Say.COUNT
        return replace(self, called=mark), topic(mark).said_to(*self.players)

    def _marks(self) -> list[int]:
        if self.is_dare:
            marks = {*range(0, self.seconds, 60), 30, 10, 3, 2, 1}
        else:
            marks = {self.seconds, *range(0, self.seconds, 5), *range(EVERY_SECOND_FROM)}
        return sorted((m for m in marks if m < self.called and m <= self.seconds), reverse=True)
