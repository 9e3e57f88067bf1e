"""Read a name that no grammar lists: "I'm Ana", "add Sam", or just "Priya"."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import cycle

from engine.commands import Move, Players
from engine.intents import Answer, Intent, Request, Signal
from grammars.language import Language
from grammars.reading.names import (
    LONGEST_NAME,
    common_name,
    nearest_name,
    sound_alike,
    sounds_like_a_command,
)
from grammars.reading.phrasebook import any_starts_with
from grammars.reading.sounds import sounds
from grammars.text import WORD, words

NAMING = (Answer.NAME, Request.ADD_PLAYER)
_CLAUSE_END = re.compile(r"[,;]|(?<=\w{3})[.!?]+(?=\s)")


@dataclass(frozen=True)
class Introduction:
    move: Move
    doubtful: bool  # a word out of the blue, taken for a name that the language does not list


class Introductions:
    def __init__(self, language: Language, intents: tuple[Intent, ...], players: Players) -> None:
        self._language = language
        self._players = players
        forms = [
            (words(lead), words(tail), intent)
            for intent in intents
            for template in language.templates(intent, None)
            for lead, slot, tail in [template.partition("{name}")]
            if slot
        ]
        self._forms = sorted(forms, key=lambda form: -len(form[0] + form[1]))
        self.bare = any(not lead and not tail for lead, tail, _ in forms)

    def phrases(self) -> list[str]:
        """Every way to introduce someone with a common name."""
        names = (*self._language.names, *self._language.facts.nicknames)
        return [" ".join((*lead, name, *tail)) for lead, tail, _ in self._forms for name in names]

    def examples(self) -> list[str]:
        """A few introductions, if one is what the host is waiting for."""
        names = self._language.names[:: len(self._language.names) // 10 + 1] if self.bare else ()
        leads = cycle(["", *self._language.facts.introduction])
        return [f"{lead} {name}".strip() for lead, name in zip(leads, names, strict=False)]

    def leads(self) -> list[str]:
        return [" ".join(lead) for lead, _, _ in self._forms if lead]

    def has_prefix(self, sound: str) -> bool:
        return any_starts_with(self._sounds, sound)

    def is_open(self, said: list[str]) -> bool:
        return self.bare or any(lead and said[: len(lead)] == lead for lead, _, _ in self._forms)

    def clauses(self, text: str) -> list[str]:
        """Split "Ana, Ben and Cy", or "I'm Ana, no alcohol for me"."""
        joiners = "|".join(self._language.facts.joiners)
        return _CLAUSE_END.split(re.sub(rf"\s(?:{joiners})\s", ",", text))

    def read(self, clause: str, *, typed: bool) -> Introduction | None:
        found, said = list(WORD.finditer(clause)), words(clause)
        if len(found) != len(said):
            return None
        for lead, tail, intent in self._forms:
            end = len(said) - len(tail)
            if end >= len(lead) and said[: len(lead)] == lead and said[end:] == tail:
                first = found[len(lead) - 1].end() if lead else 0
                name = clause[first : found[end].start() if tail else None]
                return self._name(name, intent, typed=typed, announced=bool(lead or tail))
        return None

    def _name(
        self, name: str, intent: Intent, *, typed: bool, announced: bool
    ) -> Introduction | None:
        name = " ".join("".join(c if c.isprintable() else " " for c in name).split()).rstrip(".!")
        said = words(name)
        if not 0 < len(said) <= (4 if typed else 2) or len(name) > LONGEST_NAME:
            return None
        common = common_name(" ".join(said).title(), self._language)
        if not typed:
            everyday = any(word in self._language.decoys or len(word) < 2 for word in said)
            if not common and (everyday or not said[0].isalpha() or (said[1:] and not announced)):
                return None
            common = common or (nearest_name(name, self._language) if announced else None)
            name = common or " ".join(said).title()
        seated = [player for player in self._players if player.casefold() == name.casefold()]
        clash = any(sound_alike(name, player) for player in self._players)
        if not seated and (clash or sounds_like_a_command(name, self._language)):
            intent = Signal.NAME_CLASH
        doubtful = not (typed or common or (announced and self.bare))
        if doubtful and intent is Signal.NAME_CLASH:
            return None
        return Introduction(Move(intent, seated[0] if seated else name), doubtful)

    @cached_property
    def _sounds(self) -> list[str]:
        return sorted(sounds(self._language).of(words(phrase)) for phrase in self.phrases())


introductions = lru_cache(maxsize=8)(Introductions)
