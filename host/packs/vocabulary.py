"""The words that a pack may use for its columns and values, in any of the languages."""

import re
from collections.abc import Mapping
from functools import cache

from engine.prompts import BARE_KINDS, Prompt, PromptKind, Spice
from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from grammars.schema import PromptWords
from grammars.text import unaccented

_LONGEST_WORD = 40


@cache
def _every_language() -> list[PromptWords]:
    return [load_language(code).facts.prompts for code in CATALOGUE.languages]


@cache
def _meanings() -> Mapping[str, Mapping[str, str]]:
    """For the header and for each column of listed values, what each word means there."""
    known: dict[str, dict[str, str]] = {it: {} for it in ("column", "kind", "spice", "language")}
    for code, words in zip(CATALOGUE.languages, _every_language(), strict=True):
        languages = load_language(code).lists["language"]
        listed: dict[str, Mapping[str, tuple[str, ...]]] = {
            "column": words.columns,
            "kind": {kind: (*it.names, *it.openings) for kind, it in words.kinds.items()},
            "spice": words.spices,
            "language": {it: tuple(names.split("|")) for it, names in languages.items()},
        }
        for where, values in listed.items():
            known[where] |= {
                unaccented(n): it for it, names in values.items() for n in (it, *names)
            }
    return known


def column(cell: str) -> str | None:
    return _meanings()["column"].get(unaccented(cell[:_LONGEST_WORD]))


def value(of_column: str, cell: str) -> str | None:
    """A language may have its region too, as in es-MX."""
    word = re.split(r"(?<=^\w\w)[-_]", cell)[0] if of_column == "language" else cell
    return _meanings()[of_column].get(unaccented(word[:_LONGEST_WORD]))


def choices(of_column: str) -> str:
    values = {"kind": PromptKind, "spice": Spice, "language": CATALOGUE.languages}[of_column]
    return ", ".join(values)


def kind_of(text: str) -> PromptKind:
    """By how it begins."""
    kinds = (item for words in _every_language() for item in words.kinds.items())
    return next((PromptKind(kind) for kind, it in kinds if it.opens(text)), PromptKind.PROMPT)


def placeholder(word: str) -> str | None:
    """As the engine spells it, such as {player2} for "Jugador 2"."""
    return _placeholders().get(unaccented(word))


@cache
def _placeholders() -> Mapping[str, str]:
    names = [name for words in _every_language() for name in words.player]
    numbers = {"": "", "1": "", "2": "2", "3": "3"}
    return {name + it: f"{{player{number}}}" for name in names for it, number in numbers.items()}


def calls_a_drink(prompt: Prompt) -> bool:
    patterns = (words.drinking for words in _every_language() if prompt.kind not in BARE_KINDS)
    return any(re.search(pattern, prompt.text, re.IGNORECASE) for pattern in patterns)


def means_any(language: str) -> bool:
    return any(unaccented(language) in words.any_language for words in _every_language())
