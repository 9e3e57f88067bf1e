"""What every game is: a frozen state that says whose turn it is and answers a move.

A game computes the rules' amounts and nothing more. Undo, pause, questions, timers and care
belong to the night that is wrapped round it.
"""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import ClassVar, Self, TypeVar

from engine.board import Board, BoardLabels, Row
from engine.card_rules import CardRules
from engine.cards import DECK, RANKS, SUITS, Card, Pile, ranks_gone, shuffled
from engine.events import Event
from engine.made_rules import MadeRule
from engine.moves import Intent, Move, Pass, Pick, Rank, Value
from engine.news import News
from engine.players import Player, Players
from engine.prompts import Cue, PromptWanted, Spice
from engine.topics import GameTopics, Say

Key = TypeVar("Key")


@dataclass(frozen=True)
class HouseRule:
    name: str
    values: tuple[str, ...]  # the first is the default
    table_wide: bool = False  # once set, it holds in every game


LENGTH = HouseRule("length", ("full", "half"))  # for a game that runs through a deck
SPICE = HouseRule("spice", tuple(map(str, Spice)), table_wide=True)  # for one that has prompts
PROMPTS = HouseRule("prompts", ("all", "own"))


@dataclass(frozen=True)
class Setup:
    players: Players  # clockwise, from the one who starts
    seed: str
    top: Pile = ()  # these cards come first
    rules: Mapping[str, str] = field(default_factory=dict)
    real_cards: bool = False
    starter_chosen: bool = True
    played: int = 0  # how often this game has been finished tonight

    def under(self, name: str, value: str) -> Self:
        return replace(self, rules={**self.rules, name: value})

    def deck(self) -> Pile:
        if self.real_cards:
            return ()
        return self.top + shuffled((card for card in DECK if card not in self.top), self.seed)


class Style(Enum):
    PLAIN = auto()
    CALL = auto()  # one player's guess: it is said back, and friends may heckle it
    RUN = auto()  # several moves may come in one breath
    NAMES = auto()  # one answer may name several players: as when the table judges who lost


@dataclass(frozen=True)
class Wait:
    """The game's `time_out` is called this long after the host stops talking."""

    seconds: float
    for_silence: bool  # a limit on the players' silence, rather than a countdown


@dataclass(frozen=True)
class Turn:
    question: News
    moves: tuple[Move, ...]
    player: Player | None = None
    style: Style = Style.PLAIN
    wait: Wait | None = None
    also: tuple[Intent, ...] = ()  # understood, but not asked for
    then: tuple[Intent, ...] = ()  # what may follow the move in the same breath
    puzzle: bool = False  # to spot which cards go is the game, so the screen does not list them
    aloud: bool = False  # the player answers the table first, in words that are not for the host
    sharers: Players = ()  # all who are asked to share something out, so a name may come twice

    @property
    def intents(self) -> tuple[Intent, ...]:
        return tuple(dict.fromkeys(move.intent for move in self.moves))


@dataclass(frozen=True, kw_only=True)
class Game(ABC):
    name: ClassVar[str]
    fewest_players: ClassVar[int]
    most_players: ClassVar[int]
    intents: ClassVar[tuple[Intent, ...]]  # those that its own files give phrases for
    requests: ClassVar[tuple[Intent, ...]] = ()  # those of them that are live on any turn
    topics: ClassVar[type[GameTopics]]
    labels: ClassVar[type[BoardLabels]] = BoardLabels
    house_rules: ClassVar[tuple[HouseRule, ...]] = ()
    card_rules: ClassVar[CardRules | None] = None  # if the table may choose what each rank does
    takes_latecomers: ClassVar[bool] = False
    has_cards: ClassVar[bool] = True
    has_clothes: ClassVar[bool] = False
    real_by_default: ClassVar[bool] = False

    setup: Setup
    players: Players
    deck: Pile = ()
    seen: Pile = ()
    made_rules: tuple[MadeRule, ...] = ()
    new_seats: Players = ()  # the table's order, until that of `players` has caught up with it

    @classmethod
    @abstractmethod
    def start(cls, setup: Setup) -> tuple[Self, list[Event]]: ...

    @abstractmethod
    def turn(self) -> Turn | None:
        """What the game is waiting for; None once it is over."""

    @abstractmethod
    def play(self, move: Move) -> tuple[Self, list[Event]]:
        """Answer a move whose intent is one of the turn's."""

    @abstractmethod
    def score(self) -> Mapping[Player, int]: ...

    @abstractmethod
    def showing(self) -> Pile:
        """The cards that the table is looking at."""

    @abstractmethod
    def without(self, player: Player) -> Self:
        """Carry on after a player has left. Enough others remain."""

    def play_at(self, move: Move, at: float) -> tuple[Self, list[Event]]:
        """`play`, for a game in which it matters when a move began."""
        return self.play(move)

    def time_out(self, at: float) -> tuple[Self, list[Event]]:
        """The turn's `wait` has run out."""
        return self, []

    def prompt_wanted(self) -> PromptWanted | None:
        """Asked after each move. The night then finds one, and the game is `given` it."""
        return None

    def given(self, cue: Cue | None) -> tuple[Self, list[Event]]:
        """With None, no pack has such a prompt."""
        return self, []

    def open_cue(self) -> Cue | None:
        """The prompt that is waiting for the table's word."""
        return None

    def showing_cue(self) -> Cue | None:
        """The prompt that the table is looking at."""
        return self.open_cue()

    def toned_down(self) -> Self:
        """With nothing cheeky in force or in sight. It may then want another prompt."""
        return self

    def board(self) -> Board:
        """What the screen keeps in sight besides those cards, the most needed first."""
        gone = ranks_gone(self.seen)
        left = Row(BoardLabels.CARDS_LEFT(self.cards_left))
        return (Row(BoardLabels.RANKS_GONE(gone)), left) if gone else (left,)

    def parting(self, player: Player) -> list[Event]:
        """What follows from a player's leaving, such as the end of the game."""
        return []

    def answer(self, request: Move) -> list[Event]:
        """Reply to one of its `requests`. Nothing, if that names nobody who is playing."""
        return []

    def standings(self) -> Mapping[Player, int]:
        """More for whoever is nearer to winning, in a game where that can be told."""
        return {}

    def joined_by(self, player: Player, before: Player | None) -> Self:
        """Deal in a latecomer: in the last seat, or to the right of `before`."""
        place = self.players.index(before) if before in self.players else len(self.players)
        return replace(self, players=(*self.players[:place], player, *self.players[place:]))

    def in_seat_order(self) -> Self:
        """Catch up with the `new_seats`, as far as can be done with no turn lost or doubled.

        Those who have yet to play in this round take their new places now, and the rest next round.
        """
        up = self.up_in_the_round()
        so_far = self.players[: self.players.index(up) + 1] if up in self.players else ()
        waiting = self.clockwise_from(so_far[-1] if so_far else self.players[0])
        players = (*so_far, *(player for player in waiting if player not in so_far))
        has_caught_up = players == self.clockwise_from(self.players[0])
        return replace(self, players=players, new_seats=() if has_caught_up else self.new_seats)

    def up_in_the_round(self) -> Player | None:
        """Whose go it is, even while the host is asking somebody else about it."""
        return self.awaits.player if self.awaits else None

    def clockwise_from(self, first: Player) -> Players:
        """The players, by the `new_seats`. Anyone who has joined since comes last."""
        seats = tuple(dict.fromkeys((*self.new_seats, *self.players)))
        at = seats.index(first)
        return tuple(player for player in seats[at:] + seats[:at] if player in self.players)

    def next_to_skip(self) -> Player | None:
        """Whom `skip` would pass over."""
        return self.awaits.player if self.awaits else None

    def skip(self) -> tuple[Self, list[Event]] | None:
        """Pass over whoever is up, if that can be done now."""
        return None

    def under(self, name: str, value: str) -> Self | None:
        """This game with a house rule changed, or None if it is too late for that."""
        game = replace(self, setup=self.setup.under(name, value))
        return None if name == LENGTH.name and game.cards_left <= 0 else game

    def refusal(self, turn: Turn, move: Move) -> News | None:
        """Why a move is none of the turn's choices. Any card is one: the table may insist."""
        if isinstance(move, Pick):
            one_too_many = move.players[1:] and turn.style is not Style.NAMES
            is_open = set(picks(move.players)) <= set(turn.moves) and not one_too_many
            return None if is_open else Say.PICK_ANOTHER()
        has_no_choice = move.intent.takes in (Value.NOTHING, Value.RANK, Value.CARD)
        is_open = has_no_choice or isinstance(move, Pass) or move in turn.moves
        return None if is_open else Say.NO_SUCH_CHOICE()

    def doubt(self, move: Move) -> News | None:
        """Why a move seems impossible. The night asks once, and the table has the last word."""
        return None

    def maker_of(self, move: Move) -> Player | None:
        """Whose it is, if it is one player's alone on a turn that is nobody's in particular."""
        return None

    def showing_rule(self) -> News | None:
        """What the card that the table is looking at means, where each has its own rule."""
        return None

    def whos_dealing(self) -> Player | None:
        return None

    def last_turned(self) -> Pile:
        return self.seen[-1:]

    @cached_property
    def awaits(self) -> Turn | None:
        """`turn()`, worked out once: the night asks many times a move."""
        return self.turn()

    @property
    def cards_left(self) -> int:
        return len(DECK) // (2 if self.rule(LENGTH) == "half" else 1) - len(self.seen)

    def all_cards(self) -> Pile:
        return self.deck + self.seen

    def whats_left(self) -> list[Event]:
        gone = ranks_gone(self.seen)
        count = Say.CARDS_LEFT(self.cards_left)
        return [count, Say.RANKS_GONE(gone) if gone else Say.NO_RANK_GONE()]

    @classmethod
    def seats(cls, count: int) -> bool:
        return cls.fewest_players <= count <= cls.most_players

    def rule(self, rule: HouseRule) -> str:
        return self.setup.rules.get(rule.name, rule.values[0])

    def left_of(self, player: Player) -> Player:
        return self.players[(self.players.index(player) + 1) % len(self.players)]

    def others(self, *players: Player) -> Players:
        return tuple(other for other in self.players if other not in players)

    def one_in(self, these: Collection[str], of: Collection[str] = RANKS) -> int:
        """One chance in how many that an unseen card, known to be `of` some ranks, is of these?"""
        some, every = self._unseen_of(set(these)), self._unseen_of(set(of))
        return round(every / some) if some > 0 else 1

    def _unseen_of(self, ranks: set[str]) -> int:
        return len(SUITS) * len(ranks) - len([card for card in self.seen if card.rank in ranks])

    def any_rank_left(self) -> tuple[Move, ...]:
        """What a real card may still be."""
        return tuple(Rank(rank) for rank in RANKS if rank not in ranks_gone(self.seen))

    def fifth_of_a_rank(self, card: Card) -> News | None:
        return Say.FIFTH_CARD(card) if card.rank in ranks_gone(self.seen) else None


def picks(players: Iterable[Player]) -> tuple[Move, ...]:
    return tuple(Pick((player,)) for player in players)


def points(counts: Mapping[Player, int]) -> tuple[News, ...]:
    """Each player with their number, for a line that lists them."""
    return tuple(Say.POINTS(player, count) for player, count in counts.items())


def plus(counts: Mapping[Key, int], key: Key, amount: int = 1) -> dict[Key, int]:
    return {**counts, key: counts.get(key, 0) + amount}


def leaders(counts: Mapping[Player, float], *, fewest: bool = False) -> Players:
    best = (min if fewest else max)(counts.values())
    return tuple(player for player, count in counts.items() if count == best)
