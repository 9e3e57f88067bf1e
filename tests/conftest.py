import gc
import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

from audio_fixtures import FOLDER
from audio_fixtures.running import BARKEEP
from host.cli import OBJECTS_A_COLLECTION
from host.files.models import BASE, whisper_model
from host.hearing.recognisers.passes import Passes
from host.hearing.recognisers.whisper import Whisper
from tests.platforms import ON_WINDOWS, skip_at_a_missing_program

gc.set_threshold(OBJECTS_A_COLLECTION)  # as Barkeep does. It takes a quarter off the engine's tests
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
if ON_WINDOWS:
    sys.addaudithook(skip_at_a_missing_program)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A table of its own for each test, with no sound card unless the test brings one."""
    folder = tmp_path / "home"
    folder.mkdir()
    (folder / "settings.toml").write_text('recogniser = "whisper"\nsecond_opinion = "off"\n')
    (tmp_path / "no-sound.conf").write_text("pcm.default { type pulse }")
    monkeypatch.setenv("BARKEEP_HOME", str(folder))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "no-sound.conf"))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/no-server")
    if sys.platform != "linux":
        monkeypatch.setenv("PYTHONPATH", str(Path(__file__).with_name("no_sound")))
    return folder


@pytest.fixture(scope="session")
def tiny():
    return Whisper(whisper_model())


@pytest.fixture(scope="session")
def base():
    return Whisper(whisper_model(BASE), BASE)


@pytest.fixture(scope="session")
def whisper(tiny, base):
    """The recogniser that a laptop plays with."""
    return Passes(tiny, base)


@pytest.fixture
def seven():
    """A recording of one clear call."""
    return FOLDER / "clips/commands_en/stacks.seven.piper-ljspeech.opus"


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    def events(self, name=None):
        events = map(json.loads, self.out.splitlines())
        return [event for event in events if name in (None, event["event"])]

    def moves(self):
        accepted = (e for e in self.events("heard") if e["verdict"] == "accept")
        return [" ".join(filter(None, (e["intent"], e["value"]))) for e in accepted]

    def is_refusal(self, *naming):
        assert (self.status, self.out, self.err.count("\n")) == (2, "", 1), self
        return all(word in self.err for word in naming)


@pytest.fixture
def barkeep():
    """Run the real command. The first argument is split at spaces, and the rest are not."""

    def run(flags, *more, typing="", **environment):
        paths = (environment.get("PYTHONPATH"), os.environ.get("PYTHONPATH"))
        environment["PYTHONPATH"] = os.pathsep.join(map(str, filter(None, paths)))
        done = subprocess.run(
            [*BARKEEP, *flags.split(), *map(str, more)],
            input=typing if isinstance(typing, bytes) else typing.encode(),
            capture_output=True,
            cwd=FOLDER.parent,
            env={**os.environ, **{name: str(value) for name, value in environment.items()}},
            timeout=240,
        )
        out, err = (it.decode().replace(os.linesep, "\n") for it in (done.stdout, done.stderr))
        return Outcome(done.returncode, out, err)

    return run
