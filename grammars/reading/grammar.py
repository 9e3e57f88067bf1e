"""What some words mean right now.

    [filler] [host's name] [filler] ["I said"] phrase [[and] phrase ...] ["please"]

Typed lines are read the same way, as if they began with the host's name.
"""

from dataclasses import replace

from engine.intents import Answer, Unlisted
from engine.moves import Intent, Move, Trait
from engine.night import Expectation
from grammars.language import Language
from grammars.meaning import Meaning, Unread, meanings_of
from grammars.reading.introductions import NAMING, introductions
from grammars.reading.mistaken_names import who_was_meant
from grammars.reading.names import common_name
from grammars.reading.own_words.precedence import read_freely
from grammars.reading.padding import padding
from grammars.reading.phrasebook import Phrasebook, phrasebook
from grammars.reading.reading import Reading
from grammars.reading.strangers import care_for_strangers
from grammars.reading.templates import fixed_phrases
from grammars.reading.variations import about_several, with_any_amount
from grammars.text import words
from grammars.wording.say_back import say_back

MOST_WORDS = 40


class Grammar:
    def __init__(self, language: Language, expected: Expectation, *, strict: bool = False) -> None:
        self.language = language
        self.expected = expected
        self.strict = strict
        self.live = self._book(expected.intents)
        self.correctable = self._book(expected.correctable)
        self.chained = self._book(expected.chained)
        self._by_name = self._book(tuple(i for i in expected.need_hail if Trait.HAILED in i.traits))
        self._padding = padding(language)
        self._naming = tuple(intent for intent in NAMING if intent in expected.intents)
        self.names = introductions(language, self._naming, expected.players, expected.absent)

    def read(
        self, text: str, *, hailed: bool = False, typed: bool = False, freely: bool = False
    ) -> Reading | None:
        """What a transcript or a typed line means. None is chatter.

        Only templates are matched, unless it is read `freely`.
        """
        said = words(text)
        if len(said) > MOST_WORDS:
            return Reading((Meaning(Unread.NOT_CAUGHT),)) if typed else None
        hail = self._padding.after_hail(said)
        hailed = hailed or typed or hail is not None
        if hail is not None and not self._padding.after_fillers(hail):
            return Reading((Meaning(Unlisted.HAIL),), hailed=True)
        rest = said if hail is None else hail
        reading = (
            (None if hail is None else self._read(rest, self._by_name, alone=False))
            or self._read_who_was_meant(rest)
            or self._read(rest, self.live, alone=not hailed)
            or self._read_call_for_help(rest)
            or self._read_care_for_strangers(text, rest)
            or self._read_retort(text, rest, typed)
            or self._read_names(text, typed)
        )
        if not reading and (typed or hail is not None):
            reading = self._read_out_of_place(rest)
        unhailed = self._padding.unhailed(text) if freely else None
        if freely:
            hailed |= unhailed is not None
            reading = read_freely(
                text if unhailed is None else unhailed, reading, self, typed=typed
            )
        if not reading and (hailed or self._may_be_a_name(said)):
            reading = Reading((Meaning(Unread.NOT_CAUGHT),))
        if not reading:
            return None
        by_name = hail is not None or unhailed is not None or (hailed and not typed)
        if reading.moves[0].intent in self.expected.by_name and not by_name:
            return Reading((Meaning(Unread.NOT_NOW),), hailed=True) if typed else None
        drastic = any(move.intent in self.expected.need_hail for move in reading.moves)
        strict = self.strict and reading.moves[0].intent not in self.expected.urgent
        return None if (drastic or strict) and not hailed else replace(reading, hailed=hailed)

    def phrase(self, move: Meaning) -> str:
        """Something to say that means this."""
        if move.intent is Answer.NAME:
            return f"{self.language.facts.introduction[0]} {move.value}"
        if move.intent in NAMING and move.value:
            return say_back(move, self.language, None)
        phrase = self.language.grammatical(self.live.phrase(move) or "")
        by_name = move.intent in self.expected.by_name
        return f"{self.language.facts.hails[0]}, {phrase}" if by_name else phrase

    def suggestions(self) -> list[str]:
        """A phrase for each move that would carry the game on."""
        return [phrase for move in self.expected.turn.moves if (phrase := self.phrase_for(move))]

    def phrase_for(self, move: Move) -> str:
        return self.phrase(next(meanings_of(move, self.expected.roster)))

    def _read(self, said: list[str], book: Phrasebook, *, alone: bool) -> Reading | None:
        """Read the words as they are, and failing that, without fillers at either end."""
        if moves := self._moves(said, book):
            return Reading(moves)
        if (rest := self._padding.corrections.after(said)) is not None:
            reading = self._read(rest, self.correctable, alone=False)
            if reading := reading or self._read(rest, book, alone=False):
                return replace(reading, correction=True)
        # Fillers come off first, so that the work stays linear however many there are.
        rest = self._padding.fillers.after(said)
        for shorter in (rest, self._padding.tails.before(said) if rest is None else None):
            everyday = alone and shorter and " ".join(shorter) in self.language.facts.alone
            if shorter and not everyday and (reading := self._read(shorter, book, alone=alone)):
                return reading
        return None

    def _read_out_of_place(self, said: list[str]) -> Reading | None:
        """A command for some other moment, which earns "not now" instead of "what?"."""
        books = (
            self._book(self.language.intents_of(game), game)
            for game in (self.expected.game, None, *self.language.catalogue.names)
        )
        readings = (self._read(said, book, alone=False) for book in books)
        return Reading((Meaning(Unread.NOT_NOW),)) if any(readings) else None

    def _moves(self, said: list[str], book: Phrasebook) -> tuple[Meaning, ...]:
        if found := book.find(said):
            return (found[0],) if len(found) == 1 else (Meaning(Unread.WHICH_ONE),)
        if move := with_any_amount(said, book, self.language):
            return (move,)
        if several := about_several(said, book, self.language, self.expected.players):
            return several
        # Several in one breath. chains[n] holds the moves in the first n words.
        chains: dict[int, tuple[Meaning, ...]] = {0: ()}
        for end in range(1, len(said) + 1):
            for start in sorted(chains):
                if found := self.chained.find(said[start:end]):
                    chains[end] = (*chains[start], found[0])
                    break
            else:
                joins = said[end - 1] in self.language.facts.joiners and end < len(said)
                if joins and chains.get(end - 1):
                    chains[end] = chains[end - 1]
        chain = chains.get(len(said), ())
        return chain if chain and chain[0].intent in self.expected.intents else ()

    def _read_call_for_help(self, said: list[str]) -> Reading | None:
        """About somebody who has no seat. Unless that is plainly a name, the host asks."""
        spans = [(0, 2), *((at, at + 1) for at in range(len(said)))]
        for start, end in spans if len(said) > 1 else ():
            moves = self.live.find(said[:start] + said[end:])
            if moves and Trait.URGENT in moves[0].intent.traits:
                named = common_name(" ".join(said[start:end]).title(), self.language)
                return Reading((moves[0],), doubtful=not named)
        return None

    def _read_care_for_strangers(self, text: str, said: list[str]) -> Reading | None:
        said = self._padding.after_fillers(said)
        moves = care_for_strangers(text, said, self.language, self.expected)
        return Reading(moves) if moves else None

    def _read_who_was_meant(self, said: list[str]) -> Reading | None:
        moves = who_was_meant(said, self.language, self.expected)
        return Reading(moves, correction=True) if moves else None

    def _read_retort(self, text: str, said: list[str], typed: bool) -> Reading | None:
        """Such as "no, I'm Hannah": the name that was just taken, or asked back, is wrong."""
        newcomer, pads = self.expected.newcomer, (self._padding.retorts, self._padding.corrections)
        if not (newcomer or self.names.bare) or all(pad.after(said) is None for pad in pads):
            return None
        others = tuple(player for player in self.expected.players if player != newcomer)
        names = introductions(self.language, (Answer.NAME,), others, self.expected.absent)
        introduction = names.read(self._padding.stripped(text, retort=True), typed=typed)
        if not introduction:
            return None
        return Reading((introduction.move,), bool(newcomer), doubtful=introduction.doubtful)

    def _read_names(self, text: str, typed: bool) -> Reading | None:
        if not self._naming:
            return None
        moves: list[Meaning] = []
        doubtful = False
        for clause in map(self._padding.stripped, self.names.clauses(text)):
            # "Ana, Ben and Cy, no alcohol for Cy" is about someone who has yet to be seated.
            newcomers = [str(move.value) for move in moves if move.intent is Answer.NAME]
            players = tuple(dict.fromkeys((*self.expected.players, *newcomers)))
            intents = self.expected.chained if newcomers else self.expected.intents
            book = phrasebook(self.language, self.expected.game, intents, players)
            if known := self._read(words(clause), book, alone=False):
                moves += known.moves
            elif typed and self._is_a_command(words(clause)):
                return None
            elif introduction := self.names.read(clause, typed=typed):
                moves.append(introduction.move)
                doubtful |= introduction.doubtful
            elif words(clause):
                return None
        named = any(move.intent in (*NAMING, Unlisted.NAME_CLASH) for move in moves)
        if not named or (doubtful and len(set(moves)) > 1 and not typed):
            return None
        return Reading(tuple(dict.fromkeys(moves)), doubtful=doubtful and len(set(moves)) == 1)

    def _is_a_command(self, said: list[str]) -> bool:
        """For some other moment. One word of a game's, such as "Jack", may well be a name."""
        if len(said) > 1:
            return bool(self._read_out_of_place(said))
        spelt = (
            fixed_phrases(self.language, intent, None) for intent in self.language.intents_of(None)
        )
        return any([phrase] == said for phrases in spelt for phrase, _ in phrases)

    def _may_be_a_name(self, said: list[str]) -> bool:
        """A short answer to "who's playing?" counts as a miss, even if it makes no sense."""
        unusual = (word for word in said if word not in self.language.decoys)
        short = self._padding.after_fillers(said) and len(said) <= 4
        return bool(self.names.bare and short and any(unusual))

    def _book(self, intents: tuple[Intent, ...], game: str | None = None) -> Phrasebook:
        game = game or self.expected.game
        return phrasebook(self.language, game, intents, self.expected.players)
