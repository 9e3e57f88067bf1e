"""How long Barkeep takes to start, beside another checkout, turn and turn about.

python -m benchmarks.start OTHER_CHECKOUT
"""

import argparse
import os
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from audio_fixtures import FOLDER
from audio_fixtures.running import BARKEEP
from benchmarks.report import print_table

RUNS = 5
GAME = ("higher-or-lower", "--players", "Ana,Ben,Cy", "--recogniser", "whisper")
STARTS = {
    "Typed, with one move": ("--text",),
    "With the recogniser loaded, and one clip heard": (
        "--audio",
        str(FOLDER / "clips/commands_en/higher-or-lower.higher.piper-ljspeech.opus"),
    ),
}


def _seconds(checkout: Path, flags: tuple[str, ...]) -> tuple[float, float]:
    """On the clock, and of the processor."""

    def used() -> float:
        return os.times().children_user + os.times().children_system

    with tempfile.TemporaryDirectory() as home:
        began, before = time.perf_counter(), used()
        subprocess.run(
            [*BARKEEP, *GAME, *flags],
            cwd=checkout,
            env={**os.environ, "BARKEEP_HOME": home},
            input=b"higher\n",
            capture_output=True,
            check=True,
        )
        return time.perf_counter() - began, used() - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, metavar="OTHER_CHECKOUT")
    checkouts, rows = (FOLDER.parent, parser.parse_args().other), []
    for name, flags in STARTS.items():
        # The first run of each fills the caches, and is left out.
        runs = [[_seconds(checkout, flags) for checkout in checkouts] for _ in range(RUNS + 1)][1:]
        medians = (map(median, zip(*times, strict=True)) for times in zip(*runs, strict=True))
        rows.append([name, *("{:.2f} s ({:.2f} s of a core)".format(*pair) for pair in medians)])
    print_table(["From start to exit, median", "This checkout", "The other"], rows)


if __name__ == "__main__":
    main()
