"""S.T.A.C.K.S.: guess the dealer's card in three, and be the dealer when the deck runs out."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import ClassVar, Self

from engine.cards import DECK, RANKS, Card, Pile, height, ranks_gone
from engine.commands import Command, Move, Player
from engine.events import Drink, Event, GameOver, Hint, News, Turned, Unit, news
from engine.game import Game, Setup, Style, Turn, each, either, plus

DEALER_SECONDS = (15, 10, 5)  # for a hit on the first, second and third guess
CHANCE_MULTIPLE = 3
HITS_TO_PASS_THE_DECK = 3


class Stage(StrEnum):
    GUESS = "guess"
    CHANCE = "chance"
    ANSWER = "answer"  # this and the next two need a dealer with real cards
    SECOND_HINT = "second_hint"
    REVEAL = "reveal"
    VOTE = "vote"
    HANDS = "hands"
    OVER = "over"


@dataclass(frozen=True, kw_only=True)
class Stacks(Game):
    name = "stacks"
    fewest_players, most_players = 3, 20
    takes_latecomers = True
    house_rules: ClassVar = {
        "ace": ("low", "high"),
        "guesser": ("rotate", "left"),
        "streak": ("any", "first"),
    }

    dealer: Player
    guesser: Player
    stage: Stage = Stage.GUESS
    guesses: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()  # only those that the table has heard
    hits_in_a_row: int = 0
    misses: Mapping[Player, int] = field(default_factory=dict)
    seconds_drunk: Mapping[Player, int] = field(default_factory=dict)
    challenger: Player | None = None

    @classmethod
    def start(cls, setup: Setup) -> tuple[Self, list[Event]]:
        dealer, guesser = setup.players[:2]
        game = cls(
            setup=setup, players=setup.players, deck=setup.deck(), dealer=dealer, guesser=guesser
        )
        return game, [news("deals", player=dealer)]

    def turn(self) -> Turn | None:
        guesser, dealer = self.guesser, self.dealer
        match self.stage:
            case Stage.GUESS:
                question = news("guess_again" if self.guesses else "guess", player=guesser)
                return Turn(question, each("rank", self._possible() or RANKS), guesser, Style.CALL)
            case Stage.CHANCE:
                moves = either("take_chance", "decline_chance")
                return Turn(news("chance", player=guesser), moves, guesser)
            case Stage.ANSWER if len(self.guesses) == 1:
                moves = either("higher", "lower", "got_it")
                return Turn(news("first_answer", player=dealer), moves, dealer)
            case Stage.ANSWER:
                moves = either("got_it", "missed", "higher", "lower")
                return Turn(news("later_answer", player=dealer), moves, dealer)
            case Stage.SECOND_HINT:
                return Turn(news("second_hint", player=dealer), either("higher", "lower"), dealer)
            case Stage.REVEAL:
                moves = each("rank", self._possible() or RANKS)
                return Turn(news("reveal", player=dealer), moves, dealer)
            case Stage.VOTE:
                moves = (Move("yes"), *each("pick_player", self.players), Move("no"))
                return Turn(news("vote", player=self._nominee()), moves)
            case Stage.HANDS:
                pair = (self._nominee(), str(self.challenger))
                return Turn(news("show_of_hands", players=pair), each("pick_player", pair))
        return None

    def play(self, command: Command) -> tuple[Self, list[Event]]:
        value = str(command.value)
        match self.stage, command.intent:
            case Stage.GUESS, _:
                game = replace(self, guesses=(*self.guesses, value), stage=Stage.ANSWER)
                return (game, []) if self.setup.real_cards else game._answer(game._truth())
            case Stage.ANSWER, answer:
                return self._answer(answer)
            case Stage.CHANCE, "decline_chance":
                return self._give_up()
            case Stage.CHANCE, _ if self.setup.real_cards:
                return replace(self, stage=Stage.SECOND_HINT), []
            case Stage.CHANCE, _:
                return self._hint(self._truth())
            case Stage.SECOND_HINT, direction:
                return self._hint(direction)
            case Stage.REVEAL, _:
                return self._turn_over(Card(value))
            case Stage.VOTE, "no":
                return self, [news("name_another")]
            case Stage.VOTE, "pick_player" if value != self._nominee():
                return replace(self, stage=Stage.HANDS, challenger=value), []
        return self._finish(weakest=command.value or self._nominee())

    def _truth(self) -> str:
        gap = self._height(self.deck[0].rank) - self._height(self.guesses[-1])
        return "got_it" if gap == 0 else "higher" if gap > 0 else "lower"

    def _answer(self, answer: str) -> tuple[Self, list[Event]]:
        if answer == "got_it":
            return self._turn_over(self.deck[0] if self.deck else Card(self.guesses[-1]))
        if len(self.guesses) == 1:
            return self._hint(answer)
        if len(self.guesses) == 2:
            # No hint and no difference yet: either would give the card away.
            return replace(self, stage=Stage.CHANCE), [news("not_it")]
        return self._give_up()

    def _hint(self, direction: str) -> tuple[Self, list[Event]]:
        return replace(self, hints=(*self.hints, direction), stage=Stage.GUESS), [Hint(direction)]

    def _give_up(self) -> tuple[Self, list[Event]]:
        if self.setup.real_cards:
            return replace(self, stage=Stage.REVEAL), []
        return self._turn_over(self.deck[0])

    def _turn_over(self, card: Card) -> tuple[Self, list[Event]]:
        tries = len(self.guesses)
        difference = abs(self._height(card.rank) - self._height(self.guesses[-1]))
        if difference == 0:
            drink = Drink(self.dealer, Unit.SECONDS, DEALER_SECONDS[tries - 1])
            counts = tries == 1 or self.rule("streak") == "any"
            game = replace(self, hits_in_a_row=self.hits_in_a_row + 1 if counts else 0)
            topic = "first_time" if tries == 1 else "hit"
        else:
            multiple = CHANCE_MULTIPLE if tries == 3 else 1
            drink = Drink(self.guesser, Unit.SECONDS, difference * multiple)
            game = replace(self, hits_in_a_row=0, misses=plus(self.misses, self.guesser))
            topic = "one_off" if difference == 1 else "miss"
        game = replace(
            game,
            deck=self.deck[1:],
            seen=(*self.seen, card),
            seconds_drunk=plus(self.seconds_drunk, drink.player, drink.amount),
        )
        return game._next_card([Turned(card), news(topic, card=str(card)), drink])

    def _next_card(self, events: list[Event]) -> tuple[Self, list[Event]]:
        if self.hits_in_a_row == HITS_TO_PASS_THE_DECK:
            game = self._dealt_by(self.left_of(self.dealer))
            events.append(news("deck_passes", player=game.dealer))
        else:
            game = self._next_guesser()
        if len(self.seen) < len(DECK):
            return game, events
        return replace(game, stage=Stage.VOTE), [*events, news("last_dealer", player=game.dealer)]

    def _dealt_by(self, dealer: Player) -> Self:
        return replace(self, dealer=dealer, guesser=dealer, hits_in_a_row=0)._next_guesser()

    def _next_guesser(self) -> Self:
        guesser = self.left_of(self.guesser)
        if guesser == self.dealer or self.rule("guesser") == "left":
            guesser = self.left_of(self.dealer)
        return replace(self, guesser=guesser, stage=Stage.GUESS, guesses=(), hints=())

    def _nominee(self) -> Player:
        return max(self.players, key=lambda p: (self.score()[p], self.seconds_drunk.get(p, 0)))

    def _finish(self, weakest: Player) -> tuple[Self, list[Event]]:
        return replace(self, stage=Stage.OVER), [
            news("weakest", player=weakest),
            Drink(weakest, Unit.GLASS, len(self.players)),
            GameOver((self.dealer,)),
        ]

    def _height(self, rank: str) -> int:
        return height(rank, ace_high=self.rule("ace") == "high")

    def _fits(self, rank: str, guess: str, hint: str) -> bool:
        gap = self._height(rank) - self._height(guess)
        return gap > 0 if hint == "higher" else gap < 0

    def _possible(self) -> list[str]:
        """What the card can be, from nothing but what the table knows."""
        out = (*ranks_gone(self.seen), *self.guesses)
        clues = list(zip(self.guesses, self.hints, strict=False))
        return [r for r in RANKS if r not in out and all(self._fits(r, *clue) for clue in clues)]

    def doubt(self, move: Move) -> News | None:
        if move.intent == "got_it":
            return self.fifth_of_a_rank(Card(self.guesses[-1]))
        if move.intent in ("higher", "lower"):
            room = any(self._fits(rank, self.guesses[-1], move.intent) for rank in self._possible())
            return None if room else news("no_such_card")
        if move.intent == "rank" and move.value not in (self._possible() or RANKS):
            card = Card(str(move.value))
            return self.fifth_of_a_rank(card) or news("ruled_out", card=str(card))
        return None

    def score(self) -> Mapping[Player, int]:
        return {player: self.misses.get(player, 0) for player in self.players}

    def showing(self) -> Pile:
        return self.seen[-1:]

    def without(self, player: Player) -> Self:
        game = self
        if player == self.dealer:
            game = self._dealt_by(self.left_of(player))
        elif player == self.guesser:
            game = replace(self, guesser=self.left_of(player), guesses=(), hints=())
            if game.guesser == self.dealer:
                game = replace(game, guesser=self.left_of(self.dealer))
            game = replace(game, stage=Stage.GUESS)
        if len(self.seen) == len(DECK):
            game = replace(game, stage=Stage.VOTE, challenger=None)
        return replace(game, players=self.others(player))
