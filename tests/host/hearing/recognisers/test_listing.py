"""The English and Spanish grammars, as they are listed for Vosk."""

from collections import Counter
from itertools import pairwise

import pytest

from grammars.loading import load_language
from grammars.reading.first_question import first_grammar
from grammars.reading.guide import Guide
from grammars.text import words
from host.hearing.recognisers.vosk.listing import balanced
from host.hearing.tuning import VOSK


def pairs(phrases):
    return {pair for phrase in phrases for pair in pairwise(("", *phrase, ""))}


@pytest.mark.parametrize("code", ["en", "es"])
@pytest.mark.parametrize("game", ["stacks", "higher-or-lower"])
def test_the_words_are_balanced_and_no_phrase_is_lost(game, code):
    grammar = first_grammar(game, load_language(code))
    calls = [tuple(words(call)) for call in grammar.suggestions()]
    phrases = [tuple(words(p)) for p in (*Guide(grammar).phrases(), *grammar.language.decoys)]
    listed = [phrase.split() for phrase in balanced(phrases, calls)]
    counts = Counter(word for phrase in listed for word in phrase)
    of_calls = [min(counts[word] for word in call) for call in calls]
    assert max(of_calls) <= 1.5 * min(of_calls)
    assert min(of_calls) <= VOSK.favour * min(counts.values())
    assert pairs(listed) == pairs(phrases)
