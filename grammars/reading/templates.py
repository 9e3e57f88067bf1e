"""Fill a language's templates every way, to get the phrases that mean each move."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from itertools import product

from engine.intents import Request
from engine.moves import Intent, Value
from grammars.language import Language
from grammars.meaning import Meaning, Names
from grammars.text import SLOT, expand, words
from grammars.wording.spoken import spoken_name

Phrase = tuple[str, Meaning]  # a phrase, and what it means
AMOUNTS = ("number", "duration")  # their lists hold the usual ones, and the rest are read by rule
OPEN_SLOTS = ("player", "any_player", "other", "name", "words")  # filled at the table
CARD, CARD_OFF, CARD_USUAL = "card", "card_off", "card_usual"  # the ways to set a card's rule


@cache
def written(language: Language, intent: Intent, game: str | None) -> list[Phrase]:
    """An intent's templates, each with as much of its move as does not come from a slot."""
    meanings = [(template, Meaning(intent)) for template in language.templates(intent, game)]
    for detail, templates in language.night.details.get(intent, {}).items():
        meanings += _each(templates, Meaning(intent, detail=detail))
    if intent is Request.SET_RULE:
        meanings += _rule_changes(language, game)
    if intent is Request.HOW_TO_PLAY:
        meanings += _rule_questions(language, game)
    return meanings


def differs_in(game: str, language: Language, intent: Intent) -> bool:
    """Are an intent's templates in this game any other than the night's?"""
    return intent in (Request.SET_RULE, Request.HOW_TO_PLAY, *language.games[game].hears)


@cache
def fixed_phrases(language: Language, intent: Intent, game: str | None) -> list[Phrase]:
    """An intent's phrases, but for those that hold somebody's name."""
    first: dict[str, Meaning] = {}
    for phrase, move in _listed(language, intent, game):
        if not SLOT.search(phrase):
            first.setdefault(phrase, move)
    return list(first.items())


@cache
def names_a_player(language: Language, intent: Intent, game: str | None) -> bool:
    return any("player}" in template for template, _ in written(language, intent, game))


def player_phrases(
    language: Language, intent: Intent, game: str | None, players: Names
) -> Iterator[Phrase]:
    blanks = [
        (phrase, move)
        for phrase, move in _listed(language, intent, game)
        if "player}" in phrase and len(SLOT.findall(phrase)) == 1
    ]
    for seat, player in enumerate(players if blanks else ()):
        for name in ways_to_name(language, player, seat):
            for phrase, move in blanks:
                meant = replace(move, value=player) if "{player}" in phrase else move
                yield name.join(SLOT.split(phrase)[::3]), meant


def ways_to_name(language: Language, player: str, seat: int) -> list[str]:
    names = dict.fromkeys((player, spoken_name(player, language))) if words(player) else ()
    return [*names, *seat_phrases(language, seat)]


@cache
def seat_phrases(language: Language, seat: int) -> list[str]:
    """Such as "player two": a way to pick someone whose name cannot be heard."""
    return [phrase.format(seat=language.number(seat + 1)) for phrase in language.facts.seat]


def with_amount(move: Meaning, amount: str) -> Meaning:
    match move.intent.takes:
        case Value.NUMBER | Value.SECONDS:
            return replace(move, value=amount)
        case Value.RULE:
            return replace(move, value=f"{str(move.value).partition('=')[0]}={amount}")
    return replace(move, detail=amount)


def game_commands(language: Language, game: str, most: int = 13) -> list[str]:
    """The plainest phrase for each of a game's moves, but for `most` of any one kind."""
    commands: list[str] = []
    for intent in language.intents_of(game):
        plainest: dict[Meaning, str] = {}
        for phrase, move in fixed_phrases(language, intent, game):
            plainest.setdefault(move, phrase)
        commands += list(plainest.values())[:: max(-(-len(plainest) // most), 1)]
    return commands


def _each(templates: Iterable[str], move: Meaning) -> list[Phrase]:
    return [(phrase, move) for template in templates for phrase in expand(template)]


def _rule_changes(language: Language, game: str | None) -> Iterator[Phrase]:
    """Every game's, so that the host can say when this one has no such rule."""
    for name in dict.fromkeys(filter(None, (game, *language.catalogue.names))):
        for rule, entry in language.house_rules(name).items():
            for value, wording in entry.values.items():
                yield from _each(wording.hears, Meaning(Request.SET_RULE, f"{rule}={value}"))


def _rule_questions(language: Language, game: str | None) -> Iterator[Phrase]:
    for name in [game] if game else language.catalogue.names:
        for key, question in language.questions(name).items():
            yield from _each(question.hears, Meaning(Request.HOW_TO_PLAY, name, key))


@cache
def _listed(language: Language, intent: Intent, game: str | None) -> list[Phrase]:
    """With every slot filled that has a list. Values are joined: "Q" and "H" give "QH"."""
    meanings = []
    for template, blank in written(language, intent, game):
        slots = [slot for slot, _ in SLOT.findall(template) if slot not in OPEN_SLOTS]
        for fill in product(*(_choices(language, slot) for slot in slots)):
            phrase, move = template, blank
            for slot, (said, value) in zip(slots, fill, strict=True):
                phrase = phrase.replace(f"{{{slot}}}", said, 1)
                if slot in AMOUNTS:
                    move = with_amount(move, value)
                elif not slot.startswith("any_"):
                    move = _with_value(move, value)
            meanings.append((phrase, move))
    return meanings


def _with_value(move: Meaning, value: str) -> Meaning:
    if move.intent is Request.HOW_TO_PLAY and move.detail:
        return replace(move, extra=value)
    if move.intent.takes is Value.PLAYER:
        return replace(move, detail=value)
    return replace(move, value=(move.value or "") + value)


def with_ranks(template: str, language: Language) -> list[tuple[str, str | None]]:
    """With its {rank} or {ranks} filled in every way, each with that rank."""
    slot = next((slot for slot, _ in SLOT.findall(template) if slot not in OPEN_SLOTS), None)
    if not slot:
        return [(template, None)]
    return [(template.replace(f"{{{slot}}}", said), it) for said, it in _choices(language, slot)]


def _choices(language: Language, slot: str) -> list[tuple[str, str]]:
    values = language.lists[slot.removeprefix("any_")]
    return [(phrase, value) for value, spoken in values.items() for phrase in expand(spoken)]
