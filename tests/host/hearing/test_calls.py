"""The verdict on a listed call, by its chance and its occasion."""

import pytest

from grammars.loading import load_language
from grammars.reading.first_question import first_grammar
from host.hearing.attending import judge
from host.hearing.recognisers.recogniser import Hypothesis, as_rivals
from host.hearing.utterance import Utterance
from tests.table import dealt

RANKS = first_grammar("stacks", load_language("en"))


def said(grammar=RANKS, rise_db=20, **occasion):
    return Utterance(0, 1, peak_db=0, grammar=grammar, room_db=-rise_db, **occasion)


@pytest.mark.parametrize(
    ("odds", "rise_db", "verdict"),
    [
        ({"queen": 2}, 20, "accept"),
        ({"queen": -0.3}, 20, "confirm"),
        ({"queen": -3}, 20, "ignore"),
        ({"queen": 2, "king": 1.7}, 20, "confirm"),
        ({"queen": 2, "twelve": 1.7}, 20, "accept"),
        ({"queen": 1.5}, 0, "ignore"),
        ({"queen": 4}, 0, "accept"),
        ({"queen": 0.9}, 6.4, "ignore"),
        ({"queen": 1}, 7, "confirm"),
        ({"queen": 1}, 9, "accept"),
        ({"what": 1}, 20, "ignore"),
        ({"green": 9}, 20, "ignore"),
    ],
)
def test_accept_ask_or_ignore(odds, rise_db, verdict):
    assert judge(as_rivals(odds), said(rise_db=rise_db, is_timely=False)).verdict == verdict


@pytest.mark.parametrize(
    ("game", "lines", "answer", "verdict"),
    [
        ("higher-or-lower", [], "lower", "accept"),
        ("stacks", ["barkeep, we're done"], "yes", "accept"),
        ("stacks", [], "queen", "confirm"),
    ],
)
def test_one_answer_of_two_needs_less_evidence(game, lines, answer, verdict):
    run = dealt(game, "9H")
    for line in lines:
        run.say(line)
    heard = [Hypothesis(answer, 0.43)]
    assert judge(heard, said(run.grammar)).verdict == verdict
    assert judge(heard, said(run.grammar, is_timely=False)).verdict == "confirm"


@pytest.mark.parametrize("hailed", [True, False])
@pytest.mark.parametrize("texts", [[], [""], ["..."]])
def test_only_speech_to_the_host_is_told_that_it_was_not_caught(texts, hailed):
    heard = judge([Hypothesis(text, 0.95) for text in texts], said(hailed=hailed))
    assert bool(heard.given(RANKS.expected.roster, ahead=0)) == hailed


def test_the_hosts_name_alone_gives_way_to_a_command():
    heard = judge([Hypothesis("Barkeep", 0.5), Hypothesis("Barkeep, queen", 0.4)], said())
    assert heard.move.spelt == "rank Q"


def verdict_on(chances, utterance):
    heard = judge([Hypothesis(*it) for it in chances.items()], utterance)
    return heard.verdict, [move.spelt for move in heard.moves]


def test_the_hosts_name_never_makes_a_call_less_likely():
    calls = said(dealt("higher-or-lower").grammar)
    assert verdict_on({"Barkeep, higher": 0.45}, calls) == verdict_on({"higher": 0.45}, calls)


def test_a_close_rival_is_never_played_past():
    assert verdict_on({"seven": 0.56, "eleven": 0.42}, said()) == ("confirm", ["rank 7"])


@pytest.mark.parametrize("text", ["call an ambulance", "Ben has passed out", "Ben is driving"])
def test_a_faint_sentence_about_care_gets_a_reply(text):
    assert verdict_on({text: 0.85}, said(dealt("stacks").grammar, rise_db=3))[0] != "ignore"


def test_an_opt_out_is_asked_about_though_a_call_is_likelier():
    assert verdict_on({"Five": 0.52, "I'm driving": 0.47}, said()) == ("confirm", ["no_alcohol"])


def test_a_question_about_help_keeps_the_opt_out_that_was_likelier():
    rivals = {"Barkeep, Ben is driving": 0.8, "Barkeep, Ben is dying, help": 0.15}
    heard = verdict_on(rivals, said(dealt("stacks").grammar))
    assert heard == ("confirm", ["emergency", "no_alcohol Ben"])


@pytest.mark.parametrize("rivals", [{"lower": 0.6, "higher": 0.35}, {"higher": 0.45, "no": 0.4}])
def test_a_second_try_that_may_be_something_else_does_not_play_the_first(rivals):
    run = dealt("higher-or-lower")
    first = judge([Hypothesis("higher", 0.2)], said(run.grammar))
    run.take(first.given(run.night.table.roster, ahead=0))
    assert verdict_on({"higher": 0.45}, said(run.grammar)) == ("accept", ["higher"])
    assert verdict_on(rivals, said(run.grammar))[1] != ["higher"]


def test_cries_for_help_back_each_other_whatever_else_is_in_them():
    rivals = {"Call an ambulance": 0.3, "Ben is sick, call an ambulance": 0.3}
    assert "emergency" in verdict_on(rivals, said(dealt("stacks").grammar))[1]


def test_an_answer_does_not_gain_by_the_doubt_about_a_likelier_request():
    assert (
        verdict_on({"Pause": 0.58, "Low": 0.22}, said(dealt("higher-or-lower").grammar))[0]
        != "accept"
    )


def test_a_lone_unlisted_word_is_only_asked_back_and_backs_no_call():
    calls = said(dealt("higher-or-lower").grammar)
    assert verdict_on({"Bigger": 0.95}, calls) == ("confirm", ["higher"])
    assert verdict_on({"Bigger": 0.7, "Higher": 0.2}, calls) == ("confirm", ["higher"])
