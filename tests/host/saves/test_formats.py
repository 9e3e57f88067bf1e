"""Never make the files in format-1/ again: they are what users have on their disks."""

import json
import shutil
from contextlib import closing
from dataclasses import fields
from pathlib import Path

import pytest

from audio_fixtures.dry_run import DryRun
from engine.catalogue import all_games
from engine.events import Dare, Drink, GameOver, Hint, Strip, Turned
from host.saves import format2
from host.saves.store import Store

FORMAT_1 = Path(__file__).with_name("format-1")
# What the release that saved each night did with it, when it was resumed and played on.
PLAYED_ON = json.loads((FORMAT_1 / "played-on.json").read_bytes())


def opened(saved, folder):
    shutil.copy(saved, folder / "night-0001.sqlite")
    with closing(Store(folder)) as store:
        return store.latest().night


def told(events, run):
    for event in events:
        match event:
            case Turned(card):
                yield f"card {card}"
            case Drink(player, unit, amount):
                yield f"drink {player} {amount} {unit}"
            case Hint() | Strip() | Dare():
                yield type(event).__name__.lower()
            case GameOver():
                yield "game_over"
    turn = run.grammar.expected.turn
    yield f"prompt {turn.player} {' '.join(turn.intents)}"


@pytest.mark.parametrize("name", PLAYED_ON)
def test_a_format_1_night_plays_on_as_it_would_have(name, tmp_path):
    run = DryRun(earlier=opened(FORMAT_1 / f"{name}.sqlite", tmp_path))
    events = list(told(run.events, run))
    for line in PLAYED_ON[name]["typed"]:
        events += told(run.say(line), run)
    assert events == PLAYED_ON[name]["events"]


@pytest.mark.parametrize("name", PLAYED_ON)
def test_a_migrated_night_is_saved_in_todays_format_and_loses_nothing(name, tmp_path):
    night = opened(FORMAT_1 / f"{name}.sqlite", tmp_path)
    with closing(Store(tmp_path)) as store:
        store.save(store.latest().night, [])
    with closing(Store(tmp_path)) as store:
        assert format2.dump_night(store.latest().night) == format2.dump_night(night)
    assert len(list(tmp_path.glob("night-*"))) == 1


def test_every_field_has_a_key():
    left_out = {
        (record.__name__, field.name)
        for record in (*format2.LAYOUTS, *all_games())
        for field in fields(record)
        if field.name not in format2.stored_fields(record)
    }
    assert left_out == {("Seating", "earlier")}
