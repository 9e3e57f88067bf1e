"""Ride the Bus: four questions deal the hands, a pyramid sheds them, and the fullest rides."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum
from itertools import groupby, zip_longest
from typing import Self

from engine.board import Board, Labels, Row
from engine.cards import DECK, RANKS, SUITS, Card, Pile, height
from engine.commands import Command, Move, Player, Players
from engine.events import Drink, Event, GameOver, Outcome, Turned, Unit
from engine.game import Game, HouseRule, Setup, Style, Turn, each, either, leaders
from engine.intents import Answer, Call, Intent, Request, Trait, Value
from engine.news import News, Topic
from engine.topics import GameTopics, Plain, Say, Words

WRONG_SIPS = 1
RIGHT_SIPS_TO_GIVE = 1
PYRAMID_SIPS = (1, 1, 1, 1, 2, 2, 2, 3, 3, 4)  # for each card, as they are turned
TRIES = 10

RIGHT_ANSWER = HouseRule("right_answer", ("safe", "gives"))
RIDE = HouseRule("ride", ("ten", "deck"))


class Stage(StrEnum):
    QUESTIONS = "questions"
    PYRAMID = "pyramid"
    BUS = "bus"
    OVER = "over"


class Question(IntEnum):
    """By how many cards have been dealt before it."""

    COLOR = 0
    HIGHER_OR_LOWER = 1
    INSIDE_OR_OUTSIDE = 2
    SUIT = 3


class Guess(Intent):
    RED = "red"
    BLACK = "black"
    INSIDE = "inside"
    OUTSIDE = "outside"
    SUIT = "suit", Value.SUIT


class Ask(Intent):
    HAND = "whats_in_hand", Value.PLAYER, Trait.WHILE_PAUSED | Trait.ASIDE


def is_right(call: Move, card: Card, before: Pile) -> bool:
    """Ace is high, and an equal rank is wrong."""
    drawn, held = _height(card), [_height(earlier) for earlier in before]
    match call.intent:
        case Guess.RED | Guess.BLACK:
            return card.is_red == (call.intent is Guess.RED)
        case Call.HIGHER:
            return drawn > held[0]
        case Call.LOWER:
            return drawn < held[0]
        case Guess.INSIDE:
            return min(held) < drawn < max(held)
        case Guess.OUTSIDE:
            return drawn < min(held) or drawn > max(held)
    return card.suit == call.value


def _height(card: Card) -> int:
    return height(card.rank, ace_high=True)


class Tell(GameTopics):
    RED_OR_BLACK = Topic[Player]("player")
    HIGHER_OR_LOWER = Topic[Player, Card]("player", "card")
    INSIDE_OR_OUTSIDE = Topic[Player, Card, Card]("player", "low", "high")
    WHICH_SUIT = Topic[Player]("player")
    WHICH_CARD = Topic[Player]("player")
    WHICH_CARD_AND_SUIT = Topic[Player]("player")
    SEEN_ALREADY = Topic[Card]("card")
    RIGHT = Topic[Player, Card]("player", "card")
    WRONG = Topic[Player, Card]("player", "card")
    SAME_RANK = Topic[Card]("card")
    DEALT = Topic[Player, Card]("player", "card")
    GIVE = Topic[Player, int]("player", "sips")

    PYRAMID = Plain()
    LAY_THE_PYRAMID = Plain()
    TURN_ONE = Topic[int]("sips")
    NAME_ONE = Topic[int]("sips")
    NOBODY_HOLDS = Topic[Words]("cards")
    HELD = Topic[Card, Players]("card", "players")

    RIDES = Topic[Player, int]("player", "cards")
    RIDES_ON_HIGH_CARD = Topic[Player, Card]("player", "card")
    RIDES_BY_SEAT = Topic[Player]("player")
    ALL_ABOARD = Plain()
    SHUFFLE = Plain()
    START_AGAIN = Topic[int]("tries")
    LAST_TRY = Plain()
    MADE_IT = Topic[Player, int]("player", "tries")
    END_OF_THE_LINE = Topic[Player]("player")
    GETS_OFF = Topic[Player]("player")
    THE_REST_WIN = Topic[Players]("players")

    HAND = Topic[Player, Words]("player", "cards")
    EMPTY_HAND = Topic[Player]("player")
    QUESTIONS_LEFT = Topic[int]("questions")
    PYRAMID_LEFT = Topic[int]("cards")
    TRIES_LEFT = Topic[int]("tries")


class Show(Labels):
    HAND = Topic[Player]("player")
    PYRAMID_ROW = Topic[int]("sips")
    BUS = Topic[Player, int]("player", "tries")


@dataclass(frozen=True, kw_only=True)
class RideTheBus(Game):
    name = "ride-the-bus"
    place = 6
    fewest_players, most_players = 2, 8
    house_rules = (RIGHT_ANSWER, RIDE)
    requests = (*Ask,)
    intents = (*Guess, Call.HIGHER, Call.LOWER, Call.DRAW, Call.CARD, Call.RANK, *Ask)
    topics, labels = Tell, Show

    hands: Mapping[Player, Pile]
    stage: Stage = Stage.QUESTIONS
    call: Move | None = None  # with real cards: made, and waiting for the card
    to_give: Mapping[Player, int] = field(default_factory=dict)  # sips
    pyramid: Pile = ()  # as far as it has been turned
    rider: Player | None = None
    ride: Pile = ()  # the cards of this try
    misses: int = 0

    @classmethod
    def start(cls, setup: Setup) -> tuple[Self, list[Event]]:
        hands = dict.fromkeys(setup.players, ())
        return cls(setup=setup, players=setup.players, deck=setup.deck(), hands=hands), []

    def turn(self) -> Turn | None:
        if self.stage is Stage.OVER:
            return None
        if giver := self._giver():
            others = each(Answer.PICK_PLAYER, self.others(giver))
            return Turn(Tell.GIVE(giver, self.to_give[giver]), others, giver)
        if self.stage is not Stage.PYRAMID:
            return self._question()
        sips = PYRAMID_SIPS[len(self.pyramid)]
        if self.setup.real_cards:
            return Turn(Tell.NAME_ONE(sips), self.any_rank_left() + self._unseen(), style=Style.RUN)
        return Turn(Tell.TURN_ONE(sips), either(Call.DRAW))

    def _question(self) -> Turn:
        player, cards = self._guesser(), self.dealt_so_far()
        question = Question(len(cards))
        rank_will_do = question in (Question.HIGHER_OR_LOWER, Question.INSIDE_OR_OUTSIDE)
        if self.call:
            which = Tell.WHICH_CARD if rank_will_do else Tell.WHICH_CARD_AND_SUIT
            return Turn(which(player), self._unseen(), player, also=(Call.RANK,) * rank_will_do)
        match question:
            case Question.COLOR:
                asked, calls = Tell.RED_OR_BLACK(player), either(Guess.RED, Guess.BLACK)
            case Question.HIGHER_OR_LOWER:
                asked = Tell.HIGHER_OR_LOWER(player, cards[0])
                calls = either(Call.HIGHER, Call.LOWER)
            case Question.INSIDE_OR_OUTSIDE:
                asked = Tell.INSIDE_OR_OUTSIDE(player, *sorted(cards, key=_height))
                calls = either(Guess.INSIDE, Guess.OUTSIDE)
            case Question.SUIT:
                asked, calls = Tell.WHICH_SUIT(player), each(Guess.SUIT, SUITS)
        card = (Call.CARD, Call.RANK) if rank_will_do else (Call.CARD,)
        return Turn(asked, calls, player, Style.CALL, then=card * self.setup.real_cards)

    def play(self, command: Command) -> tuple[Self, list[Event]]:
        match command.intent:
            case Answer.PICK_PLAYER:
                game, events = self._give(str(command.value))
                return game, [Outcome(str(self._giver()), None, against=command.value), *events]
            case Call.DRAW:
                return self._turn_until_held()
            case Call.CARD | Call.RANK if self.stage is Stage.PYRAMID:
                return self._turn_over((Card.parse(str(command.value)),))
            case Call.CARD | Call.RANK:
                return self._deal(Card.parse(str(command.value)))
        return self._called(command.move)

    # The four questions, which the rider answers too

    def _guesser(self) -> Player:
        return self.rider or min(self.players, key=lambda player: len(self.hands[player]))

    def dealt_so_far(self) -> Pile:
        return self.ride if self.rider else self.hands[self._guesser()]

    def _called(self, call: Move) -> tuple[Self, list[Event]]:
        game = replace(self, call=call)
        return (game, []) if self.setup.real_cards else game._deal(self.deck[0])

    def _deal(self, card: Card) -> tuple[Self, list[Event]]:
        assert self.call
        player, before = self._guesser(), self.dealt_so_far()
        game = replace(self, deck=self.deck[1:], seen=(*self.seen, card), call=None)
        passed = self.call.intent is Request.PASS
        right = is_right(self.call, card, before) and not passed
        events: list[Event] = [Turned(card)]
        if passed or right:
            events.append((Tell.RIGHT if right else Tell.DEALT)(player, card))
        else:
            level = len(before) < Question.SUIT and card.rank in (held.rank for held in before)
            events.append(Tell.SAME_RANK(card) if level else Tell.WRONG(player, card))
        if not passed:
            events.append(Outcome(player, right, self._odds(self.call, before, right=right)))
        if not passed and not right:
            events.append(Drink(player, Unit.SIPS, WRONG_SIPS))
        if self.rider:
            return game._ride_on(card, events, right=right)
        if right and self.rule(RIGHT_ANSWER) == "gives":
            game = replace(game, to_give={player: RIGHT_SIPS_TO_GIVE})
        return replace(game, hands={**self.hands, player: (*before, card)})._move_on(events)

    def _odds(self, call: Move, held: Pile, *, right: bool) -> int:
        if len(held) not in (Question.HIGHER_OR_LOWER, Question.INSIDE_OR_OUTSIDE):
            return 1  # no colour or suit is a long shot
        return self.one_in([rank for rank in RANKS if is_right(call, Card(rank), held) == right])

    # The pyramid

    def _turn_until_held(self) -> tuple[Self, list[Event]]:
        face_down = self.deck[: len(PYRAMID_SIPS) - len(self.pyramid)]
        held = (count for count, card in enumerate(face_down, 1) if self._holders(card))
        return self._turn_over(face_down[: next(held, len(face_down))])

    def _turn_over(self, cards: Pile) -> tuple[Self, list[Event]]:
        """Nobody holds any of these, unless it is the last."""
        card, holders = cards[-1], self._holders(cards[-1])
        events: list[Event] = [Turned(turned) for turned in cards]
        if gone_by := cards[:-1] if holders else cards:
            events.append(Tell.NOBODY_HOLDS(tuple(map(str, gone_by))))
        if holders:
            events.append(Tell.HELD(card, holders))
        pyramid = self.pyramid + cards
        sips = PYRAMID_SIPS[len(pyramid) - 1]
        kept = {p: tuple(c for c in self.hands[p] if c.rank != card.rank) for p in holders}
        game = replace(
            self,
            deck=self.deck[len(cards) :],
            seen=self.seen + cards,
            pyramid=pyramid,
            hands={**self.hands, **kept},
            to_give={p: sips * (len(self.hands[p]) - len(kept[p])) for p in holders},
        )
        return game._move_on(events)

    def _holders(self, card: Card) -> Players:
        return tuple(p for p in self.players if card.rank in (held.rank for held in self.hands[p]))

    def _giver(self) -> Player | None:
        return next((player for player in self.players if player in self.to_give), None)

    def _give(self, drinker: Player | None) -> tuple[Self, list[Event]]:
        giver = str(self._giver())
        drink: list[Event] = [Drink(drinker, Unit.SIPS, self.to_give[giver])] if drinker else []
        rest = {player: sips for player, sips in self.to_give.items() if player != giver}
        return replace(self, to_give=rest)._move_on(drink)

    def _move_on(self, events: list[Event]) -> tuple[Self, list[Event]]:
        giver = self._giver()
        if giver and len(self.players) == 2:
            game, more = self._give(self.left_of(giver))  # there is nobody else to pick
            return game, events + more
        return (self, events) if giver else self._next_stage(events)

    def _next_stage(self, events: list[Event]) -> tuple[Self, list[Event]]:
        if self.stage is Stage.QUESTIONS and len(self.dealt_so_far()) == len(Question):
            pyramid = Tell.LAY_THE_PYRAMID() if self.setup.real_cards else Tell.PYRAMID()
            return replace(self, stage=Stage.PYRAMID), [*events, pyramid]
        if self.stage is Stage.PYRAMID and len(self.pyramid) == len(PYRAMID_SIPS):
            return self._board(events)
        return self, events

    # The bus

    def _board(self, events: list[Event]) -> tuple[Self, list[Event]]:
        """Most cards rides. A tie goes to the highest card held, and then to the earlier seat."""
        fullest = leaders(self.score())
        highest = leaders({p: max(map(_height, self.hands[p]), default=0) for p in fullest})
        rider = highest[0]
        if len(fullest) == 1:
            why = Tell.RIDES(rider, len(self.hands[rider]))
        elif len(highest) == 1:
            why = Tell.RIDES_ON_HIGH_CARD(rider, max(self.hands[rider], key=_height))
        else:
            why = Tell.RIDES_BY_SEAT(rider)
        fresh = replace(self.setup, seed=f"{self.setup.seed}/bus", top=()).deck()
        game = replace(self, stage=Stage.BUS, rider=rider, deck=fresh, seen=())
        return game, [*events, why, Tell.SHUFFLE() if self.setup.real_cards else Tell.ALL_ABOARD()]

    def _ride_on(self, card: Card, events: list[Event], *, right: bool) -> tuple[Self, list[Event]]:
        rider = str(self.rider)
        game = replace(
            self, ride=(*self.ride, card) if right else (), misses=self.misses + (not right)
        )
        if len(game.ride) == len(Question):
            return game._finish([*events, Tell.MADE_IT(rider, self.misses + 1)])
        if game._is_at_the_terminus():
            return game._finish([*events, Tell.END_OF_THE_LINE(rider)])
        if not right:
            last = game.misses == TRIES - 1 and self.rule(RIDE) == "ten"
            events.append(Tell.LAST_TRY() if last else Tell.START_AGAIN(game.misses + 1))
        return game, events

    def _is_at_the_terminus(self) -> bool:
        return not self.cards_left or (self.misses >= TRIES and self.rule(RIDE) == "ten")

    def _finish(self, events: list[Event]) -> tuple[Self, list[Event]]:
        winners = self.others(str(self.rider))
        game = replace(self, stage=Stage.OVER, call=None)
        return game, [*events, Tell.THE_REST_WIN(winners), GameOver(winners)]

    # What the night asks of it

    def answer(self, request: Command) -> list[Event]:
        up = self.awaits.player if self.awaits else None
        whose = request.value or up
        return [self._hand(player) for player in ((whose,) if whose else self.players)]

    def _hand(self, player: Player) -> News:
        cards = self.ride if player == self.rider else self.hands.get(player, ())
        return Tell.HAND(player, tuple(map(str, cards))) if cards else Tell.EMPTY_HAND(player)

    def skip(self) -> tuple[Self, list[Event]] | None:
        if self._giver():
            return self._give(None)
        if self.rider:
            return self._finish([Tell.GETS_OFF(self.rider)])
        if self.call or self.stage is Stage.PYRAMID:
            return None
        # They are still dealt their card: one the fewer would keep them off the bus.
        return self._called(Move(Request.PASS))

    def under(self, name: str, value: str) -> Self | None:
        game = super().under(name, value)
        return None if game and game._is_at_the_terminus() else game

    def doubt(self, move: Move) -> News | None:
        if move.intent not in (Call.CARD, Call.RANK):
            return None
        card = Card.parse(str(move.value))
        seen = card.suit and card in self.seen
        return Tell.SEEN_ALREADY(card) if seen else self.fifth_of_a_rank(card)

    def _unseen(self) -> tuple[Move, ...]:
        return each(Call.CARD, (card for card in DECK if card not in self.seen))

    def score(self) -> Mapping[Player, int]:
        return {player: len(self.hands[player]) for player in self.players}

    def standings(self) -> Mapping[Player, int]:
        shedding = self.stage is Stage.PYRAMID
        return {player: -cards for player, cards in self.score().items()} if shedding else {}

    def showing(self) -> Pile:
        return self.last_turned()

    def board(self) -> Board:
        if self.rider:
            to_come = (None,) * (len(Question) - len(self.ride))
            tries = self.misses + (bool(self.ride) or not self._is_at_the_terminus())
            return (Row(Show.BUS(self.rider, tries), self.ride + to_come),)
        hands = tuple(Row(Show.HAND(player), self.hands[player]) for player in self.players)
        if self.stage is Stage.QUESTIONS:
            return hands
        rows = [
            Row(Show.PYRAMID_ROW(sips), tuple(card for _, card in row), centred=True)
            for sips, row in groupby(zip_longest(PYRAMID_SIPS, self.pyramid), lambda at: at[0])
        ]
        return (*reversed(rows), *hands)

    def last_turned(self) -> Pile:
        return self.seen[-1:] or self.pyramid[-1:]

    def whats_left(self) -> list[Event]:
        if self.stage is Stage.QUESTIONS:
            return [Tell.QUESTIONS_LEFT(sum(len(Question) - n for n in self.score().values()))]
        if self.stage is Stage.PYRAMID:
            return [Tell.PYRAMID_LEFT(len(PYRAMID_SIPS) - len(self.pyramid))]
        by_tries = self.rule(RIDE) == "ten"
        return [
            Tell.TRIES_LEFT(TRIES - self.misses) if by_tries else Say.CARDS_LEFT(self.cards_left)
        ]

    def without(self, player: Player) -> Self:
        return self._left_by(player)[0]

    def parting(self, player: Player) -> list[Event]:
        return self._left_by(player)[1]

    def _left_by(self, player: Player) -> tuple[Self, list[Event]]:
        call = None if player == self._guesser() else self.call
        hands = {other: self.hands[other] for other in self.others(player)}
        game = replace(self, players=self.others(player), hands=hands, call=call)
        if player == self.rider:
            return game._finish([Tell.GETS_OFF(player)])
        return (game, []) if game._giver() else replace(game, to_give={})._next_stage([])
