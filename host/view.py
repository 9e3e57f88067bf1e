"""What a screen is given to draw: plain data, with players by name and every text worded.

The table's view holds only what the whole room may see. A seat's adds what is that player's own.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.cards import Card, Pile
from engine.timer import whole_seconds
from grammars.schema import ScreenWords


@dataclass(frozen=True)
class Moment:
    """What changes between moves."""

    now: float
    level_db: float | None = None  # None with no microphone
    draft: str = ""  # typed, and not yet entered


@dataclass(frozen=True)
class WordedRow:
    label: str
    cards: tuple[Card | None, ...]
    centred: bool


@dataclass(frozen=True)
class Countdown:
    seconds: float  # that were left when it last stood still
    ends_at: float | None  # on the night's clock. None while it stands still

    def left(self, now: float) -> int:
        running = self.seconds if self.ends_at is None else max(self.ends_at - now, 0)
        return whole_seconds(min(running, self.seconds))


@dataclass(frozen=True)
class TableView:
    language: str
    words: ScreenWords
    title: str | None  # of the game
    seats: tuple[str, ...]
    up: str | None
    cards: Pile
    board: tuple[WordedRow, ...]
    score: Mapping[str, int] | None
    score_label: str  # what it counts
    cue: str  # what the whole table must read, such as a dare
    countdown: Countdown | None  # of a timed break, or else of the timer
    advice: str  # for as long as somebody needs help
    offered: tuple[str, ...]  # a phrase for each move, less any that would give the game away
    said: tuple[str, ...]  # the host's last replies, the newest last
    heard: str  # the last command, as it was understood

    @property
    def notes(self) -> tuple[str, ...]:
        """The rows of the board that are only words."""
        return tuple(row.label for row in self.board if not row.cards)


@dataclass(frozen=True)
class SeatView:
    table: TableView
    name: str
    offered: tuple[str, ...]  # none while somebody else is up
    said: tuple[str, ...]  # with the lines about this player's own care
    no_alcohol: bool
    clothes_on: bool
    limit: int | None  # their own, in drinks a night
    drinks: float
