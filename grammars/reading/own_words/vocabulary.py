"""The everyday words of a language, which are those that its examples use."""

from collections import Counter
from collections.abc import Iterator
from functools import cache, cached_property

from engine.intents import Answer
from grammars.language import Language
from grammars.reading.sounds import sounds
from grammars.text import SLOT, WORD, unaccented, words

_SHORTEST_RESPELT, _SHORTEST_MENDED = 4, 6  # letters: a shorter word is too like too many others


class Vocabulary:
    def __init__(self, language: Language) -> None:
        self._sound_of = sounds(language).of
        lines = " ".join(lines for file in language.examples.values() for lines in file.values())
        counts = Counter(WORD.findall(SLOT.sub(" ", lines)))
        # A word that is used once stands in for all the words that are not there at all.
        used = (word for word, count in counts.most_common() if count > 1)
        common = (
            word for word in used if word.islower() or len(unaccented(word)) <= 2 or "'" in word
        )
        listed = words(" ".join(v for values in language.lists.values() for v in values.values()))
        kindred = words(" ".join(w for w in " ".join(language.kindred).split() if "*" not in w))
        self._words = dict.fromkeys(map(unaccented, (*listed, *common, *kindred)))
        introductions = SLOT.sub(" ", language.examples[None].get(Answer.NAME, ""))
        self.introducing = frozenset(words(introductions))  # "also", "here", "they call me"
        self._seen = {*self._words, *map(unaccented, counts)}

    def __contains__(self, plain: str) -> bool:
        return plain in self._words

    def mending(self, plain: str) -> str | None:
        """The word that a strange one was meant for: it sounds the same, or is a letter out."""
        if plain in self._seen or len(plain) < _SHORTEST_RESPELT:
            return None
        sound = self._sound_of([plain])
        return next((self._by_sound[key] for key in _near(sound) if key in self._by_sound), None)

    def joining(self, first: str, second: str) -> str | None:
        """The word that was written as these two, unless both are words."""
        if first in self._seen and second in self._seen:
            return None
        word = self._by_sound.get(self._sound_of([first + second]))
        return word if word and len(word) > max(len(first), len(second)) else None

    @cached_property
    def _by_sound(self) -> dict[str, str]:
        """Each word under its sound, and under that with any one letter gone. The commoner wins."""
        exact = {self._sound_of([word]): word for word in reversed(self._words)}
        return {key: word for sound, word in exact.items() for key in _near(sound)} | exact


def _near(sound: str) -> Iterator[str]:
    yield sound
    if len(sound) >= _SHORTEST_MENDED:
        yield from (sound[:at] + sound[at + 1 :] for at in range(1, len(sound)))


vocabulary = cache(Vocabulary)
