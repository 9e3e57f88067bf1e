"""Words and templates, in any language."""

import re
import unicodedata
from functools import cache, lru_cache

from hassil import parse_sentence, sample_expression

WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")  # noqa: RUF001 (phones type curly apostrophes)
SLOT = re.compile(r"\{(\w+)(?::([^}]*))?\}")  # {card}, or with a form, {card:a}


def words(text: str) -> list[str]:
    text = composed(text).lower()
    return [word.replace("’", "'") for word in WORD.findall(text)]  # noqa: RUF001


@lru_cache(maxsize=1 << 13)
def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if letter.isalnum())


@cache
def expand(template: str) -> tuple[str, ...]:
    """Every phrase of a hassil template, with its {slots} left in."""
    expression = parse_sentence(f"({template})").expression
    phrases = sample_expression(expression, expand_lists=False)
    return tuple(dict.fromkeys(" ".join(phrase.split()) for phrase in phrases))


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
