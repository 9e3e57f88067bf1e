"""Same Color Same Suit: draw pairs, drink for whatever they share, and hope for few."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Self

from engine.board import Board, BoardLabels, Row
from engine.cards import DECK, RANKS, Card, Pile, height, shuffled
from engine.events import Drink, Event, GameOver, Outcome, Turned, Unit
from engine.game import LENGTH, Game, HouseRule, Setup, Style, Turn, leaders, plus
from engine.intents import Call
from engine.moves import Intent, Move, RankAndSuit, Trait, Valued
from engine.news import News, Topic
from engine.players import Player, Players
from engine.topics import GameTopics, Plain

SAME_COLOR_SECONDS = 3
SAME_SUIT_SECONDS = 5
SHOUT_SECONDS = 8
SAME_NUMBER_SECONDS = {"7": 14, "A": 15}  # any other rank drinks its number
TWINS_EXTRA_SECONDS = 3
TWIN_ACE = 11
TIE_BREAK_PAIRS = 5

SAME_SUIT = HouseRule("same_suit", ("shout", "five", "both"))
FACES = HouseRule("faces", ("ten", "rank"))
PAIRS = HouseRule("pairs", ("26", "24"))
TIES = HouseRule("ties", ("break", "share"))


@dataclass(frozen=True)
class SameNumber(Valued):
    rank: str


@dataclass(frozen=True)
class Twins(Valued):
    """The same number and the same colour."""

    rank: str


class Likeness(Intent):
    NOTHING = "nothing_alike"
    COLOR = "same_color"
    SUIT = "same_suit"
    NUMBER = "same_number", Trait.PLAIN, SameNumber
    TWINS = "twins", Trait.PLAIN, Twins


# Of the other 51 cards, three and one.
ONE_IN: dict[Intent, int] = {Likeness.NUMBER: 17, Likeness.TWINS: 51}


def likeness(one: Card, other: Card) -> Move:
    """What a pair shares, as the table would say it."""
    same_color = one.is_red == other.is_red
    if one.rank == other.rank:
        return Twins(one.rank) if same_color else SameNumber(one.rank)
    if one.suit == other.suit:
        return Likeness.SUIT
    return Likeness.COLOR if same_color else Likeness.NOTHING


class Tell(GameTopics):
    HIGH_CARD = Topic[Player, Card]("player", "card")
    DRAW = Topic[Player]("player")
    WHICH_PAIR = Topic[Player]("player")
    SECOND_CARD = Topic[Card]("card")
    SEEN_ALREADY = Topic[Card]("card")
    PAIR = Topic[Card, Card]("one", "other")
    NOTHING_ALIKE = Plain()
    SAME_COLOR = Plain()
    SAME_SUIT = Plain()
    SAME_NUMBER = Plain()
    TWINS = Plain()
    SHOUT = Plain()
    PERFECT_HAND = Topic[Player]("player")
    TIE_TO_WIN = Topic[Players]("players")
    TIE_TO_LOSE = Topic[Players]("players")
    RESULT = Topic[Players, Players]("winners", "losers")
    ALL_LEVEL = Plain()
    PAIRS_LEFT = Topic[int]("pairs")


class Show(BoardLabels):
    PAIRS_LEFT = Topic[int]("pairs")
    TIE_BREAK = Topic[Player, int]("player", "pairs")


@dataclass(frozen=True, kw_only=True)
class SameColor(Game):
    name = "same-color"
    fewest_players, most_players = 2, 4
    house_rules = (SAME_SUIT, FACES, PAIRS, TIES, LENGTH)
    intents = (Call.DRAW, Call.CARD, *Likeness)
    topics, labels = Tell, Show

    queue: Players  # who draws each pair that is left in this round
    first_card: Card | None = None  # with real cards: said, and waiting for the second
    similar: Mapping[Player, int] = field(default_factory=dict)  # pairs, in the main round
    unlike: Mapping[Player, int] = field(default_factory=dict)  # cards, in each one's last round
    tie_breaks: int = 0
    tied: Mapping[Player, int] = field(default_factory=dict)  # similar pairs, in a tie-break
    winners: Players = ()

    @classmethod
    def start(cls, setup: Setup) -> tuple[Self, list[Event]]:
        game = cls(setup=setup, players=setup.players, deck=setup.deck(), queue=())
        cut = not setup.starter_chosen and not setup.real_cards
        starter, events = game._cut_for_high_card() if cut else (setup.players[0], [])
        return replace(game, queue=game._clockwise(starter, game._pairs())), events

    def _pairs(self) -> int:
        return int(self.rule(PAIRS)) // (2 if self.rule(LENGTH) == "half" else 1)

    def _clockwise(self, first: Player, draws: int) -> Players:
        seats = range(self.players.index(first), self.players.index(first) + draws)
        return tuple(self.players[seat % len(self.players)] for seat in seats)

    def _cut_for_high_card(self) -> tuple[Player, list[Event]]:
        cutting, cuts = self.players, 0
        while True:
            cards = dict(zip(cutting, shuffled(DECK, f"{self.setup.seed}/cut{cuts}"), strict=False))
            cutting = leaders({p: height(card.rank, ace_high=True) for p, card in cards.items()})
            if len(cutting) == 1:
                (starter,) = cutting
                return starter, [Tell.HIGH_CARD(starter, cards[starter])]
            cuts += 1

    def turn(self) -> Turn | None:
        if not self.queue:
            return None
        player = self.queue[0]
        if not self.setup.real_cards:
            return Turn(Tell.DRAW(player), (Call.DRAW,), player)
        cards = tuple(map(RankAndSuit, [card for card in DECK if card not in self.seen] or DECK))
        if self.first_card:
            return Turn(Tell.SECOND_CARD(self.first_card), cards, player, Style.RUN)
        moves: tuple[Move, ...] = (
            Likeness.NOTHING,
            Likeness.COLOR,
            Likeness.SUIT,
            *map(SameNumber, RANKS),
            *map(Twins, RANKS),
            *cards,
        )
        return Turn(Tell.WHICH_PAIR(player), moves, player, Style.RUN)

    def play(self, move: Move) -> tuple[Self, list[Event]]:
        if move is Call.DRAW:
            pair = self.deck[:2]
            game = replace(self, deck=self.deck[2:], seen=self.seen + pair)
            return game._pair(pair[0], pair[1], [Turned(card) for card in pair])
        if not isinstance(move, RankAndSuit):
            return self._settle(move, [])
        card = move.card
        game = replace(self, seen=(*self.seen, card))
        if not self.first_card:
            return replace(game, first_card=card), [Turned(card)]
        return replace(game, first_card=None)._pair(self.first_card, card, [Turned(card)])

    def _pair(self, one: Card, other: Card, events: list[Event]) -> tuple[Self, list[Event]]:
        events.append(Tell.PAIR(one, other))
        return self._settle(likeness(one, other), events)

    def _settle(self, alike: Move, events: list[Event]) -> tuple[Self, list[Event]]:
        drawer = self.queue[0]
        game = replace(self, queue=self.queue[1:])
        if alike is Likeness.NOTHING:
            game = replace(game, unlike=plus(self.unlike, drawer, 2))
        elif self.tied:
            game = replace(game, tied=plus(self.tied, drawer))
        else:
            game = replace(game, similar=plus(self.similar, drawer))
        verdict, *drinks = self._drinks(drawer, alike)
        outcome = Outcome(drawer, alike is Likeness.NOTHING, ONE_IN.get(alike.intent, 1))
        events += [verdict, outcome, *drinks]
        return (game, events) if game.queue else game._end_round(events)

    def _drinks(self, drawer: Player, alike: Move) -> list[Event]:
        match alike:
            case Likeness.COLOR:
                topic, seconds = Tell.SAME_COLOR, SAME_COLOR_SECONDS
            case SameNumber(rank):
                topic = Tell.SAME_NUMBER
                seconds = SAME_NUMBER_SECONDS.get(rank) or self._number(rank)
            case Twins(rank):
                topic = Tell.TWINS
                seconds = (TWIN_ACE if rank == "A" else self._number(rank)) + TWINS_EXTRA_SECONDS
            case Likeness.SUIT if self.rule(SAME_SUIT) == "five":
                topic, seconds = Tell.SAME_SUIT, SAME_SUIT_SECONDS
            case Likeness.SUIT:
                drinks = [Drink(player, Unit.SECONDS, SHOUT_SECONDS) for player in self.players]
                if self.rule(SAME_SUIT) == "both":
                    drinks.append(Drink(drawer, Unit.SECONDS, SAME_SUIT_SECONDS))
                return [Tell.SHOUT(), *drinks]
            case _:
                return [Tell.NOTHING_ALIKE()]
        return [topic(), Drink(drawer, Unit.SECONDS, seconds)]

    def _number(self, rank: str) -> int:
        return min(height(rank), 10) if self.rule(FACES) == "ten" else height(rank)

    def _end_round(self, events: list[Event]) -> tuple[Self, list[Event]]:
        """Settle the winner's place and then the loser's, breaking ties on the way."""
        game = self
        if not self.tie_breaks:
            for player in (player for player, pairs in self.score().items() if pairs == 0):
                events += [Tell.PERFECT_HAND(player), Drink(player, Unit.GLASS, 1)]
        if not self.winners:
            winners = leaders(self.tied or self.score(), fewest=True)
            if len(winners) > 1 and self.rule(TIES) == "break":
                return self._break_tie(winners, [*events, Tell.TIE_TO_WIN(winners)])
            game = replace(self, winners=winners, tied={})
        rest = game.tied or {player: game.score()[player] for player in game.others(*game.winners)}
        losers = leaders(rest) if rest else ()
        if len(losers) > 1 and self.rule(TIES) == "break":
            return game._break_tie(losers, [*events, Tell.TIE_TO_LOSE(losers)])
        return game, [*events, *game._closing_drinks(losers), GameOver(game.winners)]

    def _break_tie(self, tied: Players, events: list[Event]) -> tuple[Self, list[Event]]:
        fresh = Setup(
            tied, f"{self.setup.seed}/{self.tie_breaks}", real_cards=self.setup.real_cards
        )
        game = replace(
            self,
            deck=fresh.deck(),
            seen=(),
            queue=tied * TIE_BREAK_PAIRS,
            tie_breaks=self.tie_breaks + 1,
            tied=dict.fromkeys(tied, 0),
            unlike={**self.unlike, **dict.fromkeys(tied, 0)},
        )
        return game, events

    def _closing_drinks(self, losers: Players) -> list[Event]:
        if not losers:
            return [Tell.ALL_LEVEL()]
        events: list[Event] = [Tell.RESULT(self.winners, losers)]
        for drinkers, rivals in ((self.winners, losers), (losers, self.winners)):
            seconds = max(self.unlike.get(rival, 0) for rival in rivals)
            events += [Drink(player, Unit.SECONDS, seconds) for player in drinkers if seconds]
        return events

    def skip(self) -> tuple[Self, list[Event]] | None:
        """Their pair waits until last: a draw the fewer would help them to win."""
        if self.first_card or len(set(self.queue)) == 1:
            return None
        theirs = len(list(takewhile(lambda player: player == self.queue[0], self.queue)))
        return replace(self, queue=self.queue[theirs:] + self.queue[:theirs]), []

    def in_seat_order(self) -> Self:
        """Every draw is in the queue already, so each time round the table is sorted by itself."""
        game = replace(self, players=self.clockwise_from(self.players[0]), new_seats=())
        if self.tie_breaks or not self.queue:
            return game
        seats, (up, *queue) = len(self.players), self.queue
        to_come = -(self._pairs() - len(queue)) % seats  # this time round, after whoever is up
        draws = [up, *sorted(queue[:to_come], key=self.clockwise_from(up).index)]
        for at in range(to_come, len(queue), seats):
            draws += sorted(queue[at : at + seats], key=self.clockwise_from(queue[to_come]).index)
        return replace(game, queue=tuple(draws))

    def under(self, name: str, value: str) -> Self | None:
        game = replace(self, setup=self.setup.under(name, value))
        more = game._pairs() - self._pairs()
        if not more:
            return game
        if self.tie_breaks or len(self.queue) + more < 1:
            return None
        added = self._clockwise(self.left_of(self.queue[-1]), more)
        return replace(game, queue=(self.queue + added)[: len(self.queue) + more])

    def last_turned(self) -> Pile:
        return self.showing()

    def doubt(self, move: Move) -> News | None:
        match move:
            case RankAndSuit(card) if card in self.seen:
                return Tell.SEEN_ALREADY(card)
            case SameNumber(rank) | Twins(rank):
                return self.fifth_of_a_rank(Card(rank))
        return None

    def score(self) -> Mapping[Player, int]:
        return {player: self.similar.get(player, 0) for player in self.players}

    def standings(self) -> Mapping[Player, int]:
        return {player: -pairs for player, pairs in self.score().items()}

    def showing(self) -> Pile:
        return (self.first_card,) if self.first_card else self.seen[-2:]

    def board(self) -> Board:
        tied = (Row(Show.TIE_BREAK(player, pairs)) for player, pairs in self.tied.items())
        return (Row(Show.PAIRS_LEFT(len(self.queue))), *tied)

    def whats_left(self) -> list[Event]:
        return [Tell.PAIRS_LEFT(len(self.queue))]

    def without(self, player: Player) -> Self:
        players = self.others(player)
        tied = {other: pairs for other, pairs in self.tied.items() if other != player}
        if player in self.winners or len(tied) == 1:
            tied = dict.fromkeys(players, 0)  # the places are open again, among all who remain
        winners = self.winners if not set(tied) & set(self.winners) else ()
        queue = tuple(other for other in self.queue if other != player) or (*(tied or players),)[:1]
        return replace(
            self,
            players=players,
            queue=queue,
            tied=tied,
            winners=tuple(winner for winner in winners if winner != player),
            first_card=None if player == self.queue[0] else self.first_card,
        )
