"""Ride the Bus: giving sips away in the pyramid, and how the ride builds up."""

from dataclasses import replace

import pytest

from audio_fixtures.dry_run import DryRun
from engine.cards import Card
from engine.commands import Signal
from engine.games.bus.stages import Bus, Pyramid
from engine.moves import Give, Pick
from host.cli.choices import parse_deck
from tests.table import dealt, drinks, topics, up


def at(stage, language="en", **game):
    night = dealt("ride-the-bus", players="Ana,Ben,Cy,Dee", language=language).night
    deal = replace(night.deal, game=replace(night.game, stage=stage, **game))
    return DryRun(opening=Signal.WAIT, **vars(night.dealing(deal)))


def giving(language="en", **to_give):
    return at(Pyramid(parse_deck("2H"), to_give), language)


def sips(events):
    return {player: amount for player, amount, _ in drinks(events)}


@pytest.mark.parametrize(
    ("held", "line", "given"),
    [
        (2, "Ben", {"Ben": 2}),
        (2, "split them between Ben and Cy", {"Ben": 1, "Cy": 1}),
        (2, "Ben and Cy", {"Ben": 1, "Cy": 1}),
        (3, "Cy and Ben", {"Cy": 2, "Ben": 1}),
        (3, "everyone", {"Ben": 1, "Cy": 1, "Dee": 1}),
        (3, "one for Ben and two for Cy", {"Ben": 1, "Cy": 2}),
        (3, "one for Ben, one for Ben and one for Cy", {"Ben": 2, "Cy": 1}),
        (4, "Ben, Ben and Cy", {"Ben": 2, "Cy": 2}),
        (4, "two each for Ben and Dee", {"Ben": 2, "Dee": 2}),
        (2, "repártelos entre Ben y Cy", {"Ben": 1, "Cy": 1}),
    ],
)
def test_sips_go_to_one_name_or_are_split(held, line, given):
    run = giving("es" if " y " in line else "en", Ana=held)
    events = run.say(line)
    assert (sips(events), topics(events)[-1]) == (given, "turn_one")


def test_what_is_not_given_is_asked_for():
    run = giving(Ana=3)
    assert sips(run.say("one for Ben")) == {"Ben": 1}
    assert sips(run.say("Cy")) == {"Cy": 2}


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Ben, Cy and Dee", "too_few_sips"),
        ("everyone", "too_few_sips"),
        ("three for Ben", "too_few_sips"),
        ("Ben and Ana", "pick_another"),
    ],
)
def test_a_split_that_cannot_be_pours_nothing(line, reason):
    events = giving(Ana=2).say(line)
    assert (sips(events), topics(events)) == ({}, [reason, "give"])


def test_holders_of_a_sip_each_are_asked_together_and_one_name_settles_one():
    assert sips(giving(Ana=1, Cy=1).say("Dee and Ana")) == {"Dee": 1, "Ana": 1}
    run = giving(Ana=1, Cy=1)
    assert topics(run.events) == ["give_one_each"]
    assert (sips(run.say("Dee")), up(run)) == ({"Dee": 1}, "Cy")


def test_the_ride_builds_up_within_a_try_and_towards_the_last():
    deck = parse_deck("5H 9S 7D 2C KS QS")
    run = at(Bus("Ana", Card("2", "H"), misses=6), deck=deck)
    calls = ("red", "higher", "inside", "hearts", "red", "red")
    built = {"halfway", "one_to_go", "so_close", "few_tries_left", "last_try"}
    assert [[it for it in topics(run.say(call)) if it in built] for call in calls] == [
        [],
        ["halfway"],
        ["one_to_go"],
        ["so_close", "few_tries_left"],
        ["few_tries_left"],
        ["last_try"],
    ]


def test_a_name_that_is_said_twice_sends_no_sip_astray():
    run = giving(Ana=1, Ben=1, Cy=1)
    assert (sips(run.say("Dee and Dee")), up(run)) == ({"Dee": 1}, "Ben")


def test_a_split_never_gives_away_the_next_holders_sips_and_says_so():
    events = giving(Ana=2, Ben=2).say("two for Cy and one for Dee")
    assert (sips(events), "rest_not_done" in topics(events)) == ({"Cy": 2}, True)


def test_the_part_of_a_split_that_does_not_fit_is_answered():
    events = giving(Ana=2).say("one for Ben and two for Cy")
    assert (sips(events), topics(events)) == ({"Ben": 1}, ["too_few_sips", "give"])


@pytest.mark.parametrize(
    ("line", "given"),
    [
        ("Ben, Cy and Dee", {"Ben": 1, "Cy": 1, "Dee": 1}),
        ("Dee, Dee and Ben", {"Dee": 2, "Ben": 1}),
        ("two for Dee and one for Ben", {"Dee": 2, "Ben": 1}),
        ("one for Ben and two for Dee", {"Ben": 1, "Dee": 2}),
        ("three for Dee", {"Dee": 3}),
        ("four for Dee", {}),
    ],
)
def test_any_number_of_holders_may_answer_in_one_breath(line, given):
    assert sips(giving(Ana=1, Ben=1, Cy=1).say(line)) == given


def test_one_undo_takes_back_the_whole_of_a_split():
    run = giving(Ana=3)
    before = run.night
    run.say("one for Ben and two for Cy", "undo")
    assert (run.night.game, run.night.ledger) == (before.game, before.ledger)


@pytest.mark.parametrize(
    ("names", "given"), [("Cy", {"Cy": 2}), ("Cy and Dee", {"Cy": 1, "Dee": 1})]
)
def test_corrected_names_get_only_the_sips_that_were_given(names, given):
    run = giving(Ana=4)
    run.say("two for Ben")
    assert sips(run.say(f"no, I said {names}")) == given


def test_a_correction_to_the_last_part_of_a_split_leaves_the_first():
    events = giving(Ana=3).say("one for Ben and two for Cy", "no, I said Dee")
    assert (sips(events)["Dee"], topics(events)[-1]) == (2, "turn_one")


@pytest.mark.parametrize(("order", "given"), [(1, {"Ben": 1, "Cy": 3}), (-1, {})])
def test_the_rest_go_to_a_bare_name_only_after_the_numbers(order, given):
    run = giving(Ana=4)
    _, ben, cy, _ = run.night.seats
    assert sips(run.make(*(Give((ben,), 1), Pick((cy,)))[::order])) == given


def test_everyone_but_one_player_leaves_out_the_giver_too():
    assert sips(giving(Ana=4).say("everyone but Ben", "yes")) == {"Cy": 2, "Dee": 2}
