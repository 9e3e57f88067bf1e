"""What the network is shown of a token and of the moment: rows of its tables, found by hashing."""

import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine.intents import Request
from engine.moves import Value
from engine.night import Expectation
from grammars.reading.model.tokens import Token

BUCKETS = 1 << 18
_RUNS = (3, 4, 5)  # letters
_ADULT_YEARS, _CHILD_YEARS = 18, 11


class Features(NamedTuple):
    spelling: tuple[int, ...]
    marks: tuple[int, ...]
    pair: int  # the token together with the one before it


def of_tokens(tokens: Sequence[Token]) -> list[Features]:
    named: set[str] = set()
    features, before = [], ""
    for token in tokens:
        marks = list(_marks(token))
        if player := token.values.get(Value.PLAYER):
            marks += ["again"] * (player in named)
            named.add(player)
        word = marks[1] if token.values else token.plain
        buckets = tuple(_bucket(f"mark {mark}") for mark in marks)
        pair = _bucket(f"pair {before} {word}")
        features.append(Features(of_spelling(token.plain), buckets, pair))
        before = word
    return features


def of_moment(expected: Expectation) -> tuple[int, ...]:
    facts = [f"game {expected.game}", f"style {expected.turn.style.name}"]
    facts += (f"awaits {intent}" for intent in expected.turn.intents)
    facts += ["timer"] * (Request.STOP in expected.intents)
    facts += ["wants words"] * expected.wants_words
    return tuple(map(_bucket, facts))


@lru_cache(maxsize=1 << 15)
def of_spelling(plain: str) -> tuple[int, ...]:
    """The word itself, and its runs of letters, so that a misspelling is still much like it."""
    if not plain:
        return ()
    word = f"<{plain}>"
    runs = (word[at : at + size] for size in _RUNS for at in range(len(word) - size + 1))
    return (_bucket(f"word {plain}"), *map(_bucket, runs))


def _marks(token: Token) -> Iterator[str]:
    """Its punctuation comes first, and then the kinds of value that it could be."""
    yield f"stop {token.stop}"
    yield from sorted(kind.name for kind in token.values)
    if token.plain and token.written.istitle() and (token.start or Value.PLAYER in token.values):
        yield "capital"
    if (number := int(token.values.get(Value.NUMBER, 0))) >= _CHILD_YEARS:
        yield "adult" if number >= _ADULT_YEARS else "minor"


@lru_cache(maxsize=1 << 10)
def _bucket(feature: str) -> int:
    return zlib.crc32(feature.encode(errors="replace")) % BUCKETS
