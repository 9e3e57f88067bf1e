"""Higher or Lower: call the next card against the base, collect eights, win the dare."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from engine.board import Board, BoardLabels, Row
from engine.cards import RANKS, Card, Pile, height, ranks_gone
from engine.events import Dare, Drink, Event, GameOver, Outcome, Strip, Turned, Unit
from engine.game import LENGTH, Game, HouseRule, Setup, Style, Turn, leaders, picks, plus
from engine.intents import Call
from engine.moves import Intent, Move, Pass, Pick, Rank
from engine.news import News, Topic
from engine.players import Player, Players
from engine.topics import GameTopics, Plain, Say

WILD = "8"
WRONG_CALL_SIPS = 1
EIGHT_SHOTS = 1
DARE_SECONDS_A_GAME = 60

ACE = HouseRule("ace", ("high", "low"))
MATCH = HouseRule("match", ("base", "last"))
EXTRA_SIP = HouseRule("extra_sip", ("no", "yes"))


class Tell(GameTopics):
    WHICH_BASE = Topic[Player]("player")
    WHICH_CARD = Topic[Player]("player")
    BASE = Topic[Player, Card]("player", "card")
    CALL = Topic[Player, Card]("player", "card")
    CALL_ON_OLD_BASE = Topic[Player, Card]("player", "card")
    RIGHT = Topic[Player, Card]("player", "card")
    WRONG = Topic[Player, Card]("player", "card")
    JUST_RIGHT = Topic[Player, Card]("player", "card")
    JUST_WRONG = Topic[Player, Card]("player", "card")
    EIGHT = Topic[Player]("player")
    LAST_EIGHT = Topic[Player]("player")
    MATCH = Topic[Card]("card")
    PICK = Topic[Player]("player")
    MOST_EIGHTS = Topic[Players, int]("players", "eights")
    ALL_TIED = Plain()


class Show(BoardLabels):
    BASE = Topic[Card]("card")


@dataclass(frozen=True, kw_only=True)
class HigherOrLower(Game):
    name = "higher-or-lower"
    fewest_players, most_players = 2, 8
    takes_latecomers = True
    has_clothes = True
    house_rules = (ACE, MATCH, EXTRA_SIP, LENGTH)
    intents = (Call.HIGHER, Call.LOWER, Call.RANK)
    topics, labels = Tell, Show

    up: Player
    base: Card | None = None
    call: Intent | None = None  # with real cards: made, and waiting for the card
    picking: bool = False
    eights: Mapping[Player, int] = field(default_factory=dict)

    @classmethod
    def start(cls, setup: Setup) -> tuple[Self, list[Event]]:
        game = cls(setup=setup, players=setup.players, deck=setup.deck(), up=setup.players[0])
        events: list[Event] = []
        while game.deck and not game.base:
            game, turned = game._turn_over(game.deck[0])
            events += turned
        return game, events

    def turn(self) -> Turn | None:
        if self.picking:
            return Turn(Tell.PICK(self.up), (*picks(self.others(self.up)), Pass()), self.up)
        if not self.cards_left:
            return None
        if self.call or not self.base:
            which = Tell.WHICH_CARD if self.base else Tell.WHICH_BASE
            return Turn(which(self.up), self.any_rank_left(), self.up)
        call = Tell.CALL if self.seen[-1] == self.base else Tell.CALL_ON_OLD_BASE
        calls, card = (Call.HIGHER, Call.LOWER), (Call.RANK,) * self.setup.real_cards
        return Turn(call(self.up, self.base), calls, self.up, Style.CALL, then=card)

    def play(self, move: Move) -> tuple[Self, list[Event]]:
        match move:
            case Call.HIGHER | Call.LOWER:
                game = replace(self, call=move)
                return (game, []) if self.setup.real_cards else game._turn_over(self.deck[0])
            case Rank(rank):
                return self._turn_over(Card(rank))
            case Pick((player,)):
                return self._next_player([Strip(player)])
        return self._next_player([Say.OKAY()])

    def _turn_over(self, card: Card) -> tuple[Self, list[Event]]:
        game = replace(self, deck=self.deck[1:], seen=(*self.seen, card))
        events: list[Event] = [Turned(card)]
        if card.rank == WILD:
            game = replace(game, eights=plus(self.eights, self.up))
            last = WILD in ranks_gone(game.seen)
            events.append(Tell.LAST_EIGHT(self.up) if last else Tell.EIGHT(self.up))
            events += [Drink(other, Unit.SHOTS, EIGHT_SHOTS) for other in self.others(self.up)]
        else:
            game = replace(game, base=card)

        if not self.base:
            if card.rank == WILD:
                return game, events
            return game._next_player([*events, Tell.BASE(self.up, card)])

        rise = self._height(card) - self._height(self.base)
        right = rise > 0 if self.call is Call.HIGHER else rise < 0
        against = self.base if self.rule(MATCH) == "base" else self.seen[-1]
        matched = card.rank == against.rank
        if matched:
            events.append(Tell.MATCH(card))
        elif card.rank != WILD:
            events += self._verdict(card, self.base, right=right)
        spared = (matched or card.rank == WILD) and self.rule(EXTRA_SIP) == "no"
        if not right and not spared:
            events.append(Drink(self.up, Unit.SIPS, WRONG_CALL_SIPS))

        if matched and len(self.players) > 2:
            return replace(game, call=None, picking=True), events
        if matched:
            events.append(Strip(self.left_of(self.up)))
        return game._next_player(events)

    def _verdict(self, card: Card, base: Card, *, right: bool) -> list[Event]:
        ladder = (*RANKS[1:], "A") if self.rule(ACE) == "high" else RANKS
        level = ladder.index(base.rank)
        rise = ladder.index(card.rank) - level
        if abs(rise) == 1:
            topic = Tell.JUST_RIGHT if right else Tell.JUST_WRONG
        else:
            topic = Tell.RIGHT if right else Tell.WRONG
        that_way = ladder[level + 1 :] if rise > 0 else ladder[:level]
        return [topic(self.up, card), Outcome(self.up, right, self.one_in(that_way))]

    def _next_player(self, events: list[Event]) -> tuple[Self, list[Event]]:
        game = replace(self, up=self.left_of(self.up), call=None, picking=False)
        return game, events + (game._finish() if not self.cards_left else [])

    def _finish(self) -> list[Event]:
        winners = leaders(self.score())
        dared = self.others(*winners)
        if not dared:
            return [Tell.ALL_TIED(), GameOver(winners)]
        seconds = DARE_SECONDS_A_GAME * (self.setup.played + 1)
        result = Tell.MOST_EIGHTS(winners, self.score()[winners[0]])
        return [result, Dare(winners, dared, seconds), GameOver(winners)]

    def _height(self, card: Card) -> int:
        return height(card.rank, ace_high=self.rule(ACE) == "high")

    def skip(self) -> tuple[Self, list[Event]]:
        return self._next_player([])

    def doubt(self, move: Move) -> News | None:
        return self.fifth_of_a_rank(Card(move.rank)) if isinstance(move, Rank) else None

    def score(self) -> Mapping[Player, int]:
        return {player: self.eights.get(player, 0) for player in self.players}

    def standings(self) -> Mapping[Player, int]:
        return self.score()

    def showing(self) -> Pile:
        return tuple(dict.fromkeys(card for card in (*self.seen[-1:], self.base) if card))

    def board(self) -> Board:
        base = (Row(Show.BASE(self.base)),) if self.base else ()
        return (*base, *super().board())

    def without(self, player: Player) -> Self:
        game = replace(self, players=self.others(player))
        if player != self.up:
            return game
        # The last card's pick still has to be made for the game to end.
        picking = self.picking and not self.cards_left
        return replace(game, up=self.left_of(player), call=None, picking=picking)
