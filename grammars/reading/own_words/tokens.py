"""A sentence as tokens: its words, with whatever could fill a slot marked as such."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cache
from itertools import pairwise

from grammars.language import Language
from grammars.meaning import Names
from grammars.reading.amounts import amounts
from grammars.reading.names import sound_of
from grammars.reading.own_words.vocabulary import vocabulary
from grammars.reading.sounds import sounds
from grammars.text import WORD, expand, unaccented, words

PLAYER, NAME, NUMBER, DURATION = "player", "name", "number", "duration"
RANK, RANKS, GAME = "rank", "ranks", "game"
UNKNOWN = "unknown"  # a word that the examples hardly have

_MARKED = (GAME, NUMBER, RANK, RANKS, "suit", "language")  # the first that fits marks a token
_LONGEST_PHRASE = 5
_BREAK = re.compile(r"[,;:.!?…—]")
_POSSESSIVE = re.compile(r"['’](?:s|ll|d)$")  # noqa: RUF001
_NEAR_NAME = 0.8


@dataclass(frozen=True)
class Token:
    words: tuple[str, ...]  # in lower case
    written: str
    mark: str | None = None
    values: Mapping[str, str] = field(default_factory=dict)  # for each slot that it could fill
    ends_clause: bool = False

    @property
    def plain(self) -> str:
        return " ".join(map(unaccented, self.words))


class Tokeniser:
    def __init__(self, language: Language) -> None:
        self._language = language
        self._names = frozenset(map(unaccented, language.names))
        self._everyday = vocabulary(language)
        self._sound_of = sounds(language).of
        self._listed: dict[str, dict[str, str]] = {}
        for slot, values in language.lists.items():
            for value, spoken in values.items() if slot != DURATION else ():
                for phrase in expand(spoken):
                    self._listed.setdefault(self._key(words(phrase)), {})[slot] = value

    def tokens(self, text: str, players: Names, *, ranks_first: bool = False) -> list[Token]:
        """With `ranks_first`, a player called Jack gives way to the card."""
        loose, tokens = list(self._mended(_words_of(text))), list[Token]()
        said = [token.words[0] for token in loose]
        reader, at = amounts(self._language), 0
        measured = {
            amount.start: (amount.end - amount.start, slot, str(amount.value))
            for slot, found in ((NUMBER, reader.numbers(said)), (DURATION, reader.durations(said)))
            for amount in found
        }
        while rest := loose[at:]:
            listed, named = self._listed_at(rest, measured.get(at)), self._player_at(rest, players)
            if named and not (ranks_first and listed and RANK in listed[0].values):
                found = named
            else:
                found = listed or self._word(rest[0], opens=not at or loose[at - 1].ends_clause)
            tokens += found
            at += len(found[0].words)
        return tokens

    def _mended(self, loose: list[Token]) -> Iterator[Token]:
        """A recogniser spells by ear, and splits words as it pleases. Names are left alone."""
        while loose:
            first, *loose = loose
            may_join = loose and not first.ends_clause and not loose[0].written.istitle()
            if may_join and (one := self._everyday.joining(first.plain, loose[0].plain)):
                yield Token((one,), one, ends_clause=loose.pop(0).ends_clause)
            elif first.plain not in self._names and (word := self._everyday.mending(first.plain)):
                yield replace(first, words=(word,))
            else:
                yield first

    def _key(self, said: list[str]) -> str:
        """By sound, but for a lone word, since "to" and "for" are seldom numbers in a sentence."""
        return self._sound_of(said) + " " if len(said) > 1 else unaccented(said[0])

    def _listed_at(self, loose: list[Token], amount: tuple[int, str, str] | None) -> list[Token]:
        """The longest phrase here that is an amount, or in one of the language's lists."""
        found: dict[int, dict[str, str]] = {}
        clause = clauses(loose[:_LONGEST_PHRASE])[0]
        for length in range(1, len(clause) + 1):
            if values := self._listed.get(self._key([t.words[0] for t in clause[:length]])):
                found[length] = values
        if amount:
            length, slot, value = amount
            word = self._language.number(int(value)) if slot == NUMBER and len(value) < 3 else ""
            spelt = self._listed.get(unaccented(word), {}) if loose[0].plain.isdecimal() else {}
            found[length] = {**spelt, **found.get(length, {}), slot: value}
        for length, values in sorted(found.items(), reverse=True):
            mark = next((slot for slot in (DURATION, *_MARKED) if slot in values), None)
            if mark == NUMBER and loose[0].plain in self._language.facts.pronouns and length == 1:
                mark = None
            if mark or length == 1:
                return [_joined(loose[:length], mark, values)]
        return []

    def _player_at(self, loose: list[Token], players: Names) -> list[Token]:
        for player in sorted(players, key=len, reverse=True):
            name = _joined(loose[: len(words(player)) or 1], PLAYER, {PLAYER: player})
            if self._is_called(written := _POSSESSIVE.sub("", name.written), player):
                # Benny may be Ben misheard, or somebody new.
                other = {NAME: written} if sound_of(written) != sound_of(player) else {}
                return _with_its_ending(replace(name, values={**name.values, **other}))
        return []

    def _is_called(self, written: str, player: str) -> bool:
        """By ear a name is spelt any way at all, but "I will drive" is not about Will."""
        key, capital = unaccented(written), written[0].isupper()
        if key in self._everyday:
            return key == unaccented(player) and (capital or key not in self._language.decoys)
        if key == unaccented(player) or sound_of(key) == sound_of(player):
            return True
        near = capital and key not in self._names
        return near and bool(get_close_matches(sound_of(key), [sound_of(player)], 1, _NEAR_NAME))

    def _word(self, token: Token, *, opens: bool) -> list[Token]:
        stem = _POSSESSIVE.sub("", token.written)
        everyday = unaccented(stem) in self._everyday or token.plain in self._everyday
        listed, capital = unaccented(stem) in self._names, stem.istitle() and not opens
        everyday &= not capital or token.plain == unaccented(token.written)  # not by mending
        if (listed and capital) or (not everyday and (listed or capital)):
            return _with_its_ending(replace(token, mark=NAME, values={NAME: stem}))
        if listed and stem.istitle():
            return [replace(token, values={NAME: stem})]  # "Mark wants in", or "Mark it down"
        return [token if everyday else replace(token, mark=UNKNOWN, values={UNKNOWN: stem})]


def clauses(tokens: Sequence[Token]) -> list[Sequence[Token]]:
    ends = [n for n, token in enumerate(tokens[:-1], 1) if token.ends_clause]
    return [tokens[start:end] for start, end in pairwise((0, *ends, len(tokens)))]


def _words_of(text: str) -> list[Token]:
    text = unicodedata.normalize("NFC", text)
    found = list(WORD.finditer(text))
    gaps = (
        text[a.end() : b.start() if b else None]
        for a, b in zip(found, [*found[1:], None], strict=False)
    )
    return [
        Token(tuple(words(word[0])[:1]), word[0], ends_clause=bool(_BREAK.search(gap)))
        for word, gap in zip(found, gaps, strict=True)
    ]


def _joined(tokens: list[Token], mark: str | None, values: Mapping[str, str]) -> Token:
    said = tuple(token.words[0] for token in tokens)
    return Token(said, " ".join(t.written for t in tokens), mark, values, tokens[-1].ends_clause)


def _with_its_ending(name: Token) -> list[Token]:
    """The end of "Ben's" is a word of its own."""
    if not (ending := _POSSESSIVE.search(name.written)):
        return [name]
    tail = Token((ending[0][1:],), ending[0], ends_clause=name.ends_clause)
    return [replace(name, ends_clause=False), tail]


tokeniser = cache(Tokeniser)
