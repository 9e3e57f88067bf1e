"""Everything that the host knows about tonight."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from engine.cards import Pile
from engine.care import Care, Tallies
from engine.catalogue import Catalogue
from engine.commands import Certainty
from engine.events import Drink, Event, Strip
from engine.game import SPICE, Game, Turn, plus
from engine.moves import Move, Name
from engine.news import AnyTopic
from engine.night.dialogue import Dialogue, Exchange, Question, WhoAsked, Wish
from engine.night.records import Memory, OtherNight
from engine.phones import Phones, Tab
from engine.players import Player, Players, Roster
from engine.profiles import Kind, Profile
from engine.prompts import Cue, Prompts
from engine.standings import Standings
from engine.streaks import Streaks
from engine.timer import Timer

FEWEST_SEATS, MOST_SEATS = 2, 20
REMEMBERED_SECONDS = 12 * 3600  # after a player's last play


@dataclass(frozen=True)
class Preferences:
    """How the host talks and listens. The engine only keeps them."""

    language: str = "en"
    strict: bool = False
    volume: int = 0  # steps from normal
    speed: int = 0


@dataclass(frozen=True)
class Table:
    roster: Roster = field(default_factory=Roster)
    seats: Players = ()  # clockwise
    resting: Players = ()  # sitting out: no turns, and no drinks
    skipping: Players = ()  # their next turn
    starter: Player | None = None  # of the next game
    nicknames: tuple[str, ...] = ()  # easy to hear, for when a name is not
    languages: Mapping[Player, str] = field(default_factory=dict)  # the rest speak the table's

    def speaking(self, languages: Mapping[str, str]) -> Self:
        """With a language for each of these names, whether or not they have sat down yet."""
        roster, by_player = self.roster, dict(self.languages)
        for name, language in languages.items():
            roster, player = roster.meeting(name)
            by_player[player] = language
        return replace(self, roster=roster, languages=by_player)

    def seating(self, names: Iterable[str]) -> Self:
        """With these as its seats."""
        roster, seats = self.roster, []
        for name in names:
            roster, player = roster.meeting(name)
            seats.append(player)
        return replace(self, roster=roster, seats=tuple(seats))

    @property
    def playing(self) -> Players:
        return tuple(seat for seat in self.seats if seat not in self.resting)

    @property
    def spare_nicknames(self) -> tuple[str, ...]:
        return tuple(name for name in self.nicknames if self.roster.find(name) not in self.seats)

    @property
    def example_name(self) -> Name:
        return Name(next(iter(self.spare_nicknames or self.nicknames), ""))


@dataclass(frozen=True)
class House:
    """How tonight's games are dealt."""

    seed: int
    rules: Mapping[str, str] = field(default_factory=dict)  # by GAME.NAME
    real_cards: bool | None = None  # None: each game's default
    top: Pile = ()  # the first game's first cards
    games_started: int = 0
    introduced: tuple[str, ...] = ()  # the games of which it has been said who should start
    prompts_given: int = 0
    packs: tuple[str, ...] = ()  # where those that were given by flag are, for a resume

    def rules_of(self, game: str) -> dict[str, str]:
        named = ((*key.split("."), value) for key, value in self.rules.items())
        return {name: value for whose, name, value in named if whose == game}


@dataclass(frozen=True)
class Ledger:
    """What moves add up to over the night."""

    tallies: Tallies = field(default_factory=dict)
    finished: Mapping[str, int] = field(default_factory=dict)  # by game
    wins: Mapping[Player, int] = field(default_factory=dict)
    streaks: Streaks = field(default_factory=Streaks)
    win_shares: Mapping[Player, float] = field(default_factory=dict)
    right_calls: Mapping[Player, int] = field(default_factory=dict)
    tabs: Mapping[Player, Mapping[str, Tab]] = field(default_factory=dict)  # by phone

    def with_a_game(self, game: str, winners: Players) -> Self:
        wins, shares = self.wins, dict(self.standings.win_shares)
        for winner in winners:
            wins = plus(wins, winner)
            shares[winner] = shares.get(winner, 0) + 1 / len(winners)
        return replace(self, finished=plus(self.finished, game), wins=wins, win_shares=shares)

    @property
    def standings(self) -> Standings:
        """A night from an earlier release has no shares, so its wins count whole."""
        return Standings(self.wins, {**self.wins, **self.win_shares}, self.right_calls)


@dataclass(frozen=True)
class Checkpoint:
    """All that undo puts back."""

    game: Game
    ledger: Ledger
    mid_answer: bool = False  # it lies between two parts of one answer, so undo goes back past it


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
    last_table: tuple[str, ...] = ()  # the names at it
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
    id: str  # the same in every night that it is carried to
    earlier: bool = False  # it was in another night, and the host asks how it ended


@dataclass(frozen=True)
class Closed:
    emergency: Emergency | None = None  # in which it ended


Halt = Paused | Emergency | Closed


@dataclass(frozen=True)
class Night:
    opened_at: float  # calendar time, which is zero on its clock
    house: House
    catalogue: Catalogue  # it is not saved
    table: Table = field(default_factory=Table)
    phase: Phase = Seating()
    dialogue: Dialogue = field(default_factory=Dialogue)
    care: Care = field(default_factory=Care)
    ledger: Ledger = Ledger()
    preferences: Preferences = Preferences()
    timer: Timer | None = None
    halt: Halt | None = None
    now: float = 0.0
    memory: Memory = field(default_factory=Memory)
    prompts: Prompts = field(default=Prompts(), compare=False)  # they are not saved with it
    phones: Phones = field(default_factory=Phones)
    id: str = ""  # no two nights have the same
    steps: int = field(default=0, compare=False)  # the commands given, from which ids are made

    def new_id(self, *about: object) -> str:
        """For something that arises in this step. No other step or night makes the same."""
        return "/".join(map(str, (self.id, self.steps, *about)))

    @property
    def calendar_time(self) -> float:
        return self.opened_at + self.now

    @property
    def is_blank(self) -> bool:
        """Nobody has sat down, and nothing has been said that another night should know."""
        said = self.care.profiles or self.dialogue.wishes or self.memory.settled
        return not (self.seats or said or self.in_emergency)

    @property
    def seats(self) -> Players:
        return self.table.seats

    @property
    def names(self) -> tuple[str, ...]:
        """Of those who are seated."""
        return self.table.roster.names_of(self.seats)

    @property
    def last_table(self) -> tuple[str, ...]:
        return self.phase.last_table if isinstance(self.phase, Seating) else ()

    @property
    def absent_names(self) -> tuple[str, ...]:
        """Of everyone who has no seat, and of whom this night or another remembers something."""
        dealt_in = self.game.setup.players if self.game else ()
        opted_out = (player for player, profile in self.care.profiles.items() if profile.opt_outs)
        tonight = self.table.roster.names_of(
            (*opted_out, *self.ledger.tallies, *self.ledger.wins, *dealt_in)
        )
        earlier = (*self.last_table, *(record.name for record in self.memory.all_records))
        seated = self.names
        return tuple(name for name in dict.fromkeys((*tonight, *earlier)) if name not in seated)

    @property
    def recent_nights(self) -> list[OtherNight]:
        return [other for other in self.memory.others.values() if self.is_recent(other.last_played)]

    def is_recent(self, calendar_time: float) -> bool:
        return self.calendar_time - calendar_time < REMEMBERED_SECONDS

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
    def current_game(self) -> str | None:
        """The one that is on, or is about to start."""
        return self.game.name if self.game and self.mid_game else self.wanted

    @property
    def games_in_question(self) -> list[type[Game]]:
        """What a word about the rules is about: the current game, and with none, every game."""
        return [game for game in self.catalogue.games if self.current_game in (None, game.name)]

    def rules_of(self, game: str) -> Mapping[str, str]:
        """Those that it is being played by, or otherwise would be dealt with."""
        is_on = self.game and self.mid_game and self.game.name == game
        rules = self.game.setup.rules if self.game and is_on else self.house.rules_of(game)
        if SPICE.name in rules and self.has_a_minor:
            return {**rules, SPICE.name: SPICE.values[0]}
        return rules

    @property
    def has_a_minor(self) -> bool:
        profiles = (self.care.profiles[it] for it in self.seats if it in self.care.profiles)
        opt_outs = (it for profile in profiles for it in (*profile.opt_outs, *profile.private))
        return any(opt_out.kind is Kind.UNDER_AGE for opt_out in opt_outs)

    @property
    def open_cue(self) -> Cue | None:
        """The dare that is on the clock, or the prompt that the game is waiting on."""
        if self.timer:
            return self.timer.cue
        return self.game.open_cue() if self.game else None

    def language_of(self, player: Player | None) -> str:
        return (player and self.table.languages.get(player)) or self.preferences.language

    @property
    def languages(self) -> tuple[str, ...]:
        """The table's, and then any other that somebody seated speaks."""
        return tuple(dict.fromkeys(map(self.language_of, (None, *self.seats))))

    @property
    def over(self) -> bool:
        return isinstance(self.halt, Closed)

    @property
    def emergency(self) -> Emergency | None:
        """Somebody needed help, and the table has not said that everyone is safe."""
        halt = self.halt.emergency if isinstance(self.halt, Closed) else self.halt
        return halt if isinstance(halt, Emergency) else None

    @property
    def in_emergency(self) -> bool:
        return bool(self.emergency)

    @property
    def needs_first_aid(self) -> bool:
        """Is the emergency tonight's own, and not one that an earlier night left open?"""
        return bool(self.emergency and not self.emergency.earlier)

    @property
    def asleep(self) -> bool:
        return isinstance(self.phase, Asleep) and not self.halt

    @property
    def questions(self) -> list[Question]:
        """Those that can be put now, the newest last.

        One that would hold play waits for an emergency to end, and for somebody to ask it of.
        """
        stack = () if self.over else self.dialogue.stack
        return [
            each
            for each in stack
            if isinstance(each, Question)
            and not (each.holds_play and self.in_emergency)
            and (self.seats or not isinstance(each, WhoAsked))
        ]

    @property
    def question(self) -> Question | None:
        """The host's own, which the table has yet to answer."""
        return next(reversed(self.questions), None)

    @property
    def awaits_care(self) -> bool:
        """Is a question about somebody's care open?"""
        return any(question.holds_play for question in self.questions)

    @property
    def stands_still(self) -> bool:
        """Nothing is played, counted or served."""
        return bool(self.halt) or self.awaits_care

    def profile(self, player: Player) -> Profile:
        return self.care.profiles.get(player) or Profile(self.new_id(player))

    def with_profile(self, player: Player, profile: Profile) -> Self:
        profiles = {**self.care.profiles, player: profile}
        return replace(self, care=replace(self.care, profiles=profiles))

    def holding_the_timer(self) -> Self:
        return replace(self, timer=self.timer and self.timer.held(self.now))

    def dealing(self, deal: Deal) -> Self:
        unfinished = deal.held or deal.game.awaits
        return replace(self, phase=Playing(deal) if unfinished else BetweenGames(deal))

    def opening(self, exchange: Exchange) -> Self:
        return replace(self, dialogue=self.dialogue.opening(exchange))

    def closing(self, *exchanges: object) -> Self:
        return replace(self, dialogue=self.dialogue.closing(*exchanges)) if exchanges else self

    def with_wishes(self, wishes: tuple[Wish, ...]) -> Self:
        return replace(self, dialogue=self.dialogue.with_wishes(wishes))

    def having_said(self, topic: AnyTopic) -> Self:
        said = (*self.dialogue.said_once, topic)
        return replace(self, dialogue=replace(self.dialogue, said_once=said))


Step = tuple[Night, list[Event]]
