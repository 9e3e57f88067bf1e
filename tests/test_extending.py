"""Follow docs/extending.md in a copy of the packages, and play the result."""

import re
import shutil
import subprocess

import pytest

from audio_fixtures import FOLDER
from audio_fixtures.running import BARKEEP

STEP = re.compile(r"`([\w/.-]+)`(?:,\s+replace\s+`([^`]+)`\s+with)?:\n\n```\w+\n(.*?)\n```", re.S)


@pytest.fixture(scope="module")
def extended(tmp_path_factory):
    copy = tmp_path_factory.mktemp("extended")
    for package in ("engine", "grammars", "host"):
        shutil.copytree(FOLDER.parent / package, copy / package)
    page = (FOLDER.parent / "docs" / "extending.md").read_text("utf-8")
    steps = STEP.findall(page)
    assert len(steps) == page.count("```") / 2
    for file, old, new in steps:
        text = (copy / file).read_text("utf-8") if old else ""
        assert old in text, file
        (copy / file).write_text(text.replace(old, new, 1), "utf-8")
    return copy


@pytest.mark.parametrize(
    ("language", "lines", "replies"),
    [
        ("en", ["play for two sips", "a toast to Ben", "odd"], ["To Ben!", "A four. Ana: 2 sips."]),
        ("es", ["jugamos a dos sorbos", "un brindis por Ben", "impar"], ["¡Por Ben!", "2 sorbos"]),
    ],
)
def test_the_examples_play_and_are_saved(extended, language, lines, replies):
    def play(flags, typed):
        command = [*BARKEEP, *flags.split(), "--text", "--lang", language]
        done = subprocess.run(
            command, cwd=extended, input="\n".join(typed), capture_output=True, encoding="utf-8"
        )
        assert done.stderr == ""
        return done.stdout

    said = play("odd-or-even --players Ana,Ben --deck 4H --rule length=half", lines)
    assert all(reply in said for reply in replies), said
    assert re.search("That's the game|Fin de la partida", play("--resume", lines[-1:] * 25))
