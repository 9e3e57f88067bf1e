import re
import subprocess
import sys

import pytest

from audio_fixtures import FOLDER

ROOT = FOLDER.parent
PROGRAMS = sorted(
    {
        name
        for package in ("audio_fixtures", "benchmarks", "grammars")
        for path in (ROOT / package).rglob("*.py")
        for name in re.findall(r"python -m ([\w.]*\w)", path.read_text("utf-8"))
    }
)


@pytest.mark.parametrize("program", PROGRAMS)
def test_every_program_explains_itself_and_does_nothing_else(program):
    command = [sys.executable, "-m", program, "--help"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout[:6], done.stderr) == (0, "usage:", "")
