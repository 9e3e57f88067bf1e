"""Which passes a clip is given, and how their findings become one list of rivals."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from audio_fixtures.voices import speak
from grammars.loading import load_language
from grammars.reading.first_question import first_grammar
from host.hearing.recognisers.passes import Passes
from host.hearing.recognisers.recogniser import Hypothesis
from host.sound.samples import silence

RANKS = first_grammar("stacks", load_language("en"))
A_WORD, A_SENTENCE = silence(0.9), silence(2.5)


class Model:
    """Gives set findings, which no sound is sure to bring, and notes what it was asked."""

    def __init__(self, phrases=(), versions=(), requests=()):
        self._found = {
            "search": dict(phrases),
            "dictate": dict(versions),
            "requests": dict(requests),
        }
        self.asked = []

    def search(self, samples, grammar):
        return self._answer("search")

    def search_for_requests(self, samples, grammar):
        return self._answer("requests")

    def dictate(self, samples, grammar):
        return self._answer("dictate")

    def _answer(self, name):
        self.asked.append(name)
        return [Hypothesis(*it) for it in self._found[name].items()]


def chances(first, second=None, sound=A_WORD, **how):
    return {it.text: it.chance for it in Passes(first, second).recognise(sound, RANKS, **how)}


def test_a_sure_call_costs_one_search():
    first, second = Model({"Queen": 0.95}), Model()
    assert chances(first, second) == {"Queen": 0.95}
    assert (first.asked, second.asked) == (["search"], [])


@pytest.mark.parametrize(
    ("opinion", "likelier"), [({"queen": 0.9}, True), ({}, False), ({"King": 0.9}, False)]
)
def test_a_second_opinion_backs_an_unsure_call_or_doubts_it(opinion, likelier):
    assert (chances(Model({"Queen": 0.5}), Model(opinion))["Queen"] > 0.5) == likelier


def test_the_second_model_may_find_what_the_first_did_not():
    assert next(iter(chances(Model({"Nine": 0.1}), Model({"Five": 0.99})))) == "Five"


@pytest.mark.parametrize(
    ("found", "sound"), [({"Two": 0.01}, A_WORD), ({}, A_WORD), ({"Two": 0.5}, A_SENTENCE)]
)
def test_noise_and_sentences_get_no_second_opinion(found, sound):
    chances(Model(found), second := Model(), sound)
    assert second.asked == []


@pytest.mark.parametrize(
    ("sound", "asked"), [(A_WORD, ["search", "dictate"]), (A_SENTENCE, ["dictate"])]
)
def test_hurry_leaves_out_second_tries_and_never_the_dictation(sound, asked):
    first, second = Model({"Queen": 0.3}, {"I'm driving": 0.9}), Model()
    assert "I'm driving" in chances(first, second, sound, hurried=lambda: True)
    assert (first.asked, second.asked) == (asked, [])


def test_the_second_model_backs_an_answer_in_other_words_and_leaves_requests_alone():
    assert chances(Model({"A queen": 0.7}), Model({"Twelve": 0.9}))["A queen"] > 0.7
    assert chances(Model({"I'm driving": 0.7, "Five": 0.1}), Model())["I'm driving"] > 0.65


def test_where_no_call_is_likely_the_requests_are_searched_for():
    found = chances(Model({"Two": 0.1, "Undo": 0.05}, requests={"undo": 0.9, "Two": 0.9}))
    assert found == pytest.approx({"undo": 0.89, "Two": 0.01}, abs=0.01)


def test_talk_is_not_searched_for_a_phrase():
    first = Model({"Seven": 0.9}, {"My train was at seven": 0.5})
    assert list(chances(first, sound=A_SENTENCE)) == ["My train was at seven"]


@pytest.mark.parametrize("version", ["Seven, never mind", "Not seven", "I need some ice"])
def test_a_version_that_says_more_outweighs_a_phrase(version):
    found = chances(Model({"Seven": 0.7}, {version: 0.9}))
    assert found == pytest.approx({version: 0.9, "Seven": 0.07})


def test_a_lone_listed_word_is_left_to_the_search():
    assert chances(Model(versions={"Undo.": 0.9})) == {}


def test_words_that_only_sound_like_a_call_do_not_outweigh_it():
    found = chances(Model({"Queen": 0.7}, {"Green.": 0.5, "Queen, queen.": 0.4}))
    assert found == pytest.approx({"Queen": 0.7, "Green.": 0.15})


@pytest.mark.parametrize("said", ["queen", "green", "I reckon it is a queen", "barkeep, undo"])
def test_real_hypotheses_are_ranked_and_their_chances_sum_to_at_most_one(whisper, said):
    found = [it.chance for it in whisper.recognise(speak(said, "flite-rms"), RANKS)]
    assert found == sorted(found, reverse=True)
    assert 0 < sum(found) <= 1


@pytest.mark.parametrize("opinion", [0.99, 0.5, 0.01])
def test_a_spare_core_changes_no_chance_and_runs_no_pass_twice(opinion):
    def models():
        return Model({"Queen": 0.5}, {"Queen bee": 0.3}, {"Undo": 0.1}), Model({"Queen": opinion})

    first, second = models()
    with ThreadPoolExecutor(1) as spare_core:
        found = Passes(first, second, spare_core).recognise(A_WORD, RANKS)
    assert found == Passes(*models()).recognise(A_WORD, RANKS)
    assert len(first.asked) == len(set(first.asked))
