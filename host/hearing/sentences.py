"""Accept, ask back or ignore a sentence that was written down freely, with no grammar.

Most sentences at a table are not for the host. One is acted on if it holds the host's name or
answers its question. Any other must be clear, and is then asked back.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from engine.intents import Unlisted
from engine.moves import Trait
from grammars.meaning import NO_COMMAND, Meaning
from grammars.reading.guide import Guide
from grammars.reading.reading import CLEAR_CHANCE, Reading
from grammars.text import words
from host.heard import Heard, Verdict
from host.hearing.recognisers.recogniser import Dictated
from host.hearing.tuning import SENTENCES
from host.hearing.utterance import Utterance


def judge_sentence(versions: Sequence[Dictated], utterance: Utterance) -> Heard:
    """`versions` are the recogniser's rival transcripts. They back each other where they agree."""
    ignored = Heard(Verdict.IGNORE, utterance.start, utterance.end)
    if not versions or versions[0].clarity < SENTENCES.least_clarity:
        return ignored
    chances: dict[tuple[Meaning, ...], float] = defaultdict(float)
    meanings: dict[tuple[Meaning, ...], tuple[Reading, str]] = {}
    for version in versions:
        reading = _read(version.text, utterance) if _fits(version.text, utterance) else None
        if reading and (reading.is_taken_back or reading.moves[0].intent not in NO_COMMAND):
            chances[reading.moves] += version.share * reading.chance
            meanings.setdefault(reading.moves, (reading, version.text))
    if not chances:
        return replace(ignored, text=versions[0].text)
    moves, chance = max(chances.items(), key=lambda entry: entry[1])
    reading, text = meanings[moves]
    if reading.is_taken_back:
        # The reading keeps any other cut of these words from being played.
        return replace(ignored, reading=reading if chance > 0.5 else None, text=text)
    verdict = _verdict(reading, chance, text, versions[0].clarity, utterance)
    if verdict is Verdict.IGNORE:
        return replace(ignored, text=text)
    odds = math.log(chance / (1.001 - chance))
    return replace(ignored, verdict=verdict, reading=reading, text=text, odds=odds)


def _fits(text: str, utterance: Utterance) -> bool:
    """From a click, or a scrap of the host's own voice, Whisper may make up a whole command."""
    letters = sum(map(len, dict.fromkeys(words(text))))
    return letters * SENTENCES.quickest_letter_seconds <= utterance.end - utterance.start


def _read(text: str, utterance: Utterance) -> Reading | None:
    """After the host's name, words that are unclear may be a listed phrase that was misheard."""
    grammar = utterance.grammar
    reading = grammar.read(text, hailed=utterance.hailed, freely=True)
    if not reading or not reading.hailed or reading.second_thought:
        return reading
    unsure = reading.chance < CLEAR_CHANCE or reading.moves[0].intent in NO_COMMAND
    nearest = Guide(grammar).nearest(text) if unsure else None
    return grammar.read(nearest) if nearest else reading


def _verdict(
    reading: Reading, chance: float, text: str, clarity: float, utterance: Utterance
) -> Verdict:
    intent = reading.moves[0].intent
    lone = len(words(text)) == 1
    if intent is Unlisted.HAIL or (lone and not reading.in_own_words and not utterance.hailed):
        return Verdict.IGNORE  # the grammar has listened for these, and knows better
    answers = intent in utterance.grammar.expected.turn.intents
    # A listed request is not in the prompt, so several words of it are not written by accident.
    word_for_word = not reading.in_own_words and len(words(text)) >= SENTENCES.listed_words
    plain = not (answers or reading.doubtful or utterance.is_murmur or reading.moves[1:])
    if word_for_word and plain and chance >= SENTENCES.answer_chances[0]:
        return Verdict.ACCEPT
    unclear = clarity < SENTENCES.sure_clarity or (reading.doubtful and not answers)
    if unclear and not reading.hailed and not (answers and utterance.is_prompt and not lone):
        return Verdict.IGNORE
    sure = not reading.doubtful and clarity >= SENTENCES.sure_clarity
    sure &= utterance.grammar.expected.allows(reading.moves)
    if reading.hailed:
        act, ask = SENTENCES.hailed_chances
    elif Trait.URGENT in intent.traits:
        act, ask = SENTENCES.urgent_chances
    elif Trait.CARE in intent.traits:
        act, ask = SENTENCES.care_chances
    elif utterance.is_murmur:
        act, ask = SENTENCES.murmur_chances
    elif answers and utterance.is_prompt:
        act, ask = SENTENCES.answer_chances
        sure &= len({*words(text)}) > 1  # Whisper may write one word over and over
    else:
        act, ask = SENTENCES.request_chances
    if sure and chance >= act:
        return Verdict.ACCEPT
    return Verdict.CONFIRM if chance >= ask else Verdict.IGNORE
