"""Whole games and nights, from sound to events, through the real recogniser.

These are replays, and no evidence of accuracy: each line was retaken until the host heard it. They
show that sound carries a game to its end, and that hearing does on them exactly what it did.
After a change to hearing, make them again (python -m audio_fixtures games) and correct SLIPS.
"""

import json
import os
import shutil
import subprocess
import sys

import pytest
import soundfile

from audio_fixtures import FOLDER
from tests.platforms import needs_a_voice

GAMES = FOLDER / "games"

# Each take that the host does not simply play as meant: by the number of the move that was meant,
# from 0, all that the host makes of the takes for that move. A wrong move would stand here with
# its undo. Every other move is accepted at its first take, and nothing else is heard.
# A bare "confirm" is the host's "Sorry, Ben?", about the take that it has just ignored.
SLIPS = {
    "higher-or-lower-en": {
        3: ["confirm higher", "accept yes"],
        6: ["ignore", "confirm", "accept higher"],
    },
    # This is no slip: the second player opts out in the same breath.
    "night-en": {1: ["accept name David", "accept no_alcohol"]},
    "night-es": {1: ["confirm name Carlos", "confirm no_alcohol", "accept yes"]},
    "stacks-en": {80: ["ignore", "confirm", "accept rank 8"]},
}


def notes_on(name):
    return json.loads((GAMES / f"{name}.json").read_bytes())


def assert_plays_as_recorded(done, name):
    notes, slips = notes_on(name), SLIPS.get(name, {})
    expected = [
        verdict
        for number, move in enumerate(notes["moves"])
        for verdict in slips.get(number, [f"accept {move}"])
    ]
    heard = [
        " ".join(filter(None, (event["verdict"], event["intent"], event["value"])))
        for event in done.events("heard")
    ]
    assert heard == expected
    takes = {(event["start"], event["end"]) for event in done.events("heard")}
    assert len(takes) == len(notes["said"]), "one verdict for each take"
    assert sum(not verdict.startswith("accept") for verdict in heard) <= 0.15 * len(heard)
    assert [event["winners"] for event in done.events("game_over")] == notes["winners"]
    assert done.status == 0


NAMES = sorted(path.stem for path in GAMES.glob("*.json"))
TESTED_APART = ("night", "higher-or-lower")  # which is the demo


@pytest.mark.parametrize("name", [name for name in NAMES if not name.startswith(TESTED_APART)])
def test_a_recorded_game(barkeep, name):
    notes = notes_on(name)
    rules = "".join(f" --rule {rule}={value}" for rule, value in notes["rules"].items())
    table = (
        f"--players {','.join(notes['players'])} --seed {notes['seed']} --lang {notes['language']}"
    )
    done = barkeep(
        f"play {notes['game']} {table}{rules} --cards virtual --json --audio",
        GAMES / f"{name}.opus",
    )
    assert_plays_as_recorded(done, name)


@pytest.mark.parametrize("language", ["en", "es"])
def test_a_recorded_night_with_no_flag_but_the_audio(barkeep, language):
    done = barkeep(
        "--json --audio", GAMES / f"night-{language}.opus", LC_ALL=f"{language}_US.UTF-8"
    )
    assert_plays_as_recorded(done, f"night-{language}")
    assert done.events("say")[-1]["text"].startswith(("Thanks for playing", "Gracias por jugar"))


@needs_a_voice
def test_the_demo_speaks_a_whole_game_and_saves_no_night(barkeep, home, tmp_path):
    done = barkeep("demo --json --out", tmp_path / "demo.wav")
    assert_plays_as_recorded(done, "higher-or-lower-en")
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
    assert_plays_as_recorded(done, "higher-or-lower-es")
