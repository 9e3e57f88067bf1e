"""The pages' own words. Whatever a language's pages.yaml lacks is in English."""

from functools import cache

from grammars.loading import load_language
from grammars.schema import load


@cache
def page_words(code: str) -> dict[str, str]:
    english, own = (load_language(it).folder / "pages.yaml" for it in ("en", code))
    return load(english, dict[str, str]) | load(own, dict[str, str])
