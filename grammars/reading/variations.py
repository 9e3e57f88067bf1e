"""Read what no list of phrases could hold, by putting a listed stand-in in its place."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations

from engine.moves import Intent, Trait
from grammars.language import Language
from grammars.meaning import Meaning, Names
from grammars.reading.amounts import amounts
from grammars.reading.phrasebook import Phrasebook
from grammars.reading.sounds import sounds
from grammars.reading.templates import with_amount, written
from grammars.text import SLOT, expand, words

_LONGEST_NAME_WORDS = 4


def with_any_amount(said: list[str], book: Phrasebook, language: Language) -> Meaning | None:
    """Such as "set a timer for seventy seconds"."""
    reader = amounts(language)
    for slot, found in (("duration", reader.durations(said)), ("number", reader.numbers(said))):
        for amount in found if slot in language.lists else ():
            value, spoken = next(iter(language.lists[slot].items()))
            stand_in = [*said[: amount.start], *words(expand(spoken)[0]), *said[amount.end :]]
            for move in book.find(stand_in):
                if with_amount(move, value) == move:
                    return with_amount(move, str(amount.value))
    return None


def about_several(
    said: list[str], book: Phrasebook, language: Language, players: Names
) -> tuple[Meaning, ...]:
    """Such as "no alcohol for Ana and Cy", or "Ben and I are driving"."""
    for start in range(len(said) - 1):
        named, end = _names_from(start, said, language, players)
        first = next(filter(None, named), None)
        if first and len(named) > 1:
            stand_in = [*said[:start], *words(first), *said[end:]]
            move = next(iter(book.find(stand_in)), None) or with_any_amount(
                stand_in, book, language
            )
            if move and move.value == first and Trait.SEVERAL in move.intent.traits:
                # Those with names come first, so that the request is heard as being about one.
                return tuple(replace(move, value=p) for p in sorted(named, key=lambda p: not p))
    return ()


def about_two(
    said: list[str], intents: tuple[Intent, ...], language: Language, players: Names
) -> Meaning | None:
    """Such as "put Cy after Ana", where it matters who is which."""
    forms, sound_of = _forms_for_two(language), sounds(language).of
    mentions = list(_mentions(said, language, players))
    for (start, middle, first), (resumes, end, second) in combinations(mentions, 2):
        sides = (said[:start], said[middle:resumes], said[end:])
        if middle <= resumes and (form := forms.get(tuple(map(sound_of, sides)))):
            move, is_reversed = form
            player, other = (second, first) if is_reversed else (first, second)
            return replace(move, value=player, extra=other) if move.intent in intents else None
    return None


@cache
def _forms_for_two(language: Language) -> dict[tuple[str, ...], tuple[Meaning, bool]]:
    """By the sounds round the two names, with whether {other} comes first."""
    templates = (
        it for intent in language.intents_of(None) for it in written(language, intent, None)
    )
    return {
        tuple(sounds(language).of(words(side)) for side in SLOT.split(template)[::3]): (
            move,
            template.index("{other}") < template.index("{player}"),
        )
        for template, move in templates
        if "{other}" in template
    }


def _mentions(
    said: list[str], language: Language, players: Names
) -> Iterator[tuple[int, int, str | None]]:
    """Where a player is named, and who. None is "me"."""
    sound_of, by_sound = sounds(language).of, _by_sound(language, players)
    for start in range(len(said)):
        for end in range(start + 1, min(start + _LONGEST_NAME_WORDS, len(said)) + 1):
            if (sound := sound_of(said[start:end])) in by_sound:
                yield start, end, by_sound[sound]


def _names_from(
    start: int, said: list[str], language: Language, players: Names
) -> tuple[list[str | None], int]:
    """The players who are listed from this word on, and where the list ends. None is "me"."""
    sound_of, by_sound = sounds(language).of, _by_sound(language, players)
    between = (*language.facts.joiners, *said[max(start - 1, 0) : start])  # "for Ana and for Cy"
    named: list[str | None] = []
    at = end = start
    while at < len(said):
        ends = range(min(at + _LONGEST_NAME_WORDS, len(said)), at, -1)
        if found := next((e for e in ends if sound_of(said[at:e]) in by_sound), None):
            named.append(by_sound[sound_of(said[at:found])])
            at = end = found
        elif named and said[at] in between:
            at += 1
        else:
            break
    return list(dict.fromkeys(named)), end


@lru_cache(maxsize=8)
def _by_sound(language: Language, players: Names) -> dict[str, str | None]:
    sound_of = sounds(language).of
    me: dict[str, str | None] = dict.fromkeys(sound_of([word]) for word in language.facts.me)
    return me | {sound_of(words(player)): player for player in players}
