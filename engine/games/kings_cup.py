"""Kings Cup: every rank has a rule, and whoever draws the fourth king drinks the cup."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from engine.board import Board, BoardLabels, Row
from engine.cards import Card, Pile
from engine.events import Cued, Drink, Event, GameOver, Manner, Outcome, Turned, Unit
from engine.game import LENGTH, Game, HouseRule, Setup, Style, Turn, picks, plus
from engine.intents import Call
from engine.moves import AboutOne, AboutSeveral, Intent, Move, Pick, Rank, Trait
from engine.news import News, Topic
from engine.players import Player, Players
from engine.topics import GameTopics, Plain, Say

SIPS = 1
WATERFALL_FIRST_SECONDS, WATERFALL_MOST_SECONDS = 2, 8  # and one more a seat
KINGS = 4

FIVE_SIX = HouseRule("five_six", ("social", "guys_girls"))
JACK = HouseRule("jack", ("never", "rule"))
LAST_KING = HouseRule("last_king", ("ends", "play_on"))


class Open(StrEnum):
    """A card that waits for the table's word."""

    YOU = "you"
    MATE = "mate"
    RACE = "race"  # to the floor, or to heaven
    RHYME = "rhyme"
    CATEGORY = "category"
    NEVER = "never"


class Ruling(Intent):
    NOBODY = "nobody"
    EVERYONE = "everyone"


class WhoIsMate(AboutOne):
    pass


class Penalty(AboutSeveral):
    pass


class Ask(Intent):
    MATE = "who_is_mate", Trait.WHILE_PAUSED | Trait.ASIDE, WhoIsMate
    MASTER = "who_is_master", Trait.WHILE_PAUSED | Trait.ASIDE
    KINGS = "how_many_kings", Trait.WHILE_PAUSED | Trait.ASIDE
    PENALTY = "penalty", Trait.HAILED | Trait.SEVERAL, Penalty


_CUE = ("player", "cues", "seed", "number")


class Tell(GameTopics):
    DRAW = Topic[Player]("player")
    WHICH_CARD = Topic[Player]("player")

    WATERFALL = Topic[Player]("player")
    YOU = Plain()
    ME = Plain()
    FLOOR = Plain()
    THUMB_MASTER = Topic[Player]("player")
    SOCIAL = Plain()
    GUYS = Plain()
    GIRLS = Plain()
    HEAVEN = Plain()
    MATE = Plain()
    RHYME = Plain()
    CATEGORIES = Plain()
    NEVER = Plain()
    MAKE_A_RULE = Topic[Player]("player")
    QUESTION_MASTER = Topic[Player]("player")
    POUR = Topic[Player, int]("player", "kings")
    LAST_POUR = Topic[Player]("player")
    LAST_KING = Plain()
    CUP_IS_EMPTY = Plain()
    CUP_IS_LEFT = Plain()

    PICK = Topic[Player]("player")
    PICK_A_MATE = Topic[Player]("player")
    WHO_WAS_LAST = Plain()
    WHO_CANNOT_RHYME = Topic[Player, str, int, int](*_CUE, worded=("cue",))
    WHO_RUNS_DRY = Topic[Player, str, int, int](*_CUE, worded=("cue",))
    WHO_HAS = Topic[Player, str, int, int](*_CUE, worded=("cue",))
    LET_OFF = Plain()
    NEW_MATE = Topic[Player, Player]("player", "mate")
    NO_MATE_LEFT = Topic[Player]("player")
    MATES_TOO = Plain()
    PENALTY = Plain()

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
    house_rules = (FIVE_SIX, JACK, LAST_KING, LENGTH)
    requests = (*Ask,)
    intents = (Call.DRAW, Call.RANK, *Ruling, *Ask)
    cues = (Open.RHYME, Open.CATEGORY, Open.NEVER)
    topics, labels = Tell, Show

    up: Player  # the drawer, until their card is settled
    open: Open | None = None
    # Mates and masters are kept for someone who sits out, and count again when they are back.
    mates: Mapping[Player, Players] = field(default_factory=dict)  # who drinks when each does
    thumb_master: Player | None = None
    question_master: Player | None = None
    kings: Players = ()  # who drew each
    cues_given: Mapping[str, int] = field(default_factory=dict)  # tonight

    @classmethod
    def start(cls, setup: Setup) -> tuple[Self, list[Event]]:
        game = cls(setup=setup, players=setup.players, deck=setup.deck(), up=setup.players[0])
        return replace(game, cues_given=setup.cues_given), []

    def turn(self) -> Turn | None:
        drawer, anyone = self.up, (*picks(self.players), Ruling.NOBODY)
        # The drawer picks one player. Where the table judges, it may name several.
        match self.open:
            case Open.YOU:
                others = picks(self.others(drawer))
                return Turn(Tell.PICK(drawer), (*others, Ruling.NOBODY), drawer)
            case Open.MATE:
                unattached = picks(self._not_yet_mates())
                return Turn(Tell.PICK_A_MATE(drawer), (*unattached, Ruling.NOBODY), drawer)
            case Open.RACE:
                return Turn(Tell.WHO_WAS_LAST(), anyone, style=Style.NAMES)
            case Open.RHYME:
                return Turn(Tell.WHO_CANNOT_RHYME(*self._cue()), anyone, style=Style.NAMES)
            case Open.CATEGORY:
                return Turn(Tell.WHO_RUNS_DRY(*self._cue()), anyone, style=Style.NAMES)
            case Open.NEVER:
                moves = (*anyone, Ruling.EVERYONE)
                return Turn(Tell.WHO_HAS(*self._cue()), moves, style=Style.NAMES)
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
            case Ruling.NOBODY:
                return self._next_player([Say.OKAY() if self.open is Open.MATE else Tell.LET_OFF()])
            case Ruling.EVERYONE:
                return self._next_player(self._sips(*self.players))
            case Pick((mate,)) if self.open is Open.MATE:
                return self._take_a_mate(mate, [])
        return self._next_player([*self._outcomes(move.named), *self._sips(*move.named)])

    def _outcomes(self, named: Players) -> list[Outcome]:
        if self.open is Open.YOU:
            return [Outcome(self.up, None, against=named[0])]
        contest = self.open is not Open.NEVER  # owning up is no loss
        return [Outcome(player, player not in named) for player in self.players if contest]

    def _draw(self, card: Card) -> tuple[Self, list[Event]]:
        game = replace(self, deck=self.deck[1:], seen=(*self.seen, card))
        game, events = game._rule_of(card.rank)
        return game, [Turned(card), *events]

    def _rule_of(self, rank: str) -> tuple[Self, list[Event]]:
        drawer, others = self.up, self.others(self.up)
        match rank:
            case "A":
                return self._next_player([Tell.WATERFALL(drawer), *self._waterfall()])
            case "2" if len(others) == 1:
                return self._next_player([Tell.YOU(), *self._sips(*others)])
            case "2":
                return replace(self, open=Open.YOU), [Tell.YOU()]
            case "3":
                return self._next_player([Tell.ME(), *self._sips(drawer)])
            case "4":
                return replace(self, open=Open.RACE), [Tell.FLOOR()]
            case "5" | "6" if self.rule(FIVE_SIX) == "guys_girls":
                # The host does not know who is which, so these go on nobody's tally.
                return self._next_player([Tell.GUYS() if rank == "5" else Tell.GIRLS()])
            case "5":
                return replace(self, thumb_master=drawer)._next_player([Tell.THUMB_MASTER(drawer)])
            case "6":
                return self._next_player([Tell.SOCIAL(), *self._sips(*self.players)])
            case "7":
                return replace(self, open=Open.RACE), [Tell.HEAVEN()]
            case "8" if not self._not_yet_mates():
                return self._next_player([Tell.MATE(), Tell.NO_MATE_LEFT(drawer)])
            case "8" if len(others) == 1:
                return self._take_a_mate(others[0], [Tell.MATE()])
            case "8":
                return replace(self, open=Open.MATE), [Tell.MATE()]
            case "9":
                return self._offer(Open.RHYME, Tell.RHYME())
            case "10":
                return self._offer(Open.CATEGORY, Tell.CATEGORIES())
            case "J" if self.rule(JACK) == "rule":
                return self._next_player([Tell.MAKE_A_RULE(drawer)])
            case "J":
                return self._offer(Open.NEVER, Tell.NEVER())
            case "Q":
                game = replace(self, question_master=drawer)
                return game._next_player([Tell.QUESTION_MASTER(drawer)])
        game = replace(self, kings=(*self.kings, drawer))
        return game._next_player(game._the_cup())

    def _waterfall(self) -> list[Event]:
        seat = self.players.index(self.up)
        in_turn = enumerate(self.players[seat:] + self.players[:seat], WATERFALL_FIRST_SECONDS)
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

    def _offer(self, cues: Open, news: News) -> tuple[Self, list[Event]]:
        return replace(self, open=cues, cues_given=plus(self.cues_given, str(cues))), [
            news,
            Cued(cues),
        ]

    def _cue(self) -> tuple[Player, str, int, int]:
        cues = str(self.open)
        return self.up, cues, self.setup.night_seed, self.cues_given[cues] - 1

    def _next_player(self, events: list[Event]) -> tuple[Self, list[Event]]:
        game = replace(self, up=self.left_of(self.up), open=None)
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
        culprits = [player for player in request.named if player in self.players]
        return [Tell.PENALTY(), *self._sips(*culprits)] if culprits else []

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
        told = Tell.IS_QUESTION_MASTER(question) if question else Tell.NO_QUESTION_MASTER()
        if self.rule(FIVE_SIX) == "guys_girls":
            return [told]
        return [told, Tell.IS_THUMB_MASTER(thumb) if thumb else Tell.NO_THUMB_MASTER()]

    def _masters(self) -> tuple[Player | None, Player | None]:
        """Of questions and of the thumb, as far as they are in play."""
        question = self.question_master if self.question_master in self.players else None
        has_thumb = self.thumb_master in self.players and self.rule(FIVE_SIX) == "social"
        return question, self.thumb_master if has_thumb else None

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

    def board(self) -> Board:
        question, thumb = self._masters()
        labels = [Show.KINGS(min(len(self.kings), KINGS), KINGS)]
        labels += [Show.QUESTION_MASTER(question)] if question else []
        labels += [Show.THUMB_MASTER(thumb)] if thumb else []
        labels += [Show.MATES(p, mates) for p in self.players if (mates := self._mates_of(p))]
        return tuple(map(Row, (*labels, Show.CARDS_LEFT(self.cards_left))))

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
