"""The plainest way to say a move, for the host to say it back or to suggest it."""

from dataclasses import replace

from engine.card_rules import RANK_OF_RULE, words_of
from engine.intents import Answer, Request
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
    if move.intent is Request.SET_RULE and (card := _card(str(move.value), language)):
        return card
    me = language.facts.me[0]
    if move == Meaning(Answer.PICK_PLAYER):
        return me
    if move.intent is Request.MOVE_SEAT:
        move = replace(move, value=move.value or me, extra=move.extra or me)
    amount = move.detail if move.intent.takes is Value.PLAYER else move.value
    amount = str(amount).rpartition("=")[2]
    facts = {
        "player": move.value,
        "name": move.detail if move.intent.takes is Value.PLAYER else move.value,
        "other": move.extra,
        "words": move.value,
        "language": move.detail,
        **dict.fromkeys(("number", "duration"), int(amount) if amount.isdecimal() else None),
    }
    for template, blank in written(language, move.intent, game):
        slots = {slot for slot, _ in SLOT.findall(template)}
        if _filled(blank, slots, move, amount) == move and all(facts.get(s) for s in slots):
            line = template.replace("{duration}", "{duration:time}")
            return fill(line.replace("{language}", "{language:Language}"), facts, language)
    return move.value or next((phrase for phrase, _ in phrases), "")


def _card(setting: str, language: Language) -> str | None:
    name, _, choice = setting.partition("=")
    game = language.catalogue.game_with_card_rules
    if name not in RANK_OF_RULE or not game:
        return None
    title = words_of(choice) or language.games[game.name].card_names.get(choice, (choice,))[0]
    line = language.card_templates[0][1].replace("{rank}", "{rank:rank}")
    return language.grammatical(fill(line, {"rank": RANK_OF_RULE[name], "words": title}, language))


def _filled(blank: Meaning, slots: set[str], move: Meaning, amount: str) -> Meaning:
    """What a template would mean, with this move's values in its slots."""
    named = "name" in slots and move.intent.takes is Value.NAME
    meant = Meaning(
        move.intent,
        move.value if named or slots & {"player", "words"} else blank.value,
        move.detail if slots & {"name", "language"} else blank.detail,
        move.extra if "other" in slots else None,
    )
    return with_amount(meant, amount) if slots & {"number", "duration"} else meant
