"""Drunken Spit: race to empty your row, take a shot, and slam for the smaller pile.

With real cards the host only referees. With none it holds all 52, and since one microphone
cannot separate two people shouting, they race for the turn on buzzer words.
"""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from engine.board import Board, BoardLabels, Row
from engine.cards import Pile, height, shuffled
from engine.events import Drink, Event, GameOver, Outcome, Turned, Unit
from engine.game import Game, HouseRule, Setup, Style, Turn, Wait, leaders, picks, plus, points
from engine.games.spit_piles import Piles
from engine.intents import Answer, Call
from engine.moves import Intent, Move, Pick, Rank, Trait, Valued
from engine.news import Topic
from engine.players import Player, Players
from engine.topics import GameTopics, Listing, Plain, Words

BUZZERS = ("tiger", "mango")
ROUND_SHOTS = 1
SILENCE = Wait(5, for_silence=True)
SLAM_WAIT_SECONDS = (1.0, 3.0)
PATIENCE = 2  # silences in a row after which the host waits without limit

WRAP = HouseRule("wrap", ("yes", "no"))
ROUNDS = HouseRule("rounds", ("all", *map(str, range(1, 21))))


class Stage(StrEnum):
    SET_UP = "set_up"  # real cards, down to FEWEST
    PLAYING = "playing"
    WHO_SLAMMED = "who_slammed"
    FIFTEEN = "fifteen"
    FEWEST = "fewest"
    RACE = "race"  # no cards, down to SLAM
    RUN = "run"
    SHOT = "shot"
    WAIT = "wait"
    SLAM = "slam"
    OVER = "over"


@dataclass(frozen=True)
class Buzz(Valued):
    word: str

    @property
    def seat(self) -> int:
        return BUZZERS.index(self.word)


class Shout(Intent):
    READY = "ready"
    STUCK = "stuck"
    OUT = "out"
    BUZZ = "buzz", Trait.PLAIN, Buzz
    TIE = "tie", Trait.TAKES_BACK


class Tell(GameTopics):
    SET_UP_PILES = Plain()
    SET_UP_AGAIN = Plain()
    SAY_READY = Plain()
    THREE_TWO_ONE = Plain()
    PLAYING = Plain()
    SHOT_AND_SLAM = Plain()
    WHO_SLAMMED = Plain()
    SMALLER_PILE = Topic[Player]("player")
    DOWN_TO_FIFTEEN = Plain()
    ONE_PILE = Plain()
    WHO_HAS_FEWEST = Plain()
    WINS = Topic[Players]("players")
    NOT_COUNTING = Plain()
    BUZZERS = Topic[Player, Player]("tiger", "mango")
    SPIT = Plain()
    RACE = Plain()
    RUN = Topic[Player, Words, Words]("player", "row", "middle")
    PLAYED = Topic[str]("card")
    DOES_NOT_GO = Topic[str]("card")
    TOO_SLOW = Plain()
    IS_OUT = Topic[Player]("player")
    WAIT_FOR_IT = Plain()
    SLAM = Plain()
    SLAM_AGAIN = Plain()
    TIE = Plain()
    THREE_TWO_ONE_SLAM = Plain()
    FALSE_START = Topic[Player]("player")
    DEAD_ROUND = Plain()
    CARD_COUNTS = Topic[Listing]("counts")
    ROWS_LEFT = Topic[Listing]("counts")


class Show(BoardLabels):
    ROW = Topic[Player, str, int]("player", "buzzer", "cards")
    MIDDLE = Plain()
    DECIDING = Plain()


@dataclass(frozen=True, kw_only=True)
class Spit(Game):
    name = "spit"
    fewest_players, most_players = 2, 2
    real_by_default = True
    house_rules = (WRAP, ROUNDS)
    intents = (*Shout, Call.RANK)
    topics, labels = Tell, Show

    stage: Stage = Stage.SET_UP
    slams: Mapping[Player, int] = field(default_factory=dict)
    deciding: bool = False  # a one-pile round, whose slam wins the game
    piles: Piles = field(default_factory=lambda: Piles((), (), wrap=True))
    seat: int = 0  # whose run it is
    signal_at: float = 0.0
    silences: int = 0
    stalled: bool = False  # the last run ended on a card that would have gone
    shuffles: int = 0

    @classmethod
    def start(cls, setup: Setup) -> tuple[Self, list[Event]]:
        game = cls(setup=setup, players=setup.players)
        if setup.real_cards:
            return game, [Tell.SET_UP_PILES()]
        deck = setup.deck()
        tiger, mango = setup.players
        return game._deal((deck[:26], deck[26:]), [Tell.BUZZERS(tiger, mango)])

    def turn(self) -> Turn | None:
        buzzes, players = tuple(map(Buzz, BUZZERS)), picks(self.players)
        silence = SILENCE if self.silences < PATIENCE else None
        match self.stage:
            case Stage.SET_UP | Stage.SHOT:
                return Turn(Tell.SAY_READY(), (Shout.READY,))
            case Stage.PLAYING:
                return Turn(Tell.PLAYING(), (Shout.OUT, Shout.STUCK))
            case Stage.WHO_SLAMMED:
                return Turn(Tell.WHO_SLAMMED(), players, also=(Shout.TIE,))
            case Stage.FIFTEEN:
                return Turn(Tell.DOWN_TO_FIFTEEN(), (Answer.YES, Answer.NO, *players))
            case Stage.FEWEST:
                return Turn(Tell.WHO_HAS_FEWEST(), players)
            case Stage.RACE:
                return Turn(Tell.RACE(), buzzes, style=Style.RUN)
            case Stage.RUN:
                player = self.players[self.seat]
                row, middle = _ranks(self.piles.sides[self.seat].tops), _ranks(self.piles.tops)
                plays = map(Rank, dict.fromkeys(_ranks(self.piles.playable(self.seat))))
                question = Tell.RUN(player, row, middle)
                moves: tuple[Move, ...] = (*plays, Shout.STUCK)
                return Turn(question, moves, player, Style.RUN, silence, puzzle=True)
            case Stage.WAIT:
                seconds = random.Random(self._seed()).uniform(*SLAM_WAIT_SECONDS)
                wait = Wait(seconds, for_silence=False)
                return Turn(Tell.WAIT_FOR_IT(), buzzes, style=Style.RUN, wait=wait)
            case Stage.SLAM:
                return Turn(Tell.SLAM(), buzzes, style=Style.RUN, wait=silence, also=(Shout.TIE,))
        return None

    def play_at(self, move: Move, at: float) -> tuple[Self, list[Event]]:
        if isinstance(move, Buzz) and self.stage is Stage.SLAM and at < self.signal_at:
            return replace(self, stage=Stage.WAIT).play(move)  # it began before the word
        return self.play(move)

    def play(self, move: Move) -> tuple[Self, list[Event]]:
        if self.setup.real_cards:
            return self._referee(move)
        game = replace(self, silences=0)
        match self.stage, move:
            case Stage.RACE, Buzz(seat=seat):
                return replace(game, stage=Stage.RUN, seat=seat), []
            case Stage.RUN, Rank(rank):
                return game._play_card(rank)
            case Stage.RUN, _:
                return game._give_way([self._run_ends])
            case Stage.WAIT, Buzz(seat=seat):
                return game._slammed(self.players[1 - seat], [Tell.FALSE_START(self.players[seat])])
            case Stage.SLAM, Buzz(seat=seat):
                return game._slammed(self.players[seat], [])
        return game._slam_again([Tell.TIE()] if move is Shout.TIE else [])

    def time_out(self, at: float) -> tuple[Self, list[Event]]:
        if self.stage is Stage.WAIT:
            return replace(self, stage=Stage.SLAM, signal_at=at), []
        game = replace(self, silences=self.silences + 1)
        if self.stage is Stage.RUN:
            return game._give_way([Tell.TOO_SLOW(), self._run_ends])
        return game._slam_again([Tell.SLAM_AGAIN()])

    def _slam_again(self, events: list[Event]) -> tuple[Self, list[Event]]:
        return replace(self, stage=Stage.WAIT, shuffles=self.shuffles + 1), events

    def _referee(self, move: Move) -> tuple[Self, list[Event]]:
        match self.stage, move:
            case _, Shout.READY | Shout.STUCK:
                return replace(self, stage=Stage.PLAYING), [Tell.THREE_TWO_ONE()]
            case _, Shout.OUT:
                return replace(self, stage=Stage.WHO_SLAMMED), [
                    Tell.SHOT_AND_SLAM(),
                    *self._shots(),
                ]
            case _, Shout.TIE:
                return self, [Tell.TIE(), Tell.THREE_TWO_ONE_SLAM()]
            case Stage.WHO_SLAMMED, Pick((quickest,)):
                return self._slammed(quickest, [])
            case Stage.FEWEST, Pick(winners):
                return self._finish(winners, [])
        deciding = move is not Answer.NO
        game = replace(self, stage=Stage.SET_UP, deciding=deciding)
        return game, [Tell.ONE_PILE() if deciding else Tell.SET_UP_AGAIN()]

    def _deal(self, stocks: tuple[Pile, ...], events: list[Event]) -> tuple[Self, list[Event]]:
        piles = Piles.deal(stocks, wrap=self.rule(WRAP) == "yes")
        deciding = len(piles.middle) == 1
        events += [Turned(card) for card in piles.face_up]
        if deciding:
            events.append(Tell.ONE_PILE())
        return replace(self, piles=piles, deciding=deciding)._flip(events)

    def _redeal(self, stocks: tuple[Pile, ...], events: list[Event]) -> tuple[Self, list[Event]]:
        game = replace(self, shuffles=self.shuffles + 1)
        return game._deal(tuple(shuffled(stock, game._seed()) for stock in stocks), events)

    def _flip(self, events: list[Event]) -> tuple[Self, list[Event]]:
        """Spit until somebody can play."""
        if self.piles.is_dead():
            return self._redeal(self.piles.gather(self.seat), [*events, Tell.DEAD_ROUND()])
        game = replace(self, stalled=False)
        while True:
            flipped = replace(game, shuffles=game.shuffles + 1)
            game, turned = flipped._with(game.piles.flip(game._seed()))
            events += turned
            if able := [seat for seat in (0, 1) if game.piles.playable(seat)]:
                stage = Stage.RACE if len(able) == 2 else Stage.RUN
                return replace(game, stage=stage, seat=able[0]), [*events, Tell.SPIT()]

    def _play_card(self, rank: str) -> tuple[Self, list[Event]]:
        card = next((card for card in self.piles.playable(self.seat) if card.rank == rank), None)
        if not card:
            return self._give_way([Tell.DOES_NOT_GO(rank), self._run_ends])
        game, turned = replace(self, stalled=False)._with(self.piles.play(self.seat, card))
        events: list[Event] = [Tell.PLAYED(rank), *turned, Outcome(self.players[self.seat], True)]
        if game.piles.playable(self.seat):
            return game, events
        events.append(self._run_ends)
        if not game.piles.sides[self.seat].row:
            events += [Tell.IS_OUT(self.players[self.seat]), *self._shots()]
            return replace(game, stage=Stage.SHOT), events
        return game._end_run(events)

    @property
    def _run_ends(self) -> Outcome:
        return Outcome(self.players[self.seat], won=False)

    def _give_way(self, events: list[Event]) -> tuple[Self, list[Event]]:
        """They have overlooked a card. If the other just did too, both are as good as stuck."""
        return self._flip(events) if self.stalled else replace(self, stalled=True)._end_run(events)

    def _end_run(self, events: list[Event]) -> tuple[Self, list[Event]]:
        if self.piles.playable(1 - self.seat):
            return replace(self, seat=1 - self.seat), events
        return self._flip(events)

    def _slammed(self, quickest: Player, events: list[Event]) -> tuple[Self, list[Event]]:
        game = replace(self, slams=plus(self.slams, quickest))
        outcome = Outcome(quickest, None, against=self.left_of(quickest))
        if self.deciding:
            return game._finish((quickest,), [*events, outcome])
        events += [Tell.SMALLER_PILE(quickest), outcome]
        last_round = str(sum(game.slams.values())) == self.rule(ROUNDS)
        if self.setup.real_cards:
            return replace(game, stage=Stage.FEWEST if last_round else Stage.FIFTEEN), events
        stocks = self.piles.gather(self.players.index(quickest))
        counts = dict(zip(self.players, map(len, stocks), strict=True))
        events.append(Tell.CARD_COUNTS(points(counts)))
        if last_round:
            return game._finish(leaders(counts, fewest=True), events)
        return game._redeal(stocks, events)

    def _finish(self, winners: Players, events: list[Event]) -> tuple[Self, list[Event]]:
        events += [Tell.WINS(winners), GameOver(winners)]
        return replace(self, stage=Stage.OVER), events

    def _with(self, piles: Piles) -> tuple[Self, list[Event]]:
        before = sum(self.piles.middle, self.piles.face_up)
        return replace(self, piles=piles), [Turned(c) for c in piles.face_up if c not in before]

    def _shots(self) -> list[Event]:
        return [Drink(player, Unit.SHOTS, ROUND_SHOTS) for player in self.players]

    def _seed(self) -> str:
        return f"{self.setup.seed}/{self.shuffles}"

    def skip(self) -> tuple[Self, list[Event]] | None:
        return self._give_way([]) if self.stage is Stage.RUN else None

    def under(self, name: str, value: str) -> Self | None:
        game = replace(self, setup=self.setup.under(name, value))
        if name == ROUNDS.name:
            return None if value.isdigit() and int(value) <= sum(self.slams.values()) else game
        game = replace(game, piles=replace(self.piles, wrap=value == "yes"))
        # The card that somebody was about to play may no longer go.
        stuck = self.stage is Stage.RUN and not game.piles.playable(self.seat)
        return None if stuck else game

    def last_turned(self) -> Pile:
        return self.showing()

    def maker_of(self, move: Move) -> Player | None:
        return self.setup.players[move.seat] if isinstance(move, Buzz) else None

    def score(self) -> Mapping[Player, int]:
        return {player: self.slams.get(player, 0) for player in self.players}

    def standings(self) -> Mapping[Player, int]:
        return self.score()

    def showing(self) -> Pile:
        return self.piles.tops

    def board(self) -> Board:
        deciding = (Row(Show.DECIDING()),) if self.deciding else ()
        if self.setup.real_cards:
            return deciding
        one, other = (
            Row(Show.ROW(player, buzzer, sum(map(len, side.row))), side.tops, centred=True)
            for player, buzzer, side in zip(
                self.setup.players, BUZZERS, self.piles.sides, strict=True
            )
        )
        return (one, Row(Show.MIDDLE(), self.piles.tops, centred=True), other, *deciding)

    def all_cards(self) -> Pile:
        return self.piles.cards

    def whats_left(self) -> list[Event]:
        if self.setup.real_cards:
            return [Tell.NOT_COUNTING()]
        rows = (sum(map(len, side.row)) for side in self.piles.sides)
        return [Tell.ROWS_LEFT(points(dict(zip(self.players, rows, strict=True))))]

    def without(self, player: Player) -> Self:
        return replace(self, players=self.others(player), stage=Stage.OVER)


def _ranks(cards: Pile) -> tuple[str, ...]:
    return tuple(sorted((card.rank for card in cards), key=height))
