"""Whole games and nights, from sound to events, through the real recogniser.

The recordings keep the takes that were misheard, and the repeats. After a change to hearing, make
them again: python -m audio_fixtures games
"""

import json
import os
import shutil
import subprocess
import sys

import pytest
import soundfile

from audio_fixtures import FOLDER
from engine.commands import Move

GAMES = FOLDER / "games"


def moves_that_stand(done):
    """A call that was asked back counts once it gets its yes, and one that was undone does not."""
    moves, asked = [], None
    for heard in (event for event in done.events("heard") if event["verdict"] != "ignore"):
        move = Move(heard["intent"], heard["value"]).spelt
        if heard["verdict"] == "confirm":
            asked = move
            continue
        if move == "undo":
            moves.pop()
        elif not (asked and move == "no"):
            moves.append(asked if asked and move == "yes" else move)
        asked = None
    return moves


def plays_as_recorded(done, notes):
    assert moves_that_stand(done) == notes["moves"], "what the players meant"
    assert [event["winners"] for event in done.events("game_over")] == notes["winners"]
    assert len(notes["misheard"]) <= 0.15 * len(notes["said"])
    return done.status == 0


NAMES = sorted(path.stem for path in GAMES.glob("*.json"))
TESTED_APART = ("night", "higher-or-lower")  # which is the demo


@pytest.mark.parametrize("name", [name for name in NAMES if not name.startswith(TESTED_APART)])
def test_a_recorded_game(barkeep, name):
    notes = json.loads((GAMES / f"{name}.json").read_bytes())
    rules = "".join(f" --rule {rule}={value}" for rule, value in notes["rules"].items())
    table = (
        f"--players {','.join(notes['players'])} --seed {notes['seed']} --lang {notes['language']}"
    )
    done = barkeep(
        f"play {notes['game']} {table}{rules} --cards virtual --json --audio",
        GAMES / f"{name}.opus",
    )
    assert plays_as_recorded(done, notes)


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_recorded_night_with_no_flag_but_the_audio(barkeep, language):
    done = barkeep(
        "--json --audio", GAMES / f"night-{language}.opus", LC_ALL=f"{language}_US.UTF-8"
    )
    assert plays_as_recorded(done, json.loads((GAMES / f"night-{language}.json").read_bytes()))
    assert done.events("say")[-1]["text"].startswith(("Thanks for playing", "Gracias por jugar"))


def test_the_demo_speaks_a_whole_game_and_saves_no_night(barkeep, home, tmp_path):
    done = barkeep("demo --json --out", tmp_path / "demo.wav")
    assert plays_as_recorded(done, json.loads((GAMES / "higher-or-lower-en.json").read_bytes()))
    assert len(done.events("card")) == 52
    assert soundfile.info(tmp_path / "demo.wav").duration > 200
    assert not (home / "nights").exists()


def test_the_spanish_demo_plays_from_a_wheel_outside_the_checkout(barkeep, tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(
        FOLDER.parent, source, ignore=shutil.ignore_patterns(".*", "*.egg-info", "build")
    )
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--no-index"]
    subprocess.run([*pip, "--no-build-isolation", "--target", site, source], check=True)
    installed = {"PYTHONPATH": str(site), "PYTHONSAFEPATH": "1"}
    where = [sys.executable, "-c", "import host; print(host.__file__)"]
    assert str(site) in subprocess.check_output(where, env=os.environ | installed, text=True)
    done = barkeep("demo --json --lang es", **installed)
    assert plays_as_recorded(done, json.loads((GAMES / "higher-or-lower-es.json").read_bytes()))
