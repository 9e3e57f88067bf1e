"""Act, ask or ignore: the one decision about what a sentence means, whether typed or spoken.

It weighs the chance that the reading is right against the harm if it is wrong.
"""

import math
from dataclasses import dataclass
from enum import StrEnum

from engine.intents import Request
from engine.moves import Trait
from engine.night import Expectation
from grammars.reading.reading import Ambiguous, NotNow, Reading, TakenBack, Understood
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


class Delivery(StrEnum):
    """How the words came."""

    ADDRESSED = "addressed"  # typed, or with the host's name
    TIMELY = "timely"  # overheard, soon after the host's question
    OVERHEARD = "overheard"
    MURMURED = "murmured"  # hardly above the room


_NEVER = math.inf
# For each stake and delivery: the chance from which the host acts, and from which it asks.
_CHANCES = {
    #                 ADDRESSED      TIMELY          OVERHEARD       MURMURED
    Stake.LISTED:    ((0.6, 0.2),    (0.8, 0.5),     (0.8, 0.62),    (_NEVER, 0.8)),
    Stake.ANSWER:    ((0.7, 0.4),    (0.8, 0.5),     (_NEVER, 0.62), (_NEVER, 0.8)),
    Stake.REQUEST:   ((0.8, 0.4),    (_NEVER, 0.6),  (_NEVER, 0.6),  (_NEVER, 0.8)),
    Stake.LESS:      ((0.85, 0.15),  (_NEVER, 0.6),  (_NEVER, 0.6),  (_NEVER, 0.7)),
    Stake.MORE:      ((_NEVER, 0.3), (_NEVER, 0.7),  (_NEVER, 0.7),  (_NEVER, 0.85)),
    Stake.SEVERAL:   ((0.97, 0.15),  (_NEVER, 0.6),  (_NEVER, 0.6),  (_NEVER, 0.8)),
    Stake.EMERGENCY: ((0.9, 0.05),   (0.95, 0.5),    (0.95, 0.5),    (0.95, 0.5)),
}  # fmt: skip
_SERVES_MORE = (Request.FULL_POURS, Request.DRINKS_AGAIN, Request.OF_AGE)
_HARD_TO_TAKE_BACK = (*_SERVES_MORE, Request.RENAME, Request.LANGUAGE)


@dataclass(frozen=True)
class Decision:
    verdict: Verdict
    reason: str  # docs/reference.md lists them


def decide(
    reading: Reading, expected: Expectation, delivery: Delivery, *, clear: bool = True
) -> Decision:
    """`clear` is false for speech that the recogniser could hardly make out."""
    if not isinstance(reading, Understood):
        return Decision(Verdict.IGNORE, reason_for_no_move(reading))
    stakes = _stakes(reading, expected)
    chances = [_CHANCES[stake][[*Delivery].index(delivery)] for stake in stakes]
    # The costliest part decides whether to act, and the most pressing whether to ask.
    act, stake = max(zip((act for act, _ in chances), stakes, strict=True))
    if reading.chance < min(ask for _, ask in chances):
        return Decision(Verdict.IGNORE, "unlikely")
    always_asked = stake if delivery is Delivery.ADDRESSED else "not_addressed"
    doubts = {
        "part_missed": reading.missed,
        "doubtful_value": reading.doubtful,
        "two_answers": not expected.allows(reading.moves),
        "unclear_sound": not clear,
        always_asked: act == _NEVER,
        "unsure": reading.chance < act,
    }
    doubt = next((reason for reason, holds in doubts.items() if holds), None)
    return Decision(Verdict.CONFIRM, doubt) if doubt else Decision(Verdict.ACCEPT, stake)


def reason_for_no_move(reading: Reading) -> str:
    match reading:
        case NotNow():
            return "later" if reading.later else "not_now"
        case TakenBack():
            return "taken_back"
        case Ambiguous():
            return "ambiguous"
    return "chatter"


def _stakes(reading: Understood, expected: Expectation) -> list[Stake]:
    intents = list(dict.fromkeys(move.intent for move in reading.moves))
    if not reading.in_own_words and not any(it in expected.turn.intents for it in intents):
        return [Stake.LISTED]
    if Request.EMERGENCY in intents:
        return [Stake.EMERGENCY]
    stakes = [Stake.SEVERAL] if reading.uneven or len(intents) > 1 else []
    for intent in intents:
        if Trait.CARE in intent.traits:
            stakes.append(Stake.LESS)
        elif intent in _HARD_TO_TAKE_BACK:
            stakes.append(Stake.MORE)
        elif intent in expected.turn.intents or reading.correction:
            stakes.append(Stake.ANSWER)
        else:
            stakes.append(Stake.REQUEST)
    return stakes
