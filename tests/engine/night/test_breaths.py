"""Several moves in one breath: care comes first, and nothing is lost without a word."""

import pytest

from engine import moves
from engine.commands import Certainty
from engine.intents import Answer, Call, Request
from engine.players import Player
from tests.table import cards, dealt, opted_out, pours, topics

BEN, CY = Player("Ben"), Player("Cy")
UNSURE = {"certainty": Certainty.UNSURE}


def asked_if_cy_lost():
    run = dealt("kings-cup", "4H")
    run.say("draw")
    run.make(moves.Pick((CY,)), **UNSURE)
    return run


def test_an_opt_out_beside_a_yes_is_taken_before_the_yes_pours():
    events = asked_if_cy_lost().make(Answer.YES, moves.NoAlcohol((CY,)))
    assert pours(events) == {"Cy": "own"}


def test_an_unsure_opt_out_beside_a_yes_holds_play_until_it_is_settled():
    run = asked_if_cy_lost()
    assert not pours(run.make(Answer.YES, moves.NoAlcohol((CY,)), **UNSURE))
    assert not pours(run.say("yes"))
    assert pours(run.say("Cy")) == {"Cy": "own"}


def test_an_opt_out_beside_an_emergency_is_kept_and_nothing_else_is():
    run = dealt("kings-cup")
    events = run.make(Call.DRAW, moves.NoAlcohol((CY,)), Request.EMERGENCY)
    assert (topics(events)[0], cards(events)) == ("emergency", [])
    assert run.night.care.no_alcohol == ("Cy",)


@pytest.mark.parametrize("answer", ["yes", "no"])
def test_an_unsure_emergency_is_asked_about_first_and_by_itself(answer):
    run = dealt("kings-cup")
    assert topics(run.make(moves.NoAlcohol((CY,)), Request.EMERGENCY, **UNSURE))[-1] == "need_help"
    run.say(answer)
    assert (run.night.in_emergency, run.night.care.no_alcohol) == (answer == "yes", ())
    if run.night.in_emergency:
        run.say("Barkeep, play on", "yes")
    run.say("yes")
    assert run.night.care.no_alcohol == ("Cy",)


def test_a_yes_to_help_is_no_yes_to_more_alcohol():
    run = dealt("kings-cup", care=opted_out(no_alcohol=[BEN]))
    run.make(moves.DrinksAgain(BEN), Request.EMERGENCY, **UNSURE)
    run.say("yes")
    assert (run.night.in_emergency, run.night.care.no_alcohol) == (True, ("Ben",))


def test_an_unsure_request_for_full_pours_is_not_made_sure_by_repeating_it():
    run = dealt("kings-cup", care=opted_out(light=True))
    for _ in range(2):
        run.make(Request.FULL_POURS, **UNSURE)
    assert run.night.care.light
    run.say("yes")
    assert not run.night.care.light


def test_an_aside_is_done_although_the_request_before_it_asks_a_question():
    run = dealt("kings-cup")
    before = run.night.preferences
    assert topics(run.make(moves.SetTimer(), Request.LOUDER))[-1] == "for_how_long"
    assert run.night.preferences != before


def test_the_table_is_told_of_a_move_that_could_not_follow():
    events = dealt("kings-cup").make(moves.HowMuch(), Call.DRAW)
    assert (cards(events), "rest_not_done" in topics(events)) == ([], True)


def test_why_a_drink_was_small_for_somebody_off_alcohol():
    run = dealt("kings-cup", care=opted_out(no_alcohol=[BEN]))
    assert topics(run.make(moves.WhichPours(BEN)))[0] == "own_glass"
