"""What a screen is given to draw: plain data, with players by name and every text worded.

The table's view holds only what the whole room may see. A seat's adds what is that player's own.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from engine.cards import Card, Pile
from engine.timer import whole_seconds
from grammars.schema import ScreenWords


@dataclass(frozen=True)
class Moment:
    """What changes between moves."""

    now: float
    level_db: float | None = None  # None with no microphone
    draft: str = ""  # typed, and not yet entered
    listening: bool = False  # a microphone is open


@dataclass(frozen=True)
class WordedRow:
    label: str
    cards: tuple[Card | None, ...]
    centred: bool
    kind: str = ""  # the name of its label
    facts: Mapping[str, object] = field(default_factory=dict, compare=False)  # that fill it


@dataclass(frozen=True)
class Countdown:
    seconds: float  # that were left when it last stood still
    ends_at: float | None  # on the night's clock. None while it stands still
    whole: float | None = None  # from which it began, if that is known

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
    game: str | None = None
    question: str = ""  # what the host is waiting for
    news: str = ""  # the last reply that told more than that
    card_rule: str = ""  # the name of the rule of the card that is showing
    resting: tuple[str, ...] = ()  # seated, and not in this game
    strict: bool = False

    @property
    def notes(self) -> tuple[str, ...]:
        """The rows of the board that are only words."""
        return tuple(row.label for row in self.board if not row.cards)


@dataclass(frozen=True)
class Choice:
    """A move that a seat can make with a tap."""

    key: str  # by which the phone names it
    label: str
    kind: Literal["main", "other", "player", "card"]
    card: Card | None = None


@dataclass(frozen=True)
class WordedDue:
    """What this player has been called to do, after the care that their phone has set."""

    kind: Literal["called", "water", "own", "strip", "clothed"]
    serving: str = ""


@dataclass(frozen=True)
class SeatView:
    """Beside the table's. It holds no care but its phone's own, and no drink from before it."""

    name: str
    language: str
    prompt: str  # which a tap must name
    step: int  # it changes when anyone moves
    question: str  # if this seat may answer it
    choices: tuple[Choice, ...]
    takes_several: bool  # of the players among them
    due: tuple[WordedDue, ...]  # the last call, which a phone that slept may have missed
    is_due_now: bool
    resting: bool
    no_alcohol: bool
    clothes_on: bool
    under_age: bool
    limit: int | None  # in drinks a night
    highest_limit: int
    drinks: float
