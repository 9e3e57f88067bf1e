"""Never make the files in format-N/ again: they are what users have on their disks.

Each played-on.json holds what the release that saved those nights did when they were resumed.
"""

import json
import shutil
from contextlib import closing
from dataclasses import fields

import pytest

from audio_fixtures.dry_run import DryRun
from audio_fixtures.frozen_nights import FROZEN, opened, standing, told
from grammars.catalogue import CATALOGUE
from host.saves import layout
from host.saves.migrations import FORMAT
from host.saves.store import Store
from tests.phones import Phone

PLAYED_ON = {
    f"format-{number}/{name}": played_on
    for number in range(1, FORMAT + 1)
    for name, played_on in json.loads(
        (FROZEN / f"format-{number}/played-on.json").read_bytes()
    ).items()
}


@pytest.mark.parametrize("name", PLAYED_ON)
def test_a_frozen_night_plays_on_as_it_would_have(name):
    played_on = PLAYED_ON[name]
    in_full = "standing" in played_on  # the record of format 1 has neither that nor the servings
    run = DryRun(earlier=opened(FROZEN / f"{name}.sqlite"))
    events = list(told(run.events, run, servings=in_full))
    for line in played_on["typed"]:
        events += told(run.say(line), run, servings=in_full)
    assert events == played_on["events"]
    assert not in_full or standing(run.night) == played_on["standing"]


@pytest.mark.parametrize("name", PLAYED_ON)
def test_a_frozen_night_is_saved_in_todays_format_and_loses_nothing(name, tmp_path):
    shutil.copy(FROZEN / f"{name}.sqlite", tmp_path / "night-0001.sqlite")
    with closing(Store(tmp_path)) as store:
        night = store.latest().night
        store.save(night, [])
    with closing(Store(tmp_path)) as store:
        assert layout.dump_night(store.latest().night) == layout.dump_night(night)
    assert len(list(tmp_path.glob("night-*"))) == 1


def test_every_field_has_a_key():
    left_out = {
        (record.__name__, field.name)
        for record in (*layout.LAYOUTS, *CATALOGUE.games)
        for field in fields(record)
        if field.name not in layout.stored_fields(record)
    }
    assert left_out == {
        *(("Seating", "earlier"), ("Memory", "others"), ("Night", "prompts")),
        *(("Phones", "may_join"), ("Phones", "last_tap")),
    }


@pytest.mark.parametrize(
    ("name", "cue"),
    [("format-2/kings-cup-never", "slept in an airport"), ("format-4/kings-cup-real", "with hand")],
)
def test_a_night_from_before_the_packs_resumes_with_the_prompt_that_it_had(name, cue):
    assert cue in DryRun(earlier=opened(FROZEN / f"{name}.sqlite")).transcript[-1]


def test_a_frozen_night_keeps_its_phones_their_care_and_a_claim_to_a_seat():
    run = DryRun(earlier=opened(FROZEN / "format-5-with-phones.sqlite"))
    ana = Phone(run, id_="phone of Ana").view
    assert (ana.limit, ana.drinks, ana.due[0].kind) == (1, 1, "water")
    run.say("yes")
    assert Phone(run, id_="another").view.name == "Ana"
