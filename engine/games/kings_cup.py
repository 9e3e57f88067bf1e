"""Kings Cup: every rank has a rule, and whoever draws the fourth king drinks the cup."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from engine.board import Board, BoardLabels, Row
from engine.card_rules import OFF, CardRules, words_of
from engine.cards import Card, Pile
from engine.events import (
    Drink,
    Event,
    GameOver,
    Manner,
    Outcome,
    RuleWanted,
    Turned,
    Unit,
)
from engine.game import LENGTH, SPICE, Game, HouseRule, Setup, Style, Turn, picks
from engine.games.prompted import contest, penalty, read_out, who_drinks
from engine.intents import Call
from engine.made_rules import MadeRule
from engine.moves import AboutOne, Intent, Move, Pick, Rank, Trait
from engine.news import Audience, News, Topic
from engine.players import Player, Players
from engine.prompts import Cue, PromptKind, PromptWanted
from engine.topics import GameTopics, Plain, Say

SIPS = 1
WATERFALL_FIRST_SECONDS, WATERFALL_MOST_SECONDS = 2, 8  # and one more a seat
KINGS = 4

FIVE_SIX = HouseRule("five_six", ("social", "guys_girls"))
JACK = HouseRule("jack", ("never", "rule"))
LAST_KING = HouseRule("last_king", ("ends", "play_on"))

CARDS = CardRules(
    usual={
        "A": "waterfall",
        "2": "you",
        "3": "me",
        "4": "floor",
        "5": "thumb",
        "6": "social",
        "7": "heaven",
        "8": "mate",
        "9": "rhyme",
        "10": "categories",
        "J": "never",
        "Q": "questions",
        "K": "king",
    },
    choices=(
        *("waterfall", "you", "me", "floor", "thumb", "social", "heaven", "mate", "rhyme"),
        *("categories", "never", "questions", "rule", "guys", "girls", "dare", "likely", OFF),
    ),
    presets={
        FIVE_SIX.name: {
            "social": {"5": "thumb", "6": "social"},
            "guys_girls": {"5": "guys", "6": "girls"},
        },
        JACK.name: {"never": {"J": "never"}, "rule": {"J": "rule"}},
    },
)


class Open(StrEnum):
    """A card that waits for the table's word."""

    YOU = "you"
    MATE = "mate"
    RACE = "race"  # to the floor, or to heaven
    OWN = "own"  # the table plays it its own way
    RHYME = "rhyme"
    CATEGORY = "category"
    NEVER = "never"
    LIKELY = "likely"
    DARE = "dare"  # only until the night has found one


_PROMPTS = {
    Open.RHYME: PromptKind.RHYME,
    Open.CATEGORY: PromptKind.CATEGORY,
    Open.NEVER: PromptKind.NEVER,
    Open.LIKELY: PromptKind.LIKELY,
    Open.DARE: PromptKind.DARE,
}


class WhoIsMate(AboutOne):
    pass


class Ask(Intent):
    MATE = "who_is_mate", Trait.WHILE_PAUSED | Trait.ASIDE, WhoIsMate
    MASTER = "who_is_master", Trait.WHILE_PAUSED | Trait.ASIDE
    KINGS = "how_many_kings", Trait.WHILE_PAUSED | Trait.ASIDE


_ALSO = Audience.THE_TABLE_TOO
_ALL = Audience.EVERYONE  # anybody may have to drink for not knowing it


class Tell(GameTopics):
    DRAW = Topic[Player]("player")
    WHICH_CARD = Topic[Player]("player")

    WATERFALL = Topic[Card, Player]("card", "player", audience=_ALSO)
    YOU = Topic[Card]("card")
    ME = Topic[Card]("card")
    FLOOR = Topic[Card]("card", audience=_ALL)
    THUMB_MASTER = Topic[Card, Player]("card", "player", audience=_ALL)
    SOCIAL = Topic[Card]("card")
    GUYS = Topic[Card]("card", audience=_ALL)
    GIRLS = Topic[Card]("card", audience=_ALL)
    HEAVEN = Topic[Card]("card", audience=_ALL)
    MATE = Topic[Card]("card")
    RHYME = Topic[Card]("card")
    CATEGORIES = Topic[Card]("card")
    NEVER = Topic[Card]("card")
    DARE = Topic[Card]("card")
    LIKELY = Topic[Card]("card")
    MAKE_A_RULE = Topic[Card, Player]("card", "player", audience=_ALSO)
    QUESTION_MASTER = Topic[Card, Player]("card", "player", audience=_ALL)
    OFF = Topic[Card]("card")
    OWN_WORDS = Topic[Card, str]("card", "words", audience=_ALL)
    POUR = Topic[Player, int]("player", "kings")
    LAST_POUR = Topic[Player]("player")
    LAST_KING = Plain()
    CUP_IS_EMPTY = Plain()
    CUP_IS_LEFT = Plain()

    PICK = Topic[Player]("player")
    PICK_A_MATE = Topic[Player]("player")
    WHO_WAS_LAST = Plain()
    WHO_LOST = Plain()
    NEW_MATE = Topic[Player, Player]("player", "mate", audience=_ALSO)
    MATE_ALREADY = Topic[Player, Player]("player", "mate")
    NO_MATE_LEFT = Topic[Player]("player")
    MATES_TOO = Plain()

    MATES = Topic[Player, Players]("player", "mates")
    NO_MATE = Topic[Player]("player")
    NO_MATES = Plain()
    IS_THUMB_MASTER = Topic[Player]("player")
    IS_QUESTION_MASTER = Topic[Player]("player")
    NO_THUMB_MASTER = Plain()
    NO_QUESTION_MASTER = Plain()
    KINGS_OUT = Topic[int, int]("kings", "left")
    ALL_KINGS_OUT = Plain()


class Show(BoardLabels):
    KINGS = Topic[int, int]("kings", "all")
    THUMB_MASTER = Topic[Player]("player")
    QUESTION_MASTER = Topic[Player]("player")
    MATES = Topic[Player, Players]("player", "mates")


@dataclass(frozen=True, kw_only=True)
class KingsCup(Game):
    name = "kings-cup"
    fewest_players, most_players = 2, 20
    takes_latecomers = True
    house_rules = (FIVE_SIX, JACK, LAST_KING, SPICE, LENGTH)
    card_rules = CARDS
    requests = (*Ask, Call.PENALTY)
    intents = (Call.DRAW, Call.RANK, Call.NOBODY, Call.EVERYONE, Call.SWAP_CUE, *requests)
    topics, labels = Tell, Show

    up: Player  # the drawer, until their card is settled
    open: Open | None = None
    # Mates and masters are kept for someone who sits out, and count again when they are back.
    mates: Mapping[Player, Players] = field(default_factory=dict)  # who drinks when each does
    thumb_master: Player | None = None
    question_master: Player | None = None
    kings: Players = ()  # who drew each
    cue: Cue | None = None  # that the open card has brought

    @classmethod
    def start(cls, setup: Setup) -> tuple[Self, list[Event]]:
        return cls(setup=setup, players=setup.players, deck=setup.deck(), up=setup.players[0]), []

    def turn(self) -> Turn | None:
        drawer, anyone = self.up, (*picks(self.players), Call.NOBODY)
        # The drawer picks one player. Where the table judges, it may name several.
        match self.open:
            case Open.YOU:
                others = picks(self.others(drawer))
                return Turn(Tell.PICK(drawer), (*others, Call.NOBODY), drawer)
            case Open.MATE:
                unattached = picks(self._not_yet_mates())
                return Turn(Tell.PICK_A_MATE(drawer), (*unattached, Call.NOBODY), drawer)
            case Open.RACE:
                return Turn(Tell.WHO_WAS_LAST(), anyone, style=Style.NAMES)
            case Open.OWN:
                return Turn(Tell.WHO_LOST(), anyone, style=Style.NAMES, also=(Call.EVERYONE,))
            case Open() as card:
                return who_drinks(_PROMPTS[card], self.players, drawer)
        if not self.cards_left or (len(self.kings) >= KINGS and self.rule(LAST_KING) == "ends"):
            return None
        if self.setup.real_cards:
            return Turn(Tell.WHICH_CARD(drawer), self.any_rank_left(), drawer)
        return Turn(Tell.DRAW(drawer), (Call.DRAW,), drawer)

    def play(self, move: Move) -> tuple[Self, list[Event]]:
        match move:
            case Call.DRAW:
                return self._draw(self.deck[0])
            case Rank(rank):
                return self._draw(Card(rank))
            case Call.NOBODY:
                return self._next_player([Say.OKAY() if self.open is Open.MATE else Say.LET_OFF()])
            case Call.EVERYONE:
                return self._next_player(self._sips(*self.players))
            case Call.SWAP_CUE:
                return replace(self, cue=None), [Say.ANOTHER_CUE()]
            case Pick((mate,)) if self.open is Open.MATE:
                return self._take_a_mate(mate, [])
        return self._next_player([*self._outcomes(move.named), *self._sips(*move.named)])

    def _outcomes(self, named: Players) -> list[Event]:
        if self.open is Open.YOU:
            return [Outcome(self.up, None, against=named[0])]
        is_owning_up = self.open in (Open.NEVER, Open.LIKELY)  # which is no loss
        return [] if is_owning_up else contest(self.players, named)

    def _draw(self, card: Card) -> tuple[Self, list[Event]]:
        game = replace(self, deck=self.deck[1:], seen=(*self.seen, card))
        game, events = game._rule_of(card)
        return game, [Turned(card), *events]

    def _rule_of(self, card: Card) -> tuple[Self, list[Event]]:
        drawer, others = self.up, self.others(self.up)
        match rule := CARDS.under(self.setup.rules)[card.rank]:
            case "waterfall":
                return self._next_player([Tell.WATERFALL(card, drawer), *self._waterfall()])
            case "you" if len(others) == 1:
                return self._next_player([Tell.YOU(card), *self._sips(*others)])
            case "you":
                return replace(self, open=Open.YOU), [Tell.YOU(card)]
            case "me":
                return self._next_player([Tell.ME(card), *self._sips(drawer)])
            case "floor":
                return replace(self, open=Open.RACE), [Tell.FLOOR(card)]
            case "thumb":
                game = replace(self, thumb_master=drawer)
                return game._next_player([Tell.THUMB_MASTER(card, drawer)])
            case "social":
                return self._next_player([Tell.SOCIAL(card), *self._sips(*self.players)])
            case "guys" | "girls":
                # The host does not know who is which, so these go on nobody's tally.
                return self._next_player([(Tell.GUYS if rule == "guys" else Tell.GIRLS)(card)])
            case "heaven":
                return replace(self, open=Open.RACE), [Tell.HEAVEN(card)]
            case "mate" if not self._not_yet_mates():
                return self._next_player([Tell.MATE(card), Tell.NO_MATE_LEFT(drawer)])
            case "mate" if len(others) == 1:
                return self._take_a_mate(others[0], [Tell.MATE(card)])
            case "mate":
                return replace(self, open=Open.MATE), [Tell.MATE(card)]
            case "rhyme":
                return replace(self, open=Open.RHYME), [Tell.RHYME(card)]
            case "categories":
                return replace(self, open=Open.CATEGORY), [Tell.CATEGORIES(card)]
            case "never":
                return replace(self, open=Open.NEVER), [Tell.NEVER(card)]
            case "likely":
                return replace(self, open=Open.LIKELY), [Tell.LIKELY(card)]
            case "dare":
                return replace(self, open=Open.DARE), [Tell.DARE(card)]
            case "rule":
                game = replace(self, made_rules=(*self.made_rules, MadeRule(maker=drawer)))
                game, events = game._next_player([Tell.MAKE_A_RULE(card, drawer)])
                return game, [*events, RuleWanted(drawer)] if game.awaits else events
            case "questions":
                game = replace(self, question_master=drawer)
                return game._next_player([Tell.QUESTION_MASTER(card, drawer)])
            case "off":
                return self._next_player([Tell.OFF(card)])
        if words := words_of(rule):
            return replace(self, open=Open.OWN), [Tell.OWN_WORDS(card, words)]
        game = replace(self, kings=(*self.kings, drawer))
        return game._next_player(game._the_cup())

    def _waterfall(self) -> list[Event]:
        in_turn = enumerate(self.clockwise_from(self.up), WATERFALL_FIRST_SECONDS)
        return [
            Drink(player, Unit.SECONDS, min(seconds, WATERFALL_MOST_SECONDS), manner=Manner.IN_TURN)
            for seconds, player in in_turn
        ]

    def _the_cup(self) -> list[Event]:
        kings = len(self.kings)
        if kings < KINGS:
            return [Tell.LAST_POUR(self.up) if kings == KINGS - 1 else Tell.POUR(self.up, kings)]
        if kings > KINGS:
            return [Tell.CUP_IS_EMPTY()]  # a real deck, and the table insists
        return [Tell.LAST_KING(), Drink(self.up, Unit.GLASS, 1, manner=Manner.FROM_THE_CUP)]

    def _sips(self, *players: Player) -> list[Event]:
        """Their mates drink too, and their mates' mates, but nobody twice."""
        drinkers = list(players)
        for drinker in drinkers:  # it grows as the chain is followed
            drinkers += [mate for mate in self._mates_of(drinker) if mate not in drinkers]
        drinks: list[Event] = [Drink(drinker, Unit.SIPS, SIPS) for drinker in drinkers]
        return [Tell.MATES_TOO(), *drinks] if len(drinkers) > len(players) else drinks

    def _mates_of(self, player: Player) -> Players:
        return tuple(mate for mate in self.mates.get(player, ()) if mate in self.players)

    def _not_yet_mates(self) -> Players:
        return self.others(self.up, *self._mates_of(self.up))

    def _take_a_mate(self, mate: Player, events: list[Event]) -> tuple[Self, list[Event]]:
        mates = {**self.mates, self.up: (*self.mates.get(self.up, ()), mate)}
        return replace(self, mates=mates)._next_player([*events, Tell.NEW_MATE(self.up, mate)])

    def prompt_wanted(self) -> PromptWanted | None:
        kind = _PROMPTS.get(self.open) if self.open and not self.cue else None
        return PromptWanted({kind: 1}, self.clockwise_from(self.up)) if kind else None

    def given(self, cue: Cue | None) -> tuple[Self, list[Event]]:
        if not cue or self.open is Open.DARE:  # which the night times
            return self._next_player(read_out(cue) if cue else [])
        return replace(self, cue=cue), read_out(cue)

    def open_cue(self) -> Cue | None:
        return self.cue

    def toned_down(self) -> Self:
        return replace(self, cue=None) if self.cue and self.cue.prompt.is_cheeky else self

    def _next_player(self, events: list[Event]) -> tuple[Self, list[Event]]:
        game = replace(self, up=self.left_of(self.up), open=None, cue=None)
        if game.awaits:
            return game, events
        undrunk: list[Event] = [Tell.CUP_IS_LEFT()] if 0 < len(self.kings) < KINGS else []
        return game, [*events, *undrunk, GameOver(())]

    def answer(self, request: Move) -> list[Event]:
        match request:
            case WhoIsMate(player):
                return self._who_is_mate(player)
            case Ask.MASTER:
                return self._who_is_master()
            case Ask.KINGS if len(self.kings) < KINGS:
                return [Tell.KINGS_OUT(len(self.kings), KINGS - len(self.kings))]
            case Ask.KINGS:
                return [Tell.ALL_KINGS_OUT()]
        return penalty(self._sips(*(it for it in request.named if it in self.players)))

    def _who_is_mate(self, player: Player | None) -> list[Event]:
        """One microphone cannot tell whose "my" it is, so with no name it tells of everyone."""
        told: list[Event] = [
            Tell.MATES(leader, mates)
            for leader in self.players
            if (mates := self._mates_of(leader)) and player in (None, leader, *mates)
        ]
        return told or [Tell.NO_MATE(player) if player else Tell.NO_MATES()]

    def _who_is_master(self) -> list[Event]:
        question, thumb = self._masters()
        told = {
            "questions": Tell.IS_QUESTION_MASTER(question)
            if question
            else Tell.NO_QUESTION_MASTER(),
            "thumb": Tell.IS_THUMB_MASTER(thumb) if thumb else Tell.NO_THUMB_MASTER(),
        }
        in_play: list[Event] = [news for rule, news in told.items() if self._has_a_card_for(rule)]
        return in_play or [*told.values()]

    def _masters(self) -> tuple[Player | None, Player | None]:
        """Of questions and of the thumb, as far as they are in play."""
        masters = {"questions": self.question_master, "thumb": self.thumb_master}
        question, thumb = (
            master if master in self.players and self._has_a_card_for(rule) else None
            for rule, master in masters.items()
        )
        return question, thumb

    def _has_a_card_for(self, rule: str) -> bool:
        return rule in CARDS.under(self.setup.rules).values()

    def up_in_the_round(self) -> Player:
        return self.up

    def refusal(self, turn: Turn, move: Move) -> News | None:
        if self.open is Open.MATE and move.named and move.named[0] in self._mates_of(self.up):
            return Tell.MATE_ALREADY(self.up, move.named[0])
        return super().refusal(turn, move)

    def skip(self) -> tuple[Self, list[Event]]:
        return self._next_player([])

    def under(self, name: str, value: str) -> Self | None:
        game = super().under(name, value)
        return game if game and game.awaits else None

    def doubt(self, move: Move) -> News | None:
        return self.fifth_of_a_rank(Card(move.rank)) if isinstance(move, Rank) else None

    def score(self) -> Mapping[Player, int]:
        return {player: self.kings.count(player) for player in self.players}

    def showing(self) -> Pile:
        return self.seen[-1:]

    def showing_rule(self) -> News | None:
        rank, rules = self.seen[-1].rank if self.seen else None, CARDS.under(self.setup.rules)
        return Show.CARD_RULE(self.name, rank, rules[rank]) if rank else None

    def board(self) -> Board:
        question, thumb = self._masters()
        labels = [Show.KINGS(min(len(self.kings), KINGS), KINGS)]
        labels += [Show.QUESTION_MASTER(question)] if question else []
        labels += [Show.THUMB_MASTER(thumb)] if thumb else []
        labels += [Show.MATES(p, mates) for p in self.players if (mates := self._mates_of(p))]
        changed = CARDS.changed(self.setup.rules).items()
        cards = (Show.CARD_RULE(self.name, rank, rule) for rank, rule in changed)
        return tuple(map(Row, (*labels, Show.CARDS_LEFT(self.cards_left), *cards)))

    def without(self, player: Player) -> Self:
        game = replace(self, players=self.others(player))
        if player != self.up:
            return game
        if self.open in (None, Open.YOU, Open.MATE):
            return replace(game, up=self.left_of(player), open=None)
        # The table still has to settle their card, and then the turn goes to their left.
        return replace(game, up=self.players[self.players.index(player) - 1])

    def parting(self, player: Player) -> list[Event]:
        return [] if self.without(player).awaits else [GameOver(())]
