"""What the classifier sees of a sentence: words, their letters, their kindred and their order."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, pairwise

from grammars.language import Language
from grammars.reading.own_words.classifier import Features
from grammars.reading.own_words.tokens import DURATION, NAME, PLAYER, Token
from grammars.reading.sounds import sounds
from grammars.text import unaccented, words

_LETTERS = (3, 4, 5)
_LONGEST_KIN = 4
_NEAR = 4  # words apart, at most, to be seen together
# How strongly each kind of feature counts.
_WORD, _LETTER, _KIN, _NEIGHBOURS, _TOGETHER, _NEGATED = 1.0, 0.5, 1.7, 0.7, 0.4, 0.7
_LONG = 10  # words: any more, and the length tells nothing
_ANONYMOUS = (PLAYER, NAME, DURATION)  # which one it is makes no difference


class Describer:
    def __init__(self, language: Language) -> None:
        self._sound_of = sounds(language).of
        self._negations = frozenset(map(unaccented, language.facts.negations))
        self._kin: dict[str, list[str]] = {}
        for group in language.kindred:
            phrases = [phrase.strip() for phrase in group.split(",")]
            for phrase in phrases:
                key = " ".join(map(unaccented, words(phrase))) + "*" * phrase.endswith("*")
                self._kin.setdefault(key, []).append(f"~{phrases[0]}")
        self._kin_of = lru_cache(maxsize=4096)(self._find_kin)

    def features(self, tokens: Sequence[Token]) -> Features:
        features = {f"#{min(len(tokens), _LONG)}": _WORD, "#": _WORD}
        shapes = [f"{{{t.mark}}}" if t.mark else t.plain for t in tokens]
        kindred = list(self._kindred(tokens))
        for token, shape, kin in zip(tokens, shapes, kindred, strict=True):
            if token.mark not in _ANONYMOUS:
                features |= dict.fromkeys(_letters(token.plain), _LETTER)
                spellings = (token.plain, self._sound_of(list(token.words)), *token.words)
                features |= dict.fromkeys(spellings, _WORD)
            features[shape] = _WORD
            features |= dict.fromkeys(kin, _KIN)
        forms = [[shape, *kin] for shape, kin in zip(shapes, kindred, strict=True)]
        for before, after in pairwise([["^"], *forms, ["$"]]):
            features |= {f"{a} {b}": _NEIGHBOURS for a in before for b in after}
        senses = [kin or [shape] for shape, kin in zip(shapes, kindred, strict=True)]
        for (i, first), (j, second) in combinations(enumerate(senses), 2):
            if j - i <= _NEAR:
                features |= {f"{a} & {b}": _TOGETHER for a in first for b in second}
        negated = False
        for token, sense in zip(tokens, senses, strict=True):
            if negated:
                features |= {f"!{a}": _NEGATED for a in sense}
            negated = (negated or token.plain in self._negations) and not token.ends_clause
        return features

    def _kindred(self, tokens: Sequence[Token]) -> Iterator[list[str]]:
        """For each token, the groups of the phrases that begin with it."""
        said = [token.plain if token.mark not in (PLAYER, NAME) else "" for token in tokens]
        for start in range(len(said)):
            ends = range(start + 1, min(start + _LONGEST_KIN, len(said)) + 1)
            phrases = (" ".join(said[start:end]) for end in ends[1:])
            yield [*self._kin_of(said[start]), *(k for p in phrases for k in self._kin.get(p, ()))]

    def _find_kin(self, word: str) -> list[str]:
        keys = (word, *(f"{word[:end]}*" for end in range(1, len(word) + 1)))
        return [group for key in keys for group in self._kin.get(key, ())]


@lru_cache(maxsize=4096)
def _letters(word: str) -> list[str]:
    padded = f"<{word}>"
    return [f"-{padded[at : at + n]}" for n in _LETTERS for at in range(len(padded) - n + 1)]


describer = cache(Describer)
