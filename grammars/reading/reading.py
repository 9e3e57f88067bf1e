"""What some words were taken to mean: one of five results."""

from dataclasses import dataclass

from grammars.meaning import Meaning


@dataclass(frozen=True, kw_only=True)
class _Result:
    hailed: bool = False  # the words were for the host: typed, or said with its name
    chance: float = 1.0  # that they mean this
    in_own_words: bool = False  # no template matched


@dataclass(frozen=True)
class Understood(_Result):
    moves: tuple[Meaning, ...]
    correction: bool = False
    doubtful: bool = False  # a name in it may be no name, or a value one of several
    uneven: bool = False  # it sets players apart, as in "everyone but Ben"
    missed: str = ""  # a part of it that was not understood


@dataclass(frozen=True)
class Ambiguous(_Result):
    """They fit two players."""


@dataclass(frozen=True)
class NotNow(_Result):
    """They are a move for some other moment."""

    later: bool = False  # the speaker said so


@dataclass(frozen=True)
class TakenBack(_Result):
    """As in "seven, never mind", "not seven" or "don't cut Ben off"."""


@dataclass(frozen=True)
class Chatter(_Result):
    """They ask nothing of the host, or nothing that it can make out."""


Reading = Understood | Ambiguous | NotNow | TakenBack | Chatter


def meanings_in(reading: Reading | None) -> tuple[Meaning, ...]:
    return reading.moves if isinstance(reading, Understood) else ()


def spares(reading: Reading | None) -> bool:
    """Does it ask for less to drink or to take off, or for help?"""
    return any(move.intent.spares for move in meanings_in(reading))
