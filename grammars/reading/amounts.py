"""Numbers and lengths of time, by rule: "twelve", "90", "1.5 minutes", "an hour and a half"."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache

from grammars.language import Language
from grammars.text import expand, unaccented, words

_SPELT = (*range(101), *range(200, 1001, 100))
_MOST_WORDS = 5
_FIGURES = re.compile(r"\d{1,9}(?:[.,]\d{1,3})?")
_CLOCK = re.compile(r"(\d{1,2}):([0-5]\d)")  # minutes and seconds


@dataclass(frozen=True)
class Amount:
    start: int  # which of the words say it
    end: int
    size: float

    @property
    def value(self) -> int:
        return round(self.size)


class Amounts:
    def __init__(self, language: Language) -> None:
        facts = language.facts
        spelt = {_key(words(way)): float(n) for n in _SPELT for way in language.spellings_of(n)}
        self._numbers = spelt | _by_phrase(facts.more_numbers)
        self._loose, self._units = _by_phrase(facts.roughly), _by_phrase(facts.units)
        self._fractions = _by_phrase(facts.fractions)
        self._joiners, self._point = facts.joiners, facts.decimal_point
        self._extra = facts.extra
        phrases = (*self._numbers, *self._loose, *self._units, *self._fractions)
        self._openers = frozenset(phrase.partition(" ")[0] for phrase in phrases)

    def numbers(self, said: list[str]) -> list[Amount]:
        """Whole ones, left to right, each as long as it can be."""
        return [found for found in self._each(self._number, said) if found.size.is_integer()]

    def durations(self, said: list[str]) -> list[Amount]:
        """In seconds."""
        return self._each(self._duration, said)

    def _each(self, at: Callable[[list[str], int], Amount | None], said: list[str]) -> list[Amount]:
        found: list[Amount] = []
        for start, word in enumerate(said):
            may_open = word[:1].isdecimal() or unaccented(word) in self._openers
            if may_open and (not found or start >= found[-1].end) and (amount := at(said, start)):
                found.append(amount)
        return found

    def _number(self, said: list[str], start: int) -> Amount | None:
        if _FIGURES.fullmatch(word := _word(said, start)):
            return Amount(start, start + 1, float(word.replace(",", ".")))
        if not (whole := _listed(self._numbers, said, start)):
            return None
        if _word(said, whole.end) in self._point:
            tenths = _listed(self._numbers, said, whole.end + 1)
            if tenths and tenths.size < 10:
                return Amount(start, tenths.end, whole.size + tenths.size / 10)
        rest = _listed(self._numbers, said, self._past_a_joiner(said, whole.end))
        if whole.size >= 100 and rest and rest.size < 100:
            return Amount(start, rest.end, whole.size + rest.size)
        return whole

    def _duration(self, said: list[str], start: int) -> Amount | None:
        """[count [and]] [fraction] unit [and fraction | [and] number [smaller unit]]"""
        if clock := _CLOCK.fullmatch(said[start]):
            return Amount(start, start + 1, 60.0 * int(clock[1]) + int(clock[2]))
        count = self._count(said, start)
        after = count.end + (_word(said, count.end) in self._extra) if count else start
        if not (unit := _listed(self._units, said, after)):
            return None
        if part := self._added_fraction(said, unit.end):
            return Amount(start, part.end, ((count.size if count else 1) + part.size) * unit.size)
        if not count:
            return None  # a bare "minute" is no length of time
        rest = self._rest(said, unit) if unit.size > 1 else None
        end, more = (rest.end, rest.size) if rest else (unit.end, 0)
        return Amount(start, end, count.size * unit.size + more)

    def _count(self, said: list[str], start: int) -> Amount | None:
        """How many units: "two", "a couple of", "a quarter of an" or "two and a half"."""
        if fraction := _listed(self._fractions, said, start):
            return fraction
        whole = self._number(said, start) or _listed(self._loose, said, start)
        part = self._added_fraction(said, whole.end) if whole else None
        return Amount(start, part.end, whole.size + part.size) if whole and part else whole

    def _added_fraction(self, said: list[str], start: int) -> Amount | None:
        joined = _word(said, start) in self._joiners
        return _listed(self._fractions, said, start + 1) if joined else None

    def _rest(self, said: list[str], unit: Amount) -> Amount | None:
        """The "thirty" of "a minute thirty" is in the next unit down."""
        if not (number := self._number(said, self._past_a_joiner(said, unit.end))):
            return None
        smaller = _listed(self._units, said, number.end) or Amount(0, number.end, unit.size / 60)
        return Amount(number.start, smaller.end, number.size * smaller.size)

    def _past_a_joiner(self, said: list[str], at: int) -> int:
        return at + (_word(said, at) in self._joiners)


def _by_phrase(templates: Mapping[str, str]) -> dict[str, float]:
    return {_key(words(p)): float(size) for size, each in templates.items() for p in expand(each)}


def _listed(sizes: dict[str, float], said: list[str], start: int) -> Amount | None:
    ahead = [unaccented(word) for word in said[start : start + _MOST_WORDS]]
    for length in range(len(ahead), 0, -1):
        if (size := sizes.get(" ".join(ahead[:length]))) is not None:
            return Amount(start, start + length, size)
    return None


def _word(said: list[str], at: int) -> str:
    return said[at] if at < len(said) else ""


def _key(said: list[str]) -> str:
    return " ".join(map(unaccented, said))


amounts = cache(Amounts)
