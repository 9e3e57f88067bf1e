"""The plainest way to say a move, for the host to say it back or to suggest it."""

from engine.moves import Value
from grammars.language import Language
from grammars.meaning import Meaning
from grammars.reading.templates import fixed_phrases, with_amount, written
from grammars.text import SLOT
from grammars.wording.slots import fill


def say_back(move: Meaning, language: Language, game: str | None) -> str:
    phrases = fixed_phrases(language, move.intent, game)
    if listed := next((phrase for phrase, meant in phrases if meant == move), None):
        return language.grammatical(listed)
    amount = move.detail if move.intent.takes is Value.PLAYER else move.value
    amount = str(amount).rpartition("=")[2]
    facts = {
        "player": move.value,
        "name": move.detail if move.intent.takes is Value.PLAYER else move.value,
        **dict.fromkeys(("number", "duration"), int(amount) if amount.isdecimal() else None),
    }
    for template, blank in written(language, move.intent, game):
        slots = {slot for slot, _ in SLOT.findall(template)}
        if _filled(blank, slots, move, amount) == move and all(facts.get(s) for s in slots):
            return fill(template.replace("{duration}", "{duration:time}"), facts, language)
    return move.value or next((phrase for phrase, _ in phrases), "")


def _filled(blank: Meaning, slots: set[str], move: Meaning, amount: str) -> Meaning:
    """What a template would mean, with this move's values in its slots."""
    named = "name" in slots and move.intent.takes is Value.NAME
    value = move.value if named or "player" in slots else blank.value
    meant = Meaning(move.intent, value, move.detail if "name" in slots else blank.detail)
    return with_amount(meant, amount) if slots & {"number", "duration"} else meant
