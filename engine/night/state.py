"""Everything that the host knows about tonight."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from engine.cards import Pile
from engine.care import Care, Tallies
from engine.commands import Certainty, Command, Move, Player
from engine.events import Drink, Event, News, Strip
from engine.game import Game, Turn
from engine.timer import Timer

FEWEST_SEATS, MOST_SEATS = 2, 20


@dataclass(frozen=True)
class Manner:
    """How the host talks and listens. The engine only keeps it."""

    language: str = "en"
    strict: bool = False
    volume: int = 0  # steps from normal
    speed: int = 0


@dataclass(frozen=True)
class Question:
    """The host's own question. It lapses when the table says something else."""

    ask: News | None  # None: nothing is asked, but an answer would be understood
    answers: Mapping[str, Command] = field(default_factory=dict)  # what each intent sets off
    about: Move | None = None  # saying this again is a yes
    blocking: bool = False


@dataclass(frozen=True)
class Standing:
    """The part of the night that undo puts back."""

    game: Game | None = None
    tallies: Tallies = field(default_factory=dict)
    finished: Mapping[str, int] = field(default_factory=dict)  # by game
    wins: Mapping[Player, int] = field(default_factory=dict)


@dataclass(frozen=True)
class LastMove:
    move: Move
    until: float | None
    certainty: Certainty


@dataclass(frozen=True)
class Night:
    opened_at: float  # calendar time: it names the night, and is zero on its clock
    seed: int
    rules: Mapping[str, str] = field(default_factory=dict)
    real_cards: bool | None = None  # None: each game's default
    top: Pile = ()  # the first game's first cards
    manner: Manner = Manner()
    care: Care = field(default_factory=Care)
    now: float = 0.0

    # Seats
    seats: tuple[Player, ...] = ()
    seating: bool = False
    name_misses: int = 0
    nicknames: tuple[Player, ...] = ()
    last_table: tuple[Player, ...] = ()
    earlier: "Night | None" = None  # an unfinished night, on offer

    # Choosing a game
    wanted: str | None = None
    lineup: tuple[Player, ...] | None = None  # being picked, when the table is too large
    starter: Player | None = None
    games_started: int = 0

    # Playing
    standing: Standing = Standing()
    history: tuple[Standing, ...] = ()
    last: LastMove | None = None
    owed: tuple[Drink | Strip, ...] = ()  # what "pass" would waive
    timer: Timer | None = None
    after_timer: tuple[Event, ...] = ()
    dares_given: int = 0

    # Conversation
    question: Question | None = None
    paused: bool = False
    hailed: bool = False
    quiet_since: float | None = None
    reminded: bool = False
    corrections: tuple[float, ...] = ()
    said_once: tuple[str, ...] = ()
    asleep: bool = False
    over: bool = False

    @property
    def game(self) -> Game | None:
        return self.standing.game

    @property
    def game_turn(self) -> Turn | None:
        return self.game.turn() if self.game else None

    @property
    def mid_game(self) -> bool:
        return bool(self.game_turn or self.after_timer)

    def asking(self, question: Question) -> "Night":
        return replace(self, question=question)

    def having_said(self, topic: str) -> "Night":
        return replace(self, said_once=(*self.said_once, topic))


Step = tuple[Night, list[Event]]
Handler = Callable[[Night, Command], Step]

OKAY = Command("okay")


def check(command: Command, ask: News, otherwise: Command = OKAY) -> Question:
    """Ask before acting on a command."""
    agreed = replace(command, agreed=True, certainty=Certainty.CLEAR)
    return Question(ask, {"yes": agreed, "no": otherwise}, about=command.move)
