"""How the host reports what it cannot do."""

import logging

log = logging.getLogger("barkeep")
_JOINERS = "\u200c\u200d"  # unseen, but part of some words and emoji


class Trouble(Exception):
    """A wrong call or an unusable input. The message is one line: the cause, then the remedy."""

    def __init__(self, cause: str, remedy: str = "") -> None:
        super().__init__(f"{cause} {remedy}".rstrip())
        self.cause = cause  # all that is told where the host has found its own way round


def printable(text: str) -> str:
    """Text from outside, on one line and unable to steer a terminal."""
    return "".join(letter if letter.isprintable() or letter in _JOINERS else " " for letter in text)


def quoted(text: object, longest: int = 60) -> str:
    shown = printable(str(text)[: longest + 1])
    return f'"{shown[:longest]}..."' if len(shown) > longest else f'"{shown}"'
