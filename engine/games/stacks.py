"""S.T.A.C.K.S.: guess the dealer's card in three, and be the dealer when the deck runs out."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import zip_longest
from typing import Self

from engine.board import Board, BoardLabels, Row
from engine.cards import DECK, RANKS, Card, Pile, height, ranks_gone
from engine.events import Drink, Event, GameOver, Hint, Outcome, Turned, Unit
from engine.game import LENGTH, Game, HouseRule, Setup, Style, Turn, picks, plus
from engine.intents import Answer, Call
from engine.moves import Intent, Move, Pick, Rank, Trait
from engine.news import News, Topic
from engine.players import Player, Players
from engine.topics import GameTopics, Plain

DEALER_SECONDS = (15, 10, 5)  # for a hit on the first, second and third guess
CHANCE_MULTIPLE = 3
HITS_TO_PASS_THE_DECK = 3

ACE = HouseRule("ace", ("low", "high"))
GUESSER = HouseRule("guesser", ("rotate", "left"))
STREAK = HouseRule("streak", ("any", "first"))


class Stage(StrEnum):
    GUESS = "guess"
    CHANCE = "chance"
    ANSWER = "answer"  # this and the next two need a dealer with real cards
    SECOND_HINT = "second_hint"
    REVEAL = "reveal"
    VOTE = "vote"
    HANDS = "hands"
    OVER = "over"


class Chance(Intent):
    TAKE = "take_chance"
    DECLINE = "decline_chance", Trait.NEVER_ASKED_BACK


class Dealer(Intent):
    GOT_IT = "got_it"
    MISSED = "missed"


class Tell(GameTopics):
    DEALS = Topic[Player]("player")
    GUESS = Topic[Player]("player")
    GUESS_AGAIN = Topic[Player]("player")
    GUESS_A_NEW_CARD = Topic[Player]("player")
    NOT_IT = Plain()
    CHANCE = Topic[Player]("player")
    FIRST_TIME = Topic[Card]("card")
    HIT = Topic[Card]("card")
    MISS = Topic[Card]("card")
    ONE_OFF = Topic[Card]("card")
    DECK_PASSES = Topic[Player]("player")
    RULED_OUT = Topic[Card]("card")
    NO_SUCH_CARD = Plain()
    FIRST_ANSWER = Topic[Player]("player")
    LATER_ANSWER = Topic[Player]("player")
    SECOND_HINT = Topic[Player]("player")
    REVEAL = Topic[Player]("player")
    LAST_DEALER = Topic[Player]("player")
    VOTE = Topic[Player]("player")
    NAME_ANOTHER = Plain()
    SHOW_OF_HANDS = Topic[Players]("players")
    WEAKEST = Topic[Player]("player")


class Show(BoardLabels):
    DEALER = Topic[Player]("player")
    HIGHER_THAN = Topic[str]("card")
    LOWER_THAN = Topic[str]("card")
    GUESSED = Topic[str]("card")
    HITS_IN_A_ROW = Topic[int, int]("hits", "needed")


@dataclass(frozen=True, kw_only=True)
class Stacks(Game):
    name = "stacks"
    fewest_players, most_players = 3, 20
    takes_latecomers = True
    house_rules = (ACE, GUESSER, STREAK, LENGTH)
    intents = (Call.RANK, *Chance, Call.HIGHER, Call.LOWER, *Dealer)
    topics, labels = Tell, Show

    dealer: Player
    guesser: Player
    stage: Stage = Stage.GUESS
    guesses: tuple[str, ...] = ()
    hints: tuple[Intent, ...] = ()  # only those that the table has heard
    hits_in_a_row: int = 0
    misses: Mapping[Player, int] = field(default_factory=dict)
    seconds_drunk: Mapping[Player, int] = field(default_factory=dict)
    challenger: Player | None = None
    redrawn: bool = False  # the last card went under the deck, unguessed

    @classmethod
    def start(cls, setup: Setup) -> tuple[Self, list[Event]]:
        dealer, guesser = setup.players[:2]
        game = cls(
            setup=setup, players=setup.players, deck=setup.deck(), dealer=dealer, guesser=guesser
        )
        return game, [Tell.DEALS(dealer)]

    def turn(self) -> Turn | None:
        guesser, dealer = self.guesser, self.dealer
        moves: tuple[Move, ...]
        match self.stage:
            case Stage.GUESS:
                first = Tell.GUESS_A_NEW_CARD if self.redrawn else Tell.GUESS
                question = Tell.GUESS_AGAIN(guesser) if self.guesses else first(guesser)
                moves = tuple(map(Rank, self._possible() or RANKS))
                return Turn(question, moves, guesser, Style.CALL)
            case Stage.CHANCE:
                moves = (Chance.TAKE, Chance.DECLINE)
                return Turn(Tell.CHANCE(guesser), moves, guesser)
            case Stage.ANSWER if len(self.guesses) == 1:
                moves = (Call.HIGHER, Call.LOWER, Dealer.GOT_IT)
                return Turn(Tell.FIRST_ANSWER(dealer), moves, dealer)
            case Stage.ANSWER:
                moves = (Dealer.GOT_IT, Dealer.MISSED, Call.HIGHER, Call.LOWER)
                return Turn(Tell.LATER_ANSWER(dealer), moves, dealer, then=(Call.RANK,))
            case Stage.SECOND_HINT:
                moves = (Call.HIGHER, Call.LOWER)
                return Turn(Tell.SECOND_HINT(dealer), moves, dealer)
            case Stage.REVEAL:
                moves = tuple(map(Rank, self._possible() or RANKS))
                return Turn(Tell.REVEAL(dealer), moves, dealer)
            case Stage.VOTE:
                moves = (Answer.YES, *picks(self.players), Answer.NO)
                return Turn(Tell.VOTE(self._nominee()), moves)
            case Stage.HANDS if self.challenger:
                pair = (self._nominee(), self.challenger)
                return Turn(Tell.SHOW_OF_HANDS(pair), picks(pair))
        return None

    def play(self, move: Move) -> tuple[Self, list[Event]]:
        match self.stage, move:
            case Stage.GUESS, Rank(rank):
                game = replace(self, guesses=(*self.guesses, rank), stage=Stage.ANSWER)
                return (game, []) if self.setup.real_cards else game._answer(game._truth())
            case Stage.ANSWER, answer:
                return self._answer(answer.intent)
            case Stage.CHANCE, Chance.DECLINE:
                return self._give_up()
            case Stage.CHANCE, _ if self.setup.real_cards:
                return replace(self, stage=Stage.SECOND_HINT), []
            case Stage.CHANCE, _:
                return self._hint(self._truth())
            case Stage.SECOND_HINT, direction:
                return self._hint(direction.intent)
            case Stage.REVEAL, Rank(rank):
                return self._turn_over(Card(rank))
            case Stage.VOTE, Answer.NO:
                return self, [Tell.NAME_ANOTHER()]
            case Stage.VOTE, Pick((player,)) if player != self._nominee():
                return replace(self, stage=Stage.HANDS, challenger=player), []
        return self._finish(weakest=next(iter(move.named), self._nominee()))

    def _truth(self) -> Intent:
        gap = self._height(self.deck[0].rank) - self._height(self.guesses[-1])
        return Dealer.GOT_IT if gap == 0 else Call.HIGHER if gap > 0 else Call.LOWER

    def _answer(self, answer: Intent) -> tuple[Self, list[Event]]:
        if answer is Dealer.GOT_IT:
            return self._turn_over(self.deck[0] if self.deck else Card(self.guesses[-1]))
        if len(self.guesses) == 1:
            return self._hint(answer)
        if len(self.guesses) == 2:
            # No hint and no difference yet: either would give the card away.
            return replace(self, stage=Stage.CHANCE), [Tell.NOT_IT()]
        return self._give_up()

    def _hint(self, direction: Intent) -> tuple[Self, list[Event]]:
        return replace(self, hints=(*self.hints, direction), stage=Stage.GUESS), [
            Hint(direction, self.guesser)
        ]

    def _give_up(self) -> tuple[Self, list[Event]]:
        if self.setup.real_cards:
            return replace(self, stage=Stage.REVEAL), []
        return self._turn_over(self.deck[0])

    def _turn_over(self, card: Card) -> tuple[Self, list[Event]]:
        tries = len(self.guesses)
        difference = abs(self._height(card.rank) - self._height(self.guesses[-1]))
        if difference == 0:
            drink = Drink(self.dealer, Unit.SECONDS, DEALER_SECONDS[tries - 1])
            counts = tries == 1 or self.rule(STREAK) == "any"
            game = replace(self, hits_in_a_row=self.hits_in_a_row + 1 if counts else 0)
            topic = Tell.FIRST_TIME if tries == 1 else Tell.HIT
            one_in = self.one_in([card.rank], of=[card.rank, *self._possible()])
        else:
            multiple = CHANCE_MULTIPLE if tries == 3 else 1
            drink = Drink(self.guesser, Unit.SECONDS, difference * multiple)
            game = replace(self, hits_in_a_row=0, misses=plus(self.misses, self.guesser))
            topic = Tell.ONE_OFF if difference == 1 else Tell.MISS
            one_in = 1
        game = replace(
            game,
            deck=self.deck[1:],
            seen=(*self.seen, card),
            seconds_drunk=plus(self.seconds_drunk, drink.player, drink.amount),
        )
        outcome = Outcome(self.guesser, difference == 0, one_in, against=self.dealer)
        return game._next_card([Turned(card), topic(card), outcome, drink])

    def _next_card(self, events: list[Event]) -> tuple[Self, list[Event]]:
        if self.hits_in_a_row == HITS_TO_PASS_THE_DECK:
            game = self._dealt_by(self.left_of(self.dealer))
            events.append(Tell.DECK_PASSES(game.dealer))
        else:
            game = self._next_guesser()
        if self.cards_left:
            return game, events
        return replace(game, stage=Stage.VOTE), [*events, Tell.LAST_DEALER(game.dealer)]

    def _dealt_by(self, dealer: Player) -> Self:
        return replace(self, dealer=dealer, guesser=dealer, hits_in_a_row=0)._next_guesser()

    def _next_guesser(self) -> Self:
        guesser = self.left_of(self.guesser)
        if guesser == self.dealer or self.rule(GUESSER) == "left":
            guesser = self.left_of(self.dealer)
        return replace(
            self, guesser=guesser, stage=Stage.GUESS, guesses=(), hints=(), redrawn=False
        )

    def _nominee(self) -> Player:
        return max(self.players, key=lambda p: (self.score()[p], self.seconds_drunk.get(p, 0)))

    def _finish(self, weakest: Player) -> tuple[Self, list[Event]]:
        return replace(self, stage=Stage.OVER), [
            Tell.WEAKEST(weakest),
            Drink(weakest, Unit.GLASS, len(self.players)),
            GameOver((self.dealer,)),
        ]

    def _height(self, rank: str) -> int:
        return height(rank, ace_high=self.rule(ACE) == "high")

    def _fits(self, rank: str, guess: str, hint: Intent) -> bool:
        gap = self._height(rank) - self._height(guess)
        return gap > 0 if hint is Call.HIGHER else gap < 0

    def _possible(self) -> list[str]:
        """What the card can be, from nothing but what the table knows."""
        out = (*ranks_gone(self.seen), *self.guesses)
        clues = list(zip(self.guesses, self.hints, strict=False))
        return [r for r in RANKS if r not in out and all(self._fits(r, *clue) for clue in clues)]

    def skip(self) -> tuple[Self, list[Event]] | None:
        if self.stage not in (Stage.GUESS, Stage.CHANCE):
            return None
        return self._handed_on(self._to_the_next_guesser()), []

    def up_in_the_round(self) -> Player | None:
        return self.guesser

    def in_seat_order(self) -> Self:
        """The dealer has no turn, so a round of guesses may begin with whoever has moved."""
        fixed = self.rule(GUESSER) == "left"
        is_fresh = self.stage is Stage.GUESS and not self.guesses
        if not fixed and not (is_fresh and self.guesser == self.others(self.dealer)[0]):
            return super().in_seat_order()
        game = replace(self, players=self.clockwise_from(self.players[0]), new_seats=())
        last = self.others(self.dealer)[-1]
        if self.seen and game.others(self.dealer)[0] == last:  # who has only just guessed
            game = replace(game, players=game.clockwise_from(game.left_of(last)))
        first = game.left_of(self.dealer) if fixed else game.others(self.dealer)[0]
        return replace(game, guesser=first) if is_fresh else game

    def under(self, name: str, value: str) -> Self | None:
        game = super().under(name, value)
        hints_mislead = name == ACE.name and value != self.rule(ACE) and self.guesses
        return self._handed_on(game) if game and hints_mislead else game

    def _to_the_next_guesser(self) -> Self:
        guesser = self.left_of(self.guesser)
        return replace(self, guesser=self.left_of(guesser) if guesser == self.dealer else guesser)

    def _handed_on(self, game: Self) -> Self:
        """Guessing starts over. A card that has been guessed at goes under the deck, or the next
        guesser would have its hints for nothing."""
        game = replace(game, stage=Stage.GUESS, guesses=(), hints=())
        if not self.guesses or len(self.seen) == len(DECK) - 1:
            return game
        return replace(game, deck=self.deck[1:] + self.deck[:1], redrawn=True)

    def whos_dealing(self) -> Player:
        return self.dealer

    def doubt(self, move: Move) -> News | None:
        if move.intent is Dealer.GOT_IT:
            return self.fifth_of_a_rank(Card(self.guesses[-1]))
        if move.intent in (Call.HIGHER, Call.LOWER):
            room = any(self._fits(rank, self.guesses[-1], move.intent) for rank in self._possible())
            return None if room else Tell.NO_SUCH_CARD()
        if isinstance(move, Rank) and move.rank not in (self._possible() or RANKS):
            card = Card(move.rank)
            return self.fifth_of_a_rank(card) or Tell.RULED_OUT(card)
        return None

    def score(self) -> Mapping[Player, int]:
        return {player: self.misses.get(player, 0) for player in self.players}

    def showing(self) -> Pile:
        return self.seen[-1:]

    def board(self) -> Board:
        clues: dict[Intent, Topic[str]] = {
            Call.HIGHER: Show.HIGHER_THAN,
            Call.LOWER: Show.LOWER_THAN,
        }
        labels = [Show.DEALER(self.dealer)]
        for guess, hint in zip_longest(self.guesses, self.hints):
            labels.append(clues.get(hint, Show.GUESSED)(guess))
        if self.hits_in_a_row:
            labels.append(Show.HITS_IN_A_ROW(self.hits_in_a_row, HITS_TO_PASS_THE_DECK))
        return (*map(Row, labels), *super().board())

    def without(self, player: Player) -> Self:
        game = self
        if player == self.dealer:
            game = self._handed_on(self._dealt_by(self.left_of(player)))
        elif player == self.guesser:
            game = self._handed_on(self._to_the_next_guesser())
        if not self.cards_left:
            game = replace(game, stage=Stage.VOTE, challenger=None)
        return replace(game, players=self.others(player))
