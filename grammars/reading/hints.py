"""A few phrases that the table is likely to say, to put a recogniser in mind of them."""

from engine.moves import Trait
from grammars.reading.grammar import Grammar

_SAMPLE = 14
_MOST = 28
_CALLS_IN_A_SENTENCE = 4


def call_hints(grammar: Grammar) -> list[str]:
    """What the host is waiting for."""
    hints = grammar.names.examples()
    for intent in (it for it in grammar.expected.answers if it in grammar.expected.intents):
        entries = [
            (phrase, move) for phrase, _, move in grammar.live.entries if move.intent == intent
        ]
        moves = list(dict.fromkeys(move for _, move in entries))
        hints += map(grammar.phrase, moves[:: len(moves) // _SAMPLE + 1])
        hints += [phrase for phrase, _ in entries if " " not in phrase]
        hints += [phrase for phrase in _run_together(grammar) if phrase in dict(entries)]
    return [*_distinct(hints)[:_MOST], grammar.language.facts.hails[0]]


def request_hints(grammar: Grammar) -> list[str]:
    """One phrase for each of the other things that may be said."""
    language, expected = grammar.language, grammar.expected
    plainest = {move.intent: phrase for phrase, _, move in reversed(grammar.live.entries)}
    # Each hint makes the others less likely.
    worth_one = (it for it in expected.intents if Trait.A_SENTENCE not in it.traits)
    hints = [plainest.get(it, "") for it in worth_one if it not in expected.turn.intents]
    i_said = min(language.facts.corrections, key=len)
    hints += [f"{i_said} {phrase}" for phrase, _, _ in grammar.correctable.entries[:1]]
    return _distinct([*hints, *language.facts.hints, language.facts.hails[0]] if hints else [])


def sentence_hints(grammar: Grammar) -> list[str]:
    """The names and the calls that a sentence may hold. Any more, and they are heard everywhere."""
    calls = grammar.suggestions()[-_CALLS_IN_A_SENTENCE:]
    return _distinct([grammar.language.facts.hails[0].title(), *grammar.expected.players, *calls])


def _run_together(grammar: Grammar) -> list[str]:
    """Cards whose article runs into a vowel: unprompted, "an ace" is written as "Annace"."""
    cards = grammar.language.facts.forms.get("a", {}).values()
    return [card for card in cards if card.split()[-1][0] in "aeiou"]


def _distinct(hints: list[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, hints)))
