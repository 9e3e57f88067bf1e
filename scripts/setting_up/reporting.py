"""How the set-up talks to whoever started it."""

import sys


class Refusal(Exception):
    """The set-up cannot go on. The message is the cause, then the remedy."""


def tell(message: str) -> None:
    if sys.stderr:
        print(f"barkeep: {message}", file=sys.stderr, flush=True)
