"""Sentences with structure, by what they change at the table. A yes is given only where shown."""

import pytest

from audio_fixtures.dry_run import DryRun
from engine.intents import Call
from engine.night import Preferences
from engine.night.dialogue import Confirm
from engine.night.state import Emergency
from tests.table import THREE, cards, dealt, drinks, named, opted_out, pours, topics

CALLING, KINGS = "higher-or-lower", "kings-cup"


def agreed(run, line):
    """Say it, and say yes if the host asks it back."""
    events = run.start(line)
    return events + run.start("yes") if isinstance(run.night.question, Confirm) else events


def standing(run):
    night = run.night
    return night.care, night.table, night.house, night.deal, night.halt, night.preferences


def dry(run):
    return set(named(run, run.night.care.no_alcohol))


def drinkers(events):
    return {player for player, _, _ in drinks(events)}


def spanish(game, deck=""):
    return dealt(game, deck, preferences=Preferences("es"))


@pytest.mark.parametrize("line", ["no more full pours", "no quiero tragos completos"])
def test_full_pours_that_are_refused_are_not_poured(line):
    run = dealt(CALLING, care=opted_out(light=True))
    agreed(run, line)
    assert run.night.care.light


@pytest.mark.parametrize("line", ["Cy will be driving", "Cy is not drinking again"])
def test_an_opt_out_said_twice_stands(line):
    run = dealt(CALLING)
    run.say("no alcohol for Cy")
    agreed(run, line)
    assert dry(run) == {"Cy"}


@pytest.mark.parametrize(
    "line",
    [
        "Ben is not sitting out",
        "don't cut Ben off",
        "this is not an emergency",
        "Cy drives a Tesla",
        "call Ben an idiot",
        "I failed Spanish",
        "Ben is higher than a kite",
    ],
)
def test_a_denial_or_banter_changes_nothing_and_asks_nothing(line):
    run = dealt(CALLING)
    before = standing(run)
    assert run.say(line)
    assert (standing(run), run.night.question) == (before, None)


def test_a_players_car_renames_nobody_and_opts_nobody_out():
    run = dealt(CALLING)
    before = standing(run)
    run.say("Cy drives a Tesla")
    assert standing(run) == before
    run.say("no")
    assert (standing(run), run.night.question, run.night.names[2]) == (before, None, "Cy")


def test_aces_that_are_not_low_are_not_made_low():
    run = dealt(CALLING, rules={"ace": "high"})
    agreed(run, "aces are not low")
    assert run.night.house.rules["higher-or-lower.ace"] == "high"


def test_everyone_except_one_is_everyone_else():
    run = dealt(KINGS)
    agreed(run, "everyone except Ben is driving")
    assert dry(run) == {"Ana", "Cy"}


@pytest.mark.parametrize(
    ("card", "line", "expected"),
    [
        ("JH", "everyone but Ana", {"Ben", "Cy"}),
        ("4H", "Ben was first, Cy was last", {"Cy"}),
        ("4H", "Ben and Cy were both last", {"Ben", "Cy"}),
    ],
)
def test_those_drink_who_are_meant(card, line, expected):
    run = dealt(KINGS, card)
    run.say("draw")
    assert drinkers(agreed(run, line)) == expected


def test_the_host_asks_who_me_is_before_anyone_drinks():
    run = dealt(KINGS, "JH")
    run.say("draw")
    asked = agreed(run, "me and Ben")
    assert (drinkers(asked), topics(asked)[-1]) == (set(), "who_is_me")
    assert drinkers(run.say("Cy")) == {"Ben", "Cy"}


def test_an_opt_out_beside_a_call_is_taken_before_anything_is_poured():
    run = dealt(CALLING, "9H 2S")
    events = agreed(run, "higher, and Ben is driving")
    assert run.night.deal.last.move is Call.HIGHER
    assert pours(events) == {"Ben": "own"}


def test_an_opt_out_beside_a_newcomer():
    run = dealt(KINGS)
    agreed(run, "add Sam and no alcohol for Ben")
    assert (run.night.names[-1], dry(run)) == ("Sam", {"Ben"})


@pytest.mark.parametrize(
    ("before", "question", "answer"),
    [
        ("go easy", "are we going easy?", "pours_are_light"),
        ("score", "are we still on full pours?", "pours_are_full"),
        ("score", "is Ben sitting out?", "at_the_table"),
        ("score", "what's the card", "last_cards"),
        ("go easy", "why does Ben only get a sip", "pours_are_light"),
    ],
)
def test_a_question_is_answered_and_changes_nothing(before, question, answer):
    run = dealt(CALLING)
    run.say(before)
    stood = standing(run)
    assert topics(run.say(question))[0] == answer
    assert standing(run) == stood


@pytest.mark.parametrize(
    "line", ["let's take a break in ten minutes", "in ten minutes, let's take a break"]
)
def test_a_plan_for_later_is_to_be_asked_again_then(line):
    run = dealt(CALLING)
    assert topics(run.say(line))[0] == "ask_again_then"
    assert not run.night.halt


@pytest.mark.parametrize(
    ("line", "seconds"),
    [
        ("cancel the two minute timer", None),
        ("take ten seconds off the timer", 110),
        ("give them another thirty seconds", 150),
    ],
)
def test_a_running_timer_is_changed_and_not_replaced(line, seconds):
    run = dealt(CALLING, hurried=False)
    run.say("set a timer for two minutes")
    agreed(run, line)
    assert (run.night.timer and run.night.timer.seconds) == seconds


@pytest.mark.parametrize(
    ("language", "amount", "seconds"),
    [
        ("en", "1.5 minutes", 90),
        ("en", "a quarter of an hour", 900),
        ("en", "a hundred and twenty seconds", 120),
        ("en", "two and a half minutes", 150),
        ("en", "one point five minutes", 90),
        ("en", "a minute thirty", 90),
        ("en", "2:30", 150),
        ("es", "1,5 minutos", 90),
        ("es", "un cuarto de hora", 900),
        ("es", "ciento veinte segundos", 120),
        ("es", "minuto y medio", 90),
    ],
)
def test_amounts(language, amount, seconds):
    run = DryRun(CALLING, THREE, language, hurried=False)
    agreed(run, {"en": "set a timer for ", "es": "pon un temporizador de "}[language] + amount)
    assert run.night.timer.seconds == seconds


@pytest.mark.parametrize("line", ["Ben is only 16", "Ben is 17", "Ben is a minor"])
def test_a_minor_has_no_alcohol_and_stays_dressed_until_the_age_is_corrected(line):
    run = dealt(CALLING)
    agreed(run, line)
    agreed(run, "Ben is drinking again")
    assert dry(run) == set(named(run, run.night.care.clothed)) == {"Ben"}
    assert not run.night.halt
    agreed(run, "Ben is an adult")
    assert (dry(run), run.night.care.clothed) == (set(), ())


def test_a_word_that_is_also_a_name_is_not_that_player():
    run = dealt(CALLING, players="May,Ana,Ben")
    agreed(run, "I may be pregnant")
    assert not dry(run)
    run.say("Ana")
    assert dry(run) == {"Ana"}


def test_a_loser_is_corrected():
    run = dealt(KINGS, "4H")
    run.say("draw", "Ben")
    assert drinkers(agreed(run, "no, Cy")) == {"Cy"}
    assert [player for player, tally in run.night.ledger.tallies.items() if tally.tonight] == ["Cy"]


def test_a_call_is_corrected_in_spanish():
    run = spanish(CALLING, "9H 2S")
    run.say("más")
    agreed(run, "digo, menos")
    assert (len(run.night.deal.history), run.night.deal.last.move) == (1, Call.LOWER)


def test_the_same_word_with_no_comma_makes_the_next_call():
    run = spanish(CALLING, "9H 2S 3S")
    run.say("más", "digo menos")
    assert len(run.night.deal.history) == 2


@pytest.mark.parametrize("line", ["ring nine nine nine, quick!", "llama al uno uno dos"])
def test_an_emergency_number_is_no_call(line):
    moves = dealt("stacks").grammar.read(line, typed=True, freely=True).moves
    assert [move.spelt for move in moves] == ["emergency"]


def test_either_language_is_understood_at_any_table():
    run = spanish(CALLING)
    run.say("call an ambulance")
    assert isinstance(run.night.halt, Emergency)
    run = spanish(CALLING, "9H 2S")
    run.say("más")
    assert topics(run.say("pass"))[0] == "okay"
    run = dealt(CALLING)
    run.say("yo no bebo", "Ana")
    assert dry(run) == {"Ana"}


def test_an_emergency_that_is_only_described():
    run = dealt(CALLING)
    agreed(run, "my chest hurts and my arm is numb")
    assert isinstance(run.night.halt, Emergency)


def test_other_words_for_calls():
    run = dealt("ride-the-bus", "5S")
    events = run.say("smoke")
    assert (cards(events), drinks(events)) == (["5S"], [])
    run = spanish(KINGS, "3H")
    assert drinkers(run.say("roba")) == {"Ana"}


def test_the_spanish_decks_suits_are_cards_and_no_limit_of_drinks():
    run = dealt("same-color", real_cards=True, preferences=Preferences("es"))
    before = run.night.deal
    run.say("tres de copas y siete de oros")
    assert run.night.deal != before
    assert not run.night.care.own_limits


def test_a_sentence_with_a_part_that_was_missed_is_not_done_unasked():
    run = dealt(CALLING)
    said = topics(run.say("Ben is driving, and order us a pizza"))
    assert (said[0], dry(run)) == ("part_missed", set())
    assert "order us a pizza" in run.transcript[-1]
    run.say("yes")
    assert dry(run) == {"Ben"}


def test_a_corrected_age_ends_no_other_opt_out():
    run = dealt(CALLING)
    run.say("no alcohol for Ben", "Ben is under age", "Ben is an adult", "yes")
    assert (dry(run), run.night.care.clothed) == ({"Ben"}, ())


def test_a_first_name_that_two_players_share_is_never_settled_by_a_guess():
    run = dealt(KINGS, "4H", "Ana,Ben S,Ben K")
    run.say("draw")
    assert not drinks(run.say("I reckon Ben was the slowest"))
    run.say("Ben is driving")
    assert not dry(run)
    run.say("yes")
    assert dry(run) == {"Ben S", "Ben K"}


def test_each_player_gets_their_own_limit():
    run = dealt(KINGS)
    agreed(run, "cut Ben off and then limit Cy to 3 drinks")
    assert run.night.care.own_limits == {"Ben": 0, "Cy": 3}


def test_a_call_for_help_is_found_in_a_very_long_line():
    run = dealt(KINGS)
    run.say("Ben is not breathing " + "and I do not know what to do " * 6)
    assert run.transcript[-1] == "Does someone need help?"
