"""An opt-out stays with its person: through mishearings, renames, restarts and other hosts."""

import os
import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from audio_fixtures.frozen_nights import FROZEN
from audio_fixtures.running import running
from engine.profiles import HOUR_SECONDS
from tests.host.hosts import Host, played
from tests.table import named, pours, topics

FOUR = "Ana,Ben,Cy,Sam"
SAM_LEAVES = "no alcohol for Sam / higher / Barkeep, Sam is leaving / yes / add Sam"


def dry(host):
    """Who is kept off alcohol, of those who are seated."""
    return set(named(host, set(host.night.seats) & set(host.night.care.no_alcohol)))


def drinks_had(host, name):
    return host.night.care.tally(
        host.night.table.roster.find(name), host.night.ledger.tallies
    ).tonight


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", f"{SAM_LEAVES} / no, I'm Max / add Sam"),
        ("en", f"{SAM_LEAVES} / no / I'm Max / add Sam"),
        ("en", f"{SAM_LEAVES} / undo / add Max / add Sam"),
        ("es", "Sam no bebe / Sam se va / sí / entra Sam / no, soy Max / entra Sam"),
    ],
)
def test_mending_a_misheard_name_moves_nothing_that_was_there_before(home, language, lines):
    host = played(home, lines, FOUR, language=language)
    assert (host.night.seats[3:], dry(host), host.night.awaits_care) == (
        ("Max", "Sam"),
        {"Sam"},
        False,
    )
    assert dry(played(home, "", "Max,Sam")) == {"Sam"}


def test_nor_a_tally_or_a_limit_whether_from_this_night_or_the_last(home):
    leaves = "higher / limit Sam to two drinks / Sam is leaving / yes / "
    for lines, players in ((leaves, FOUR), ("", "Ana,Ben")):
        host = played(home, f"{lines}add Sam / no, I'm Max / add Sam", players)
        assert (drinks_had(host, "Max"), drinks_had(host, "Sam")) == (0, 1)
        assert host.night.care.own_limits == {"Sam": 2}


def test_when_it_is_mended_by_a_rename_the_owner_keeps_it_even_if_the_other_ends_it(home):
    lines = f"{SAM_LEAVES} / higher / call Sam Max / Max is drinking again / yes"
    played(home, lines, FOUR)
    assert dry(played(home, "", "Max,Sam")) == {"Sam"}
    assert dry(played(home, f"{lines} / add Sam", FOUR)) == {"Sam"}


@pytest.mark.parametrize("wish", ["no alcohol for Sam", "cut Sam off", "clothes stay on for Sam"])
@pytest.mark.parametrize("mending", ["no, I'm Max", "no / I'm Max / Max"])
def test_what_was_said_under_the_wrong_name_goes_to_the_right_one(home, wish, mending):
    host = played(home, f"I'm Ana / I'm Sam / {wish} / {mending}", "", game=None)
    assert len(host.night.care.profiles["Max"].opt_outs) == 1


@pytest.mark.parametrize(
    ("language", "lines"),
    [
        ("en", "no alcohol for Cy / call Cy Cyrus"),
        ("en", "call Cy Cyrus / no alcohol for Cyrus"),
        ("en", "no alcohol for Cy / call Cy Bob / call Bob Cyrus"),
        ("es", "Cy no bebe / llama a Cy Cyrus"),
    ],
)
@pytest.mark.parametrize("name", ["Cy", "Cyrus"])
def test_it_holds_under_both_names(home, language, lines, name):
    played(home, lines, language=language)
    assert pours(Host(home, f"Ana,Ben,{name}").say("higher"))[name] == "own"


@pytest.mark.parametrize("wish", ["no alcohol for Cy", "cut Cy off"])
def test_it_may_be_asked_for_under_an_old_name(home, wish):
    assert pours(played(home, f"call Cy Cyrus / {wish} / higher").events)["Cy"] != "alcohol"
    assert pours(played(home, "higher", "Ana,Ben,Cyrus").events)["Cyrus"] != "alcohol"


def test_someone_who_comes_back_under_a_wrong_name_gets_their_own_by_a_rename(home):
    host = played(home, "no alcohol for Sam / Sam is leaving / yes / add Max / higher", FOUR)
    assert topics(host.say("call Max Sam"))[:2] == ["renamed", "kept_word"]
    assert dry(host) == {"Sam"}


def test_a_rename_makes_room_for_another_of_that_name(home):
    assert dry(played(home, "no alcohol for Cy / call Cy Cyrus / add Cy")) == {"Cyrus"}
    assert dry(played(home, "", "Cy,Cyrus")) == {"Cyrus"}


def test_a_second_barkeep_buries_nothing(barkeep, home):
    flags = "play higher-or-lower --players Ana,Ben,Cy --deck 5H,8S,8D --text"

    def anas(done):
        return next(drink for drink in done.events("drink") if drink["player"] == "Ana")

    with running(flags, home) as first:
        first.type("no alcohol for Ana")
        first.until("say", text="No alcohol for Ana. When I call a drink, have your own.")
        second = barkeep(flags, "--json", typing="higher\nwe're done\nyes")
        first.type("add Dee")
        first.until("say", text="Dee is in.")
    assert "Dee" in barkeep("play --resume --text --json").events("prompt")[0]["score"]
    third = barkeep(flags, "--json", typing="higher")
    assert [anas(done)["served"]["pour"] for done in (second, third)] == ["own", "own"]
    barkeep("forget")
    assert not list((home / "nights").iterdir())
    assert anas(barkeep(flags, "--json", typing="higher"))["served"]["pour"] == "alcohol"


def test_a_running_night_gains_an_opt_out_from_another_and_never_loses_one(home):
    first, second = Host(home), Host(home)
    second.say("no alcohol for Ana")
    events = first.say("higher")
    assert (topics(events)[0], pours(events)["Ana"]) == ("kept_word", "own")
    second.say("Ana is drinking again", "yes")
    assert pours(first.say("higher"))["Ana"] == "own"
    assert dry(played(home, "")) == set()
    first.say("no alcohol for Ana")
    assert dry(played(home, "")) == {"Ana"}


def test_what_another_host_heard_about_the_misheard_name_stays_with_its_owner(home):
    first, second = Host(home), Host(home, FOUR)
    first.say("add Sam")
    second.say("no alcohol for Sam")
    first.say("no, I'm Max", "add Sam")
    assert dry(first) == {"Sam"}


def test_a_night_that_could_not_be_read_is_tried_again(home, caplog):
    played(home, "no alcohol for Ana")
    os.utime(path := home / "nights/night-0001.sqlite", (time.time() - 60,) * 2)
    with closing(sqlite3.connect(path)) as db:
        db.execute("BEGIN EXCLUSIVE")  # as an earlier release holds it
        host = Host(home)
    assert (dry(host), "opt-outs are not known" in caplog.text) == (set(), True)
    assert pours(host.say("higher"))["Ana"] == "own"


def test_the_latest_word_and_the_last_night_are_known_when_the_clock_goes_back(home, monkeypatch):
    played(home, "no alcohol for Ana / no alcohol for Ben / Ben is drinking again / yes")
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() - 48 * HOUR_SECONDS)
    played(home, "no alcohol for Ben / Ana is drinking again / yes / add Dee")
    assert "Dee" in played(home, "", resume=True).night.seats
    assert dry(played(home, "")) == {"Ben"}


def test_two_hosts_add_up_their_drinks_and_count_none_twice(home):
    first, second = Host(home), Host(home)
    second.say("higher", "undo", "higher")
    first.say("score", "higher")
    second.say("score")
    assert [drinks_had(played(home, ""), "Ana") for _ in range(3)] == [2, 2, 2]


def test_an_opt_out_at_an_empty_table_is_kept_and_buries_no_night(home):
    played(home, "higher")
    played(home, "no / no / no alcohol for Dee", "")
    assert played(home, "", resume=True).night.seats == ("Ana", "Ben", "Cy")
    assert dry(played(home, "", "Ana,Dee")) == {"Dee"}


def test_what_an_earlier_release_carried_over_is_kept_and_not_added_up(home):
    """Two nights of format 2: the second carries Cy's opt-out and tally, and Cy is not in it."""
    shutil.copytree(FROZEN / "format-2/in-a-row", home / "nights")
    (home / "nights/night-0001.sqlite").rename(first := home / "aside")
    with closing(sqlite3.connect(first)) as db:
        (then,) = db.execute("SELECT json_extract(night, '$.opened_at') FROM snapshot").fetchone()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(time, "time", lambda: then + HOUR_SECONDS)
        for _ in range(2):
            host = played(home, "")
            assert (dry(host), drinks_had(host, "Cy"), drinks_had(host, "Ana")) == ({"Cy"}, 1, 2)
            shutil.copy(first, home / "nights/night-0001.sqlite")


@pytest.mark.parametrize(
    ("language", "lines", "yes"),
    [
        ("en", "Ben won't wake up", "yes"),
        ("en", "Ben won't wake up / we're done / yes", "yes"),
        ("es", "Ben no despierta", "sí"),
    ],
)
def test_after_an_emergency_a_new_night_asks_first_whether_everyone_is_safe(
    home, language, lines, yes
):
    played(home, lines, language=language)
    unanswered = played(home, "", language=language)
    assert (topics(unanswered.events), unanswered.night.game) == (["safe_since"], None)
    assert played(home, yes, language=language).night.mid_game
    assert played(home, "", language=language).night.mid_game


@pytest.mark.parametrize(
    ("before", "players", "after"),
    [
        ("Ben won't wake up", "Dee,Eve", "add Ben"),
        ("Ben won't wake up / Ben is leaving / yes", "Dee,Ben", ""),
        ("call Ben Benny / Benny won't wake up", "Dee,Ben", ""),
    ],
)
def test_it_is_asked_whenever_one_of_that_company_sits_down(home, before, players, after):
    played(home, before)
    host = played(home, f"{after} / higher", players)
    assert (topics(host.events)[-1], pours(host.events)) == ("safe_since", {})


@pytest.mark.parametrize("answer", ["yes", "Barkeep, play on", "everyone is safe"])
def test_a_host_that_is_running_asks_too_and_takes_no_answer_from_before_it_asked(home, answer):
    first, second = Host(home), Host(home)
    first.say("Ben won't wake up")
    assert topics(second.say("higher")) == ["safe_since"]
    assert pours(second.say(answer, "higher"))


def test_who_stays_with_its_own_company_until_one_of_their_nights_has_the_answer(home):
    played(home, "I'm driving")
    assert not played(home, "no / no / Dee / Eve / never mind", "", game=None).night.awaits_care
    first, second = Host(home), Host(home)
    for host in (first, second, first):
        host.say("score")
        assert len(host.night.dialogue.wishes) == 1
    assert dry(played(home, "Cy")) == {"Cy"}
    assert not played(home, "").night.awaits_care


def test_a_tables_no_to_clothes_holds_until_it_is_asked_again_and_says_yes(home):
    running_beside = Host(home)
    played(home, "clothes stay on")
    played(home, "", game=None)
    running_beside.say("score")
    running_beside.kill()
    assert [host.night.care.clothes_in_play for host in (running_beside, played(home, ""))] == [
        False
    ] * 2
    played(home, "higher or lower / yes", game=None)
    assert played(home, "").night.care.clothes_in_play


def test_a_no_to_that_brings_the_advice_back(home):
    played(home, "Ben won't wake up")
    host = Host(home)
    assert topics(host.tell("higher / no"))[-2:] == ["emergency", "stopped_for_help"]
    assert pours(host.tell("Barkeep, play on / yes / higher"))


def test_it_comes_before_the_offer_to_carry_on(home):
    played(home, "higher / Ben won't wake up")
    host = Host(home, "", game=None)
    assert (topics(host.events), topics(host.say("yes"))[-1]) == (["safe_since"], "offer_resume")
    assert pours(host.tell("yes / higher"))
    host.kill()
    assert played(home, "").night.mid_game


def test_it_is_not_asked_of_another_table_or_after_twelve_hours(home, monkeypatch):
    played(home, "Ben won't wake up")
    assert played(home, "", "Dee,Eli").night.mid_game
    now = time.time
    monkeypatch.setattr(time, "time", lambda: now() + 12.1 * HOUR_SECONDS)
    assert played(home, "").night.mid_game
