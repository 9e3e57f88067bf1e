"""What each of a recogniser's hypotheses would mean, if it was said."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from grammars.reading.grammar import Grammar
from grammars.reading.guide import Guide
from grammars.reading.reading import NotNow, Reading, TakenBack, Understood, spares
from grammars.text import words
from host.deciding import CHANCES, Stake
from host.hearing.recognisers.recogniser import Hypothesis, distinct_words
from host.weighing import Interpretation


def interpret(
    hypotheses: Iterable[Hypothesis], grammar: Grammar, *, hailed: bool = False
) -> Iterator[Interpretation]:
    """Talk that the host has no part in is left out. If `hailed`, its name came just before."""
    for it in hypotheses:
        its = grammar.in_language(it.language)
        if words(it.text) and (reading := its.read(it.text, hailed=hailed, freely=True)):
            reading = _doubted_if_lone(_or_nearest(reading, it.text, its), it.text)
            yield Interpretation(it.text, reading, it.chance)


def _doubted_if_lone(reading: Reading, text: str) -> Reading:
    """One word that is on no list is too little to act on: it may be a near miss, or a scrap."""
    is_lone = reading.in_own_words and distinct_words(text) == 1
    return (
        replace(reading, doubtful=True) if is_lone and isinstance(reading, Understood) else reading
    )


def _or_nearest(reading: Reading, text: str, grammar: Grammar) -> Reading:
    """After the host's name, words that mean little may be a listed phrase that was misheard."""
    is_sure = isinstance(reading, Understood) and reading.chance >= CHANCES[Stake.REQUEST].act
    if not reading.hailed or is_sure or _holds_back(reading):
        return reading
    nearest = Guide(grammar).nearest(text)
    listed = grammar.read(nearest) if nearest else None
    # It is not word for word, so whatever would serve more is asked back.
    return replace(listed, in_own_words=True) if listed else reading


def _holds_back(reading: Reading) -> bool:
    """Does it ask for less, for help, or for nothing yet?"""
    later = isinstance(reading, NotNow) and reading.later
    return spares(reading) or later or isinstance(reading, TakenBack)
