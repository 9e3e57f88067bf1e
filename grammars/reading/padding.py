"""The words round a command: fillers, the host's name, "I said", "please"."""

from functools import lru_cache

from grammars.language import WORD, Language, words

KINDS = ("hails", "fillers", "tails", "corrections", "joiners")


class Padding:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._sounds = {
            kind: frozenset(language.sound(words(phrase)) for phrase in language.stock(kind))
            for kind in KINDS
        }
        self.sounds = frozenset().union(*self._sounds.values())

    def after(self, kind: str, said: list[str]) -> list[str] | None:
        """The words that follow padding of this kind, if they start with some."""
        for length in range(min(len(said), 4), 0, -1):
            if self._language.sound(said[:length]) in self._sounds[kind]:
                return said[length:]
        return None

    def before(self, kind: str, said: list[str]) -> list[str] | None:
        ends = (n for n in (1, 2) if self._language.sound(said[-n:]) in self._sounds[kind])
        return next((said[:-length] for length in ends), None)

    def after_fillers(self, said: list[str]) -> list[str]:
        while (rest := self.after("fillers", said)) is not None:
            said = rest
        return said

    def stripped(self, clause: str) -> str:
        """A clause as it was written, less the padding that opens it."""
        said = self.after_fillers(words(clause))
        for kind in ("hails", "corrections"):
            rest = self.after(kind, said)
            said = said if rest is None else self.after_fillers(rest)
        found = list(WORD.finditer(clause))
        dropped = len(words(clause)) - len(said)
        return clause[found[dropped - 1].end() :] if 0 < dropped <= len(found) else clause


padding = lru_cache(Padding)
