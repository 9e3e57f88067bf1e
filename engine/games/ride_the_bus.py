"""Ride the Bus: four questions deal the hands, a pyramid sheds them, and the fullest rides."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby, zip_longest
from typing import Self

from engine.board import Board, Row
from engine.cards import DECK, RANKS, SUITS, Card, Pile
from engine.events import Drink, Event, GameOver, Outcome, Turned, Unit
from engine.game import Game, HouseRule, Setup, Style, Turn, leaders
from engine.games.bus import giving
from engine.games.bus.gifts import Gift, left_after, received, shared
from engine.games.bus.guesses import Guess, Question, Suit, height_of, is_right
from engine.games.bus.stages import Bus, Over, Pyramid, Questions, Stage
from engine.games.bus.topics import Show, Tell
from engine.intents import Call
from engine.moves import (
    AboutOne,
    Intent,
    Move,
    Pass,
    Rank,
    RankAndSuit,
    Trait,
)
from engine.news import News
from engine.players import Player, Players
from engine.topics import Say

WRONG_SIPS = 1
RIGHT_SIPS_TO_GIVE = 1
PYRAMID_SIPS = (1, 1, 1, 1, 2, 2, 2, 3, 3, 4)  # for each card, as they are turned
TRIES = 10
LAST_FEW_TRIES = 3  # which are counted down

RIGHT_ANSWER = HouseRule("right_answer", ("safe", "gives"))
RIDE = HouseRule("ride", ("ten", "deck"))


class WhatsInHand(AboutOne):
    pass


class Ask(Intent):
    HAND = "whats_in_hand", Trait.WHILE_PAUSED | Trait.ASIDE, WhatsInHand


def _card_named(move: Move) -> Card | None:
    match move:
        case RankAndSuit(card):
            return card
        case Rank(rank):
            return Card(rank)
    return None


@dataclass(frozen=True, kw_only=True)
class RideTheBus(Game):
    name = "ride-the-bus"
    fewest_players, most_players = 2, 8
    house_rules = (RIGHT_ANSWER, RIDE)
    requests = (*Ask,)
    intents = (
        *(*Guess, Call.HIGHER, Call.LOWER, Call.DRAW, Call.CARD, Call.RANK),
        *(Call.EVERYONE, Call.GIVE_SIPS, *Ask),
    )
    topics, labels = Tell, Show

    hands: Mapping[Player, Pile]
    stage: Stage = field(default_factory=Questions)

    @classmethod
    def start(cls, setup: Setup) -> tuple[Self, list[Event]]:
        hands = dict.fromkeys(setup.players, ())
        return cls(setup=setup, players=setup.players, deck=setup.deck(), hands=hands), []

    def turn(self) -> Turn | None:
        match self.stage:
            case Questions() | Pyramid() if self._to_give:
                return giving.who_gets(self._to_give, self.players)
            case Questions(call=call) | Bus(call=call):
                return self._question(called=bool(call))
            case Pyramid(turned) if self.setup.real_cards:
                cards = self.any_rank_left() + self._unseen()
                return Turn(Tell.NAME_ONE(PYRAMID_SIPS[len(turned)]), cards, style=Style.RUN)
            case Pyramid(turned):
                return Turn(Tell.TURN_ONE(PYRAMID_SIPS[len(turned)]), (Call.DRAW,))
        return None

    def play(self, move: Move) -> tuple[Self, list[Event]]:
        if self._to_give:
            return self._give(giving.gifts_in(self._to_give, self.players, move))
        stage, card = self.stage, _card_named(move)
        match stage:
            case Pyramid():
                return self._turn_over(stage, (card,) if card else self._until_held(stage))
            case Questions() | Bus() if stage.call and card:
                return self._deal(stage.call, card)
        return self._called(move)

    # The four questions, which the rider answers too

    def _question(self, *, called: bool) -> Turn:
        player, cards = self._guesser(), self.dealt_so_far()
        question = Question(len(cards))
        rank_will_do = question in (Question.HIGHER_OR_LOWER, Question.INSIDE_OR_OUTSIDE)
        if called:
            which = Tell.WHICH_CARD if rank_will_do else Tell.WHICH_CARD_AND_SUIT
            return Turn(which(player), self._unseen(), player, also=(Call.RANK,) * rank_will_do)
        calls: tuple[Move, ...]
        match question:
            case Question.COLOR:
                asked, calls = Tell.RED_OR_BLACK(player), (Guess.RED, Guess.BLACK)
            case Question.HIGHER_OR_LOWER:
                asked, calls = Tell.HIGHER_OR_LOWER(player, cards[0]), (Call.HIGHER, Call.LOWER)
            case Question.INSIDE_OR_OUTSIDE:
                asked = Tell.INSIDE_OR_OUTSIDE(player, *sorted(cards, key=height_of))
                calls = (Guess.INSIDE, Guess.OUTSIDE)
            case Question.SUIT:
                asked, calls = Tell.WHICH_SUIT(player), tuple(map(Suit, SUITS))
        card = (Call.CARD, Call.RANK) if rank_will_do else (Call.CARD,)
        return Turn(asked, calls, player, Style.CALL, then=card * self.setup.real_cards)

    def _guesser(self) -> Player:
        if self._bus:
            return self._bus.rider
        return min(self.players, key=lambda player: len(self.hands[player]))

    def dealt_so_far(self) -> Pile:
        return self._bus.cards if self._bus else self.hands[self._guesser()]

    def _called(self, call: Move) -> tuple[Self, list[Event]]:
        if self.setup.real_cards and isinstance(self.stage, Questions | Bus):
            return replace(self, stage=replace(self.stage, call=call)), []
        return self._deal(call, self.deck[0])

    def _deal(self, call: Move, card: Card) -> tuple[Self, list[Event]]:
        player, before = self._guesser(), self.dealt_so_far()
        game = replace(self, deck=self.deck[1:], seen=(*self.seen, card))
        passed, right = isinstance(call, Pass), is_right(call, card, before)
        events: list[Event] = [Turned(card)]
        if passed or right:
            events.append((Tell.RIGHT if right else Tell.DEALT)(player, card))
        else:
            level = len(before) < Question.SUIT and card.rank in (held.rank for held in before)
            events.append(Tell.SAME_RANK(card) if level else Tell.WRONG(player, card))
        if not passed:
            events.append(Outcome(player, right, self._odds(call, before, right=right)))
        if not passed and not right:
            events.append(Drink(player, Unit.SIPS, WRONG_SIPS))
        if self._bus:
            return game._ride_on(self._bus, card, events, right=right)
        gives = right and self.rule(RIGHT_ANSWER) == "gives"
        stage = Questions(to_give={player: RIGHT_SIPS_TO_GIVE} if gives else {})
        hands = {**self.hands, player: (*before, card)}
        return replace(game, stage=stage, hands=hands)._move_on(events)

    def _odds(self, call: Move, held: Pile, *, right: bool) -> int:
        if len(held) not in (Question.HIGHER_OR_LOWER, Question.INSIDE_OR_OUTSIDE):
            return 1  # no colour or suit is a long shot
        return self.one_in([rank for rank in RANKS if is_right(call, Card(rank), held) == right])

    # The pyramid

    def _until_held(self, pyramid: Pyramid) -> Pile:
        face_down = self.deck[: len(PYRAMID_SIPS) - len(pyramid.turned)]
        held = (count for count, card in enumerate(face_down, 1) if self._holders(card))
        return face_down[: next(held, len(face_down))]

    def _turn_over(self, pyramid: Pyramid, cards: Pile) -> tuple[Self, list[Event]]:
        """Nobody holds any of these, unless it is the last."""
        card, holders = cards[-1], self._holders(cards[-1])
        events: list[Event] = [Turned(turned) for turned in cards]
        if gone_by := cards[:-1] if holders else cards:
            events.append(Tell.NOBODY_HOLDS(gone_by))
        if holders:
            events.append(Tell.HELD(card, holders))
        turned = pyramid.turned + cards
        sips = PYRAMID_SIPS[len(turned) - 1]
        kept = {p: tuple(c for c in self.hands[p] if c.rank != card.rank) for p in holders}
        to_give = {p: sips * (len(self.hands[p]) - len(kept[p])) for p in holders}
        game = replace(
            self,
            deck=self.deck[len(cards) :],
            seen=self.seen + cards,
            hands={**self.hands, **kept},
            stage=Pyramid(turned, to_give),
        )
        return game._move_on(events)

    def _holders(self, card: Card) -> Players:
        return tuple(p for p in self.players if card.rank in (held.rank for held in self.hands[p]))

    # Giving sips away

    @property
    def _to_give(self) -> Mapping[Player, int]:
        """In the order of play."""
        to_give = self.stage.to_give if isinstance(self.stage, Questions | Pyramid) else {}
        return {player: to_give[player] for player in self.players if player in to_give}

    def _giver(self) -> Player | None:
        return next(iter(self._to_give), None)

    def refusal(self, turn: Turn, move: Move) -> News | None:
        if self._to_give:
            return giving.refusal(self._to_give, self.players, move)
        return super().refusal(turn, move)

    def _give(self, gifts: list[Gift]) -> tuple[Self, list[Event]]:
        rivalries = [Outcome(gift.giver, None, against=gift.drinker) for gift in gifts]
        drinks = [Drink(drinker, Unit.SIPS, sips) for drinker, sips in received(gifts).items()]
        return self._leaving(left_after(self._to_give, gifts))._move_on([*rivalries, *drinks])

    def _leaving(self, to_give: Mapping[Player, int]) -> Self:
        assert isinstance(self.stage, Questions | Pyramid)
        return replace(self, stage=replace(self.stage, to_give=to_give))

    def _move_on(self, events: list[Event]) -> tuple[Self, list[Event]]:
        giver = self._giver()
        if giver and len(self.players) == 2:  # there is nobody else to pick
            gifts = shared(self._to_give, self.others(giver))
            drink = Drink(self.left_of(giver), Unit.SIPS, self._to_give[giver])
            return self._leaving(left_after(self._to_give, gifts))._move_on([*events, drink])
        return (self, events) if giver else self._next_stage(events)

    def _next_stage(self, events: list[Event]) -> tuple[Self, list[Event]]:
        match self.stage:
            case Questions() if len(self.dealt_so_far()) == len(Question):
                pyramid = Tell.LAY_THE_PYRAMID() if self.setup.real_cards else Tell.PYRAMID()
                return replace(self, stage=Pyramid()), [*events, pyramid]
            case Pyramid(turned) if len(turned) == len(PYRAMID_SIPS):
                return self._board(turned[-1], events)
        return self, events

    # The bus

    @property
    def _bus(self) -> Bus | None:
        """The ride, while it is on and when it is over."""
        stage = self.stage.bus if isinstance(self.stage, Over) else self.stage
        return stage if isinstance(stage, Bus) else None

    def _board(self, top: Card, events: list[Event]) -> tuple[Self, list[Event]]:
        """Most cards rides. A tie goes to the highest card held, and then to the earlier seat."""
        fullest = leaders(self.score())
        highest = leaders({p: max(map(height_of, self.hands[p]), default=0) for p in fullest})
        rider = highest[0]
        if len(fullest) == 1:
            why = Tell.RIDES(rider, len(self.hands[rider]))
        elif len(highest) == 1:
            why = Tell.RIDES_ON_HIGH_CARD(rider, max(self.hands[rider], key=height_of))
        else:
            why = Tell.RIDES_BY_SEAT(rider)
        fresh = replace(self.setup, seed=f"{self.setup.seed}/bus", top=()).deck()
        game = replace(self, stage=Bus(rider, top), deck=fresh, seen=())
        aboard = Tell.SHUFFLE() if self.setup.real_cards else Tell.ALL_ABOARD()
        return game, [*events, why, aboard.said_to(rider)]

    def _ride_on(
        self, bus: Bus, card: Card, events: list[Event], *, right: bool
    ) -> tuple[Self, list[Event]]:
        cards = (*bus.cards, card) if right else ()
        fell_at_the_last = not right and len(bus.cards) == Question.SUIT
        bus = replace(bus, call=None, cards=cards, misses=bus.misses + (not right))
        game = replace(self, stage=bus)
        if len(cards) == len(Question):
            return game._finish(bus, [*events, Tell.MADE_IT(bus.rider, bus.misses + 1)])
        if game._is_at_the_terminus():
            return game._finish(bus, [*events, Tell.END_OF_THE_LINE(bus.rider)])
        if fell_at_the_last:
            events.append(Tell.SO_CLOSE(bus.rider))
        return game, [*events, *self._how_the_ride_stands(bus)]

    def _how_the_ride_stands(self, bus: Bus) -> list[Event]:
        """It builds up towards the end of a try, and towards the last of the tries."""
        if bus.cards:
            nearing = {Question.INSIDE_OR_OUTSIDE: Tell.HALFWAY, Question.SUIT: Tell.ONE_TO_GO}
            topic = nearing.get(Question(len(bus.cards)))
            return [topic(bus.rider)] if topic else []
        left = TRIES - bus.misses
        if left > LAST_FEW_TRIES or self.rule(RIDE) != "ten":
            return [Tell.START_AGAIN(bus.misses + 1)]
        return [Tell.FEW_TRIES_LEFT(left) if left > 1 else Tell.LAST_TRY()]

    def _is_at_the_terminus(self) -> bool:
        out_of_tries = self._bus and self._bus.misses >= TRIES and self.rule(RIDE) == "ten"
        return bool(out_of_tries) or not self.cards_left

    def _finish(self, bus: Bus, events: list[Event]) -> tuple[Self, list[Event]]:
        winners = self.others(bus.rider)
        game = replace(self, stage=Over(replace(bus, call=None)))
        return game, [*events, Tell.THE_REST_WIN(winners), GameOver(winners)]

    # What the night asks of it

    def answer(self, request: Move) -> list[Event]:
        up = (self.awaits.player,) if self.awaits and self.awaits.player else ()
        return [self._hand(player) for player in request.named or up or self.players]

    def _hand(self, player: Player) -> News:
        bus = self._bus
        cards = bus.cards if bus and player == bus.rider else self.hands.get(player, ())
        return Tell.HAND(player, cards) if cards else Tell.EMPTY_HAND(player)

    def skip(self) -> tuple[Self, list[Event]] | None:
        if giver := self._giver():
            rest = {player: sips for player, sips in self._to_give.items() if player != giver}
            return self._leaving(rest)._move_on([])
        match self.stage:
            case Bus(rider) as bus:
                return self._finish(bus, [Tell.GETS_OFF(rider)])
            case Questions(call=None):
                # They are still dealt their card: one the fewer would keep them off the bus.
                return self._called(Pass())
        return None

    def under(self, name: str, value: str) -> Self | None:
        game = super().under(name, value)
        return None if game and game._is_at_the_terminus() else game

    def doubt(self, move: Move) -> News | None:
        if not (card := _card_named(move)):
            return None
        seen = card.suit and card in self.seen
        return Tell.SEEN_ALREADY(card) if seen else self.fifth_of_a_rank(card)

    def _unseen(self) -> tuple[Move, ...]:
        return tuple(RankAndSuit(card) for card in DECK if card not in self.seen)

    def score(self) -> Mapping[Player, int]:
        return {player: len(self.hands[player]) for player in self.players}

    def standings(self) -> Mapping[Player, int]:
        shedding = isinstance(self.stage, Pyramid)
        return {player: -cards for player, cards in self.score().items()} if shedding else {}

    def showing(self) -> Pile:
        return self.last_turned()

    def board(self) -> Board:
        if bus := self._bus:
            to_come = (None,) * (len(Question) - len(bus.cards))
            tries = bus.misses + (bool(bus.cards) or not self._is_at_the_terminus())
            return (Row(Show.BUS(bus.rider, tries), bus.cards + to_come),)
        hands = tuple(Row(Show.HAND(player), self.hands[player]) for player in self.players)
        if not isinstance(self.stage, Pyramid):
            return hands
        places = zip_longest(PYRAMID_SIPS, self.stage.turned)
        rows = [
            Row(Show.PYRAMID_ROW(sips), tuple(card for _, card in row), centred=True)
            for sips, row in groupby(places, lambda place: place[0])
        ]
        return (*reversed(rows), *hands)

    def last_turned(self) -> Pile:
        return self.seen[-1:] or ((self._bus.top_of_the_pyramid,) if self._bus else ())

    def whats_left(self) -> list[Event]:
        match self.stage:
            case Questions():
                return [Tell.QUESTIONS_LEFT(sum(len(Question) - n for n in self.score().values()))]
            case Pyramid(turned):
                return [Tell.PYRAMID_LEFT(len(PYRAMID_SIPS) - len(turned))]
            case Bus(misses=misses) if self.rule(RIDE) == "ten":
                return [Tell.TRIES_LEFT(TRIES - misses)]
        return [Say.CARDS_LEFT(self.cards_left)]

    def without(self, player: Player) -> Self:
        return self._left_by(player)[0]

    def parting(self, player: Player) -> list[Event]:
        return self._left_by(player)[1]

    def _left_by(self, player: Player) -> tuple[Self, list[Event]]:
        hands = {other: self.hands[other] for other in self.others(player)}
        game = replace(self, players=self.others(player), hands=hands)
        if self._bus and player == self._bus.rider:
            return game._finish(self._bus, [Tell.GETS_OFF(player)])
        if isinstance(self.stage, Questions) and player == self._guesser():
            game = replace(game, stage=replace(self.stage, call=None))
        return (game, []) if game._giver() else game._next_stage([])
