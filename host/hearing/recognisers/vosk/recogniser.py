"""Vosk, listening for the live grammar among decoy words.

Held to a grammar it often gives one guess, however poor, so that its shares say little. A short
command is therefore checked against a pass with no grammar: if other words fit the sound much
better, it was not said. That pass is slow, and is run only when it could change the verdict.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from grammars.reading.grammar import Grammar
from grammars.reading.guide import Guide
from grammars.reading.reading import sense_of
from grammars.text import words
from host.hearing.recognisers.recogniser import (
    Dictated,
    Hurried,
    Transcript,
    unhurried,
    with_shares,
)
from host.hearing.recognisers.vosk.decoder import Decoder, Guess
from host.hearing.recognisers.vosk.listing import Phrase, balanced
from host.hearing.tuning import DECIDING, VOSK
from host.sound.samples import HEARING_RATE, Samples


class Vosk:
    def __init__(self, folder: Path) -> None:
        self._decoder = Decoder(folder)
        self.listened_for = lru_cache(maxsize=4)(self._list)

    def knows(self, phrase: str, language: str) -> bool:
        return bool(words(phrase)) and all(map(self._decoder.has_word, words(phrase)))

    def transcribe(
        self, samples: Samples, grammar: Grammar, hurried: Hurried = unhurried
    ) -> list[Transcript]:
        guesses = self._decoder.among(self.listened_for(grammar), samples)
        seconds = len(samples) / HEARING_RATE
        listed = list(_by_meaning([_without_noise(it, seconds) for it in guesses], grammar))
        unlisted = bool(guesses) and _may_be_unlisted(guesses[0], Guide(grammar), seconds)
        if not unlisted and not any(_needs_checking(*entry, grammar) for entry in listed):
            return [Transcript(guess.text, odds) for guess, odds in listed]
        free = self._decoder.freely(samples)
        transcripts = [
            Transcript(guess.text, min(odds, _odds_beside(free, guess, grammar)))
            for guess, odds in listed
        ]
        if unlisted:
            transcripts += [Transcript(g.text, odds) for g, odds in _by_meaning(free, grammar)][:1]
        return sorted(transcripts, key=lambda transcript: -transcript.odds)

    def dictate(self, samples: Samples, grammar: Grammar) -> list[Dictated]:
        guesses = self._decoder.freely(samples)
        versions = with_shares([g.text for g in guesses], [g.likelihood for g in guesses])
        clarity = _clarity(versions) if versions else 0
        return [replace(version, clarity=clarity) for version in versions]

    def _list(self, grammar: Grammar) -> list[str]:
        """Vosk drops a word that it lacks, which would leave half a phrase to be heard."""
        language = grammar.language

        def known(phrases: Iterable[str]) -> list[Phrase]:
            return [tuple(words(p)) for p in phrases if self.knows(p, language.code)]

        unknown = [(word,) for word in self._decoder.unknown_words]
        phrases = known(Guide(grammar).phrases())
        others = [*known(language.decoys), *unknown]
        return balanced([*phrases, *others], known(grammar.suggestions())) if phrases else []


def _without_noise(guess: Guess, seconds: float) -> Guess:
    """A clip with room for one word only holds no sentence, whatever Vosk puts beside the word."""
    is_a_call = seconds <= VOSK.call_seconds and 0 < len(words(guess.text)) <= VOSK.checked_words
    return replace(guess, has_gaps=False) if is_a_call else guess


def _clarity(versions: list[Dictated]) -> float:
    """The share of the belief that holds the best version's most doubtful word.

    Vosk's own confidence in each word is much the same, but it comes only without alternatives.
    """
    return min(
        sum(version.share for version in versions if word in version.text.split())
        for word in versions[0].text.split()
    )


def _meaning(guess: Guess, grammar: Grammar) -> object:
    """None for no words, and for a sentence with a call in it: "[unk] queen"."""
    if not guess.text or (guess.has_gaps and not Guide(grammar).is_open(guess.text)):
        return None
    reading = grammar.read(guess.text, hailed=True)
    return sense_of(reading) if reading else None


def _by_meaning(guesses: list[Guess], grammar: Grammar) -> Iterator[tuple[Guess, float]]:
    """The best guess at each meaning, and the odds of them all: "a queen" backs "queen"."""
    weights = [math.exp(guess.likelihood - guesses[0].likelihood) for guess in guesses]
    meanings = [_meaning(guess, grammar) for guess in guesses]
    for meaning in filter(None, dict.fromkeys(meanings)):
        weight = sum(w for w, other in zip(weights, meanings, strict=True) if other == meaning)
        share = min(max(weight / sum(weights), 1 - VOSK.surest_share), VOSK.surest_share)
        yield guesses[meanings.index(meaning)], math.log(share / (1 - share)) - VOSK.doubt_odds


def _needs_checking(guess: Guess, odds: float, grammar: Grammar) -> bool:
    short = len(words(guess.text)) <= VOSK.checked_words
    return short and odds >= DECIDING.ask_odds and Guide(grammar).is_whole(guess.text)


def _may_be_unlisted(best: Guess, guide: Guide, seconds: float) -> bool:
    """Is it a stranger's name, or words to the host? Most talk while names are taken is neither."""
    if not (best.text or best.has_gaps) or not guide.is_open(best.text):
        return False
    announced = any(map(guide.may_open, words(best.text)[:1]))
    whole = guide.is_whole(best.text) and not best.has_gaps
    return not whole and (announced or seconds <= VOSK.name_seconds)


def _odds_beside(free: list[Guess], guess: Guess, grammar: Grammar) -> float:
    """The most that a guess's odds can be, given how well any words at all fit the sound."""
    if not free or _meaning(free[0], grammar) == _meaning(guess, grammar):
        return math.inf
    return VOSK.odds_a_likelihood * (guess.likelihood - free[0].likelihood + VOSK.free_allowance)
