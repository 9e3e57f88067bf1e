import re
from itertools import pairwise

import pytest

from audio_fixtures.dry_run import DryRun
from engine.events import Dare, Drink, Unit
from engine.games.stacks import Tell
from engine.intents import Request
from engine.topics import Say
from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from grammars.wording.facts import Context
from grammars.wording.script import Script
from tests.table import dealt, topics

every_language = pytest.mark.parametrize("code", CATALOGUE.languages)
MOST_TURNS = {
    "higher-or-lower": "call call_on_old_base right wrong drink",
    "stacks": "guess guess_again hint_higher hint_lower not_it chance hit miss drink_timed drunk",
    "kings-cup": "draw which_card pick who_was_last let_off mates_too",
    "ride-the-bus": "red_or_black higher_or_lower inside_or_outside which_suit right wrong give",
    "same-color": "draw nothing_alike same_color shout",
    "spit": "run race spit",
    "party-mix": "next drink let_off who_got_most",
}


def said(code, *events):
    return " ".join(line.text for line in Script(0).lines(events, Context(load_language(code))))


@every_language
@pytest.mark.parametrize("game", CATALOGUE.names)
def test_lines_heard_most_turns_have_four_wordings(code, game):
    named = {topic.name: topic for topic in (*Say.each(), *CATALOGUE.game(game).topics.each())}
    for topic in MOST_TURNS[game].split():
        assert len(load_language(code).wordings(named[topic], game).lines) >= 4, topic


def test_a_wording_never_comes_twice_running():
    script, english = Script(0), load_language("en")
    lines = [script.lines([Tell.GUESS("Ana")], Context(english, "stacks")) for _ in range(50)]
    assert all(one != other for one, other in pairwise(lines))


def test_the_question_gets_shorter_once_the_table_knows_it():
    run = dealt("higher-or-lower", "2H 3H 4H 5H 6H")
    run.say(*["higher"] * 4)
    assert "higher or lower" in run.transcript[0]
    assert "higher or lower" not in run.transcript[-1]


def test_a_count_thins_out_once_the_table_knows_it_and_still_ends_on_time():
    run = dealt("stacks", "2H 3H 4H 5H")
    run.say("two", "three", "four")
    events = run.say("five")
    assert "Fifteen. Fourteen. Thirteen." in run.transcript[2]
    assert "Fifteen. Ten. Five. Three. Two. One." in run.transcript[-1]
    assert topics(events).count("count") == 15


def test_a_question_that_follows_no_move_is_asked_in_full():
    run = dealt("stacks", "KH KS KD KC")
    run.say(*["two", "three", "no chance"] * 3, "two", "three")
    assert "Cy" not in run.transcript[-1]
    run.say("whose turn")
    assert "Cy" in run.transcript[-1]


@every_language
def test_forty_dares_come_with_no_repeat(code):
    run = DryRun("stacks", "Ana,Ben,Cy", code)
    for _ in range(40):
        run.make(Request.GIVE_DARE)
    assert len(set(run.transcript[1:])) == 40


def test_spanish_agrees_in_number_and_joins_by_sound():
    assert (
        said("es", Dare(("Ana",), ("Ben", "Inés"), 60))
        == "Ana reta a Ben e Inés durante un minuto."
    )
    assert said("es", Dare(("Ana", "Cy"), ("Ben",), 120)).startswith("Ana y Cy retan")


def test_spanish_cards_have_their_gender():
    run = dealt("higher-or-lower", "QH AS", language="es")
    run.say("más")
    assert re.search("una reina.*Un as", " ".join(run.transcript))


def test_a_name_stays_text():
    assert said("en", Drink("{serving} \\1", Unit.SIPS, 1)) == "{serving} \\1: a sip."


@every_language
def test_the_host_speaks_of_driving_only_to_warn_and_never_of_blood(code):
    language = load_language(code)
    files = (language.night, *language.games.values())
    says = [(topic, str(said.lines + said.brief)) for f in files for topic, said in f.says.items()]
    found = [topic for topic, said in says if re.search("(?i)driv|blood|conduc|manej|sangre", said)]
    assert found == ["cannot_judge_driving"]
