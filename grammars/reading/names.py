"""Players' names by ear: the usual spelling of one, and whether two could be confused."""

import re
from difflib import get_close_matches
from functools import cache, lru_cache

from grammars.language import Language
from grammars.reading.sounds import sounds
from grammars.reading.templates import fixed_phrases
from grammars.text import unaccented, words

_SOUNDS = (
    ("ph", "f"),
    ("[cs]h", "S"),
    ("th", "t"),
    ("h", ""),
    ("c(?=[eiy])|z", "s"),
    ("ck|qu|[cq]", "k"),
    ("x", "ks"),
    ("v", "b"),
    ("ee|ie$|ey$|y", "i"),
    ("oo", "u"),
    (r"(.)\1", r"\1"),
)


@lru_cache(maxsize=1 << 13)
def sound_of(name: str) -> str:
    sound = unaccented(name)
    for spelling, replacement in _SOUNDS:
        sound = re.sub(spelling, replacement, sound)
    return sound


@cache
def _common_names(language: Language) -> dict[str, str]:
    return {sound_of(name): name for name in reversed(language.names)}


def common_name(name: str, language: Language) -> str | None:
    """The common first name that sounds like this one, if there is one."""
    return name if name in language.names else _common_names(language).get(sound_of(name))


@lru_cache(maxsize=256)  # each way to read a sentence asks about the same words
def nearest_name(name: str, language: Language) -> str | None:
    """A common first name that this is only a letter or so away from: Domitri is Dmitri."""
    names = _common_names(language)
    return next((names[near] for near in get_close_matches(sound_of(name), names, 1, 0.86)), None)


def sound_alike(one: str, other: str) -> bool:
    """Ana and Hannah, or Ben and Ken."""
    a, b = sound_of(one), sound_of(other)
    if not a or not b:
        return False
    return a == b or (len(a) == len(b) > 2 and sum(x != y for x, y in zip(a, b, strict=True)) == 1)


def sounds_like_a_command(name: str, language: Language) -> bool:
    return sounds(language).of(words(name)) in _commands(language)


@cache
def _commands(language: Language) -> frozenset[str]:
    phrases = [
        phrase
        for game in (None, *language.catalogue.names)
        for intent in language.intents_of(game)
        for phrase, _ in fixed_phrases(language, intent, game)
    ]
    short = (phrase.split() for phrase in (*phrases, *language.facts.hails))
    return frozenset(sounds(language).of(said) for said in short if len(said) <= 2)
