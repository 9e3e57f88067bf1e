"""Names as a person would read them aloud, where a synthetic voice would not."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from grammars.language import Language
from grammars.text import words

_ONES = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_ROMAN = ["X" * tens + ones for tens in range(4) for ones in _ONES]  # each at its own value
_ORNAMENTS = "_*~#@^|=\N{VARIATION SELECTOR-16}\N{ZERO WIDTH JOINER}"


def with_spoken_names(text: str, names: Iterable[str], language: Language) -> str:
    """A line for the voice. What is shown and stored keeps each name as it was written."""
    spoken = {name: said for name in names if (said := spoken_name(name, language)) != name}
    if not spoken:
        return text
    longest_first = "|".join(map(re.escape, sorted(spoken, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{longest_first})(?!\w)", lambda name: spoken[name[0]], text)


@lru_cache(maxsize=256)
def spoken_name(name: str, language: Language) -> str:
    """Without emoji, and with "II" and "Jr." in words. A name with no letters is left alone."""
    if not words(name):
        return name
    *first, last = "".join(" " if _is_ornament(letter) else letter for letter in name).split()
    return " ".join((*first, _suffix_in_words(last, language) if first else last))


def _is_ornament(letter: str) -> bool:
    return letter in _ORNAMENTS or unicodedata.category(letter) in ("So", "Sk", "Me")


def _suffix_in_words(word: str, language: Language) -> str:
    bare = word.removesuffix(".")
    if bare in _ROMAN and len(bare) > 1:  # one letter is an initial
        return language.facts.numbered_name.format(language.ordinal(_ROMAN.index(bare)))
    return language.facts.name_suffixes.get(bare.lower(), word)
