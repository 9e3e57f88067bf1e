"""How long a large pack takes to load, beside Python's csv module alone on the same file.

python -m benchmarks.packs [ROWS]
"""

import argparse
import csv
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from benchmarks.report import print_table
from host.packs.library import built_in_prompts
from host.packs.reading import LARGEST_BYTES, read_pack
from host.trouble import Trouble

RUNS = 5


def _milliseconds(work: Callable[[], object]) -> str:
    times = []
    for _ in range(RUNS):
        began = time.perf_counter()
        with suppress(Trouble):
            work()
        times.append(1000 * (time.perf_counter() - began))
    return f"{median(times):.0f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", type=int, nargs="?", default=10_000, metavar="ROWS")
    prompts = enumerate(islice(cycle(built_in_prompts()), parser.parse_args().rows))
    rows = [(f"{number} {it.text}", it.kind, it.spice, it.language, 2) for number, it in prompts]
    with tempfile.TemporaryDirectory() as folder:
        sheet, too_large = Path(folder, "sheet.csv"), Path(folder, "large.txt")
        with sheet.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("text", "kind", "spice", "language", "sips"), *rows])
        too_large.write_bytes(b"x\n" * 25 * LARGEST_BYTES)
        assert len(read_pack(sheet).rows) == len(rows)
        cases: dict[str, Callable[[], object]] = {
            f"{len(rows)} rows": lambda: read_pack(sheet),
            "The csv module alone": lambda: [*csv.reader(sheet.read_text("utf-8").splitlines())],
            "Refusing 100 MB": lambda: read_pack(too_large),
        }
        print_table(["", "Median, ms"], ([name, _milliseconds(it)] for name, it in cases.items()))


if __name__ == "__main__":
    main()
