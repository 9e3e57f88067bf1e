"""Which of the table's languages some words are in."""

from collections.abc import Sequence

from grammars.text import unaccented, words


def spoken_in(text: str, languages: Sequence[str]) -> str:
    """The one that has most of them among its everyday words. In a tie, the first."""
    if not languages[1:]:
        return languages[0]
    from grammars.reading.model.network import network  # late, as in grammar.py

    said, vocabularies = {*map(unaccented, words(text))}, network().vocabularies
    return max(
        languages, key=lambda it: len(said & vocabularies[it].everyday) if it in vocabularies else 0
    )
