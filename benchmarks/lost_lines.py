"""Lines that come back from the speech process empty or cut short, while every core is busy.

Each line is asked for once, so no second try hides a loss. The baseline is the speech process of
commit 60293a3, which uses pyttsx3's own `runAndWait`, and the two take turns line by line.

python -m benchmarks.lost_lines
"""

import argparse
import io
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

import soundfile

from benchmarks.report import print_table, share
from host.speaking import renderer

LINES = 2000
BASELINE = "60293a3:host/speaking/renderer.py"
TEXTS = ["Ten", "Drink!", "Ana turns a five.", "Ben, higher or lower?", "Cy drinks two sips."]
SHORT = 0.8  # of the usual length of that line
Process = subprocess.Popen[bytes]


@contextmanager
def _python(code: str) -> Iterator[Process]:
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", code], stdin=pipe, stdout=pipe) as process:
        try:
            yield process
        finally:
            process.kill()


def _render(process: Process, text: str) -> tuple[int, float]:
    """How many samples came back, and in how many seconds."""
    assert process.stdin
    assert process.stdout
    began = time.perf_counter()
    request = {"text": text, "voices": ["en-us"], "speed": 1}
    process.stdin.write(json.dumps(request).encode() + b"\n")
    process.stdin.flush()
    sound = process.stdout.read(json.loads(process.stdout.readline())["bytes"])
    seconds = time.perf_counter() - began
    return soundfile.info(io.BytesIO(sound)).frames if sound else 0, seconds


def _figures(renders: list[tuple[int, float]]) -> list[str]:
    lengths, seconds = zip(*renders, strict=True)
    usual = [median(lengths[first :: len(TEXTS)]) for first in range(len(TEXTS))]
    short = sum(0 < length < SHORT * usual[n % len(TEXTS)] for n, length in enumerate(lengths))
    return [share(lengths.count(0), LINES), share(short, LINES), f"{median(seconds) * 1000:.0f} ms"]


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    source = Path(renderer.__file__)
    sources = {
        "Barkeep": source.read_text(encoding="utf-8"),
        "runAndWait": subprocess.check_output(
            ["git", "show", BASELINE], cwd=source.parent, text=True
        ),
    }
    renders: dict[str, list[tuple[int, float]]] = {name: [] for name in sources}
    with ExitStack() as stack:
        for _ in range(os.cpu_count() or 1):
            stack.enter_context(_python("while True: pass"))
        processes = {name: stack.enter_context(_python(code)) for name, code in sources.items()}
        for number in range(LINES):
            for name, process in processes.items():
                renders[name].append(_render(process, TEXTS[number % len(TEXTS)]))
    rows = ([name, *_figures(results)] for name, results in renders.items())
    print_table(["Speech process", "Empty", "Cut short", "Median time"], rows)


if __name__ == "__main__":
    main()
