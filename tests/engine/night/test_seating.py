import pytest

from audio_fixtures.dry_run import DryRun
from engine.commands import Failure
from engine.night.state import Seating
from tests.table import cards, dealt, topics, up


def test_a_table_is_seated_by_name_and_asked_once_about_clothes():
    run = DryRun()
    run.say(
        "I'm Ana", "Ben and Priya", "no alcohol for Priya", "that's everyone", "higher or lower"
    )
    assert (run.night.seats, run.night.care.no_alcohol) == (("Ana", "Ben", "Priya"), ("Priya",))
    assert topics(run.events)[-1] == "clothes"
    assert cards(run.say("no"))
    assert "clothes" not in topics(run.say("again", "yes"))
    assert not run.night.care.clothes_in_play


def test_a_head_count_seats_everyone_under_easy_names():
    run = DryRun("higher-or-lower")
    run.say("three")
    assert run.night.seats == ("Panda", "Koala", "Cobra")


def test_two_misses_earn_a_nickname():
    run = DryRun()
    run.take(Failure.NOT_CAUGHT)
    run.take(Failure.NOT_CAUGHT)
    assert run.transcript[-1] == "My fault. Can I call you Panda?"
    run.say("sure")
    assert run.night.seats == ("Panda",)


@pytest.mark.parametrize(("language", "name"), [("en", "Jack"), ("es", "Reina"), ("en", "Hannah")])
def test_a_name_that_would_be_confused_is_caught(language, name):
    run = DryRun(language=language)
    assert topics(run.say("Ana", name))[-2:] == ["name_clash", "nickname"]


def test_a_player_who_leaves_and_comes_back_keeps_their_tally():
    run = dealt("higher-or-lower", "5H JC")
    run.say("lower", "Ben is leaving", "yes")
    assert run.night.game.players == ("Ana", "Cy")
    run.say("add Ben")
    assert run.night.ledger.tallies["Ben"].tonight == pytest.approx(1 / 12)


def test_a_table_too_large_is_asked_who_plays():
    run = dealt(None)
    assert topics(run.say("let's play spit")) == ["who_plays"]
    run.say("Cy and Ana")
    assert run.night.game.players == ("Ana", "Cy")


def test_a_table_too_small_is_offered_another_game():
    assert topics(dealt(None, players="Ana,Ben").say("stacks")) == ["too_few", "which_game"]


def test_the_table_chooses_who_starts():
    run = dealt("stacks")
    run.say("Cy starts")
    assert (run.night.game.dealer, up(run)) == ("Cy", "Ana")


def test_last_nights_table_is_offered_again():
    run = DryRun(phase=Seating(last_table=("Ana", "Ben")))
    run.say("yes")
    assert run.night.seats == ("Ana", "Ben")
