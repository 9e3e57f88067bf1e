"""An opt-out is read back by name, never guessed at, and never lapses."""

import pytest

from audio_fixtures.dry_run import DryRun
from audio_fixtures.players import to_the_end
from engine.care import Care, Limits
from engine.events import Drink, Strip
from engine.night.state import Seating
from tests.table import cards, dealt, only, opted_out, pours, served, topics

HOL = "higher-or-lower"


@pytest.fixture
def run():
    return dealt(HOL, "5H 8S 8D", "Ana,Ben,Cy,Dee")


@pytest.mark.parametrize("names", [["Ana, Ben and Cy"], ["Ana", "Ben", "Cy"]])
def test_after_several_names_the_host_asks_who(names):
    run = DryRun()
    assert (topics(run.say(*names, "I'm driving"))[-1], run.night.care.no_alcohol) == (
        "who_said",
        (),
    )
    run.say("Ana")
    assert run.night.care.no_alcohol == ("Ana",)


@pytest.mark.parametrize(
    "lines",
    [
        ["I'm Ana", "I'm Ben, no alcohol for me"],
        ["I'm Ana", "no alcohol for me, I'm Ben"],
        ["Ana and Ben, no alcohol for Ben"],
        ["I'm Ana", "I'm Ben", "no alcohol for me", "that's everyone"],
        ["I'm Ben", "no alcohol for me"],
        ["I'm Sam", "I'm driving", "no I'm Ben"],
        ["I'm driving", "Ana, Cy and Ben", "I'm Ben"],
        ["Ana", "Cy", "Ben is driving", "ben"],
        ["Ana", "Cy", "no alcohol for Ben", "Ben"],
        ["I'm Ben", "I'm Ana", "no alcohol for me", "Ben"],
        ["I'm driving", "I'm Ben", "Ben"],
        ["Ana and Cy", "I'm driving", "Ben", "Ben"],
        ["I'm Ana", "I'm Sam, no alcohol for me", "no, I'm Ben"],
        ["I'm Ana", "I'm Sam, no alcohol for me", "no", "I'm Ben", "Ben"],
    ],
    ids=" / ".join,
)
def test_while_seating_it_finds_its_way_to_the_right_name(lines):
    run = DryRun()
    run.say(*lines)
    assert set(run.night.care.no_alcohol) & set(run.night.seats) == {"Ben"}
    assert "Ben" in run.transcript[-1]


@pytest.mark.parametrize(
    "meanwhile",
    ["higher", "I said lower", "undo", "score", "pass", "skip Ben", "again", "Ben starts", "hello"],
)
def test_who_stands_and_nothing_is_served_until_it_is_answered(run, meanwhile):
    events = run.say("I'm driving", meanwhile, "yes")
    assert (only(Drink, events), topics(events)[-1]) == ([], "who_said")
    assert pours(run.say("Ana", "higher")) == {"Ana": "own", "Cy": "alcohol", "Dee": "alcohol"}


def test_who_stands_through_a_pause_a_silence_and_a_resume(run):
    run.say("I'm driving", "pause", "we're back")
    run.wait(7200)
    assert topics(DryRun(earlier=run.night).events)[-1] == "who_said"


@pytest.mark.parametrize("other", ["add a player", "Cy is leaving", "we're done"])
def test_cancelling_another_question_leaves_it_standing(run, other):
    assert topics(run.say("I'm driving", other, "never mind"))[-1] == "who_said"


@pytest.mark.parametrize(
    "answers", [["Ana", "Cy"], ["Ana and Cy"], ["Cy is driving", "yes", "Ana"]]
)
def test_two_who_ask_are_both_found(run, answers):
    events = run.say("I'm driving", "I'm driving", *answers, "higher")
    assert pours(events) == {"Ana": "own", "Cy": "own", "Dee": "alcohol"}


@pytest.mark.parametrize(
    ("lines", "sober"),
    [
        (["no alcohol for Ana and Sam", "add Sam"], {"Ana", "Sam"}),
        (["Cy is leaving", "yes", "no alcohol for cy", "add Cy"], {"Cy"}),
        (["no alcohol for Anna"], {"Ana"}),
        (["call an ambulance", "I'm driving", "Barkeep, play on", "yes", "Cy"], {"Cy"}),
    ],
)
def test_it_is_kept_for_someone_with_no_seat_and_through_an_emergency(run, lines, sober):
    assert {who for who, pour in pours(run.say(*lines, "higher")).items() if pour == "own"} == sober


def test_a_latecomer_is_told_that_clothes_are_in_play(run):
    assert "clothes_in_play" in topics(run.say("add Sam"))


def test_who_can_be_cancelled(run):
    assert set(pours(run.say("I'm driving", "never mind", "higher")).values()) == {"alcohol"}


def test_a_count_and_the_drinks_behind_it_wait_for_the_answer():
    run = dealt("same-color", "AH 7H", rules={"same_suit": "both"})
    run.start("draw")
    assert not only(Drink, run.say("I'm driving") + run.wait(60))
    assert pours(run.say("Ana")) == {"Ana": "own"}


def test_an_opt_out_before_the_yes_to_an_offer_is_not_lost(run):
    tonight = DryRun(phase=Seating(earlier=run.night))
    assert topics(tonight.say("I'm driving", "Cy is driving", "yes"))[-1] == "who_said"
    assert tonight.night.care.no_alcohol == ("Cy",)


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["no alcohol for Ana and Cy"]),
        ("en", ["Ana, Cy are driving"]),
        ("en", ["I'm driving", "Ana and Cy"]),
        ("en", ["no alcohol for me and Cy", "Ana"]),
        ("es", ["sin alcohol para Ana y para Cy"]),
        ("es", ["Ana y Cy no beben"]),
    ],
)
def test_two_opt_out_at_once(language, lines):
    run = dealt(HOL, language=language)
    run.say(*lines)
    assert run.night.care.no_alcohol == ("Ana", "Cy")


@pytest.mark.parametrize("spelling", ["inés", "INES", "Ines"])
def test_it_outlasts_leaving_whatever_the_case_or_accents(spelling):
    run = dealt(HOL, "5H 8S", "Ana,Ben,Cy,Inés")
    run.say("no alcohol for Inés", "Barkeep, Inés is leaving", "yes", f"add {spelling}")
    assert pours(run.say("higher"))["Inés"] == "own"


@pytest.mark.parametrize(
    ("language", "line"),
    [
        ("en", "no alcohol for Cy"),
        ("en", "clothes stay on for Cy"),
        ("en", "cut Cy off"),
        ("en", "limit Cy to two drinks"),
        ("es", "Cy no bebe"),
        ("es", "Cy con ropa"),
    ],
)
def test_it_is_read_back_by_name(language, line):
    run = dealt(HOL, language=language)
    run.say(line)
    assert "Cy" in run.transcript[-1]


@pytest.mark.parametrize(("game", "choosing"), [(None, []), ("stacks", ["yes"])])
def test_clothes_are_asked_about_unless_the_command_line_named_that_game(game, choosing):
    run = dealt(game)
    assert topics(run.say("higher or lower", *choosing))[-1] == "clothes"
    assert not cards(run.say("higher"))
    assert only(Strip, dealt(HOL, "5H 5S").say("higher", "Ana")) == [Strip("Ana")]


@pytest.mark.parametrize(
    "lines", [["no alcohol for Ben"], ["I'm driving", "Ben"], ["go easy"], ["cut me off", "Ben"]]
)
@pytest.mark.parametrize(
    ("asking", "question"), [("higher or lower", "clothes"), ("Cy is leaving", "shall_i")]
)
def test_a_question_is_asked_again_after_an_opt_out(lines, asking, question):
    assert topics(dealt(None).say(asking, *lines))[-1] == question


@pytest.mark.parametrize(
    ("care", "serving"),
    [
        (Care(Limits(1000, 1000)), (1, "glass", "alcohol")),
        (opted_out(no_alcohol=("Ana",)), (1, "glass", "own")),
        (Care(Limits(0)), (1, "glass", "water")),
    ],
)
def test_the_weakest_of_stacks_gets_one_glass_and_it_is_their_own(care, serving):
    run = dealt("stacks", rules={"length": "half"}, care=care)
    for line in to_the_end(run):
        if "yes" in run.grammar.expected.turn.intents:
            break
        run.say(line)
    events = run.say("Ana")
    events += [] if only(Drink, events) else run.say("Ana")
    assert ([drink.amount for drink in only(Drink, events)], served(events)) == (
        [3],
        [("Ana", *serving)],
    )
    assert "everyone" not in run.transcript[-1]


def test_no_count_is_longer_than_a_glass():
    events = dealt("stacks", "KH").say("ace", "two", "take the chance", "three")
    assert (only(Drink, events)[0].amount, served(events)[0][1]) == (30, 24)


@pytest.mark.parametrize(
    ("language", "lines", "dry"),
    [
        ("en", "no alcohol for Ben / I said Ana", "Ana Ben"),
        ("en", "no alcohol for Ben / no, Ana / yes", "Ana"),
        ("en", "no alcohol for Ben / no, Ana / no", "Ana Ben"),
        ("en", "no alcohol for Ben / not Ben, Ana / yes", "Ana"),
        ("en", "no alcohol for Ben / I said Ben and Ana / yes", "Ana Ben"),
        ("en", "I'm driving / Ben / sorry, I meant Ana and Cy / yes", "Ana Cy"),
        ("en", "no alcohol for Ben / mumble / I said Ana", "Ana Ben"),
        ("en", "no alcohol for Ben / Ana", "Ben"),
        ("en", "no alcohol for Ben / higher / I said Ana", "Ben"),
        ("es", "sin alcohol para Ben / dije Ana", "Ana Ben"),
        ("es", "sin alcohol para Ben / Ben no, para Ana / sí", "Ana"),
    ],
)
def test_a_name_that_was_read_back_wrongly_can_be_put_right(language, lines, dry):
    run = dealt(HOL, "5H 9S", language=language)
    run.say(*lines.split(" / "))
    assert run.night.care.no_alcohol == tuple(dry.split())


def test_so_can_the_name_in_any_other_request_for_care(run):
    run.say("limit Ben to two drinks", "no, Ana", "Ben keeps his clothes on", "I said Cy")
    assert run.night.care.own_limits == {"Ana": 2, "Ben": 2}
    assert run.night.care.clothed == ("Ben", "Cy")
