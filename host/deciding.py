"""Act, ask or ignore: the one decision about what was said, whether typed or spoken.

It weighs the chance that a meaning is right against the harm if it is wrong. The chance has three
parts: that the words were said, how likely such words are on this occasion, and that they mean it.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.intents import Request, Unlisted
from engine.moves import Trait
from engine.night import Expectation
from grammars.meaning import Meaning, meanings_of
from grammars.reading.reading import (
    Ambiguous,
    Chatter,
    NotNow,
    Reading,
    TakenBack,
    Understood,
    meanings_in,
    sense_of,
)
from grammars.text import words
from host.heard import Verdict


class Stake(StrEnum):
    """What a mistake would cost."""

    LISTED = "listed"  # a template, word for word
    ANSWER = "answer"  # to the host's question. Undo is cheap
    REQUEST = "request"
    LESS = "serves_less"
    MORE = "serves_more"  # or a rename, or another language: hard to notice, or to take back
    SEVERAL = "several"  # requests, or one that sets players apart
    EMERGENCY = "emergency"


@dataclass(frozen=True)
class Chances:
    """From which the host acts, and from which it asks."""

    act: float
    ask: float  # about words that were typed, or said with its name
    ask_overheard: float


_NEVER = math.inf
CHANCES = {
    Stake.LISTED:    Chances(act=0.55,   ask=0.2,  ask_overheard=0.35),
    Stake.ANSWER:    Chances(act=0.7,    ask=0.4,  ask_overheard=0.4),
    Stake.REQUEST:   Chances(act=0.8,    ask=0.4,  ask_overheard=0.45),
    Stake.LESS:      Chances(act=0.85,   ask=0.15, ask_overheard=0.25),
    Stake.MORE:      Chances(act=_NEVER, ask=0.3,  ask_overheard=0.6),
    Stake.SEVERAL:   Chances(act=0.97,   ask=0.15, ask_overheard=0.5),
    Stake.EMERGENCY: Chances(act=0.9,    ask=0.05, ask_overheard=0.4),
}  # fmt: skip
GUESS_CHANCE = 0.08  # from which a lone voice is asked about by name. Mere noise has about 0.04
_LEAD_RATIO = 2.7  # to the next likeliest move, without which the host asks

# What the occasion says of some words, in natural log odds.
_CHOICE_ODDS = 1.6  # for a listed answer, divided by the root of the number on offer
_SECOND_TRY_ODDS = 1.0  # for what it asks back, said again. A speaker is often misheard alike
_REQUEST_ODDS = 1.5  # against a request of one word: "what?" is mostly chatter
_MURMUR_ODDS = 2.5  # against a voice that is hardly above the room
_MURMUR_FADES_DB = 5, 9  # since a crowd's own peaks lie on both sides of any one level

_SERVES_MORE = (Request.FULL_POURS, Request.DRINKS_AGAIN, Request.OF_AGE)
_HARD_TO_TAKE_BACK = (*_SERVES_MORE, Request.RENAME, Request.LANGUAGE)
_HELP, _HAIL = Meaning(Request.EMERGENCY), Meaning(Unlisted.HAIL)


@dataclass(frozen=True)
class Interpretation:
    """Words that may have been said, and what they would mean."""

    text: str
    reading: Reading
    chance: float = 1.0  # that the words were said


@dataclass(frozen=True)
class Occasion:
    """When and how the words came."""

    expected: Expectation
    is_timely: bool = True  # soon after the host's question
    rise_db: float = math.inf  # of the voice above the room
    is_a_lone_voice: bool = False  # all that was heard after the host had offered a choice


@dataclass(frozen=True)
class Decision:
    verdict: Verdict
    reason: str  # docs/reference.md lists them
    reading: Reading | None = None  # None if the host has nothing to say to it
    text: str = ""


def decide(interpretations: Sequence[Interpretation], occasion: Occasion) -> Decision:
    """The likeliest meaning that earns a reply. The interpretations are rivals."""
    meanings = _by_meaning(interpretations, occasion)
    readings = [reading for reading, _ in meanings]
    decisions = [_decided(reading, text, readings, occasion) for reading, text in meanings]
    if replies := sorted((it for it in decisions if it.reading), key=_precedence):
        return _with_any_care(*replies)
    if occasion.is_a_lone_voice and len(occasion.expected.turn.moves) > 1:
        return Decision(Verdict.CONFIRM, "not_made_out", Chatter())
    return decisions[0] if decisions else Decision(Verdict.IGNORE, "chatter")


def _precedence(decision: Decision) -> tuple[bool, ...]:
    """Help comes first, then care and a denial. The host's name alone comes nearly last."""
    moves, kind = meanings_in(decision.reading), type(decision.reading)
    return (
        _HELP not in moves,
        not _spares(moves),
        kind is not TakenBack,
        kind is Chatter,
        _HAIL in moves,
    )


def _with_any_care(first: Decision, *others: Decision) -> Decision:
    """A question about help takes along the opt-out that it has pushed aside."""
    if not isinstance(first.reading, Understood) or first.reading.moves != (_HELP,) or not others:
        return first
    care = [move for move in meanings_in(others[0].reading) if Trait.CARE in move.intent.traits]
    moves = (_HELP, *care) if first.verdict is Verdict.CONFIRM else (_HELP,)
    return replace(first, reading=replace(first.reading, moves=moves))


def _by_meaning(
    interpretations: Sequence[Interpretation], occasion: Occasion
) -> list[tuple[Reading, str]]:
    """Each meaning with its whole chance and its likeliest words, the likeliest first."""
    weighed = [(it, it.chance * math.exp(_prior_odds(it, occasion))) for it in interpretations]
    senses: dict[object, list[tuple[Interpretation, float]]] = defaultdict(list)
    for it, weight in sorted(weighed, key=lambda pair: -pair[1]):
        senses[_sense(it.reading)].append((it, weight))
    meanings = []
    for its in senses.values():
        # Words that are seldom meant for the host may still have been said, so no rival gains
        # by their handicap.
        rivals = sum(
            max(weight - it.chance, 0) for it, weight in weighed if (it, weight) not in its
        )
        total = 1 + rivals + sum(weight - it.chance for it, weight in its)
        chance = sum(it.reading.chance * weight for it, weight in its) / total
        meanings.append((replace(its[0][0].reading, chance=chance), its[0][0].text))
    return sorted(meanings, key=lambda meaning: -meaning[0].chance)


def _sense(reading: Reading) -> object:
    """Readings with one sense back each other.

    Every cry for help has the same, and a doubtful reading lends nothing to a sure one.
    """
    is_doubtful = isinstance(reading, Understood) and reading.doubtful
    return _HELP if _HELP in meanings_in(reading) else (sense_of(reading), is_doubtful)


def _prior_odds(interpretation: Interpretation, occasion: Occasion) -> float:
    """How much likelier these words are on this occasion than on any, in log odds."""
    reading, expected = interpretation.reading, occasion.expected
    moves, length = meanings_in(reading), max(len(words(interpretation.text)), 1)
    # Words that make no sense are read as chatter only where they may be a name that was asked for.
    is_an_answer = isinstance(reading, Chatter) or _is_an_answer(reading, expected)
    odds = 0.0
    # The host's name with more, or a whole sentence about care, is seldom heard by accident.
    if not (reading.hailed and moves != (_HAIL,)) and not (_spares(moves) and length > 2):
        odds -= _murmur_odds(occasion.rise_db) + (0 if is_an_answer else _REQUEST_ODDS / length**2)
    if isinstance(reading, Understood) and occasion.is_timely:
        if _is_said_again(reading, expected):
            odds += _SECOND_TRY_ODDS
        elif _is_on_offer(reading, expected) and not reading.in_own_words:
            # To say nothing is a choice too, where there is only one answer.
            odds += _CHOICE_ODDS / math.sqrt(max(len(expected.turn.moves), 2))
    return odds


def _murmur_odds(rise_db: float) -> float:
    least_db, most_db = _MURMUR_FADES_DB
    return _MURMUR_ODDS * min(max((most_db - rise_db) / (most_db - least_db), 0), 1)


def _decided(reading: Reading, text: str, rivals: list[Reading], occasion: Occasion) -> Decision:
    expected = occasion.expected
    if not isinstance(reading, Understood):
        is_heeded = reading.hailed or not isinstance(reading, NotNow)
        is_likely = reading.chance >= _least_to_ask([Stake.LISTED], reading)
        kept = reading if is_heeded and is_likely else None
        return Decision(Verdict.IGNORE, _reason_for_no_move(reading), kept, text)
    stakes = _stakes(reading, expected)
    # The costliest part decides whether to act, and the most pressing whether to ask.
    stake = max(stakes, key=lambda it: CHANCES[it].act) if reading.in_own_words else Stake.LISTED
    if reading.chance < _least_to_ask(stakes, reading) and not _is_a_guess(reading, occasion):
        return Decision(Verdict.IGNORE, "unlikely", text=text)
    needs_no_name = stake in (Stake.LISTED, Stake.EMERGENCY) or (
        stake is Stake.ANSWER and occasion.is_timely
    )
    is_close = any(_comes_close(rival, reading) for rival in rivals)
    doubts = {
        "part_missed": reading.missed,
        "doubtful_value": reading.doubtful,
        "two_answers": not expected.allows(reading.moves),
        "not_addressed": not reading.hailed and not needs_no_name,
        stake.value: CHANCES[stake].act == _NEVER,
        "unsure" if reading.in_own_words else "unclear_sound": reading.chance < CHANCES[stake].act,
        "close_call": is_close,
    }
    doubt = next((reason for reason, holds in doubts.items() if holds), None)
    # Nobody wants to be asked "did you say my name?". And the night takes a repeat for a yes.
    if doubt and (reading.moves == (_HAIL,) or (is_close and _is_said_again(reading, expected))):
        return Decision(Verdict.IGNORE, doubt, text=text)
    return Decision(Verdict.CONFIRM if doubt else Verdict.ACCEPT, doubt or stake, reading, text)


def _least_to_ask(stakes: list[Stake], reading: Reading) -> float:
    return min(CHANCES[it].ask if reading.hailed else CHANCES[it].ask_overheard for it in stakes)


def _comes_close(rival: Reading, reading: Understood) -> bool:
    """Is it another move, or a denial, and nearly as likely?"""
    is_another = isinstance(rival, TakenBack) or meanings_in(rival)[:1] not in (
        (),
        (_HAIL,),
        reading.moves[:1],
    )
    return is_another and rival.chance * _LEAD_RATIO > reading.chance


def _spares(moves: tuple[Meaning, ...]) -> bool:
    return any(move.intent.spares for move in moves)


def _is_said_again(reading: Understood, expected: Expectation) -> bool:
    asked = expected.asked_back
    return bool(asked and reading.moves == tuple(meanings_of(asked, expected.roster)))


def _is_a_guess(reading: Understood, occasion: Occasion) -> bool:
    """Is it worth naming, for want of anything better? A yes or a no is never guessed at."""
    may_be_named = Trait.NEVER_ASKED_BACK not in reading.moves[0].intent.traits
    is_on_offer = occasion.is_a_lone_voice and _is_on_offer(reading, occasion.expected)
    return is_on_offer and may_be_named and reading.chance >= GUESS_CHANCE


def _is_an_answer(reading: Reading, expected: Expectation) -> bool:
    if not isinstance(reading, Understood):
        return False
    return reading.correction or reading.moves[0].intent in expected.answers


def _is_on_offer(reading: Understood, expected: Expectation) -> bool:
    """Is it just one of the answers that the host has offered to choose from?"""
    first, *more = reading.moves
    return expected.wants_one_answer and first.intent in expected.turn.intents and not more


def _stakes(reading: Understood, expected: Expectation) -> list[Stake]:
    intents = list(dict.fromkeys(move.intent for move in reading.moves))
    if Request.EMERGENCY in intents:
        return [Stake.EMERGENCY]
    stakes = [Stake.SEVERAL] if reading.uneven or len(intents) > 1 else []
    for intent in intents:
        if Trait.CARE in intent.traits:
            stakes.append(Stake.LESS)
        elif intent in _HARD_TO_TAKE_BACK:
            stakes.append(Stake.MORE)
        elif intent in expected.answers or reading.correction:
            stakes.append(Stake.ANSWER if reading.in_own_words else Stake.LISTED)
        else:
            stakes.append(Stake.REQUEST)
    return stakes


def _reason_for_no_move(reading: Reading) -> str:
    match reading:
        case NotNow():
            return "later" if reading.later else "not_now"
        case TakenBack():
            return "taken_back"
        case Ambiguous():
            return "ambiguous"
    return "chatter"
