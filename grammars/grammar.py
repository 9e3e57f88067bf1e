"""What may be said right now. It lists phrases for a recogniser and reads what comes back.

    [filler] [host's name] [filler] ["I said"] phrase [[and] phrase ...] ["please"]

Typed lines are read the same way, as if they began with the host's name.
"""

import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from engine.commands import Move
from engine.games import GAMES
from engine.night import Expectation
from grammars.language import WORD, Language, words
from grammars.names import LONGEST_NAME, common_name, sound_alike, sounds_like_a_command
from grammars.phrasebook import Phrasebook, phrasebook

MOST_WORDS = 40
_GLUE = ("hails", "fillers", "tails", "corrections", "joiners")
_NAMING = ("name", "add_player")
_CLAUSE_END = re.compile(r"[,;]|(?<=\w{3})[.!?]+(?=\s)")


@dataclass(frozen=True)
class Reading:
    moves: tuple[Move, ...]
    correction: bool = False
    hailed: bool = False
    doubtful: bool = False  # a bare word taken for a name that the language does not list


class Grammar:
    def __init__(self, language: Language, expected: Expectation, *, strict: bool = False) -> None:
        self.language = language
        self.expected = expected
        self.strict = strict
        self._live = self._book(expected.intents)
        self._correctable = self._book(expected.correctable)
        self._chained = self._book(expected.chained)
        self._naming = [intent for intent in _NAMING if intent in expected.intents]
        self._glue = _glue(language)

    def read(self, text: str, *, hailed: bool = False, typed: bool = False) -> Reading | None:
        """What a transcript or a typed line means. None is chatter."""
        said = words(text)
        if len(said) > MOST_WORDS:
            return Reading((Move("not_caught"),)) if typed else None
        hail = self._after("hails", self._after_fillers(said))
        hailed = hailed or typed or hail is not None
        if hail is not None and not self._after_fillers(hail):
            return Reading((Move("hail"),), hailed=True)
        rest = said if hail is None else hail
        reading = self._read(rest, self._live, alone=not hailed) or self._read_names(text, typed)
        if not reading and hailed:
            reading = self._read_out_of_place(rest)
        if not reading:
            return Reading((Move("not_caught"),), hailed=True) if hailed else None
        drastic = any(move.intent in self.expected.need_hail for move in reading.moves)
        return None if (drastic or self.strict) and not hailed else replace(reading, hailed=hailed)

    def phrase(self, move: Move) -> str:
        """Something to say for a move."""
        if move.intent in _NAMING and move.value:
            return self.language.templates(move.intent, None)[0].replace("{name}", move.value)
        return self._live.phrase(move) or ""

    def phrases(self) -> list[str]:
        """Every phrase that is listened for, with the words that may surround one."""
        books = (self._live, self._correctable)
        return [
            *(phrase for book in books for phrase, _, _ in book.entries),
            *(phrase for kind in _GLUE for phrase in self.language.stock(kind)),
        ]

    @cached_property
    def name_leads(self) -> list[list[str]]:
        """The words that announce a name, such as "I'm" and "add"."""
        templates = (t for intent in self._naming for t in self.language.templates(intent, None))
        return [words(t.partition("{name}")[0]) for t in templates if "{name}" in t]

    def is_open(self, text: str) -> bool:
        """Could anything at all follow this: a name, or whatever is said to the host?"""
        said = self._after_fillers(words(text))
        hailed = self._after("hails", said) is not None
        return hailed or any(said[: len(lead)] == lead for lead in self.name_leads)

    def may_begin(self, text: str) -> bool:
        """Could this be the start of a command? Its last word may be unfinished."""
        *whole, last = words(text) or [""]
        head, tail = self.language.sound(whole), self.language.by_ear(last)
        spelt = (word for way, word in self.language.spellings.items() if way.startswith(tail))
        return any(self._may_begin(head + ending) for ending in (tail, *spelt))

    def _may_begin(self, sound: str) -> bool:
        if self._live.has_prefix(sound) or self._correctable.has_prefix(sound):
            return True
        if any(glue.startswith(sound) for glue in self._glue):
            return True
        cuts = range(1, len(sound))
        done = (i for i in cuts if sound[:i] in self._glue or self._chained.has(sound[:i]))
        return any(self._may_begin(sound[i:]) for i in done)

    def _read(self, said: list[str], book: Phrasebook, *, alone: bool) -> Reading | None:
        """Read the words as they are, and failing that, without fillers at either end."""
        if moves := self._moves(said, book):
            return Reading(moves)
        if (rest := self._after("corrections", said)) is not None:
            reading = self._read(rest, self._correctable, alone=False)
            if reading := reading or self._read(rest, book, alone=False):
                return replace(reading, correction=True)
        for rest in (self._after("fillers", said), self._before("tails", said)):
            everyday = alone and rest and " ".join(rest) in self.language.stock("alone")
            if rest and not everyday and (reading := self._read(rest, book, alone=alone)):
                return reading
        return None

    def _read_out_of_place(self, said: list[str]) -> Reading | None:
        """A command for some other moment, which earns "not now" instead of "what?"."""
        books = (
            self._book(tuple(self.language.intents(game)), game)
            for game in (self.expected.game, None, *GAMES)
        )
        readings = (self._read(said, book, alone=False) for book in books)
        return Reading((Move("not_now"),)) if any(readings) else None

    def _moves(self, said: list[str], book: Phrasebook) -> tuple[Move, ...]:
        if found := book.find(said):
            return (found[0],) if len(found) == 1 else (Move("which_one"),)
        # Several in one breath. chains[n] holds the moves in the first n words.
        chains: dict[int, tuple[Move, ...]] = {0: ()}
        for end in range(1, len(said) + 1):
            for start in sorted(chains):
                if found := self._chained.find(said[start:end]):
                    chains[end] = (*chains[start], found[0])
                    break
            else:
                joins = said[end - 1] in self.language.stock("joiners") and end < len(said)
                if joins and chains.get(end - 1):
                    chains[end] = chains[end - 1]
        return chains.get(len(said), ())

    def _read_names(self, text: str, typed: bool) -> Reading | None:
        """Read "I'm Ana", "Ana, Ben and Cy" or "I'm Ana, no alcohol for me"."""
        if not self._naming:
            return None
        joiners = "|".join(self.language.stock("joiners"))
        clauses = _CLAUSE_END.split(re.sub(rf"\s(?:{joiners})\s", ",", text))
        moves: list[Move] = []
        doubtful = False
        for clause in (self._without_lead(clause) for clause in clauses):
            if known := self._read(words(clause), self._live, alone=False):
                moves += known.moves
            elif reading := self._read_name(clause, typed):
                moves += reading.moves
                doubtful |= reading.doubtful
            elif words(clause):
                return None
        if not moves or (doubtful and len(set(moves)) > 1):
            return None
        return Reading(tuple(dict.fromkeys(moves)), doubtful=doubtful)

    def _read_name(self, clause: str, typed: bool) -> Reading | None:
        found = list(WORD.finditer(clause))
        said = [word for match in found for word in words(match[0])]
        forms = [
            (*map(words, template.split("{name}")), intent)
            for intent in self._naming
            for template in self.language.templates(intent, None)
            if "{name}" in template
        ]
        for lead, tail, intent in sorted(forms, key=lambda form: -len(form[0] + form[1])):
            end = len(said) - len(tail)
            if said[: len(lead)] != lead or said[end:] != tail or len(said) != len(found):
                continue
            name = clause[found[len(lead) - 1].end() if lead else 0 :]
            name = name[: found[end].start() - len(clause)] if tail and end >= 0 else name
            return self._name(name, intent, typed, announced=bool(lead or tail))
        return None

    def _name(self, name: str, intent: str, typed: bool, *, announced: bool) -> Reading | None:
        name = " ".join("".join(c if c.isprintable() else " " for c in name).split())
        said = words(name)
        if not 0 < len(said) <= (4 if typed else 2) or len(name) > LONGEST_NAME:
            return None
        common = common_name(" ".join(said).title(), self.language)
        if not typed:
            everyday = any(word in self.language.decoys for word in said)
            if not common and (everyday or not said[0].isalpha() or (said[1:] and not announced)):
                return None
            name = common or " ".join(said).title()
        seated = [p for p in self.expected.players if p.casefold() == name.casefold()]
        clash = any(sound_alike(name, player) for player in self.expected.players)
        if not seated and (clash or sounds_like_a_command(name, self.language)):
            intent = "name_clash"
        doubtful = not (typed or common or announced)
        if doubtful and intent == "name_clash":
            return None
        return Reading((Move(intent, seated[0] if seated else name),), doubtful=doubtful)

    def _without_lead(self, clause: str) -> str:
        """A clause as it was written, less the fillers, hail and "I said" that open it."""
        said = self._after_fillers(words(clause))
        for kind in ("hails", "corrections"):
            rest = self._after(kind, said)
            said = said if rest is None else self._after_fillers(rest)
        found = list(WORD.finditer(clause))
        dropped = len(words(clause)) - len(said)
        return clause[found[dropped - 1].end() :] if 0 < dropped <= len(found) else clause

    def _after(self, kind: str, said: list[str]) -> list[str] | None:
        """The words that follow a stock phrase of this kind, if they start with one."""
        sounds = _stock_sounds(self.language, kind)
        for length in range(min(len(said), 4), 0, -1):
            if self.language.sound(said[:length]) in sounds:
                return said[length:]
        return None

    def _before(self, kind: str, said: list[str]) -> list[str] | None:
        sounds = _stock_sounds(self.language, kind)
        ends = (n for n in (1, 2) if self.language.sound(said[-n:]) in sounds)
        return next((said[:-length] for length in ends), None)

    def _after_fillers(self, said: list[str]) -> list[str]:
        while (rest := self._after("fillers", said)) is not None:
            said = rest
        return said

    def _book(self, intents: tuple[str, ...], game: str | None = None) -> Phrasebook:
        game = game or self.expected.game
        return phrasebook(self.language, game, intents, self.expected.players)


@lru_cache
def _stock_sounds(language: Language, kind: str) -> frozenset[str]:
    return frozenset(language.sound(words(phrase)) for phrase in language.stock(kind))


def _glue(language: Language) -> frozenset[str]:
    return frozenset().union(*(_stock_sounds(language, kind) for kind in _GLUE))
