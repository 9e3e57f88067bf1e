"""Party Mix: no cards, and forty prompts. The host reads each one out, and then runs it."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

from engine.board import Board, BoardLabels, Row
from engine.cards import Pile
from engine.events import Drink, Event, GameOver, Unit
from engine.game import LENGTH, PROMPTS, SPICE, Game, Setup, Turn, plus
from engine.games.prompted import contest, penalty, read_out, who_drinks
from engine.intents import Call
from engine.made_rules import MadeRule
from engine.moves import Move, Pass
from engine.news import Topic
from engine.players import Player, Players
from engine.prompts import Cue, Prompt, PromptKind, PromptWanted
from engine.topics import GameTopics, Plain, Say

PROMPTS_A_GAME = 40
RULE_LASTS = 4, 8  # prompts, at least and at most
PENALTY_SIPS = 1
CONTESTS = PromptKind.DUEL, PromptKind.CATEGORY, PromptKind.RHYME  # owning up is no loss
HOW_OFTEN = {
    PromptKind.LIKELY: 6,
    PromptKind.NEVER: 6,
    PromptKind.TRUTH: 5,
    PromptKind.DARE: 5,
    PromptKind.DUEL: 3,
    PromptKind.CATEGORY: 3,
    PromptKind.RULE: 3,
    PromptKind.DRINK: 2,
    PromptKind.PROMPT: 2,
    PromptKind.RHYME: 1,
}


class Stage(StrEnum):
    BETWEEN = "between"  # prompts
    WANTING = "wanting"  # only until the night has found one
    OPEN = "open"  # it waits for the table's word
    OVER = "over"


class Tell(GameTopics):
    NEXT = Plain()
    ANSWER_OR_PASS = Topic[Player]("player")
    WHO_LOST = Plain()
    RULE_STANDS = Plain()
    RULE_LIFTED = Topic[Cue]("cue")
    RULES_LIFTED = Plain()
    PROMPTS_LEFT = Topic[int]("prompts")
    NO_PROMPTS = Plain()


class Show(BoardLabels):
    PROGRESS = Topic[int, int]("number", "all")


@dataclass(frozen=True, kw_only=True)
class PartyMix(Game):
    name = "party-mix"
    fewest_players, most_players = 2, 20
    takes_latecomers = True
    has_cards = False
    house_rules = (SPICE, PROMPTS, LENGTH)
    requests = (Call.PENALTY,)
    intents = (Call.DRAW, Call.NOBODY, Call.EVERYONE, Call.SWAP_CUE, Call.PENALTY)
    topics, labels = Tell, Show

    up: Player  # the next to be picked
    stage: Stage = Stage.BETWEEN
    number: int = 0  # of the latest prompt
    cue: Cue | None = None  # the latest, for as long as it is in sight
    last: Prompt | None = None  # the same, though it be out of sight
    picked: Mapping[Player, int] = field(default_factory=dict)  # how often

    @classmethod
    def start(cls, setup: Setup) -> tuple[Self, list[Event]]:
        setup = replace(setup, real_cards=False)
        return cls(setup=setup, players=setup.players, up=setup.players[0]), []

    def turn(self) -> Turn | None:
        if self.stage is Stage.OVER:
            return None
        if self.cue and self.stage is Stage.OPEN:
            return self._question(self.cue)
        # A drink that has been called can only be passed, and a dare is the night's to swap.
        can_swap = self.cue and self.cue.prompt.kind in (PromptKind.RULE, PromptKind.PROMPT)
        return Turn(Tell.NEXT(), (Call.DRAW,), also=(Call.SWAP_CUE,) if can_swap else ())

    def _question(self, cue: Cue) -> Turn:
        kind, first = cue.prompt.kind, next(iter(cue.players), self.up)
        if kind is PromptKind.TRUTH:
            moves = (Call.DRAW, Pass())
            return Turn(Tell.ANSWER_OR_PASS(first), moves, first, also=(Call.SWAP_CUE,), aloud=True)
        turn = who_drinks(kind, self._may_lose(), first)
        asked = Tell.WHO_LOST() if kind is PromptKind.DUEL else turn.question
        # A table that wants to move on need not name anybody.
        return replace(turn, question=asked, also=(Call.DRAW, Call.EVERYONE, *turn.also))

    def _may_lose(self) -> Players:
        cue = self.cue
        return cue.players[:2] if cue and cue.prompt.kind is PromptKind.DUEL else self.players

    def play(self, move: Move) -> tuple[Self, list[Event]]:
        match move:
            case Call.SWAP_CUE:
                return self._swapped(), [Say.ANOTHER_CUE()]
            case Call.DRAW:
                return self._next_prompt()
            case Pass():
                return self._settled([Say.OKAY()])
            case Call.NOBODY:
                return self._settled([*self._outcomes(()), Say.LET_OFF()])
        named = self._may_lose() if move is Call.EVERYONE else move.named
        return self._settled([*self._outcomes(named), *self._drinks(named)])

    def _outcomes(self, losers: Players) -> list[Event]:
        is_a_contest = self.cue and self.cue.prompt.kind in CONTESTS
        return contest(self._may_lose(), losers) if is_a_contest else []

    def _next_prompt(self) -> tuple[Self, list[Event]]:
        if self.prompts_left <= 0:
            return self._settled([])
        number = self.number + 1
        due = [rule for rule in self.made_rules if rule.lifted_at == number]
        game = replace(
            self._keeping(lambda rule: rule not in due), stage=Stage.WANTING, number=number
        )
        return game, [Tell.RULE_LIFTED(rule.cue) for rule in due if rule.cue]

    def _swapped(self) -> Self:
        """As if the last had not come: whoever it picked is still up."""
        game = replace(self._keeping(lambda rule: rule.cue != self.cue), stage=Stage.WANTING)
        player = next(iter(self.cue.players), None) if self.cue else None
        if not player or player not in self.players:
            return game
        return replace(game, up=player, picked=plus(self.picked, player, -1))

    def _keeping(self, is_kept: Callable[[MadeRule], bool]) -> Self:
        return replace(self, made_rules=tuple(filter(is_kept, self.made_rules)))

    def prompt_wanted(self) -> PromptWanted | None:
        if self.stage is not Stage.WANTING:
            return None
        return PromptWanted(HOW_OFTEN, self.clockwise_from(self.up), after=self.last)

    def given(self, cue: Cue | None) -> tuple[Self, list[Event]]:
        if not cue:
            return replace(self, stage=Stage.OVER), [Tell.NO_PROMPTS(), GameOver(())]
        game = replace(self, cue=cue, last=cue.prompt, stage=Stage.OPEN)
        if cue.players:
            game = replace(game, up=self.left_of(self.up), picked=plus(self.picked, self.up))
        game, events = game._run(cue)
        return game, [*read_out(cue), *events]

    def _run(self, cue: Cue) -> tuple[Self, list[Event]]:
        match cue.prompt.kind:
            case PromptKind.DARE:
                return replace(self, cue=None)._settled([])
            case PromptKind.DRINK:
                return self._settled(self._drinks(cue.players[:1]))
            case PromptKind.PROMPT:
                return replace(self, stage=Stage.BETWEEN), []
            case PromptKind.RULE:
                lasts = random.Random(f"{self.setup.seed}/{self.number}").randint(*RULE_LASTS)
                others = (rule for rule in self.made_rules if rule.cue != cue)
                rules = (*others, MadeRule(cue.prompt.text, None, cue, self.number + lasts))
                return replace(self, made_rules=rules, stage=Stage.BETWEEN), [Tell.RULE_STANDS()]
        return self, []

    def _drinks(self, players: Players) -> list[Event]:
        sips = self.cue.prompt.sips if self.cue else 0
        return [Drink(player, Unit.SIPS, sips) for player in players if sips] or [Say.OKAY()]

    def _settled(self, events: list[Event]) -> tuple[Self, list[Event]]:
        if self.prompts_left > 0:
            return replace(self, stage=Stage.BETWEEN), events
        lifted: list[Event] = [Tell.RULES_LIFTED()] if self.made_rules else []
        return replace(self, stage=Stage.OVER, made_rules=()), [*events, *lifted, GameOver(())]

    @property
    def length(self) -> int:
        return PROMPTS_A_GAME // (2 if self.rule(LENGTH) == "half" else 1)

    @property
    def prompts_left(self) -> int:
        return self.length - self.number

    # What the night asks of it

    def answer(self, request: Move) -> list[Event]:
        culprits = (player for player in request.named if player in self.players)
        return penalty([Drink(player, Unit.SIPS, PENALTY_SIPS) for player in culprits])

    def next_to_skip(self) -> Player:
        return self.up

    def skip(self) -> tuple[Self, list[Event]]:
        return replace(self, up=self.left_of(self.up)), []

    def toned_down(self) -> Self:
        game = self._keeping(lambda rule: not (rule.cue and rule.cue.prompt.is_cheeky))
        if not self.cue or not self.cue.prompt.is_cheeky:
            return game
        return game._swapped() if self.stage is Stage.OPEN else replace(game, cue=None)

    def under(self, name: str, value: str) -> Self | None:
        game = replace(self, setup=self.setup.under(name, value))
        return None if name == LENGTH.name and game.prompts_left <= 0 else game

    def up_in_the_round(self) -> Player:
        return self.up

    def whats_left(self) -> list[Event]:
        return [Tell.PROMPTS_LEFT(self.prompts_left)]

    def score(self) -> Mapping[Player, int]:
        return {player: self.picked.get(player, 0) for player in self.players}

    def showing(self) -> Pile:
        return ()

    def open_cue(self) -> Cue | None:
        return self.cue if self.stage is Stage.OPEN else None

    def showing_cue(self) -> Cue | None:
        return self.cue

    def board(self) -> Board:
        return (Row(Show.PROGRESS(self.number, self.length)),) if self.number else ()

    def without(self, player: Player) -> Self:
        """A rule or an open prompt that names them goes with them."""
        game = replace(
            self._keeping(lambda rule: not (rule.cue and player in rule.cue.players)),
            players=self.others(player),
            up=self.left_of(player) if player == self.up else self.up,
        )
        is_theirs = (cue := self.open_cue()) and player in cue.players
        return replace(game, stage=Stage.BETWEEN, cue=None) if is_theirs else game
