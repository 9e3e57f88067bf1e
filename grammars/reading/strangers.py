"""Care is asked for people who have no seat, too: those who have left, or are yet to be named."""

from dataclasses import replace

from engine.night import Expectation
from engine.players import known_as
from grammars.language import Language
from grammars.meaning import Meaning
from grammars.reading.names import common_name, sound_alike
from grammars.reading.phrasebook import phrasebook
from grammars.reading.variations import about_several, with_any_amount
from grammars.text import WORD

_MOST_STRANGERS = 3


def care_for_strangers(
    text: str, said: list[str], language: Language, expected: Expectation
) -> tuple[Meaning, ...]:
    """Such as "no alcohol for Sam", with no Sam at the table. `said` is the text, unpadded."""
    named = {word: _who(word, language, expected) for word in WORD.findall(text)}
    strangers = {word: name for word, name in named.items() if name and word.lower() in said}
    if not 0 < len(strangers) <= _MOST_STRANGERS or len(said) <= len(strangers):
        return ()
    caring = tuple(it for it in expected.intents if it.spares)
    players = (*expected.players, *strangers)
    book = phrasebook(language, expected.game, caring, players)
    one = next(iter(book.find(said)), None) or with_any_amount(said, book, language)
    moves = (one,) if one else about_several(said, book, language, players)
    return tuple(replace(move, value=strangers.get(move.value or "", move.value)) for move in moves)


def _who(word: str, language: Language, expected: Expectation) -> str | None:
    """Whom a word may name, unless that is plainly someone seated."""
    first_names = [player.split()[0] for player in expected.players]
    if known_as(word, first_names) in first_names:
        return None
    if (absent := known_as(word, expected.absent)) in expected.absent:
        return absent
    listed = word.title() in language.names
    if not listed and (word.lower() in language.everyday_words or not word[0].isupper()):
        return None
    # "Anna" is how a recogniser spells Ana.
    seated = (player for player in expected.players if sound_alike(word, player))
    return next(seated, common_name(word.title(), language) if listed else word)
