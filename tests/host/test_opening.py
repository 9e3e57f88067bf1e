"""What a new night keeps of the last, and what --resume does with other flags."""

import json
import sqlite3
from contextlib import closing

import pytest

from engine.night.memory import with_other_nights
from host.cli import opening
from host.cli.settings import Settings
from host.saves import night_file
from host.saves.night_file import Saved
from host.saves.store import Store
from host.trouble import Trouble
from tests.table import dealt

HOL = "play higher-or-lower --text --json --deck 5H,8S,8D --players"
RESUME = "play --resume --text --json"
HOUR = 3600


def pours(done):
    return {drink["player"]: drink["served"]["pour"] for drink in done.events("drink")}


def said(done):
    return " ".join(event["text"] for event in done.events("say"))


def age(home, hours):
    """As if every night had been played so much longer ago."""
    for path in (home / "nights").glob("*.sqlite"):
        with closing(sqlite3.connect(path)) as db, db:
            night = json.loads(db.execute("SELECT night FROM snapshot").fetchone()[0])
            night["opened_at"] -= hours * HOUR
            night["order"] -= hours * HOUR
            db.execute("UPDATE snapshot SET night = ?", (json.dumps(night),))


@pytest.mark.parametrize(("hours", "pour"), [(11, "own"), (13, "alcohol"), (-720, "own")])
def test_an_opt_out_holds_for_twelve_hours_and_the_host_says_whose(barkeep, home, hours, pour):
    barkeep(HOL, "Ana,Ben,Inés", typing="no alcohol for Inés")
    age(home, hours)
    done = barkeep(HOL, "Ana,Ben,ines", typing="higher")
    assert pours(done) == {"Ana": "alcohol", "ines": pour}
    assert ("ines, what you asked for earlier" in said(done)) == (pour == "own")


@pytest.mark.parametrize(("hours", "pour"), [(5, "own"), (7, "alcohol")])
def test_the_twelve_hours_run_from_that_players_own_last_play(barkeep, home, hours, pour):
    barkeep(HOL, "Ana,Ben,Cy", typing="no alcohol for Cy")
    age(home, 6)
    barkeep(HOL, "Ana,Ben")
    age(home, hours)
    assert pours(barkeep(HOL, "Ana,Ben,Cy", typing="higher"))["Cy"] == pour


def test_a_tally_holds_too_until_it_is_forgotten(barkeep):
    barkeep(HOL, "Ana,Ben,Cy", typing="higher\nhigher\nno alcohol for Cy\nwe're done\nyes")
    done = barkeep("play --text --json", typing="yes\nhow much has Ana had")
    assert "kept the earlier count for Ana, Ben and Cy" in said(done)
    assert "Ana has had about 2 drinks" in said(done)
    barkeep("forget")
    assert set(pours(barkeep(HOL, "Ana,Ben,Cy", typing="higher")).values()) == {"alcohol"}


def next_night(earlier, hours, players="Ana,Ben", *, unattended=False):
    plan = opening.Plan("higher-or-lower", (*filter(None, players.split(",")),))
    night = opening.new_night(plan, Settings(language="en"))
    saved = Saved(earlier.night, night.opened_at - hours * HOUR)
    night, first = opening.opened(night, saved, unattended=unattended)
    night = with_other_nights(night, [(earlier.night, max(hours, 0) * HOUR)])
    return dealt(None, opening=first, **vars(night))


def test_an_unanswered_who_is_asked_in_the_next_night():
    first = dealt("higher-or-lower")
    first.say("I'm driving")
    assert [next_night(first, hours).night.awaits_care for hours in (1, 13)] == [True, False]


def test_a_table_that_is_not_asked_about_clothes_keeps_its_no():
    first = dealt("higher-or-lower")
    first.say("clothes stay on")
    assert [next_night(first, hours).night.care.clothes_in_play for hours in (1, 13)] == [
        False,
        True,
    ]


@pytest.mark.parametrize(
    ("hours", "unattended", "question"),
    [
        (1, False, "offer_resume"),
        (14, False, "offer_resume"),
        (-720, False, "offer_resume"),
        (720, False, "offer_table"),
        (1, True, "call"),
        (-720, True, "offer_resume"),
        (720, True, "offer_resume"),
    ],
)
def test_when_a_nights_age_is_in_doubt_the_host_asks(hours, unattended, question):
    run = next_night(dealt("higher-or-lower", "5H"), hours, "", unattended=unattended)
    run.say(*["barkeep"] * run.night.asleep)
    assert run.grammar.expected.turn.question.topic.name == question


def test_resume_applies_the_flags_that_it_can(barkeep, home):
    barkeep("play higher-or-lower --players Ana,Ben,Cy --text --deck KH,AH,8S")
    done = barkeep(f"{RESUME} --rule ace=low --strict --pours light", typing="higher\nhigher")
    assert [drink["served"]["unit"] for drink in done.events("drink")] == ["sips"] * 3
    assert done.err == ""
    with closing(Store(home / "nights")) as nights:
        assert nights.latest().night.preferences.strict


def test_resume_names_each_flag_that_comes_too_late_and_carries_on(barkeep):
    barkeep(HOL, "Ana,Ben,Cy")
    done = barkeep(f"{RESUME} stacks --players Dee,Eli,Flo --cards real --seed 1 --deck 2C")
    warned = [line.split()[0] for line in done.err.splitlines()]
    assert warned == ["stacks", "--players", "--cards", "--seed", "--deck"]
    assert (done.status, done.events("prompt")[0]["player"]) == (0, "Ben")


@pytest.mark.parametrize("part", ["migrated", "load_night", "expectation"])
def test_a_bug_in_barkeep_never_gets_a_good_file_set_aside(tmp_path, monkeypatch, part):
    with closing(Store(tmp_path / "nights")) as nights:
        nights.save(dealt("stacks").night, [])
    monkeypatch.setattr(night_file, part, lambda *_: {}["a bug"])
    with pytest.raises(Trouble, match="left as it is"):
        Store(tmp_path / "nights").latest()
    assert [path.name for path in (tmp_path / "nights").iterdir()] == ["night-0001.sqlite"]


def test_pours_can_be_chosen_ahead(barkeep, home):
    (home / "settings.toml").write_text('pours = "light"')
    light, full = (
        barkeep(HOL, "Ana,Ben", *more, typing="higher") for more in ([], ["--pours=full"])
    )
    assert [done.events("drink")[0]["served"]["unit"] for done in (light, full)] == [
        "sips",
        "shots",
    ]
