"""Fill a language's templates every way, to get the phrases that mean each move."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from engine.catalogue import game_named
from engine.commands import Move, Players
from engine.intents import Intent
from grammars.checking import NIGHT_INTENTS
from grammars.language import Language
from grammars.text import SLOT, expand, words

Meaning = tuple[str, Move]  # a phrase, and what it means


def intents_of(game: str | None) -> tuple[Intent, ...]:
    """The intents that a game's file has phrases for, or the night's."""
    return game_named(game).intents if game else NIGHT_INTENTS


@cache
def fixed_phrases(language: Language, intent: Intent, game: str | None) -> list[Meaning]:
    """An intent's phrases, but for those that hold somebody's name."""
    return [
        (phrase, Move(intent, value))
        for template in language.templates(intent, game)
        if "{player}" not in template and "{name}" not in template
        for phrase, value in _filled(language, template)
    ]


def player_phrases(
    language: Language, intent: Intent, game: str | None, players: Players
) -> Iterator[Meaning]:
    templates = [t for t in language.templates(intent, game) if "{player}" in t]
    for seat, player in enumerate(players if templates else ()):
        own = [player] if words(player) else []
        for name in (*own, *seat_phrases(language, seat)):
            for template in templates:
                yield template.replace("{player}", name), Move(intent, player)


@cache
def seat_phrases(language: Language, seat: int) -> list[str]:
    """Such as "player two": a way to pick someone whose name cannot be heard."""
    return [phrase.format(seat=language.number(seat + 1)) for phrase in language.facts.seat]


def plainest(language: Language, move: Move, game: str | None) -> str:
    phrases = fixed_phrases(language, move.intent, game)
    return next((phrase for phrase, meant in phrases if meant == move), move.value or "")


def game_commands(language: Language, game: str, most: int = 13) -> list[str]:
    """The plainest phrase for each of a game's moves, but for `most` of any one kind."""
    commands: list[str] = []
    for intent in intents_of(game):
        moves = list(dict.fromkeys(move for _, move in fixed_phrases(language, intent, game)))
        stride = max(-(-len(moves) // most), 1)
        commands += [plainest(language, move, game) for move in moves[::stride]]
    return commands


def _filled(language: Language, template: str) -> list[tuple[str, str | None]]:
    """The slots' values are joined: "Q" and "H" give "QH"."""
    choices = [
        [
            (phrase, "" if slot.startswith("any_") else value)
            for value, spoken in language.lists[slot.removeprefix("any_")].items()
            for phrase in expand(spoken)
        ]
        for slot, _ in SLOT.findall(template)
    ]
    blank = SLOT.sub("{}", template)
    return [
        (blank.format(*(said for said, _ in fill)), "".join(v for _, v in fill) or None)
        for fill in product(*choices)
    ]
