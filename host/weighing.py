"""How likely each meaning is, among all that may have been said.

A meaning's chance has three parts: that the words were said, how likely such words are on this
occasion, and that they mean it.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.intents import Request, Unlisted
from engine.night import Expectation
from grammars.meaning import Meaning, meanings_of
from grammars.reading.own_words import without_own_words
from grammars.reading.reading import Chatter, Reading, Understood, meanings_in, spares
from grammars.text import words

# What the occasion says of some words, in natural log odds.
_CHOICE_ODDS = 1.6  # for a listed answer, divided by the root of the number on offer
_SECOND_TRY_ODDS = 1.0  # for what it asks back, said again. A speaker is often misheard alike
_REQUEST_ODDS = 1.5  # against a request of one word: "what?" is mostly chatter
_MURMUR_ODDS = 2.5  # against a voice that is hardly above the room
_MURMUR_FADES_DB = 5, 9  # since a crowd's own peaks lie on both sides of any one level

HELP, HAIL = Meaning(Request.EMERGENCY), Meaning(Unlisted.HAIL)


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
class _Weighed:
    interpretation: Interpretation
    weight: float  # its chance, times what the occasion says of such words

    @property
    def gain(self) -> float:
        return self.weight - self.interpretation.chance


def by_meaning(
    interpretations: Sequence[Interpretation], occasion: Occasion
) -> list[tuple[Reading, str]]:
    """Each meaning with its whole chance and its likeliest words, the likeliest first."""
    weighed = [
        _Weighed(it, it.chance * math.exp(_prior_odds(it, occasion))) for it in interpretations
    ]
    senses: dict[object, list[_Weighed]] = defaultdict(list)
    for each in sorted(weighed, key=lambda it: -it.weight):
        senses[_sense(each.interpretation.reading)].append(each)
    meanings = [_pooled(its, [it for it in weighed if it not in its]) for its in senses.values()]
    return sorted(meanings, key=lambda meaning: -meaning[0].chance)


def _pooled(backers: list[_Weighed], rivals: list[_Weighed]) -> tuple[Reading, str]:
    """The backers' share of all the weight, which was 1 before the occasion was allowed for.

    Words that are seldom meant for the host may still have been said, so a rival's handicap is no
    gain to this meaning.
    """
    total = 1 + sum(it.gain for it in backers) + sum(max(it.gain, 0) for it in rivals)
    chance = sum(it.interpretation.reading.chance * it.weight for it in backers) / total
    likeliest = backers[0].interpretation
    return replace(likeliest.reading, chance=chance), likeliest.text


def _sense(reading: Reading) -> object:
    """Readings with one sense back each other.

    Every cry for help has the same, and so has every spelling of a player's own words, which are
    read back. A doubtful reading lends nothing to a sure one.
    """
    moves = tuple(map(without_own_words, meanings_in(reading)))
    is_doubtful = isinstance(reading, Understood) and reading.doubtful
    return HELP if HELP in moves else (moves or type(reading), is_doubtful)


def _prior_odds(interpretation: Interpretation, occasion: Occasion) -> float:
    """How much likelier these words are on this occasion than on any, in log odds."""
    reading, expected = interpretation.reading, occasion.expected
    moves, length = meanings_in(reading), max(len(words(interpretation.text)), 1)
    # Words that make no sense are read as chatter only where they may be a name that was asked for.
    is_an_answer = isinstance(reading, Chatter) or _is_an_answer(reading, expected)
    odds = 0.0
    # The host's name with more, or a whole sentence about care, is seldom heard by accident.
    if not (reading.hailed and moves != (HAIL,)) and not (spares(reading) and length > 2):
        odds -= _murmur_odds(occasion.rise_db) + (0 if is_an_answer else _REQUEST_ODDS / length**2)
    if isinstance(reading, Understood) and occasion.is_timely:
        if is_said_again(reading, expected):
            odds += _SECOND_TRY_ODDS
        elif is_on_offer(reading, expected) and not reading.in_own_words:
            # To say nothing is a choice too, where there is only one answer.
            odds += _CHOICE_ODDS / math.sqrt(max(len(expected.turn.moves), 2))
    return odds


def _murmur_odds(rise_db: float) -> float:
    least_db, most_db = _MURMUR_FADES_DB
    return _MURMUR_ODDS * min(max((most_db - rise_db) / (most_db - least_db), 0), 1)


def is_said_again(reading: Understood, expected: Expectation) -> bool:
    asked = expected.asked_back
    return bool(asked and reading.moves == tuple(meanings_of(asked, expected.roster)))


def _is_an_answer(reading: Reading, expected: Expectation) -> bool:
    if not isinstance(reading, Understood):
        return False
    return reading.correction or reading.moves[0].intent in expected.answers


def is_on_offer(reading: Understood, expected: Expectation) -> bool:
    """Is it just one of the answers that the host has offered to choose from?"""
    first, *more = reading.moves
    return expected.wants_one_answer and first.intent in expected.turn.intents and not more
