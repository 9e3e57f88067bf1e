"""Load a language from its folder, and check it."""

from functools import cache

from grammars.catalogue import CATALOGUE, FOLDER
from grammars.checking import check
from grammars.language import Language


@cache
def load_language(code: str) -> Language:
    """Raises LanguageFault now for whatever would otherwise fail in mid-game."""
    language = Language(FOLDER / code, CATALOGUE)
    check(language)
    return language
