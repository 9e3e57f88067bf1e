"""What the night is waiting for, and all that may be said meanwhile."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Protocol

from engine.card_rules import RANK_OF_RULE
from engine.game import Style, Turn
from engine.intents import Answer, Request, Unlisted
from engine.moves import Intent, Move, Trait, Value
from engine.night import exchanges
from engine.night.dialogue import Confirm, ReadBack, WhatRule, WhichOne, WhoAsked
from engine.night.phases import phase_of
from engine.night.requests import live_requests
from engine.night.requests.house_rules import game_with_card_rules
from engine.night.state import Emergency, Night, Seating
from engine.players import Player, Players, Roster

Intents = tuple[Intent, ...]
_DRASTIC = tuple(request for request in Request if Trait.DRASTIC in request.traits)
_URGENT = tuple(request for request in Request if Trait.URGENT in request.traits)
_WITH_A_NAME = (Request.PLAY_GAME, Request.NO_ALCOHOL, Request.CLOTHES_ON, Request.GO_EASY)


class Meant(Hashable, Protocol):
    """A move, or the words that are yet to become one."""

    @property
    def intent(self) -> Intent: ...


@dataclass(frozen=True)
class Expectation:
    """For whoever reads the table's words, so it gives players by name."""

    turn: Turn
    intents: Intents  # where two share a phrase, the earlier wins
    need_hail: Intents = ()
    correctable: Intents = ()  # what may follow "I said"
    chained: Intents = ()  # what may come several to a breath
    urgent: Intents = ()  # heard without the host's name even in strict mode
    by_name: Intents = ()  # these need the host's name even when they are typed
    confidential: Intents = ()  # what would now answer a question about somebody's care
    game: str | None = None
    roster: Roster = field(default_factory=Roster)
    players: tuple[str, ...] = ()  # seated
    absent: tuple[str, ...] = ()  # known to the night, and not seated
    newcomer: str | None = None  # whose name may still be put right
    read_back: tuple[str, ...] = ()  # just named in a request for care, which may be put right
    asked_back: Move | None = None  # an answer that the host is unsure of having heard
    behind: Turn | None = None  # which that would answer
    is_held: bool = False  # nothing is played until a question about care has been answered
    wants_words: bool = False  # the host has asked for a rule, so any words may be the answer
    cards: Mapping[str, str] = field(default_factory=dict)  # each rank's rule, if it has one
    own_cards: tuple[str, ...] = ()  # the ranks whose rules the table has set by name
    # That of whoever is being asked, and then the table's, and then any other at the table.
    languages: tuple[str, ...] = ()
    table_language: str | None = None

    @property
    def answers(self) -> Intents:
        """To the host's question, and while it asks an answer back, to the question before."""
        behind = self.behind.intents if self.behind else ()
        return (*self.turn.intents, *behind, *[Request.MAKE_RULE] * self.wants_words)

    @property
    def wants_one_answer(self) -> bool:
        """While the table plays a round of rhymes, or of Spit, its words are not for the host."""
        is_a_question = self.turn.player is not None or Answer.YES in self.turn.intents
        is_talk = self.wants_words or self.turn.aloud
        is_a_choice = self.turn.style in (Style.PLAIN, Style.CALL) and not is_talk
        return is_a_question and is_a_choice

    def allows(self, moves: Sequence[Meant]) -> bool:
        """Can one speaker mean all of these? If not, somebody is heckling."""
        answers = [m.intent for m in dict.fromkeys(moves) if self._is_an_answer(m.intent)]
        if len(answers) < 2 or self.turn.style is Style.RUN:
            return True
        first, *rest = answers
        if first in self.turn.intents and len(rest) == 1 and rest[0] in self.turn.then:
            return True
        kinds = [intent for intent, _ in groupby(answers)]
        names_players = all(intent.takes is Value.PLAYER for intent in kinds)
        return self.takes_several_names and names_players and {*kinds[1:]} <= {*self.turn.then}

    def _is_an_answer(self, intent: Intent) -> bool:
        """Any number of requests may come in one breath, beside one answer."""
        is_a_request = isinstance(intent, Request) or intent.traits & (Trait.ASIDE | Trait.HAILED)
        return intent in self.turn.intents or not is_a_request

    @property
    def takes_several_names(self) -> bool:
        correcting = bool(self.read_back) and Answer.PICK_PLAYER not in self.turn.intents
        return self.turn.style is Style.NAMES or correcting


def awaited(night: Night) -> Turn:
    """The host's question if it has asked one, and otherwise its phase's."""
    return exchanges.turns(night)[-1]


def answerer(night: Night, turn: Turn) -> Player | None:
    """Whom the `awaited` turn is put to. None if it is the whole table."""
    match asked := night.question:
        case None if night.timer and not night.halt:
            return night.timer.players[0] if len(night.timer.players) == 1 else None
        case None | WhichOne():
            return turn.player
        case WhatRule(player):
            return player
        case Confirm(moves) if not isinstance(moves[0].intent, Request):
            return turn.player
    beneath = night.dialogue.newest(WhatRule)
    return beneath.player if beneath and isinstance(asked, Confirm) else None


def expectation(night: Night) -> Expectation:
    turns = exchanges.turns(night)
    turn, roster = turns[-1], night.table.roster
    game = night.game.name if night.game else None
    if night.over:
        return Expectation(turn, (), game=game, roster=roster, languages=night.languages[:1])
    behind = exchanges.turn_behind(night, turns)
    undone = night.deal.last_turn if night.deal and not night.stands_still else None
    instead = [i for i in undone.also if Trait.TAKES_BACK in i.traits] if undone else []
    requests = live_requests(night, phase_of(night).admits)
    if night.awaits_care:
        requests = [r for r in requests if Trait.ALWAYS in r.traits or Trait.ASIDE in r.traits]
    answers = _once(turn.intents, behind.intents, turn.also, exchanges.unasked(night), behind.also)
    intents = _once(answers, instead, requests, [Unlisted.HAIL])
    chained = _once(behind.intents, turn.intents if turn.style is not Style.PLAIN else ())
    if turn.style is Style.NAMES:  # "one for Ben and two for Cy"
        chained = _once(chained, (intent for intent in turn.also if intent.takes is Value.PLAYER))
    if isinstance(night.phase, Seating):
        chained = _once(chained, _WITH_A_NAME)
    newcomer, read_back = night.dialogue.newcomer, _read_back(night)
    names = [Answer.NAME] * bool(newcomer) + [Answer.PICK_PLAYER] * bool(read_back)
    about_help = isinstance(night.question, Confirm) and Request.EMERGENCY in night.question.moves
    stopped = isinstance(night.halt, Emergency) and not night.halt.earlier
    private = turn.question.private or behind.question.private
    asked_back = _asked_back(night, behind)
    with_cards = game_with_card_rules(night)
    rules = night.rules_of(with_cards.name) if with_cards else {}
    return Expectation(
        turn,
        intents,
        need_hail=_once(_needing_a_hail(night), (i for i in requests if Trait.HAILED in i.traits)),
        correctable=_once(turn.intents, undone.intents if undone else (), names),
        chained=_once((intent for intent in chained if intent in intents), turn.then),
        urgent=_once(_URGENT, turn.intents if about_help else ()),
        by_name=(Answer.RESUME,) if stopped else (),
        confidential=_once(
            (*turn.intents, Answer.PICK_PLAYER, Answer.NAME) if private else (),
            [Answer.PICK_PLAYER] * bool(night.dialogue.newest(ReadBack)),
        ),
        game=game,
        roster=roster,
        players=night.names,
        absent=night.absent_names,
        newcomer=roster.name(newcomer) if newcomer else None,
        read_back=roster.names_of(read_back),
        asked_back=asked_back,
        behind=behind if asked_back else None,
        is_held=night.awaits_care,
        wants_words=isinstance(night.question, WhatRule),
        cards=with_cards.card_rules.under(rules) if with_cards and with_cards.card_rules else {},
        own_cards=tuple(RANK_OF_RULE[name] for name in rules if name in RANK_OF_RULE),
        languages=tuple(
            dict.fromkeys((night.language_of(answerer(night, turn)), *night.languages))
        ),
        table_language=night.preferences.language,
    )


def _asked_back(night: Night, behind: Turn) -> Move | None:
    asked = night.question
    if not isinstance(asked, Confirm) or not asked.unsure or asked.moves[1:]:
        return None
    return asked.moves[0] if asked.moves[0].intent in behind.intents else None


def _read_back(night: Night) -> Players:
    asking, read_back = night.dialogue.newest(WhoAsked), night.dialogue.newest(ReadBack)
    named = (asking.suggested if asking else ()) or (read_back.move.players if read_back else ())
    return () if night.dialogue.newcomer else named


def _needing_a_hail(night: Night) -> Intents:
    in_earnest = night.mid_game or isinstance(night.halt, Emergency)
    return _DRASTIC if in_earnest else (Request.REMOVE_PLAYER,)


def _once(*groups: Iterable[Intent]) -> Intents:
    return tuple(dict.fromkeys(intent for group in groups for intent in group))
