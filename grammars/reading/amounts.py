"""Numbers and lengths of time, read by rule: "twelve", "90", "a minute and a half"."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache

from grammars.language import Language
from grammars.text import expand, unaccented, words

_SPELT = (*range(101), *range(110, 200, 10), *range(200, 1001, 100))
_MOST_WORDS = 5
_MOST_DIGITS = 9


@dataclass(frozen=True)
class Amount:
    start: int  # which of the words say it
    end: int
    value: int


class Amounts:
    def __init__(self, language: Language) -> None:
        facts = language.facts
        self._numbers = {_key(words(way)): n for n in _SPELT for way in language.spellings_of(n)}
        self._loose = {_key(words(p)): int(n) for n, t in facts.roughly.items() for p in expand(t)}
        self._units = {_key(words(p)): int(n) for n, t in facts.units.items() for p in expand(t)}
        self._half = {_key(words(phrase)): 0 for phrase in facts.half}
        self._joiners = facts.joiners

    def numbers(self, said: list[str]) -> list[Amount]:
        """Left to right, each as long as it can be."""
        return _each(self._number, tuple(said))

    def durations(self, said: list[str]) -> list[Amount]:
        """In seconds."""
        return _each(self._duration, tuple(said))

    def _number(self, said: list[str], start: int) -> Amount | None:
        word = said[start] if start < len(said) else ""
        if word.isdecimal() and len(word) <= _MOST_DIGITS:
            return Amount(start, start + 1, int(word))
        return _listed(self._numbers, said, start)

    def _duration(self, said: list[str], start: int) -> Amount | None:
        """[number] [and a half] unit [and a half | [and] number [smaller unit]]"""
        count = self._number(said, start) or _listed(self._loose, said, start)
        half = self._a_half(said, count.end) if count else None
        half = half or _listed(self._half, said, start)
        unit = _listed(self._units, said, (half or count or Amount(start, start, 0)).end)
        if not unit:
            return None
        whole = count.value if count and not (half and half.start == start) else int(not half)
        if after := None if half else self._a_half(said, unit.end):
            return Amount(start, after.end, whole * unit.value + unit.value // 2)
        if not count and not half:
            return None  # a bare "minute" is no length of time
        seconds = whole * unit.value + (unit.value // 2 if half else 0)
        rest = self._rest(said, unit) if unit.value > 1 else None
        return (
            Amount(start, rest.end, seconds + rest.value)
            if rest
            else Amount(start, unit.end, seconds)
        )

    def _a_half(self, said: list[str], start: int) -> Amount | None:
        joined = start < len(said) and said[start] in self._joiners
        return _listed(self._half, said, start + 1) if joined else None

    def _rest(self, said: list[str], unit: Amount) -> Amount | None:
        """The "thirty" of "a minute thirty" is in the next unit down."""
        joined = unit.end < len(said) and said[unit.end] in self._joiners
        number = self._number(said, unit.end + joined)
        if not number:
            return None
        smaller = _listed(self._units, said, number.end) or Amount(0, number.end, unit.value // 60)
        return Amount(number.start, smaller.end, number.value * smaller.value)


@lru_cache(maxsize=16)  # one sentence is tried against many phrasebooks
def _each(at: Callable[[list[str], int], Amount | None], said: tuple[str, ...]) -> list[Amount]:
    found: list[Amount] = []
    for start in range(len(said)):
        if (not found or start >= found[-1].end) and (amount := at(list(said), start)):
            found.append(amount)
    return found


def _listed(values: dict[str, int], said: list[str], start: int) -> Amount | None:
    ends = range(min(len(said), start + _MOST_WORDS), start, -1)
    keys = ((end, _key(said[start:end])) for end in ends)
    return next((Amount(start, end, values[key]) for end, key in keys if key in values), None)


def _key(said: list[str]) -> str:
    return " ".join(map(unaccented, said))


amounts = cache(Amounts)
