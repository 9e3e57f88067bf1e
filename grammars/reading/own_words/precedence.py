"""Which prevails: what the templates made of a sentence, or what the classifier makes of it.

A template does, unless all that it did was to take everyday words for somebody's name.
"""

from dataclasses import replace
from typing import TYPE_CHECKING

from engine.intents import Answer, Request, Unlisted
from grammars.meaning import Unread
from grammars.reading.introductions import NAMING
from grammars.reading.names import common_name
from grammars.reading.own_words.vocabulary import vocabulary
from grammars.reading.reading import CLEAR_CHANCE, FAIR_CHANCE, Reading
from grammars.text import WORD, unaccented, words

if TYPE_CHECKING:
    from grammars.reading.grammar import Grammar


def read_freely(
    text: str, matched: Reading | None, grammar: "Grammar", *, typed: bool
) -> Reading | None:
    strays = _stray_names(text, matched, grammar) if matched else []
    out_of_place = matched and matched.moves[0].intent is Unread.NOT_NOW
    if matched and not (matched.doubtful or strays or out_of_place):
        return matched
    if not any(grammar.language.examples.values()):
        return matched
    # Imported late: numpy takes a tenth of a second, which a typed night may never need.
    from grammars.reading.own_words.reader import Reader

    own = Reader(grammar.language, grammar.expected, grammar.live, grammar.names, typed).read(text)
    if not matched:
        return own
    if out_of_place:
        # A phrase for some other moment keeps its meaning, unless it plainly answers this one.
        answers = own and own.moves[0].intent in grammar.expected.turn.intents
        return own if own and answers and own.chance >= CLEAR_CHANCE else matched
    if own and own.chance >= FAIR_CHANCE and not own.doubtful:
        return own
    if not strays:
        return matched
    # "I'm starving" fits the template of an introduction. So does "I'm big Dave".
    most_words = 2 if matched.moves[0].intent is Answer.NAME else 1
    may_be_a_name = len(matched.moves) == 1 and len(words(strays[0])) <= most_words
    return replace(matched, doubtful=True) if may_be_a_name else own


def _stray_names(text: str, matched: Reading, grammar: "Grammar") -> list[str]:
    """The names that a template has taken, and that are more likely everyday words."""
    language, known = grammar.language, (*grammar.expected.players, *grammar.expected.absent)
    naming = (move for move in matched.moves if move.intent in (*NAMING, Unlisted.NAME_CLASH))
    names = (move.detail if move.intent is Request.RENAME else move.value for move in naming)
    small = {word for word in WORD.findall(text) if word.islower()}

    def is_stray(name: str) -> bool:
        said = words(name)
        ends = small.intersection(said[:1] + said[-1:])  # the middle may be "de la", or "the"
        known_words = vocabulary(language)
        if len(said) > 1 and said[0] in known_words.introducing:
            return True
        # Whoever troubles to end a line with a full stop would give a name its capital.
        careful = text[:1].isupper() and text.rstrip().endswith((".", "!", "?"))
        everyday = any(unaccented(word) in known_words for word in ends)
        return everyday or (bool(ends) and (careful or len(said) > 2))

    return [
        name
        for name in filter(None, names)
        if name not in known and not common_name(name.title(), language) and is_stray(name)
    ]
