"""The words round a command: fillers, the host's name, "I said", "please"."""

import re
from functools import cache

from grammars.language import Language
from grammars.reading.sounds import sounds
from grammars.text import WORD, words

_MOST_WORDS = 4
_CLAUSE = re.compile(r"[^,.!?]+[,.!?]*")


class Pad:
    """The phrases of one kind of padding."""

    def __init__(self, language: Language, phrases: tuple[str, ...]) -> None:
        self._sound_of = sounds(language).of
        self.phrases = phrases
        self.sounds = frozenset(self._sound_of(words(phrase)) for phrase in phrases)

    def after(self, said: list[str]) -> list[str] | None:
        """The words that follow it, if they start with it."""
        lengths = range(min(len(said), _MOST_WORDS), 0, -1)
        return next((said[n:] for n in lengths if self._sound_of(said[:n]) in self.sounds), None)

    def before(self, said: list[str]) -> list[str] | None:
        lengths = range(min(len(said), _MOST_WORDS), 0, -1)
        return next((said[:-n] for n in lengths if self._sound_of(said[-n:]) in self.sounds), None)


class Padding:
    def __init__(self, language: Language) -> None:
        facts = language.facts
        self.hails = Pad(language, facts.hails)
        self.fillers = Pad(language, facts.fillers)
        self.tails = Pad(language, facts.tails)
        self.corrections = Pad(language, facts.corrections)
        self._before_a_comma = Pad(language, facts.corrections_before_a_comma)
        self.retorts = Pad(language, facts.retorts)
        pads = (
            self.hails,
            self.fillers,
            self.tails,
            self.corrections,
            Pad(language, facts.joiners),
        )
        self.phrases = tuple(phrase for pad in pads for phrase in pad.phrases)
        self.sounds = frozenset(sound for pad in pads for sound in pad.sounds)

    def after_fillers(self, said: list[str]) -> list[str]:
        while (rest := self.fillers.after(said)) is not None:
            said = rest
        return said

    def after_hail(self, said: list[str]) -> list[str] | None:
        return self.hails.after(self.after_fillers(said))

    def unhailed(self, text: str) -> str | None:
        """The text less the host's name, if any clause of it opens with that."""
        clauses = [(clause, self.after_hail(words(clause))) for clause in _CLAUSE.findall(text)]
        if all(rest is None for _, rest in clauses):
            return None
        return "".join(
            clause if rest is None else _ending(clause, rest) for clause, rest in clauses
        )

    def corrected(self, text: str) -> str | None:
        """What follows "I said", if the text opens so."""
        rest = self.corrections.after(self.after_fillers(words(text)))
        return _ending(text, rest) if rest else None

    def reworded(self, text: str) -> list[str] | None:
        """What follows "digo,", which takes back a call as "digo" alone does not."""
        opening, comma, rest = text.partition(",")
        return words(rest) if comma and self._before_a_comma.after(words(opening)) == [] else None

    def stripped(self, clause: str, *, retort: bool = False) -> str:
        """A clause as it was written, less the padding that opens it."""
        said = self.after_fillers(words(clause))
        for pad in (self.hails, *[self.retorts] * retort, self.corrections):
            rest = pad.after(said)
            said = said if rest is None else self.after_fillers(rest)
        return _ending(clause, said)


def _ending(text: str, said: list[str]) -> str:
    """The end of a text, as it was written, that holds these last words of it."""
    found = list(WORD.finditer(text))
    dropped = len(words(text)) - len(said)
    return text[found[dropped - 1].end() :] if 0 < dropped <= len(found) else text


padding = cache(Padding)
