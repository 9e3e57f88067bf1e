"""Figures as Markdown, ready for the docs."""

from collections.abc import Iterable, Sequence

import numpy as np


def print_table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n| {' | '.join(head)} |\n|{'---|' * len(head)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)


def share(count: int, of: int) -> str:
    return f"{100 * count / of:.1f}% ({count}/{of})" if of else "no clips"


def spread(seconds: Sequence[float]) -> str:
    if not seconds:
        return "no replies"
    median, slow = np.percentile(seconds, [50, 95]) * 1000
    return f"median {median:.0f} ms, 95th percentile {slow:.0f} ms ({len(seconds)} calls)"
