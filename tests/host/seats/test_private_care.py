"""Care from a phone is known to that phone alone."""

import random
from dataclasses import asdict

import pytest

from audio_fixtures.dry_run import DryRun
from engine.events import Drink
from grammars.catalogue import CATALOGUE
from host.saves.layout import dump_night, load_night
from host.screens.json_events import JsonEvents
from host.seats.message import Answered
from tests.host.hosts import Host
from tests.phones import Phone, phones_at
from tests.table import dealt, only

HOL, EIGHTS = "higher-or-lower", "5H 8S 8D 8C 8H"  # an eight is a shot for everyone else
ASKING = (
    *("how much has Ana had", "who drinks", "is Ana okay to drive", "no", "repeat", "score"),
    *("why was Ana's drink small", "are clothes in play", "who's playing"),
)


@pytest.mark.parametrize("game", CATALOGUE.names)
def test_a_night_with_it_sounds_and_looks_to_everyone_else_like_one_without(game):
    def night_with(*taps):
        players = "Ana,Ben" if game == "spit" else "Ana,Ben,Cy"
        run, dice, seen = DryRun(game, players), random.Random(game), []
        ana, ben, *_ = phones_at(run)
        for turn in range(90):
            if turn % 9 == 4 and taps:
                assert ana.tap(taps[turn // 9 % len(taps)]) is None
            seen.append((asdict(run.viewer.table()), ben.view))
            run.say(dice.choice(ASKING if turn % 4 == 3 else run.grammar.suggestions()))
        return run.transcript, seen

    assert night_with("limit 0", "clothes_on", "no_alcohol", "lift limit") == night_with()


@pytest.mark.parametrize(
    "line", ["I'm pregnant", "no alcohol for me", "estoy embarazada", "I feel sick", "I'm sixteen"]
)
def test_it_may_be_typed_and_nothing_is_said(line):
    run = dealt(HOL, EIGHTS)
    ana = Phone(run, "Ana")
    before = len(run.events), run.viewer.table()
    assert isinstance(ana.type(line), Answered)
    assert (len(run.events), run.viewer.table()) == before
    run.say("higher")
    assert ana.due[0][0] in ("own", "water")


def test_typed_beside_a_move_it_is_left_out_of_what_was_heard():
    run = dealt(HOL, EIGHTS)
    ben = Phone(run, "Ben")
    ben.type("higher and no alcohol for me")
    assert (ben.view.no_alcohol, run.viewer.table().heard) == (True, "higher")
    assert "alcohol" not in run.transcript[-1]


def test_the_phone_says_what_to_drink_and_counts_only_that():
    run = dealt(HOL, EIGHTS, "Ana,Ben,Cy,Dee")
    ana, _, _, dee = phones_at(run)
    ana.tap("limit 1")
    dee.tap("no_alcohol")
    run.say("higher")
    assert (ana.due, dee.due) == ([("called", "a shot")], [("own", "a shot")])
    events = run.say("higher")
    assert (ana.due, ana.view.drinks, dee.view.drinks) == ([("water", "a shot")], 1, 0)
    in_the_glass = {it.player: it.in_the_glass.pour for it in only(Drink, events)}
    assert in_the_glass == {"Ana": "water", "Ben": "alcohol", "Dee": "own"}
    ana.tap("pass")
    run.say("undo", "undo")
    assert (ana.view.drinks, ana.view.limit, dee.view.no_alcohol) == (0, 1, True)


def test_it_holds_for_the_drink_that_has_just_been_called():
    run = dealt(HOL, EIGHTS)
    ana = Phone(run, "Ana")
    run.say("higher")
    ana.tap("no_alcohol")
    ana.tap("limit 0")
    assert (ana.due, ana.view.drinks) == ([("own", "a shot")], 0)


def test_the_json_events_say_what_is_really_served(capsys):
    run = dealt(HOL, EIGHTS)
    Phone(run, "Ana").tap("no_alcohol")
    JsonEvents().reply(run.viewer, run.say("higher"), [])
    assert '"pour": "own"' in capsys.readouterr().out


def test_a_phone_lifts_only_what_it_set_and_no_voice_lifts_that():
    run = dealt(HOL, EIGHTS)
    ana, cy = Phone(run, "Ana"), Phone(run, "Cy")
    run.say("no alcohol for Cy")
    ana.tap("no_alcohol")
    cy.tap("lift no_alcohol")
    cy.type("I'm drinking again")
    run.say("Ana is drinking again", "yes")
    assert (run.night.care.no_alcohol, ana.view.no_alcohol) == (("Cy",), True)
    ana.tap("lift no_alcohol")
    assert not ana.view.no_alcohol


def test_a_phone_that_takes_a_seat_sees_no_care_or_tally_from_before_and_lifts_none():
    run = dealt(HOL, EIGHTS, "Ana,Ben,Cy,Dee")
    first = Phone(run, "Ana")
    run.say("higher", "limit Ana to five drinks")
    first.tap("no_alcohol")
    second = Phone(run, "Ana", "another")
    run.say("yes")
    second.tap("lift no_alcohol")
    seen = second.view
    assert (seen.no_alcohol, seen.limit, seen.drinks) == (False, None, 0)
    served = only(Drink, run.say("higher"))[0].in_the_glass
    assert (served.pour, second.due) == ("own", [("called", "a shot")])


def test_nor_does_its_tally_stand_still_for_an_opt_out_that_it_cannot_see():
    run = dealt(HOL, EIGHTS)
    Phone(run, "Ana").tap("no_alcohol")
    run.say("no alcohol for Cy")
    ana, cy = Phone(run, "Ana", "another"), Phone(run, id_="cy")
    run.say("yes")
    cy.sit("Cy")
    run.say("higher")
    assert (ana.view.drinks, cy.due) == (1, [("called", "a shot")])


def test_it_is_saved_with_the_seat_and_a_resume_announces_none_of_it():
    run = dealt(HOL, EIGHTS)
    ana = Phone(run, "Ana")
    ana.tap("limit 0")
    run.say("higher")
    before, ana.run = ana.view, DryRun(earlier=load_night(dump_night(run.night)))
    assert (ana.view, "kept" in str(ana.run.transcript).lower()) == (before, False)


def test_a_new_night_keeps_it_in_silence_for_the_same_phone(home):
    (first := Host(home)).tell("")
    Phone(first, "Ana").tap("no_alcohol")
    first.kill()
    second = Host(home)
    assert "Ana" not in second.transcript[0].partition("Higher or Lower")[0]
    assert Phone(second, "Ana").view.no_alcohol
    second.kill()


def test_somebody_under_18_gets_the_table_mild_prompts():
    run = DryRun("party-mix", "Ana,Ben", rules={"spice": "cheeky"})
    Phone(run, "Ana").type("I'm sixteen")
    assert run.night.rules_of("party-mix")["spice"] == "mild"


@pytest.mark.parametrize("line", ["higher and no alcohol for me", "Ana and Cy are driving"])
def test_it_is_kept_though_the_rest_of_its_line_is_refused(line):
    ana, _, cy = phones_at(dealt(HOL))
    assert (ana.type(line), ana.view.no_alcohol, cy.view.no_alcohol) == ("care_only", True, False)


def test_an_opt_out_that_is_spoken_after_the_phone_came_shows_in_its_drink():
    run = dealt(HOL, EIGHTS)
    ana = Phone(run, "Ana")
    run.say("no alcohol for Ana", "higher")
    assert ana.due == [("own", "a shot")]


def test_the_last_call_stays_in_sight_and_what_was_stopped_stays_stopped():
    run = dealt(HOL, "5H 8S 9D")
    ana = Phone(run, "Ana")
    ana.tap("limit 0")
    run.say("higher")
    ana.type("limit me to 999 drinks")
    run.say("higher")
    assert (ana.due, ana.view.is_due_now, ana.view.limit) == ([("water", "a shot")], False, 6)


def test_a_pass_on_a_drink_changes_no_spoken_answer_and_a_spoken_one_clears_the_phone():
    run = dealt(HOL, EIGHTS, "Ana,Ben,Cy,Dee")
    ana, _, _, dee = phones_at(run)
    run.say("higher")
    ana.tap("pass")
    run.say("Dee passes", "who drinks")
    assert "Ana and Cy" in run.transcript[-1]
    assert [(it.due, it.view.drinks) for it in (ana, dee)] == [([], 0)] * 2
