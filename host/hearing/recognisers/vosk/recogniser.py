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
from grammars.reading.reading import meanings_in
from grammars.text import words
from host.hearing.recognisers.calibration import Dictation
from host.hearing.recognisers.recogniser import (
    Hypothesis,
    chance_from,
    log_odds,
    ranked,
    spoken_seconds,
)
from host.hearing.recognisers.vosk.decoder import Decoder, Guess
from host.hearing.recognisers.vosk.listing import Phrase, balanced
from host.hearing.tuning import PASSES, VOSK
from host.sound.samples import Samples


class Vosk:
    def __init__(self, folder: Path) -> None:
        self._decoder = Decoder(folder)
        self.listened_for = lru_cache(maxsize=4)(self._list)

    def knows(self, phrase: str, language: str) -> bool:
        return bool(words(phrase)) and all(map(self._decoder.has_word, words(phrase)))

    def search(self, samples: Samples, grammar: Grammar) -> list[Hypothesis]:
        guesses = self._decoder.among(self.listened_for(grammar), samples)
        seconds = spoken_seconds(samples)
        listed = dict(_by_meaning([_without_noise(it, seconds) for it in guesses], grammar))
        if any(_needs_checking(*entry, grammar) for entry in listed.items()):
            free = self._decoder.freely(samples)
            listed = {it: min(odds, _odds_beside(free, it, grammar)) for it, odds in listed.items()}
        return ranked(Hypothesis(guess.text, chance_from(odds)) for guess, odds in listed.items())

    def search_for_requests(self, samples: Samples, grammar: Grammar) -> list[Hypothesis]:
        return []  # its one search listens for them as keenly as for the calls

    def dictate(self, samples: Samples, grammar: Grammar) -> list[Hypothesis]:
        if not (guesses := self._decoder.freely(samples)):
            return []
        texts, likelihoods = [it.text for it in guesses], [it.likelihood for it in guesses]
        return Dictation(texts, likelihoods, _clarity(guesses)).hypotheses()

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
    is_a_call = seconds <= PASSES.word_seconds and 0 < len(words(guess.text)) <= PASSES.call_words
    return replace(guess, has_gaps=False) if is_a_call else guess


def _shares(guesses: list[Guess]) -> list[float]:
    weights = [math.exp(guess.likelihood - guesses[0].likelihood) for guess in guesses]
    return [weight / sum(weights) for weight in weights]


def _clarity(guesses: list[Guess]) -> float:
    """The share of the belief that holds the best guess's most doubtful word.

    Vosk's own confidence in each word is much the same, but it comes only without alternatives.
    """
    shares = list(zip(guesses, _shares(guesses), strict=True))
    held = (sum(s for it, s in shares if w in it.text.split()) for w in guesses[0].text.split())
    return min(held, default=1)


def _meaning(guess: Guess, grammar: Grammar) -> object:
    """Its moves, or else its kind. None for no words, or a sentence such as "[unk] queen"."""
    reading = grammar.read(guess.text, hailed=True) if guess.text and not guess.has_gaps else None
    return (meanings_in(reading) or type(reading)) if reading else None


def _by_meaning(guesses: list[Guess], grammar: Grammar) -> Iterator[tuple[Guess, float]]:
    """The best guess at each meaning, and the odds of them all: "a queen" backs "queen"."""
    meanings = [_meaning(guess, grammar) for guess in guesses]
    for meaning in filter(None, dict.fromkeys(meanings)):
        share = sum(s for s, it in zip(_shares(guesses), meanings, strict=True) if it == meaning)
        odds = log_odds(min(share, VOSK.surest_share)) - VOSK.doubt_odds
        yield guesses[meanings.index(meaning)], odds


def _needs_checking(guess: Guess, odds: float, grammar: Grammar) -> bool:
    is_a_call = len(words(guess.text)) <= PASSES.call_words and Guide(grammar).is_whole(guess.text)
    return is_a_call and chance_from(odds) >= PASSES.hopeless_chance


def _odds_beside(free: list[Guess], guess: Guess, grammar: Grammar) -> float:
    """The most that a guess's odds can be, given how well any words at all fit the sound."""
    if not free or _meaning(free[0], grammar) == _meaning(guess, grammar):
        return math.inf
    return VOSK.tie_odds + VOSK.odds_a_likelihood * (guess.likelihood - free[0].likelihood)
