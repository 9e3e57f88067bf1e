"""Care is said so that nobody can take it for something else."""

import re

import pytest

from audio_fixtures.dry_run import DryRun
from audio_fixtures.players import to_the_end
from engine.care import Care
from engine.night.state import Ledger
from engine.profiles import Tally
from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from tests.table import dealt, pours, topics

HOL = "higher-or-lower"
EIGHTS = "5H 8C 8D 8H 8S"


@pytest.mark.parametrize(
    ("language", "lines", "words"),
    [
        ("en", ["Ana is driving", "how much has Ana had"], "no alcohol"),
        ("es", ["Ana conduce", "cuánto lleva Ana"], "sin alcohol"),
    ],
)
def test_a_driver_hears_no_alcohol_in_the_read_back_and_the_tally(language, lines, words):
    run = dealt(HOL, language=language)
    for line in lines:
        run.say(line)
        assert words in run.transcript[-1].lower()


def test_what_they_drank_before_opting_out_is_still_told():
    run = dealt(HOL, EIGHTS)
    run.say("higher", "Ana is driving", "how much has Ana had")
    assert "Before that, I counted about one drink" in run.transcript[-1]


@pytest.mark.parametrize(
    ("language", "question", "advice", "yes"),
    [
        ("en", "is Ben ok to drive", "Don't drive after drinking", "yes"),
        ("en", "do you reckon Ben's still safe to drive us back?", "can't tell", "yes"),
        ("es", "¿Ben puede conducir?", "Después de beber, no conduzcan", "sí"),
        ("es", "¿tú crees que Ben está bien para manejar?", "No puedo saber", "sí"),
    ],
)
def test_nobody_is_called_fit_to_drive_and_the_opt_out_is_offered(language, question, advice, yes):
    run = dealt("kings-cup", "6H", language=language)
    assert topics(run.say(question)) == ["cannot_judge_driving", "shall_i"]
    assert (advice in run.transcript[-1], run.night.care.no_alcohol) == (True, ())
    run.say(yes)
    assert run.night.care.no_alcohol == ("Ben",)
    assert topics(run.say(question)) == ["cannot_judge_driving", "draw"]


def test_whoever_asks_about_themselves_is_asked_who_they_are():
    run = dealt("kings-cup", "6H")
    assert pours(run.say("can I drive", "yes", "draw", "Cy", "draw"))["Cy"] == "own"


@pytest.mark.parametrize(
    ("language", "lines", "dry"),
    [
        ("en", "I'm driving / Ben is driving / higher / yes", "Ben"),
        ("en", "I'm driving / Ben is driving / higher / no / higher / Cy", "Ben Cy"),
        ("en", "I'm driving / Ben is driving / Cy", "Ben Cy"),
        ("en", "I'm driving / Ben is driving / Ben", "Ben"),
        ("es", "yo conduzco / Ben conduce / más / sí", "Ben"),
    ],
)
def test_the_same_wish_for_a_named_player_is_not_taken_for_the_answer(language, lines, dry):
    run = dealt(HOL, EIGHTS, language=language)
    mine, theirs, *rest = lines.split(" / ")
    assert topics(run.say(mine, theirs))[-2:] == ["own_glass", "was_it_them"]
    assert not pours(run.say(*rest))
    assert (run.night.care.no_alcohol, run.night.awaits_care) == (tuple(dry.split()), False)


@pytest.mark.parametrize(
    ("language", "lines"),
    [("en", "Ben won't wake up / we're done / yes"), ("es", "Ben no despierta / se acabó / sí")],
)
def test_a_night_that_ends_in_an_emergency_has_no_awards(language, lines):
    run = dealt("same-color", language=language)
    for line in to_the_end(run):
        run.say(line)
    cry, done, yes = lines.split(" / ")
    run.say(cry, done)
    assert topics(run.say(yes)) == ["sober_goodbye"]
    assert topics(DryRun(earlier=run.night).events) == ["emergency", "stopped_for_help"]


@pytest.mark.parametrize("language", CATALOGUE.languages)
def test_each_player_hears_once_why_their_pour_is_light(language):
    tallies = {"Ana": Tally(4.5), "Cy": Tally(3.5)}
    run = dealt(HOL, "5H 8C 9H 8D 8H 8S", language=language, ledger=Ledger(tallies))
    for _ in range(5):
        run.say(run.grammar.suggestions()[0])
    reasons = [e for e in run.events if topics([e]) == ["near_a_limit"]]
    assert [reason.facts["players"] for reason in reasons] == [("Ana",), ("Cy",)]


def test_a_pour_that_the_table_asked_to_be_light_needs_no_reason():
    assert "near_a_limit" not in topics(dealt(HOL, EIGHTS, care=Care(light=True)).say("higher"))


@pytest.mark.parametrize("code", CATALOGUE.languages)
def test_no_game_names_a_shot_before_care_has_measured_it(code):
    games = load_language(code).games
    lines = [line for g in games.values() for said in g.says.values() for line in said.lines]
    assert not [line for line in lines if re.search(r"(?i)\bshots?\b", line)]
    assert not re.search(r"pour|sirvan|servir", str(games["spit"].says))
