"""Backing out, putting a name right, and saying more than the bare word."""

import pytest

from audio_fixtures.dry_run import DryRun
from tests.table import cards, dealt, drinks, topics, up

HOL = "higher-or-lower"


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["higher", "I mean lower"]),
        ("en", ["lower thank you"]),
        ("en", ["pause", "start", "lower"]),
        ("es", ["más", "quiero decir menos"]),
        ("es", ["menos muchas gracias"]),
        ("es", ["pausa", "empieza", "menos"]),
    ],
)
def test_it_comes_to_a_call_of_lower(language, lines):
    run = dealt(HOL, "5H JC", language=language)
    assert (drinks(run.say(*lines)), up(run)) == ([("Ben", 1, "sips")], "Cy")


def test_with_real_cards_the_call_is_corrected_after_its_card():
    run = dealt(HOL, real_cards=True)
    run.say("five", "higher, it's a nine of hearts")
    assert (drinks(run.say("I mean lower")), up(run)) == ([("Ben", 1, "sips")], "Cy")


QUESTIONS = {
    "en": "add a player/we're done/Cy is leaving/set a timer/give us a dare/I'm driving/stacks",
    "es": "entra alguien/se acabó/Cy se va/pon un cronómetro/danos un reto/yo manejo/stacks",
}


@pytest.mark.parametrize(("language", "never_mind"), [("en", "never mind"), ("es", "olvídalo")])
def test_any_open_question_can_be_cancelled(language, never_mind):
    run = dealt(HOL, language=language)
    before = run.night
    for line in QUESTIONS[language].split("/"):
        assert topics(run.say(line, never_mind))[-2:] == ["okay", "call"], line
        assert (run.night.phase, run.night.table) == (before.phase, before.table)


@pytest.mark.parametrize("game", ["higher or lower", "spit"])
def test_so_can_a_question_before_a_game(game):
    assert topics(dealt(None).say(game, "never mind"))[-1] == "which_game"


@pytest.mark.parametrize("thing", ["ice", "Ice", "guacamole"])
def test_an_unlikely_name_is_asked_back(thing):
    run = dealt(HOL)
    assert topics(run.say(f"add {thing}")) == ["shall_i"]
    assert (topics(run.say("no"))[0], len(run.night.seats)) == ("okay", 3)


def test_several_everyday_words_are_no_name_at_all():
    run = dealt(HOL)
    assert (topics(run.say("add more vodka"))[0], len(run.night.seats)) == ("not_caught", 3)


@pytest.mark.parametrize("taking_back", ["undo", "never mind"])
def test_a_seat_just_added_can_be_taken_back(taking_back):
    run = dealt(HOL, "5H JC")
    run.say("higher", "add Zebedee", taking_back)
    assert (run.night.game.players, len(run.night.game.seen)) == (("Ana", "Ben", "Cy"), 2)


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", ["I'm Ana", "no I'm Hannah"]),
        ("en", ["I'm Ana", "No, it's Hannah"]),
        ("en", ["Ana", "I said Hannah"]),
        ("en", ["Ana", "sorry, Hannah"]),
        ("es", ["soy Ana", "no, me llamo Hannah"]),
    ],
)
def test_a_misheard_name_is_put_right(language, lines):
    run = DryRun(language=language)
    run.say(*lines)
    assert run.night.seats == ("Hannah",)


@pytest.mark.parametrize(
    ("line", "topic"),
    [
        ("that's everyone", "need_two"),
        ("let's play stacks", "need_two"),
        ("what's the score", "not_now"),
        ("take the chance", "not_now"),
        ("Ana starts", "not_now"),
        ("skip Ben", "not_now"),
    ],
)
def test_a_command_is_never_taken_for_a_name(line, topic):
    run = DryRun()
    run.say("Ana")
    assert topic in topics(run.say(line))
    assert run.night.seats == ("Ana",)


def test_when_both_overlook_a_card_in_spit_the_host_flips():
    run = DryRun("spit", "Ana,Ben", seed=4, real_cards=False)
    run.say("tiger", "nine", "stuck", "tiger", "nine", "stuck")
    for _ in range(5):
        run.say(*["tiger"] * ("buzz" in run.grammar.expected.turn.intents))
        assert cards(run.say("stuck", "stuck"))
