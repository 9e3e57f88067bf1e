"""Listen in each of the table's languages, beginning with that of whoever is being asked."""

from collections.abc import Callable
from dataclasses import replace

from grammars.reading.grammar import Grammar
from grammars.reading.guide import Guide
from grammars.reading.reading import Understood, meanings_in
from host.hearing.recognisers.recogniser import Hypothesis, left_by, ranked, scaled

_SETTLED_CHANCE = 0.5  # of an answer to the host, from which no other language is tried


def in_any_language(
    recognise: Callable[[Grammar], list[Hypothesis]], grammar: Grammar
) -> list[Hypothesis]:
    """Set phrases in the first language keep their chances, so a call loses nothing by this.

    Given foreign speech, a recogniser writes down other words, or a translation. So what another
    language makes sense of has the next claim, ahead of whatever the first only wrote down.
    """
    found = recognise(grammar)
    if not grammar.others:
        return found
    kept = [it for it in found if isinstance(grammar.read(it.text, hailed=True), Understood)]
    written = [it for it in found if it not in kept]
    if any(it.chance >= _SETTLED_CHANCE and Guide(grammar).is_an_answer(it.text) for it in kept):
        return found
    share = 1.0
    for other in grammar.others:
        moves = [it for it in recognise(other) if meanings_in(other.read(it.text, freely=True))]
        kept += [replace(it, language=other.language.code) for it in scaled(moves, left_by(kept))]
        share *= left_by(moves)
    return ranked([*kept, *scaled(written, share)])
