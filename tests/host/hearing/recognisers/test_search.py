"""The search, on Whisper's real tokens, with the chances written out so that sums can be seen."""

import numpy as np
import pytest
from tokenizers import Tokenizer

from grammars.loading import load_language
from grammars.reading.first_question import first_grammar
from grammars.reading.guide import Guide
from host.files.models import whisper_model
from host.hearing.recognisers.whisper.search import Goal, Search, starts_again
from host.hearing.tuning import SEARCH

RANKS = first_grammar("stacks", load_language("en"))


@pytest.fixture(scope="module")
def tokenizer():
    return Tokenizer.from_file(str(whisper_model() / "tokenizer.json"))


class Scripted:
    """A decoder that would write each of these texts with its chance."""

    def __init__(self, tokenizer, texts):
        self._size = tokenizer.get_vocab_size()
        self._paths = {
            tuple(tokenizer.encode(text, add_special_tokens=False).ids): chance
            for text, chance in texts.items()
        }
        self.calls = 0

    def has_seen(self, tokens):
        return False

    def after(self, tokens):
        self.calls += 1
        chances = np.zeros(self._size)
        for path, chance in self._paths.items():
            if path[: len(tokens)] == tokens and len(path) > len(tokens):
                chances[path[len(tokens)]] += chance
        return chances / chances.sum()


def search(tokenizer, decoder):
    guide = Guide(RANKS)
    goal = Goal(RANKS.language, guide.may_begin, guide.is_whole, lambda _: False, 0.02)
    return {sound: found.chance for sound, found in Search(tokenizer).run(decoder, goal).items()}


@pytest.mark.parametrize(
    ("texts", "found"),
    [
        ({" Two.": 0.3, " 2.": 0.3, " to.": 0.2, " Zoo.": 0.2}, {"two": 0.8}),
        ({" Queen.": 0.6, " King!": 0.4}, {"queen": 0.6, "king": 0.4}),
        ({" Green.": 0.9, " Queen.": 0.1}, {"queen": 0.1}),
        ({" Seven.": 0.2, " Seven dwarfs.": 0.8}, {"seven": 0.2}),
        ({" Queen.": 0.95, " King.": 0.05}, {"queen": 0.95}),
        ({" Lovely weather.": 1}, {}),
    ],
    ids=["spellings pool", "rivals", "no command", "it goes on", "far behind", "chatter"],
)
def test_each_phrase_is_found_with_its_chance(tokenizer, texts, found):
    assert search(tokenizer, Scripted(tokenizer, texts)) == pytest.approx(found)


def test_the_decoder_is_asked_only_so_often(tokenizer):
    decoder = Scripted(tokenizer, {f" {call.title()}.": 1 for call in RANKS.suggestions()})
    assert search(tokenizer, decoder)
    assert decoder.calls == SEARCH.most_decodes


def test_the_same_words_over_again_are_not_a_second_call():
    assert starts_again(" Seven.", " Seven. Seven")
    assert not starts_again(" Seven.", " Seven. Nine")
