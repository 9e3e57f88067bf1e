"""Set up what is missing, then run Barkeep, its tests or its linters.

launch.py play|test|lint [ARGUMENT...]

It uses only the standard library, and runs on Python 3.8, so that it can say what an old machine
lacks. It reports on stderr, and never reads stdin.
"""

from __future__ import annotations

import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

from setting_up import system
from setting_up.environment import ROOT, Environment
from setting_up.reporting import Refusal, tell

_LINTERS = ("ruff check .", "ruff format --check .", "mypy --strict", "lint-imports")


def play(arguments: list[str]) -> NoReturn:
    environment = Environment("play")
    # Piper is fetched the first time it is asked for, and kept from then on.
    asks_for_piper = re.search(r"--voice[ =]piper( |$)", " ".join(arguments))
    environment.set_up("[piper]" if asks_for_piper or environment.has("piper") else "")
    missing, given_up = system.missing_for_sound(), environment.folder / "cannot-install"
    why = "for the microphone and the host's voice"
    if missing and not given_up.exists() and not system.install(missing, why):
        tell("That failed. Install them yourself, or play with --text.")
        given_up.touch()
    become(environment.program("barkeep"), *arguments)


def test(arguments: list[str]) -> NoReturn:
    missing = system.missing_for_tests()
    why = "the tests use real voices, files and a virtual sound card"
    if missing and not system.install(missing, why):
        raise Refusal("That failed. Install them yourself, and run this again.")
    environment = _for_tests()
    fetch = ["models", "--recogniser", "whisper", "--second-opinion", "on"]
    home = {**os.environ, "BARKEEP_HOME": str(environment.folder)}
    barkeep = environment.program("barkeep")
    subprocess.run([barkeep, *fetch], env=home, stdout=sys.stderr, check=True)
    # Three keep two cores busy while a live test waits on the sound card.
    become(environment.program("pytest"), "--numprocesses=3", "--dist=worksteal", *arguments)


def lint(_: list[str]) -> None:
    environment = _for_tests()
    for name, *arguments in map(str.split, _LINTERS):
        subprocess.run([environment.program(name), *arguments], check=True)


def _for_tests() -> Environment:
    # The tests import little of what is installed, and start the host some hundreds of times. So
    # each module is compiled when it is first imported, and kept, though CI images forbid that.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.chdir(ROOT)
    environment = Environment("test")
    environment.set_up("[test,piper]", "--no-compile")
    return environment


def become(program: Path, *arguments: str) -> NoReturn:
    """Hand this process over, so that signals and the exit status are the program's own."""
    if sys.platform != "win32":
        os.execv(program, [str(program), *arguments])
    # Windows cannot do that. Its console gives Ctrl-C to both, so this one only waits.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call([program, *arguments]))


def main() -> None:
    try:
        {"play": play, "test": test, "lint": lint}[sys.argv[1]](sys.argv[2:])
    except (Refusal, OSError) as trouble:
        tell(str(trouble))
        sys.exit(2)
    except subprocess.CalledProcessError as failed:  # it has said why
        sys.exit(failed.returncode)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)


if __name__ == "__main__":
    main()
