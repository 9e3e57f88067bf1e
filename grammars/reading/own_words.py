"""Templates that hold a player's own words: "the rule is no swearing", "nine is bust a jive".

No phrasebook could list them, so each is matched by what stands on either side of the words.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from itertools import combinations

from engine.card_rules import OFF, OWN_WORDS, RULE_NAMES, words_of
from engine.intents import Request
from engine.moves import Intent
from grammars.language import Language
from grammars.meaning import Meaning
from grammars.reading.padding import padding
from grammars.reading.sounds import sounds
from grammars.reading.templates import CARD, CARD_OFF, CARD_USUAL, with_ranks, written
from grammars.text import WORD, composed, words

_SLOT = "{words}"
_MOST_WORDS_A_SIDE = 9
_QUOTES = "\"'“”‘’«»"  # noqa: RUF001
_USUAL = "usual"  # in a language's names for the cards' rules: whatever the card had at first


@dataclass(frozen=True)
class Form:
    intent: Intent
    variant: str | None
    rank: str | None


@dataclass(frozen=True)
class Match:
    form: Form
    words: str  # as they were written. None are left by a template that has no slot for them


def match(text: str, language: Language) -> Iterator[Match]:
    """Each template that fits, first those that leave the fewest words."""
    text = composed(text)
    found, said, sound_of = list(WORD.finditer(text)), words(text), sounds(language).of
    if len(found) != len(said):
        return
    open_forms, closed_forms = _forms(language)
    if form := closed_forms.get(sound_of(said)):
        yield Match(form, "")
    for start in reversed(range(min(len(said), _MOST_WORDS_A_SIDE))):
        tails = open_forms.get(sound_of(said[:start]), {})
        for end in range(max(start + 1, len(said) - _MOST_WORDS_A_SIDE), len(said) + 1):
            if tails and (form := tails.get(sound_of(said[end:]))):
                first = found[start - 1].end() if start else 0
                yield Match(form, tidied(text[first : found[end].start() if said[end:] else None]))


def tidied(text: str) -> str:
    """On one line, and without the punctuation or the quotes that only set them off."""
    text = " ".join("".join(c if c.isprintable() else " " for c in text).split())
    text = text.lstrip(",:;—- ").rstrip(",.! ")
    is_quoted = text[:1] in _QUOTES and text[-1:] in _QUOTES and not {*text[1:-1]} & {*'"“”«»'}
    return text[1:-1].rstrip(",.! ") if is_quoted else text


class CardWords:
    """From what a table calls a card's rule to the house rules that it means."""

    def __init__(self, language: Language, cards: Mapping[str, str]) -> None:
        """`cards` has each rank's rule as it stands."""
        self._language = language
        self._cards = cards
        game = language.catalogue.game_with_card_rules
        self._usual = game.card_rules.usual if game and game.card_rules else {}

    def given(self, rank: str, said: str) -> Meaning:
        rule = self._listed(said) or f"{OWN_WORDS}{said}"
        return _set(rank, self._usual.get(rank, OFF) if rule == _USUAL else rule)

    def switched_off(self, rank: str | None, said: str) -> tuple[Meaning, ...]:
        """The card of that rank, or else each card whose rule is called that.

        If no card has that rule now, it is the one that usually has, should that be off already.
        """
        listed, sound = self._listed(said), self._sound(said)

        def is_meant(rule: str) -> bool:
            return rule == listed or self._sound(words_of(rule) or "") == sound != ""

        ranks = [rank] if rank else [it for it, rule in self._cards.items() if is_meant(rule)]
        already = [it for it in self._usually(listed) if self._cards.get(it) == OFF]
        return tuple(_set(it, OFF) for it in ranks or already)

    def restored(self, rank: str | None, said: str) -> tuple[Meaning, ...]:
        """The card of that rank, or the one whose usual rule is called that.

        With neither it is every card that has been changed. If none has, the host is to say so.
        """
        changed = [it for it, rule in self._cards.items() if rule != self._usual[it]]
        if self._cards and not (rank or said or changed):
            return (Meaning(Request.LIST_RULES),)
        ranks = [rank] if rank else self._usually(self._listed(said)) if said else changed
        return tuple(_set(it, self._usual[it]) for it in ranks)

    def named_in(self, text: str) -> str:
        """The longest run of its words that names a card's rule, or nothing.

        A word such as "you" is left out, since it is seldom meant as a name.
        """
        said, everyday = words(text), self._language.everyday_words
        own = {self._sound(words_of(rule) or "") for rule in self._cards.values()} - {""}
        runs = (
            " ".join(said[start:end])
            for start, end in combinations(range(len(said) + 1), 2)
            if end - start <= _MOST_WORDS_A_SIDE and not {*said[start:end]} <= everyday
        )
        names = _names(self._language).keys() | own
        return max((run for run in runs if self._sound(run) in names), key=len, default="")

    def _usually(self, rule: str | None) -> list[str]:
        return [rank for rank, usual in self._usual.items() if usual == rule]

    def _listed(self, said: str) -> str | None:
        names, spoken = _names(self._language), words(said)
        shorter = padding(self._language).tails.before(spoken) or ()
        sound_of = sounds(self._language).of
        return names.get(sound_of(spoken)) or names.get(sound_of([*shorter]))

    def _sound(self, text: str) -> str:
        return sounds(self._language).of(words(text))


def meanings_of_match(found: Match, cards: CardWords) -> tuple[Meaning, ...]:
    form = found.form
    if form.variant == CARD and form.rank:
        return (cards.given(form.rank, found.words),)
    if form.variant == CARD_OFF:
        return cards.switched_off(form.rank, found.words)
    if form.variant == CARD_USUAL:
        return cards.restored(form.rank, found.words)
    return (Meaning(form.intent, found.words),)


def is_own(move: Meaning) -> bool:
    """Does it keep words that are on no list?"""
    return without_own_words(move) != move


def without_own_words(move: Meaning) -> Meaning:
    """What stays the same, however a recogniser writes the player's words."""
    if move.intent is Request.MAKE_RULE and move.value:
        return replace(move, value="")
    card, _, choice = (move.value or "").partition("=")
    is_for_a_card = move.intent is Request.SET_RULE and words_of(choice)
    return replace(move, value=card) if is_for_a_card else move


def _set(rank: str, rule: str) -> Meaning:
    return Meaning(Request.SET_RULE, f"{RULE_NAMES[rank]}={rule}")


@cache
def _names(language: Language) -> dict[str, str]:
    """The cards' rules, by the sound of each of their names."""
    sound_of = sounds(language).of
    named = (item for game in language.games.values() for item in game.card_names.items())
    return {sound_of(words(name)): rule for rule, names in named for name in names}


@cache
def _forms(language: Language) -> tuple[dict[str, dict[str, Form]], dict[str, Form]]:
    """By the sounds before and after the words, and those with no words by their whole sound."""
    sound_of = sounds(language).of
    open_forms: dict[str, dict[str, Form]] = {}
    closed_forms: dict[str, Form] = {}
    for intent in (Request.MAKE_RULE, Request.DROP_RULE):
        for template, _ in written(language, intent, None):
            if _SLOT in template:
                lead, tail = (sound_of(words(side)) for side in template.split(_SLOT))
                open_forms.setdefault(lead, {}).setdefault(tail, Form(intent, None, None))
    for variant, template in language.card_templates:
        for phrase, rank in with_ranks(template, language):
            form = Form(Request.SET_RULE, variant, rank)
            lead, *tail_if_any = (sound_of(words(side)) for side in phrase.split(_SLOT))
            if tail_if_any:
                open_forms.setdefault(lead, {}).setdefault(tail_if_any[0], form)
            else:
                closed_forms.setdefault(lead, form)
    return open_forms, closed_forms
