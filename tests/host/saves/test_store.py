import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from audio_fixtures.running import running
from benchmarks.kills import kill_and_resume
from host.saves.migrations import FORMAT
from host.saves.store import Store
from tests.table import dealt

HOL = "play higher-or-lower --players Ana,Ben,Cy --text --json --seed 5"
RESUME = "play --resume --text --json"


def cards(done):
    return [card["rank"] + card["suit"] for card in done.events("card")]


def night_file(home):
    return home / "nights" / "night-0001.sqlite"


def test_a_resumed_night_deals_what_the_unbroken_one_would_have(barkeep):
    whole = cards(barkeep(HOL, typing="higher\n" * 6))
    assert (
        cards(barkeep(HOL, typing="higher\n" * 3)) + cards(barkeep(RESUME, typing="higher\n" * 3))
        == whole
    )


@pytest.mark.parametrize(("answer", "expects"), [("yes", "higher"), ("no", "yes")])
def test_an_unfinished_night_is_offered_at_the_start(barkeep, answer, expects):
    barkeep(HOL)
    done = barkeep("play --text --json", typing=answer)
    assert "carry on the game with Ana, Ben and Cy" in done.out
    assert expects in done.events("prompt")[-1]["expects"]


@pytest.mark.parametrize("game", ["higher-or-lower", "stacks", "same-color", "spit"])
def test_a_night_saved_in_format_1_opens_whole(barkeep, home, game):
    """Never make these files again: they are what users have on their disks."""
    night_file(home).parent.mkdir()
    shutil.copy(Path(__file__).with_name("format-1") / f"{game}.sqlite", night_file(home))
    with closing(Store(home / "nights")) as store:
        night = store.latest().night
    assert (night.game.name, len(set(night.game.all_cards())), night.house.rules["stacks.ace"]) == (
        game,
        52,
        "low",
    )
    assert (night.care.no_alcohol, night.care.light, night.preferences.volume) == (
        ("Ben",),
        True,
        1,
    )
    assert night.ledger.tallies["Ana"].tonight > 0
    move = barkeep(RESUME).events("prompt")[0]["moves"][0]
    played = barkeep(RESUME, typing=f"{move}\nundo\nundo")
    assert (played.status, played.out.count("Undone."), played.out.count("Taken back.")) == (
        0,
        1,
        1,
    )


def test_a_timer_that_was_running_starts_again(barkeep, home):
    run = dealt("stacks", "JH")
    run.start("jack")
    with closing(Store(home / "nights")) as store:
        store.save(run.night, run.events)
    said = [event["text"] for event in barkeep(RESUME).events("say")]
    assert said[1:3] == ["Ana, the clock starts again: 15 seconds.", "Fifteen."]


@pytest.mark.parametrize("damage", [lambda raw: b"junk" * 999, lambda raw: raw[: len(raw) // 2]])
def test_a_damaged_night_is_set_aside_and_never_deleted(barkeep, home, damage):
    barkeep(HOL, typing="higher\n")
    night_file(home).write_bytes(raw := damage(night_file(home).read_bytes()))
    assert barkeep(RESUME).is_refusal("damaged")
    assert [path.read_bytes() for path in night_file(home).parent.iterdir()] == [raw]


def test_a_newer_format_is_refused_by_name_and_left_alone(barkeep, home):
    barkeep(HOL)
    with closing(sqlite3.connect(night_file(home))) as db:
        db.execute(f"PRAGMA user_version = {FORMAT + 1}")
    raw = night_file(home).read_bytes()
    assert barkeep(RESUME).is_refusal(f"format {FORMAT + 1}", "night-0001")
    assert night_file(home).read_bytes() == raw


def test_a_second_barkeep_on_the_same_night_is_refused(barkeep, home):
    with running(HOL, home) as first:
        first.until("prompt")
        assert barkeep(RESUME).is_refusal("Another Barkeep")
        assert barkeep("forget").is_refusal("Another Barkeep")


def test_a_disk_that_takes_nothing_gets_one_warning_and_play_goes_on(barkeep, home):
    (home / "nights").touch()  # so that no folder can be made
    done = barkeep(HOL, typing="higher\n" * 3)
    assert (done.status, done.err.count("\n"), len(cards(done))) == (0, 1, 4)


def test_forget_erases_past_nights(barkeep, home):
    barkeep(HOL)
    barkeep(HOL)
    assert barkeep("forget").out == "Erased 2 saved nights.\n"
    assert not list((home / "nights").iterdir())


@pytest.mark.parametrize("seed", range(8))
def test_a_kill_loses_no_announced_move_and_applies_none_twice(seed, home):
    assert kill_and_resume(seed, home)
