"""Run Barkeep as Windows or as a 64-bit Raspberry Pi, on an x86 machine with Debian 12.

python3 scripts/emulate.py windows|pi [--folder DIR]

It builds the emulation once, and tries a copy of this checkout in it. Emulation shows faults, and
says nothing of speed. docs/platforms.md has what it needs.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from emulations import Emulation, Pi, Windows
from setting_up.environment import ROOT
from setting_up.reporting import Refusal, tell

NAME = "Łucja"  # in no code page of western Windows
GAME = ("higher-or-lower", "--players", f"Ana,{NAME}", "--deck", "5H,9S,2D", "--text", "--json")
CALLS = "audio_fixtures/clips/commands_en/higher-or-lower."
CLIPS = (
    f"{CALLS}higher.flite-slt.opus",
    f"{CALLS}lower.piper-*.opus",
    f"{CALLS}hello.flite-slt.opus",
)
HEAR = ("hear", "--json", "--lang", "en", "--recogniser", "whisper", "--second-opinion", "on")
WINDOWS_TESTS = (
    *("tests/host/test_cli.py", "tests/host/cli", "tests/host/test_settings.py"),
    *(
        "tests/host/saves",
        "tests/host/test_models.py",
        "tests/scripts",
        "tests/host/web/test_server.py",
    ),
)


class Failed(Exception):
    """A check gave something other than it should."""


def _events(output: str, name: str) -> list[dict[str, Any]]:
    return [event for event in map(json.loads, output.splitlines()) if event["event"] == name]


def _expect(found: object, wanted: object) -> None:
    if found != wanted:
        raise Failed(f"{found!r}, in place of {wanted!r}")


def typed_game(emulation: Emulation) -> None:
    output = emulation.barkeep(*GAME, typing="higher\n")
    _expect([card["rank"] for card in _events(output, "card")], ["5", "9"])
    _expect([prompt["player"] for prompt in _events(output, "prompt")], [NAME, "Ana"])


def resume(emulation: Emulation) -> None:
    output = emulation.barkeep("--resume", "--text", typing="lower\n")
    _expect(("two" in output, NAME in output), (True, True))


def same_verdicts(emulation: Emulation) -> None:
    """And the same move, where one is played. A guess that is only asked about may differ."""

    def verdicts(heard: list[dict[str, Any]]) -> list[tuple[str, str | None]]:
        return [
            (it["verdict"], it["intent"] if it["verdict"] == "accept" else None) for it in heard
        ]

    # This goes first, and so fetches the models that both use.
    output = subprocess.check_output([ROOT / "scripts/play", *HEAR, *CLIPS], cwd=ROOT, text=True)
    here, there = (_events(it, "heard") for it in (output, emulation.barkeep(*HEAR, *CLIPS)))
    for ours, theirs in zip(here, there, strict=False):
        both = (f"{it['verdict']} {it['intent']}" for it in (ours, theirs))
        print(f"      {Path(ours['file']).name}: {' here, and '.join(both)} there")
    _expect(verdicts(there), verdicts(here))


def tests_collect(windows: Windows) -> None:
    print("     ", windows.launch("test", "--collect-only", "--quiet").splitlines()[-1])


def tests_pass(windows: Windows) -> None:
    for line in windows.launch("test", "--quiet", "-rs", *WINDOWS_TESTS).splitlines():
        print("     ", line)


def _copy_the_checkout(to: Path) -> None:
    """With its uncommitted changes. Any environment that is there already is kept."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for old in (it for it in to.glob("*") if it.is_dir() and it.name != ".venv"):
        shutil.rmtree(old)
    for name in map(os.fsdecode, subprocess.check_output(listing, cwd=ROOT).split(b"\0")):
        if (ROOT / name).is_file():
            (to / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, to / name)


def _passes(check: Callable[[Any], None], emulation: Emulation) -> bool:
    began, name = time.monotonic(), check.__name__.replace("_", " ")
    try:
        check(emulation)
    except Failed as failure:
        print(f"FAIL  {name}: {failure}", flush=True)
    except subprocess.CalledProcessError as failure:
        print(f"FAIL  {name}: exit status {failure.returncode}\n{failure.output}", flush=True)
    else:
        print(f"ok    {name}, in {time.monotonic() - began:.0f} s", flush=True)
        return True
    return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=("windows", "pi"))
    parser.add_argument("--folder", type=Path, default=ROOT / ".venv/emulations", metavar="DIR")
    options = parser.parse_args()
    folder = options.folder.absolute() / options.system
    emulation = Windows(folder) if options.system == "windows" else Pi(folder)
    checks: list[Callable[[Any], None]] = [typed_game, resume, same_verdicts]
    checks += [tests_collect, tests_pass] if isinstance(emulation, Windows) else []
    _copy_the_checkout(emulation.checkout)
    shutil.rmtree(emulation.home, ignore_errors=True)
    try:
        emulation.build()
    except (Refusal, subprocess.CalledProcessError) as trouble:
        tell(f"The emulation could not be built. {trouble}")
        sys.exit(2)
    results = [_passes(check, emulation) for check in checks]
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
