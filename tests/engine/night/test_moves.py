import pytest

from engine.commands import Certainty
from engine.intents import Call
from tests.table import cards, dealt, drinks, topics, up


@pytest.fixture
def run():
    return dealt("higher-or-lower", "5H JC 2D 9S")


def spoken(run, *moves, at=10, certainty=Certainty.LIKELY):
    return run.make(*moves, at=at, until=at + 0.4, certainty=certainty)


def test_i_said_replays_the_same_card_and_takes_back_the_drink(run):
    assert drinks(spoken(run, Call.LOWER)) == [("Ben", 1, "sips")]
    events = run.say("I said higher")
    assert (cards(events), drinks(events), run.night.ledger.tallies) == (["JC"], [], {})


@pytest.mark.parametrize(("answer", "replayed"), [("yes", ["JC"]), ("no", [])])
def test_the_table_is_asked_when_the_first_call_was_clear(run, answer, replayed):
    spoken(run, Call.LOWER, certainty=Certainty.CLEAR)
    assert topics(run.say("I said higher")) == ["ask_table"]
    assert cards(run.say(answer)) == replayed


@pytest.mark.parametrize(("answer", "drawn"), [("yes", ["JC"]), ("higher", ["JC"]), ("no", [])])
def test_a_near_call_is_asked_back(run, answer, drawn):
    assert topics(spoken(run, Call.HIGHER, certainty=Certainty.UNSURE)) == ["did_you_say"]
    assert cards(run.say(answer)) == drawn


def test_two_calls_in_one_breath_get_which_is_it(run):
    assert topics(spoken(run, Call.HIGHER, Call.LOWER)) == ["which_is_it"]
    assert run.transcript[-1] == "Ben, which is it?"


def test_a_heckle_on_the_heels_of_a_call_takes_it_back(run):
    spoken(run, Call.LOWER, at=10)
    assert topics(spoken(run, Call.HIGHER, at=10.7)) == ["which_is_it"]
    assert (up(run), run.night.ledger.tallies) == ("Ben", {})


def test_a_friend_who_echoes_the_call_draws_no_second_card(run):
    spoken(run, Call.LOWER, at=10)
    assert spoken(run, Call.LOWER, at=10.7) == []


@pytest.mark.parametrize(("line", "topic"), [("queen", "not_now"), ("purple monkey", "not_caught")])
def test_not_now_and_not_caught_differ_and_change_nothing(run, line, topic):
    before = run.night.phase
    assert topics(run.say(line)) == [topic, "call"]
    assert run.night.phase == before


def test_undo_takes_back_moves_but_never_seats_or_opt_outs(run):
    run.say("lower", "add Sam", "no alcohol for Ana", "undo")
    night = run.night
    assert (len(night.game.seen), night.ledger.tallies) == (1, {})
    assert (night.game.players[-1], night.care.no_alcohol) == ("Sam", ("Ana",))


def test_strict_mode_is_offered_once_when_corrections_pile_up(run):
    assert topics(run.say(*["lower", "undo"] * 3))[-2:] == ["loud_in_here", "shall_i"]
    assert "loud_in_here" not in topics(run.say("no", *["lower", "undo"] * 4))
