"""Everything that the host knows about tonight."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from engine.cards import Pile
from engine.care import Care, Tallies
from engine.commands import Certainty, Command, Move, Player, Players
from engine.events import Drink, Event, Strip
from engine.form import Form
from engine.game import Game, Turn
from engine.news import AnyTopic
from engine.night.dialogue import Dialogue, Question
from engine.night.records import Memory
from engine.profiles import Profile
from engine.timer import Timer

FEWEST_SEATS, MOST_SEATS = 2, 20


@dataclass(frozen=True)
class Preferences:
    """How the host talks and listens. The engine only keeps them."""

    language: str = "en"
    strict: bool = False
    volume: int = 0  # steps from normal
    speed: int = 0


@dataclass(frozen=True)
class Table:
    seats: Players = ()  # clockwise
    resting: Players = ()  # sitting out: no turns, and no drinks
    skipping: Players = ()  # their next turn
    starter: Player | None = None  # of the next game
    nicknames: tuple[str, ...] = ()  # easy to hear, for when a name is not

    @property
    def playing(self) -> Players:
        return tuple(seat for seat in self.seats if seat not in self.resting)

    @property
    def spare_nicknames(self) -> tuple[str, ...]:
        return tuple(name for name in self.nicknames if name not in self.seats)


@dataclass(frozen=True)
class House:
    """How tonight's games are dealt."""

    seed: int
    rules: Mapping[str, str] = field(default_factory=dict)  # by GAME.NAME
    real_cards: bool | None = None  # None: each game's default
    top: Pile = ()  # the first game's first cards
    games_started: int = 0
    introduced: tuple[str, ...] = ()  # the games of which it has been said who should start
    dares_given: int = 0

    def rules_of(self, game: str) -> dict[str, str]:
        named = ((*key.split("."), value) for key, value in self.rules.items())
        return {name: value for whose, name, value in named if whose == game}


@dataclass(frozen=True)
class Ledger:
    """What moves add up to over the night."""

    tallies: Tallies = field(default_factory=dict)
    finished: Mapping[str, int] = field(default_factory=dict)  # by game
    wins: Mapping[Player, int] = field(default_factory=dict)
    cues_given: Mapping[str, int] = field(default_factory=dict)  # from each list
    form: Form = field(default_factory=Form)


@dataclass(frozen=True)
class Checkpoint:
    """All that undo puts back."""

    game: Game
    ledger: Ledger


@dataclass(frozen=True)
class LastMove:
    move: Move
    until: float | None
    certainty: Certainty


@dataclass(frozen=True)
class Deal:
    """A game, with what the night remembers about it."""

    game: Game
    history: tuple[Checkpoint, ...] = ()
    last: LastMove | None = None  # for as long as it can be corrected
    owed: tuple[Drink | Strip, ...] = ()  # what "pass" would waive
    held: tuple[Event, ...] = ()  # until the timer has run, or the host knows who has opted out

    @property
    def last_turn(self) -> Turn | None:
        """The turn that the last move answered."""
        return self.history[-1].game.awaits if self.last else None


# The night is in exactly one of these. phases/ has what each expects, and how it answers.


@dataclass(frozen=True)
class Seating:
    wanted: str | None = None  # a game, to start once all are seated
    last_table: Players = ()
    earlier: "Night | None" = None  # an unfinished night, on offer
    unopened: bool = False  # the welcome waits until everyone is known to be safe


@dataclass(frozen=True)
class Asleep:
    then: Seating = Seating()


@dataclass(frozen=True)
class Choosing:
    wanted: str | None = None
    lineup: Players = ()  # who plays it, when that is not everyone
    bench: Players = ()  # who does not
    picking: bool = False  # they are still being named


@dataclass(frozen=True)
class Playing:
    deal: Deal


@dataclass(frozen=True)
class BetweenGames:
    deal: Deal


Phase = Asleep | Seating | Choosing | Playing | BetweenGames


# Any phase can be halted, and is still there afterwards.


@dataclass(frozen=True)
class Paused:
    until: float | None = None


@dataclass(frozen=True)
class Emergency:
    earlier: bool = False  # it was in another night, and the host asks how it ended


@dataclass(frozen=True)
class Closed:
    in_emergency: bool = False


Halt = Paused | Emergency | Closed


@dataclass(frozen=True)
class Night:
    opened_at: float  # calendar time, which is zero on its clock
    house: House
    table: Table = Table()
    phase: Phase = Seating()
    dialogue: Dialogue = field(default_factory=Dialogue)
    care: Care = field(default_factory=Care)
    ledger: Ledger = Ledger()
    preferences: Preferences = Preferences()
    timer: Timer | None = None
    halt: Halt | None = None
    now: float = 0.0
    memory: Memory = field(default_factory=Memory)
    id: str = ""  # no two nights have the same
    steps: int = field(default=0, compare=False)  # the commands given, from which ids are made

    @property
    def step_id(self) -> str:
        return f"{self.id}/{self.steps}"

    @property
    def calendar_time(self) -> float:
        return self.opened_at + self.now

    @property
    def is_blank(self) -> bool:
        """Nobody has sat down, and nothing has been said that another night should know."""
        said = self.care.profiles or self.dialogue.unclaimed or self.memory.taken_over
        return not (self.seats or said or self.in_emergency)

    @property
    def seats(self) -> Players:
        return self.table.seats

    @property
    def deal(self) -> Deal | None:
        return self.phase.deal if isinstance(self.phase, Playing | BetweenGames) else None

    @property
    def game(self) -> Game | None:
        """The game that is on, or has just ended."""
        return self.deal.game if self.deal else None

    @property
    def game_turn(self) -> Turn | None:
        return self.game.awaits if self.game else None

    @property
    def mid_game(self) -> bool:
        return isinstance(self.phase, Playing)

    @property
    def wanted(self) -> str | None:
        """The game that has been asked for, and has yet to start."""
        return self.phase.wanted if isinstance(self.phase, Seating | Choosing) else None

    @property
    def over(self) -> bool:
        return isinstance(self.halt, Closed)

    @property
    def in_emergency(self) -> bool:
        """Somebody needed help, and the table has not said that everyone is safe."""
        return isinstance(self.halt, Emergency) or self.halt == Closed(in_emergency=True)

    @property
    def asleep(self) -> bool:
        return isinstance(self.phase, Asleep) and not self.halt

    @property
    def asking_who(self) -> bool:
        return bool(self.dialogue.unclaimed and self.seats)

    @property
    def stands_still(self) -> bool:
        """Nothing is played, counted or served."""
        return bool(self.halt) or self.asking_who

    @property
    def met(self) -> Players:
        """Everyone who is here, and everyone else on whom this night has left a mark."""
        dealt_in = self.game.setup.players if self.game else ()
        opted_out = (player for player, profile in self.care.profiles.items() if profile.opt_outs)
        counted = (*self.ledger.tallies, *self.ledger.wins)
        return tuple(dict.fromkeys((*self.seats, *opted_out, *counted, *dealt_in)))

    @property
    def known(self) -> Players:
        """Those, and everyone who is remembered from other nights."""
        before = self.phase.last_table if isinstance(self.phase, Seating) else ()
        remembered = (record.name for record in self.memory.all_records)
        return tuple(dict.fromkeys((*self.met, *before, *remembered)))

    def profile(self, player: Player) -> Profile:
        return self.care.profiles.get(player) or Profile(f"{self.step_id}/{player}")

    def with_profile(self, player: Player, profile: Profile) -> Self:
        profiles = {**self.care.profiles, player: profile}
        return replace(self, care=replace(self.care, profiles=profiles))

    def holding_the_timer(self) -> Self:
        return replace(self, timer=self.timer and self.timer.held(self.now))

    def dealing(self, deal: Deal) -> Self:
        unfinished = deal.held or deal.game.awaits
        return replace(self, phase=Playing(deal) if unfinished else BetweenGames(deal))

    def asking(self, question: Question | None) -> Self:
        return replace(self, dialogue=replace(self.dialogue, question=question))

    def having_said(self, topic: AnyTopic) -> Self:
        said = (*self.dialogue.said_once, topic)
        return replace(self, dialogue=replace(self.dialogue, said_once=said))


Step = tuple[Night, list[Event]]
Handler = Callable[[Night, Command], Step]
