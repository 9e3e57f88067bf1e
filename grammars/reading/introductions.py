"""Read a name that no grammar lists: "I'm Ana", "add Sam", "call Ben Benny", or just "Priya"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import cycle

from engine.intents import Answer, Request, Unlisted
from engine.moves import Intent
from engine.players import LONGEST_NAME, known_as
from grammars.language import Language
from grammars.meaning import Meaning, Names
from grammars.reading.names import common_name, nearest_name, sound_alike, sounds_like_a_command
from grammars.reading.phrasebook import any_starts_with
from grammars.reading.sounds import sounds
from grammars.reading.templates import ways_to_name
from grammars.text import WORD, words

NAMING = (Answer.NAME, Request.ADD_PLAYER, Request.RENAME)
_CLAUSE_END = re.compile(r"[,;]|(?<=\w{3})[.!?]+(?=\s)")


@dataclass(frozen=True)
class Introduction:
    move: Meaning
    doubtful: bool  # it may be no name at all: "add ice", or a word out of the blue


@dataclass(frozen=True)
class _Form:
    """The words on either side of the name."""

    lead: list[str]
    tail: list[str]
    move: Meaning  # so far


class Introductions:
    def __init__(
        self,
        language: Language,
        intents: tuple[Intent, ...],
        players: Names,
        absent: Names = (),
    ) -> None:
        self._language = language
        self._players = players
        self._absent = absent
        forms = [form for intent in intents for form in self._forms_of(intent)]
        self._forms = sorted(forms, key=lambda form: -len(form.lead + form.tail))
        self.bare = any(not form.lead and not form.tail for form in forms)

    def phrases(self) -> list[str]:
        """Every way to introduce someone with a common name."""
        names = (*self._language.names, *self._language.facts.nicknames)
        forms = (form for form in self._forms if form.move.intent is not Request.RENAME)
        return [" ".join((*form.lead, name, *form.tail)) for form in forms for name in names]

    def examples(self) -> list[str]:
        """A few introductions, if one is what the host is waiting for."""
        names = self._language.names[:: len(self._language.names) // 10 + 1] if self.bare else ()
        leads = cycle(["", *self._language.facts.introduction])
        return [f"{lead} {name}".strip() for lead, name in zip(leads, names, strict=False)]

    def leads(self) -> list[str]:
        return [" ".join(form.lead) for form in self._forms if form.lead]

    def has_prefix(self, sound: str) -> bool:
        return any_starts_with(self._sounds, sound)

    def is_open(self, said: list[str]) -> bool:
        return self.bare or any(f.lead and said[: len(f.lead)] == f.lead for f in self._forms)

    def clauses(self, text: str) -> list[str]:
        """Split "Ana, Ben and Cy", or "I'm Ana, no alcohol for me"."""
        joiners = "|".join(self._language.facts.joiners)
        return _CLAUSE_END.split(re.sub(rf"\s(?:{joiners})\s", ",", text))

    def read(self, clause: str, *, typed: bool) -> Introduction | None:
        found, said = list(WORD.finditer(clause)), words(clause)
        if len(found) != len(said):
            return None
        for form in self._forms:
            start, end = len(form.lead), len(said) - len(form.tail)
            if end >= start and said[:start] == form.lead and said[end:] == form.tail:
                first = found[start - 1].end() if start else 0
                name = clause[first : found[end].start() if form.tail else None]
                return self._name(name, form, typed=typed)
        return None

    def named(self, name: str, move: Meaning, *, typed: bool) -> Introduction | None:
        """For a name that was picked out of a longer sentence."""
        return self._name(name, _Form([name], [], move), typed=typed)

    def _forms_of(self, intent: Intent) -> Iterator[_Form]:
        for template in self._language.templates(intent, None):
            lead, slot, tail = template.partition("{name}")
            if slot and "{player}" not in template:
                yield _Form(words(lead), words(tail), Meaning(intent))
            for seat, player in enumerate(self._players if slot and "{player}" in template else ()):
                for called in ways_to_name(self._language, player, seat)[:2]:
                    sides = (words(side.replace("{player}", called)) for side in (lead, tail))
                    yield _Form(next(sides), next(sides), Meaning(intent, player))

    def _name(self, name: str, form: _Form, *, typed: bool) -> Introduction | None:
        name = " ".join("".join(c if c.isprintable() else " " for c in name).split())
        name = name.rstrip(".!").lstrip(",: ")
        said, announced = words(name), bool(form.lead or form.tail)
        if not 0 < len(said) <= (4 if typed else 2) or len(name) > LONGEST_NAME:
            return None
        known = (*self._players, *self._absent)
        if (spelt := known_as(name, known)) in known and form.move.intent is not Request.RENAME:
            return Introduction(Meaning(form.move.intent, spelt), doubtful=False)
        common = common_name(" ".join(said).title(), self._language)
        everyday = any(word in self._language.everyday_words for word in said)
        if typed:
            # Any two of: an everyday word, no capital, and the host has not asked for a name.
            signs = (
                everyday
                + any(map(str.islower, name.split()))
                + (form.move.intent is not Answer.NAME)
            )
            doubtful = not common and signs >= 2
        else:
            decoy = any(word in self._language.decoys or len(word) < 2 for word in said)
            if not common and (decoy or not said[0].isalpha() or (said[1:] and not announced)):
                return None
            common = common or (nearest_name(name, self._language) if announced else None)
            name = common or " ".join(said).title()
            doubtful = not common and (everyday or not (announced and self.bare))
        return self._unless_it_clashes(name, form.move, doubtful=doubtful, typed=typed)

    def _unless_it_clashes(
        self, name: str, move: Meaning, *, doubtful: bool, typed: bool
    ) -> Introduction | None:
        others = [player for player in self._players if player != move.value]
        if known_as(name, others) not in others and (
            any(sound_alike(name, other) for other in others)
            or sounds_like_a_command(name, self._language)
        ):
            clash = Meaning(
                Unlisted.NAME_CLASH,
                name,
                detail="renaming" if move.intent is Request.RENAME else None,
            )
            return None if doubtful and not typed else Introduction(clash, doubtful=False)
        if move.intent is Request.RENAME:
            return Introduction(Meaning(move.intent, move.value, name), doubtful)
        return Introduction(Meaning(move.intent, name), doubtful)

    @cached_property
    def _sounds(self) -> list[str]:
        return sorted(sounds(self._language).of(words(phrase)) for phrase in self.phrases())


introductions = lru_cache(maxsize=8)(Introductions)
