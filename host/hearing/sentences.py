"""Weigh the transcripts of a sentence that was written down freely, and have it decided on."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from engine.intents import Request, Unlisted
from grammars.meaning import Meaning
from grammars.reading.guide import Guide
from grammars.reading.reading import (
    Chatter,
    NotNow,
    Reading,
    TakenBack,
    Understood,
    meanings_in,
    sense_of,
)
from grammars.text import words
from host.deciding import Delivery, decide
from host.heard import Heard, Verdict
from host.hearing.recognisers.recogniser import Dictated
from host.hearing.tuning import SENTENCES
from host.hearing.utterance import Utterance

_HELP = Meaning(Request.EMERGENCY)


def judge_sentence(versions: Sequence[Dictated], utterance: Utterance) -> Heard:
    """`versions` are the recogniser's rival transcripts. They back each other where they agree."""
    ignored = Heard(Verdict.IGNORE, utterance.start, utterance.end)
    if not versions or versions[0].clarity < SENTENCES.least_clarity:
        return ignored
    chances: dict[object, float] = defaultdict(float)
    meanings: dict[object, tuple[Reading, str]] = {}
    for version in versions:
        reading = _read(version.text, utterance) if _fits(version.text, utterance) else None
        if reading and not isinstance(reading, Chatter):
            meant = sense_of(reading)
            chances[meant] += version.share * reading.chance
            meanings.setdefault(meant, (reading, version.text))
    if not chances:
        return replace(ignored, text=versions[0].text)
    verdicts = []
    for rival in sorted(chances, key=chances.__getitem__, reverse=True):
        reading, text = meanings[rival]
        reading = replace(reading, chance=chances[rival])
        verdicts.append(_decided(reading, text, versions[0].clarity, utterance))
    # "Ben has passed out" is worth its question, even if "Ben is sitting out" is likelier.
    return next((heard for heard in verdicts if _HELP in heard.moves), verdicts[0])


def _decided(reading: Reading, text: str, clarity: float, utterance: Utterance) -> Heard:
    ignored, chance = Heard(Verdict.IGNORE, utterance.start, utterance.end), reading.chance
    if isinstance(reading, Understood) and _is_not_for_a_sentence(
        reading, text, clarity, utterance
    ):
        return replace(ignored, text=text, reason="unclear_sound")
    # Whisper may write one word over and over.
    clear = clarity >= SENTENCES.sure_clarity and (reading.hailed or len({*words(text)}) > 1)
    if _is_word_for_word(reading, text, utterance):
        clear = True
    elif len(words(text)) < SENTENCES.listed_words and not reading.hailed:
        reading = replace(reading, in_own_words=True)  # so short a phrase may well be chatter
    decision = decide(
        reading, utterance.grammar.expected, _delivery(reading, utterance), clear=clear
    )
    heard = replace(ignored, verdict=decision.verdict, text=text, reason=decision.reason)
    if decision.verdict is not Verdict.IGNORE:
        return replace(heard, reading=reading, odds=math.log(chance / (1.001 - chance)))
    # A call that was taken back keeps its reading, so that no other cut of its words is played.
    not_now = isinstance(reading, NotNow) and reading.hailed and chance > 0.5
    return replace(heard, reading=reading if not_now or isinstance(reading, TakenBack) else None)


def _fits(text: str, utterance: Utterance) -> bool:
    """From a click, or a scrap of the host's own voice, Whisper may make up a whole command."""
    letters = sum(map(len, dict.fromkeys(words(text))))
    return letters * SENTENCES.quickest_letter_seconds <= utterance.end - utterance.start


def _read(text: str, utterance: Utterance) -> Reading | None:
    """After the host's name, words that are unclear may be a listed phrase that was misheard."""
    grammar = utterance.grammar
    reading = grammar.read(text, hailed=utterance.hailed, freely=True)
    if not reading or not reading.hailed or _holds_back(reading):
        return reading
    unsure = reading.chance < SENTENCES.sure_chance or not isinstance(reading, Understood)
    nearest = Guide(grammar).nearest(text) if unsure else None
    if nearest and (listed := grammar.read(nearest)):
        return replace(listed, in_own_words=True)  # it is a guess, and must never pour unasked
    return reading


def _holds_back(reading: Reading) -> bool:
    """Does it ask for less, for help, or for nothing yet?"""
    later = isinstance(reading, NotNow) and reading.later
    spares = any(move.intent.spares for move in meanings_in(reading))
    return spares or later or isinstance(reading, TakenBack)


def _is_not_for_a_sentence(
    reading: Understood, text: str, clarity: float, utterance: Utterance
) -> bool:
    """Is it a lone word, which the grammar's search knows better, or too faint to be weighed?"""
    intent, lone = reading.moves[0].intent, len(words(text)) == 1
    if intent is Unlisted.HAIL or (lone and not reading.in_own_words and not utterance.hailed):
        return True
    answers = intent in utterance.grammar.expected.turn.intents
    unclear = clarity < SENTENCES.sure_clarity or (reading.doubtful and not answers)
    expected = reading.hailed or (answers and utterance.is_timely and not lone)
    return unclear and not expected and not _is_word_for_word(reading, text, utterance)


def _is_word_for_word(reading: Reading, text: str, utterance: Utterance) -> bool:
    """A listed request is not in the prompt, so several words of it are not written by accident."""
    if not isinstance(reading, Understood) or reading.in_own_words or reading.doubtful:
        return False
    answers = reading.moves[0].intent in utterance.grammar.expected.turn.intents
    return len(words(text)) >= SENTENCES.listed_words and not answers


def _delivery(reading: Reading, utterance: Utterance) -> Delivery:
    if reading.hailed:
        return Delivery.ADDRESSED
    if utterance.is_murmur:
        return Delivery.MURMURED
    return Delivery.TIMELY if utterance.is_timely else Delivery.OVERHEARD
