"""Who may do what from a phone."""

import random
from dataclasses import replace

import pytest

from audio_fixtures.dry_run import DryRun
from engine.commands import Certainty, Signal
from engine.intents import Call, Request
from engine.moves import NoAlcohol, Pick, TakeSeat
from engine.players import Player
from grammars.catalogue import CATALOGUE
from tests.phones import Phone, phones_at
from tests.table import cards, dealt, up

HOL, DECK = "higher-or-lower", "5H 9S 2D JC"
CY = Player("Cy")


def test_a_seat_has_its_moves_on_its_turn_alone():
    run = dealt(HOL, DECK)
    ana, ben, _ = phones_at(run)
    assert (ana.keys, ben.keys) == ([], ["higher", "lower"])
    assert (ana.type("higher"), Phone(run).tap("higher")) == ("not_yours", "no_seat")
    assert (ben.tap("higher"), up(run), run.viewer.table().heard) == (None, "Cy", "higher")


def test_a_double_tap_is_one_move_even_on_a_turn_that_is_anyones():
    run = DryRun("party-mix", "Ana,Ben")
    ana, ben = phones_at(run)
    prompt = ana.view.prompt
    outcomes = [phone.tap("draw", prompt=prompt) for phone in (ana, ana, ben)]
    assert (outcomes, run.night.game.number) == ([None, "too_late", "too_late"], 1)


def test_a_double_tap_on_pass_waives_the_drink_and_not_the_turn_too():
    run = dealt(HOL, "5H 8S", "Ana,Ben")
    ana, _ = phones_at(run)
    run.say("higher")
    prompt = ana.view.prompt
    assert [ana.tap("pass", prompt=prompt) for _ in "12"] == [None, "too_late"]
    assert (ana.due, ana.view.drinks, up(run)) == ([], 0, "Ana")


@pytest.mark.parametrize("certainty", Certainty)
@pytest.mark.parametrize("shout", [Call.HIGHER, Call.LOWER])
def test_a_tap_and_a_shout_together_are_one_move(shout, certainty):
    run = dealt(HOL, DECK)
    Phone(run, "Ben").tap("higher")
    assert run.make(shout, at=-0.3, until=0.4, certainty=certainty) == []
    assert cards(run.make(shout, at=2, until=2.4)) == ["2D"]


def test_a_tap_that_a_shout_has_beaten_is_too_late():
    run = dealt("kings-cup", "3H 3S", "Ana,Ben")
    ana = Phone(run, "Ana")
    prompt = ana.view.prompt
    run.say("draw", "draw")
    assert (up(run), ana.tap("draw", prompt=prompt)) == ("Ana", "too_late")


def test_care_that_is_shouted_with_a_tap_is_not_lost():
    run = dealt(HOL, DECK)
    Phone(run, "Ben").tap("higher")
    run.make(Call.HIGHER, NoAlcohol((CY,)), at=0, until=1)
    assert (run.night.care.no_alcohol, up(run)) == ((CY,), "Cy")


@pytest.mark.parametrize(
    "line",
    [
        *("full pours", "go easy", "aces are low", "remove Cy", "Cy sits out", "skip Cy", "undo"),
        *("no alcohol for Cy", "Cy is drinking again", "how much has Cy had", "add Dee"),
        *("swap Ana and Cy", "call Cy Carlos", "let's play stacks", "we're done", "Cy passes"),
        *("I said lower", "strict mode", "pause", "higher and full pours"),
    ],
)
def test_a_typed_line_can_change_no_pour_rule_or_other_seat(line):
    run = dealt(HOL, DECK)
    run.say("go easy", "no alcohol for Cy", "higher", "lower", "higher")
    ben = Phone(run, "Ben")
    before = run.night, len(run.events)
    assert ben.type(line) == "not_yours"
    assert (run.night, len(run.events)) == before


@pytest.mark.parametrize(
    "asked",
    [
        *("Cy is drinking again", "remove Cy", "we're done", "let's play stacks", "I'm driving"),
        *("how much have I had", "call an ambulance"),
    ],
)
def test_nor_can_it_answer_a_question_about_one(asked):
    run = dealt("kings-cup", "4H")
    ben = Phone(run, "Ben")
    run.say("no alcohol for Cy", "draw", asked)
    question = run.night.question, run.night.halt
    for answer in ("yes", "no", "never mind", asked if "I" not in asked.split() else "Cy"):
        ben.type(answer)
        assert (run.night.question, bool(run.night.halt)) == (question[0], bool(question[1]))


def test_a_phone_may_say_no_to_clothes_and_not_yes():
    run = DryRun(None, "Ana,Ben,Cy")
    ben = Phone(run, "Ben")
    ben.tap("play_game higher-or-lower")
    assert (ben.keys, ben.type("yes")) == (["no"], "not_yours")


def test_it_ticks_names_when_the_whole_table_is_asked():
    run = dealt("kings-cup", "4H")
    ana, ben, cy = phones_at(run)
    ana.tap("draw")
    assert cy.view.takes_several
    cy.tap("pick_player Ana", "pick_player Ben")
    assert [phone.due for phone in (ana, ben, cy)] == [[("called", "a sip")]] * 2 + [[]]


def test_it_words_its_own_rule_and_nobody_elses():
    run = dealt("kings-cup", "JH", rules={"jack": "rule"})
    ana, ben, _ = phones_at(run)
    ana.tap("draw")
    assert [it.type("the rule is no swearing") for it in (ben, ana)] == ["not_yours", None]
    assert run.night.game.made_rules[0].words == "no swearing"


def test_in_spit_it_has_its_own_buzzer_and_is_not_told_which_cards_go():
    run = dealt("spit", players="Ana,Ben", real_cards=False)
    ana, ben = phones_at(run)
    assert len([key for key in ana.keys + ben.keys if key.startswith("rank")]) == 13
    while "tiger" not in run.grammar.suggestions():
        run.start(run.grammar.suggestions()[0])
    assert [it.view.choices[0].label for it in (ana, ben)] == [
        "Tiger",
        "Mango",
    ]
    assert ana.type("mango") == "not_yours"


def test_a_call_for_help_is_taken_from_any_seat_at_any_time():
    run = dealt(HOL)
    Phone(run, "Cy")._send("an old prompt", line="call an ambulance")
    assert run.night.in_emergency


def test_it_sits_out_and_comes_back_but_cannot_end_the_game_by_asking_twice():
    run = dealt(HOL)
    _, ben, cy = phones_at(run)
    assert (cy.tap("sit_out"), cy.view.resting) == (None, True)
    assert [ben.tap("sit_out"), ben.tap("sit_out"), run.night.mid_game] == [None, "waiting", True]
    assert (cy.tap("back_in"), cy.view.resting) == (None, False)


def test_taking_a_seat_is_announced_and_a_new_name_is_dealt_in():
    run = dealt(HOL)
    Phone(run, "ben")
    assert run.transcript[-1].startswith("Ben is on a phone.")
    Phone(run, "<b>Dee")
    assert ("<b>Dee is on a phone." in run.transcript[-1], run.night.names[-1]) == (True, "<b>Dee")


@pytest.mark.parametrize(("answer", "holder"), [("yes", 1), ("no", 0), ("higher", 0)])
def test_a_seat_that_is_held_changes_phones_only_on_the_tables_yes(answer, holder):
    run = dealt(HOL)
    phones = Phone(run, "Ben"), Phone(run, "Ben", "another")
    assert run.transcript[-1] == "Shall I give the seat of Ben to another phone?"
    refusals = phones[1].sit("Ben"), phones[1].type("yes"), Phone(run, id_="x").sit("Ben")
    assert refusals == ("waiting", "no_seat", "waiting")
    run.say(answer)
    assert [bool(phone.view) for phone in phones] == [holder == 0, holder == 1]
    assert phones[1 - holder].tap("no_alcohol") == "no_seat"


def test_the_inbox_itself_holds_a_phone_to_its_rights():
    run = dealt(HOL)
    ben = Phone(run, "Ben")
    before = replace(run.night)
    run.make(Request.FULL_POURS, phone=ben.id, prompt=ben.view.prompt)
    run.make(Pick((CY,)), phone="nobody's")
    assert run.night == before
    run.make(TakeSeat("Cy", "another's"), phone=ben.id)
    assert run.night.phones.seats == before.phones.seats


@pytest.mark.parametrize("real", [False, True])
@pytest.mark.parametrize("game", CATALOGUE.names)
def test_every_game_can_be_played_to_its_end_by_taps_alone(game, real):
    players = "Ana,Ben" if game == "spit" else "Ana,Ben,Cy"
    rules = {"length": "half", "rounds": "1"}
    run, dice = DryRun(game, players, real_cards=real, rules=rules), random.Random(game)
    phones = phones_at(run)
    for _ in range(600):
        if not run.night.mid_game:
            break
        phone = dice.choice([it for it in phones if it.keys])
        assert phone.tap(dice.choice(phone.keys)) is None
    assert run.night.ledger.finished == {game: 1}


@pytest.mark.parametrize("name", ["Anna", "Higher", "Barkeep", "!!!"])
def test_a_name_that_the_host_would_mishear_is_refused(name):
    assert Phone(dealt(HOL)).sit(name) == "name_clash"


def test_a_name_from_a_phone_is_not_taken_back_by_a_stray_no():
    run = dealt(HOL)
    dee = Phone(run, "Dee")
    run.say("no")
    assert dee.view.name == "Dee"


def test_a_phone_with_a_seat_adds_nobody_and_moves_only_on_a_yes():
    run = dealt(HOL)
    ana = Phone(run, "Ana")
    assert (ana.sit("Dee"), ana.sit("Cy"), ana.view.name) == ("not_yours", None, "Ana")
    run.say("yes")
    assert ana.view.name == "Cy"


def test_joining_takes_no_questions_yes_and_cuts_off_no_first_aid():
    run = dealt(HOL)
    Phone(run, "Ana")
    offering = DryRun(earlier=run.night, opening=Signal.OPEN)
    run.say("remove Ben")
    assert [Phone(it).sit("Ana") for it in (run, offering)] == ["waiting"] * 2
    run.say("call an ambulance")
    assert Phone(run).sit("Cy") == "not_now"


def test_a_player_who_leaves_takes_their_phone_with_them():
    run = dealt(HOL)
    old = Phone(run, "Cy")
    run.say("remove Cy", "yes")
    assert (Phone(run, "Cy", "a new one").view.name, old.view) == ("Cy", None)
