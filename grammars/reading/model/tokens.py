"""A sentence as tokens, in any of the languages: its words, and the values that each could be."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import NamedTuple

from engine.moves import Value
from grammars.language import Language
from grammars.meaning import Names
from grammars.reading.amounts import amounts
from grammars.reading.names import sound_of
from grammars.text import WORD, expand, unaccented, words

_PIECE = re.compile(rf"\d+[.,:]\d+(?![.,]\d)|{WORD.pattern}")
_ENDING = re.compile(r"['’](?:s|ll|d|re)$", re.IGNORECASE)  # noqa: RUF001
_LISTS = {
    "rank": Value.RANK,
    "ranks": Value.RANK,
    "suit": Value.SUIT,
    "game": Value.GAME,
    "language": Value.LANGUAGE,
}
_LONGEST_PHRASE = 5
_NEAR_NAME = 0.8


@dataclass(frozen=True)
class Token:
    written: str
    start: int  # in the text
    end: int
    plain: str  # in lower case, with no accents. It is empty for a name that is no everyday word
    values: Mapping[Value, str] = field(default_factory=dict)
    stop: str = ""  # the punctuation after it: "," for any but a question mark
    players: tuple[str, ...] = ()  # all whom it may name, if that is more than one


class Vocabulary(NamedTuple):
    """What the rows show of a language, by which a name is told from a word."""

    everyday: frozenset[str]
    openers: frozenset[str]  # those that begin sentences, and so may have a capital: "May I?"


class Tokeniser:
    def __init__(
        self, languages: Sequence[Language], vocabularies: Mapping[str, Vocabulary]
    ) -> None:
        """Where two `languages` have the same word for different things, the first wins."""
        self._own = vocabularies.get(languages[0].code, Vocabulary(frozenset(), frozenset()))
        self._everyday = frozenset().union(*(it.everyday for it in vocabularies.values()))
        self._amounts = [amounts(language) for language in languages]
        self._names = {unaccented(name) for language in languages for name in language.names}
        self._listed: dict[str, dict[Value, str]] = {}
        for language in reversed(languages):
            for slot, kind in _LISTS.items():
                for value, spoken in language.lists[slot].items():
                    for phrase in expand(spoken):
                        key = " ".join(map(unaccented, words(phrase)))
                        self._listed.setdefault(key, {})[kind] = value

    def tokens(self, text: str, players: Names) -> list[Token]:
        """`text` is in Unicode's composed form."""
        pieces, tokens, at = list(self._pieces(text)), list[Token](), 0
        measured = self._measured([piece.written.lower() for piece in pieces])
        called = sorted(((tuple(map(unaccented, words(p))), p) for p in players), reverse=True)
        has_capitals, everyday = not text.islower(), self._own.everyday
        while at < len(pieces):
            ahead = pieces[at : at + _LONGEST_PHRASE]
            # Somebody who uses capitals would give one to May.
            is_a_word = has_capitals and ahead[0].written.islower() and ahead[0].plain in everyday
            found = [
                *measured.get(at, ()),
                *self._listed_at(ahead),
                *(() if is_a_word else self._player_at(ahead, called)),
            ]
            length = max((length for length, _ in found), default=1)
            values = {k: v for size, each in found if size == length for k, v in each.items()}
            opens = not at or bool(pieces[at - 1].stop)
            token = self._token(text, pieces[at : at + length], values, opens=opens)
            namesakes = [player for name, player in called if name[:1] == (ahead[0].plain,)]
            if namesakes[1:] and length == 1 and len(words(values.get(Value.PLAYER, ""))) > 1:
                token = replace(token, players=tuple(sorted(namesakes)))
            tokens.append(token)
            at += length
        return tokens

    def _pieces(self, text: str) -> Iterator[Token]:
        """Its words. The end of "Ben's" is a word of its own, as is that of "he's"."""
        found = list(_PIECE.finditer(text))
        for word, following in zip(found, [*found[1:], None], strict=False):
            gap = text[word.end() : following.start() if following else None]
            stop = "?" if "?" in gap else "," * any(mark in gap for mark in ",;:.!…—¿")
            start, ending = word.start(), _ENDING.search(word[0])
            if ending:
                stem = word[0][: ending.start()]
                yield Token(stem, start, start + len(stem), unaccented(stem))
                start += len(stem)
            written = text[start : word.end()]
            yield Token(written, start, word.end(), unaccented(written), stop=stop)

    def _measured(self, said: list[str]) -> dict[int, list[tuple[int, dict[Value, str]]]]:
        """The amounts that start at each word, with their lengths."""
        measured: dict[int, list[tuple[int, dict[Value, str]]]] = {}
        for reader in reversed(self._amounts):
            for kind, found in (
                (Value.NUMBER, reader.numbers(said)),
                (Value.SECONDS, reader.durations(said)),
            ):
                for amount in found:
                    values = {kind: str(amount.value)}
                    if kind is Value.NUMBER and 2 <= amount.value <= 10:
                        values[Value.RANK] = str(amount.value)
                    measured.setdefault(amount.start, []).append(
                        (amount.end - amount.start, values)
                    )
        return measured

    def _listed_at(self, ahead: list[Token]) -> Iterator[tuple[int, dict[Value, str]]]:
        for length, last in enumerate(ahead, 1):
            if values := self._listed.get(" ".join(token.plain for token in ahead[:length])):
                yield length, values
            if last.stop:
                return

    def _player_at(
        self, ahead: list[Token], called: list[tuple[tuple[str, ...], str]]
    ) -> Iterator[tuple[int, dict[Value, str]]]:
        first = ahead[0]
        for name, player in called:
            if name and name == tuple(token.plain for token in ahead[: len(name)]):
                yield len(name), {Value.PLAYER: player}
                return
        # By ear a name is spelt any way at all.
        capital = first.written[0].isupper()
        if first.plain in self._everyday and not capital:
            return
        sounds = {sound_of(name[0]): player for name, player in called if name}
        sound, strange = sound_of(first.plain), first.plain not in self._everyday
        if sound in sounds:
            yield 1, {Value.PLAYER: sounds[sound]}
        elif capital and strange and first.plain not in self._names:
            for near in get_close_matches(sound, sounds, 1, _NEAR_NAME):
                yield 1, {Value.PLAYER: sounds[near], Value.NAME: first.written}

    def _token(
        self, text: str, pieces: list[Token], values: dict[Value, str], *, opens: bool
    ) -> Token:
        first, last = pieces[0], pieces[-1]
        written, plain = text[first.start : last.end], " ".join(piece.plain for piece in pieces)
        everyday, listed = plain in self._everyday, plain in self._names
        capital = written.istitle() and not opens
        if not values and ((listed and not everyday) or (capital and (listed or not everyday))):
            values = {Value.NAME: written}
        is_a_name = Value.NAME in values and not everyday
        if player := values.get(Value.PLAYER):
            # A word that only sounds like a player's name keeps its spelling.
            words_too = self._own.everyday if plain == unaccented(player) else self._everyday
            if written.istitle() and plain == unaccented(player):
                words_too = self._own.openers if opens else frozenset()
            is_a_name = plain not in words_too
        return replace(
            last,
            written=written,
            start=first.start,
            plain="" if is_a_name else plain,
            values=values,
        )
