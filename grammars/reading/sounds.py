"""One key for all the ways in which a recogniser or a typist might write the same sound."""

import unicodedata
from functools import cache, lru_cache

from grammars.language import Language
from grammars.text import unaccented, words


class Sounds:
    def __init__(self, language: Language) -> None:
        facts = language.facts
        self._alike = {a: unicodedata.normalize("NFC", b) for a, b in facts.same_sound.items()}
        self._by_ear = lru_cache(maxsize=1 << 13)(self._respelt)
        self._spellings = {
            self._by_ear(spelling): self._by_ear(word)
            for word, spellings in facts.spellings.items()
            for spelling in spellings
        }

    def of(self, said: list[str]) -> str:
        """The key of these words, however they are spelt and spaced."""
        return "".join(self._spellings.get(word, word) for word in map(self._by_ear, said))

    def beginnings(self, text: str) -> list[str]:
        """The sounds that this text may be the start of. Its last word may be unfinished."""
        *whole, last = words(text) or [""]
        head, tail = self.of(whole), self._by_ear(last)
        spelt = (word for way, word in self._spellings.items() if way.startswith(tail))
        return [head + ending for ending in (tail, *spelt)]

    def _respelt(self, word: str) -> str:
        word = unaccented(word)
        for spelling, sound in self._alike.items():
            word = word.replace(spelling, sound)
        return word


sounds = cache(Sounds)
