"""Act, ask or ignore: the one decision about what was said, whether typed or spoken.

It weighs the chance that a meaning is right against the harm if it is wrong. host/weighing.py
works out that chance.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.intents import Request
from engine.moves import Trait
from engine.night import Expectation
from grammars.reading.grammar import Grammar
from grammars.reading.reading import (
    Ambiguous,
    Chatter,
    NotNow,
    Reading,
    TakenBack,
    Understood,
    meanings_in,
    spares,
)
from host.heard import Heard, Verdict
from host.weighing import (
    HAIL,
    HELP,
    Interpretation,
    Occasion,
    by_meaning,
    is_on_offer,
    is_said_again,
)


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
    Stake.ANSWER:    Chances(act=0.8,    ask=0.4,  ask_overheard=0.4),
    Stake.REQUEST:   Chances(act=0.8,    ask=0.4,  ask_overheard=0.45),
    Stake.LESS:      Chances(act=0.8,    ask=0.15, ask_overheard=0.25),
    Stake.MORE:      Chances(act=_NEVER, ask=0.3,  ask_overheard=0.6),
    Stake.SEVERAL:   Chances(act=0.97,   ask=0.15, ask_overheard=0.5),
    Stake.EMERGENCY: Chances(act=0.9,    ask=0.05, ask_overheard=0.4),
}  # fmt: skip
GUESS_CHANCE = 0.08  # from which a lone voice is asked about by name. Mere noise has about 0.04
_LEAD_RATIO = 2.7  # to the next likeliest move, without which the host asks

_SERVES_MORE = (Request.FULL_POURS, Request.DRINKS_AGAIN, Request.OF_AGE)
_HARD_TO_TAKE_BACK = (*_SERVES_MORE, Request.RENAME, Request.LANGUAGE, Request.SPEAKS)


@dataclass(frozen=True)
class Decision:
    verdict: Verdict
    reason: str  # docs/reference.md lists them
    reading: Reading | None = None  # None if the host has nothing to say to it
    text: str = ""


def decide(interpretations: Sequence[Interpretation], occasion: Occasion) -> Decision:
    """The likeliest meaning that earns a reply. The interpretations are rivals."""
    meanings = by_meaning(interpretations, occasion)
    readings = [reading for reading, _ in meanings]
    decisions = [_decided(reading, text, readings, occasion) for reading, text in meanings]
    if replies := sorted((it for it in decisions if it.reading), key=_precedence):
        return _with_any_care(*replies)
    if occasion.is_a_lone_voice and len(occasion.expected.turn.moves) > 1:
        return Decision(Verdict.CONFIRM, "not_made_out", Chatter())
    unheeded = decisions[0] if decisions else Decision(Verdict.IGNORE, "chatter")
    if _is_owed_a_reply(interpretations):
        return replace(unheeded, reading=Chatter(hailed=True))
    return unheeded


def _is_owed_a_reply(interpretations: Sequence[Interpretation]) -> bool:
    """Was something said to the host, whatever it was? Its name alone waits for the rest."""
    for_the_host = (it for it in interpretations if it.reading.hailed)
    chance = sum(it.chance for it in for_the_host if meanings_in(it.reading) != (HAIL,))
    return chance >= CHANCES[Stake.LISTED].ask


def _precedence(decision: Decision) -> tuple[bool, ...]:
    """Help comes first, then care and a denial. The host's name alone comes nearly last."""
    moves, kind = meanings_in(decision.reading), type(decision.reading)
    return (
        HELP not in moves,
        not spares(decision.reading),
        kind is not TakenBack,
        kind is Chatter,
        HAIL in moves,
    )


def _with_any_care(first: Decision, *others: Decision) -> Decision:
    """A question about help takes along the opt-out that it has pushed aside."""
    if not isinstance(first.reading, Understood) or first.reading.moves != (HELP,) or not others:
        return first
    care = [move for move in meanings_in(others[0].reading) if Trait.CARE in move.intent.traits]
    moves = (HELP, *care) if first.verdict is Verdict.CONFIRM else (HELP,)
    return replace(first, reading=replace(first.reading, moves=moves))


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
    if reading.missed and not reading.hailed and {*stakes} == {Stake.REQUEST}:
        return Decision(Verdict.IGNORE, "part_missed", text=text)  # so it was probably talk
    needs_no_name = stake in (Stake.LISTED, Stake.EMERGENCY) or (
        stake is Stake.ANSWER and occasion.is_timely
    )
    only_asks = all(Trait.ASKS in move.intent.traits for move in reading.moves)
    least_to_act = CHANCES[Stake.LISTED if only_asks else stake].act
    is_close = any(_comes_close(rival, reading) for rival in rivals)
    doubts = {
        "part_missed": reading.missed,
        "doubtful_value": reading.doubtful,
        "two_answers": not expected.allows(reading.moves),
        "not_addressed": not reading.hailed and not needs_no_name,
        stake.value: CHANCES[stake].act == _NEVER,
        "unsure" if reading.in_own_words else "unclear_sound": reading.chance < least_to_act,
        "close_call": is_close,
    }
    doubt = next((reason for reason, holds in doubts.items() if holds), None)
    # Nobody wants to be asked "did you say my name?". And the night takes a repeat for a yes.
    if doubt and (reading.moves == (HAIL,) or (is_close and is_said_again(reading, expected))):
        return Decision(Verdict.IGNORE, doubt, text=text)
    return Decision(Verdict.CONFIRM if doubt else Verdict.ACCEPT, doubt or stake, reading, text)


def _least_to_ask(stakes: list[Stake], reading: Reading) -> float:
    return min(CHANCES[it].ask if reading.hailed else CHANCES[it].ask_overheard for it in stakes)


def _comes_close(rival: Reading, reading: Understood) -> bool:
    """Is it another move, or a denial, and nearly as likely?"""
    is_another = isinstance(rival, TakenBack) or meanings_in(rival)[:1] not in (
        (),
        (HAIL,),
        reading.moves[:1],
    )
    return is_another and rival.chance * _LEAD_RATIO > reading.chance


def _is_a_guess(reading: Understood, occasion: Occasion) -> bool:
    """Is it worth naming, for want of anything better? A yes or a no is never guessed at."""
    may_be_named = Trait.NEVER_ASKED_BACK not in reading.moves[0].intent.traits
    is_an_answer = occasion.is_a_lone_voice and is_on_offer(reading, occasion.expected)
    return is_an_answer and may_be_named and reading.chance >= GUESS_CHANCE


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


def judge_typed(line: str, grammar: Grammar, now: float) -> Heard:
    """A typed line is addressed to the host, but it may still be banter."""
    reading = grammar.read(line, typed=True, freely=True)
    assert reading
    decision = decide([Interpretation(line, reading)], Occasion(grammar.expected))
    reading = decision.reading or Chatter(hailed=True)
    return Heard(decision.verdict, now, now, reading, line, typed=True, reason=decision.reason)
