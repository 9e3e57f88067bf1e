import json
import os
import shlex
import subprocess

import pytest

from audio_fixtures import FOLDER
from audio_fixtures.running import BARKEEP, PATIENCE_SECONDS, running
from tests.platforms import needs_posix, skip_with_no_voice_for

GAME = "play higher-or-lower --players Ana,Ben --text --deck 5H,8S"
LINES = b"x" * 600 + b"\nhigher\n"  # something for stderr, and something for stdout

CTRL_C = """
import signal, sys

def press():
    signal.raise_signal(signal.SIGINT)  # its handler has run by the time that this returns

def as_a_compiled_module_takes_it():
    try:
        press()
    except BaseException as error:
        raise ImportError("initialisation failed") from error

class InAFinaliser:
    def __del__(self):
        press()

def watch(event, details):
    if event == {event!r} and str(details[0]).endswith({name!r}) and not pressed:
        pressed.append(True)
        {how}()

pressed = []
sys.addaudithook(watch)
"""


@pytest.mark.parametrize(
    ("event", "name", "how"),
    [
        ("import", "typer", "press"),
        ("import", "numpy", "as_a_compiled_module_takes_it"),
        ("open", "settings.toml", "press"),
        ("open", "settings.toml", "InAFinaliser"),
    ],
)
def test_ctrl_c_at_any_point_of_the_start_ends_it_quietly(home, tmp_path, event, name, how):
    (tmp_path / "sitecustomize.py").write_text(CTRL_C.format(event=event, name=name, how=how))
    flags = f"{GAME} --out {shlex.quote(str(tmp_path / 'a.wav'))}"
    with running(flags, home, {"PYTHONPATH": str(tmp_path)}) as barkeep:
        assert barkeep.process.wait(PATIENCE_SECONDS) == 130
    assert not barkeep.warnings


def run(flags, redirection="", **streams):
    shell = ["sh", "-c", f'exec "$@" {redirection}', "sh"] if redirection else []
    command = [*shell, *BARKEEP, *flags.split()]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    return subprocess.run(command, input=LINES, cwd=FOLDER.parent, env=environment, **streams)


@pytest.fixture
def unread_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@needs_posix("shell that can close a descriptor")
@pytest.mark.parametrize("closed", [">&-", "2>&-", ">&- 2>&-"])
def test_it_plays_and_saves_with_its_outputs_closed(closed):
    assert run(GAME, closed).returncode == 0
    resumed = run("play --text --resume --json", "<&-")
    last_prompt = json.loads(resumed.stdout.splitlines()[-1])
    assert (resumed.returncode, last_prompt["player"]) == (0, "Ana")


@pytest.mark.parametrize("flags", [GAME, "rules spit", "--help"])
def test_a_reader_that_has_gone_is_no_error(unread_pipe, flags):
    done = run(flags, stdout=unread_pipe)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.parametrize(("flags", "status"), [(GAME, 0), ("play poker", 2)])
def test_the_status_stands_when_nobody_reads_stderr(unread_pipe, flags, status):
    assert run(flags, stderr=unread_pipe).returncode == status


def test_an_endless_line_is_refused_before_it_ends(home):
    with running(GAME, home) as barkeep:
        barkeep.until("prompt")
        print("x" * 1_000_000, end="", file=barkeep.process.stdin, flush=True)
        barkeep.until("prompt")
        barkeep.type("and it ends here\nhigher")
        barkeep.until("heard", intent="higher")
        barkeep.until("prompt")
    assert (len(barkeep.named("prompt")), len(barkeep.warnings)) == (3, 1)


def test_it_plays_and_speaks_from_a_folder_with_any_letters_in_its_name(barkeep, tmp_path):
    skip_with_no_voice_for("es")
    (folder := tmp_path / "Zoë Łoś 李").mkdir()
    (folder / "settings.toml").write_text('language = "es"')
    places = {"BARKEEP_HOME": folder, "TMPDIR": folder, "PYTHONIOENCODING": "ascii"}
    done = barkeep(f"{GAME} --out", folder / "ñ.wav", **places)
    assert (done.status, done.err, "Solo para adultos" in done.out) == (0, "", True)
    assert (folder / "ñ.wav").stat().st_size > 100_000
    assert barkeep("play --text --resume", **places).status == 0
