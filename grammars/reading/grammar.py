"""What some words mean right now: templates first, and then the sentence model.

    [filler] [host's name] [filler] ["I said"] phrase [[and] phrase ...] ["please"]

Typed lines are read the same way, as if they began with the host's name.
"""

from dataclasses import replace
from functools import cached_property

from engine.intents import Answer, Request, Unlisted
from engine.moves import Intent, Move, Trait
from engine.night import Expectation
from grammars.language import Language
from grammars.loading import load_language
from grammars.meaning import Meaning, meanings_of
from grammars.reading import table_rules
from grammars.reading.bystanders import for_bystanders
from grammars.reading.introductions import NAMING, introductions
from grammars.reading.mistaken_names import who_was_meant
from grammars.reading.names import common_name
from grammars.reading.own_words import is_own
from grammars.reading.padding import padding
from grammars.reading.phrasebook import Phrasebook, phrasebook
from grammars.reading.reading import (
    Ambiguous,
    Chatter,
    NotNow,
    Reading,
    TakenBack,
    Understood,
    meanings_in,
)
from grammars.reading.strangers import care_for_strangers
from grammars.reading.templates import fixed_phrases
from grammars.reading.variations import about_several, about_two, with_any_amount
from grammars.text import WORD, unaccented, words
from grammars.wording.say_back import say_back

MOST_WORDS, _MOST_LETTERS = 40, 1000
_FAIR_CHANCE, _CLEAR_CHANCE = 0.4, 0.9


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

    @cached_property
    def others(self) -> tuple["Grammar", ...]:
        """For the table's other languages, in which less is listened for."""
        expected = self.expected
        return tuple(
            Grammar(load_language(code), for_bystanders(expected, code), strict=self.strict)
            for code in expected.languages
            if code != self.language.code
        )

    def in_language(self, code: str | None) -> "Grammar":
        return next((other for other in self.others if other.language.code == code), self)

    def read(
        self, text: str, *, hailed: bool = False, typed: bool = False, freely: bool = False
    ) -> Reading | None:
        """What a transcript or a typed line means. None is talk that the host has no part in.

        Only templates are matched, unless it is read `freely`.
        """
        said = words(text)
        if len(said) > MOST_WORDS:
            return self._long_line(text) if typed else None
        hail = self._padding.after_hail(said)
        if hail is not None and not self._padding.after_fillers(hail):
            return Understood((Meaning(Unlisted.HAIL),), hailed=True)
        unhailed = self._padding.unhailed(text) if freely else None
        by_name = hail is not None or unhailed is not None or (hailed and not typed)
        hailed = by_name or typed
        reading = self._by_template(text, said, hail, hailed=hailed, typed=typed)
        if typed and not isinstance(reading, Understood) and (other := self._typed_for(text)):
            return other.read(text, typed=True, freely=freely)
        if freely:
            rest = text if unhailed is None else unhailed
            reading = self._freely(rest, reading, typed=typed, by_name=by_name)
        if not reading or isinstance(reading, Chatter):
            return Chatter(hailed=hailed) if hailed or self._may_be_a_name(said) else None
        reading = replace(reading, hailed=hailed)
        if isinstance(reading, Understood) and not typed and any(map(is_own, reading.moves)):
            reading = replace(reading, doubtful=True)  # no recogniser can be sure of such words
        if isinstance(reading, Understood):
            return self._if_addressed(reading, by_name=by_name)
        return reading if hailed or not self.strict else None

    def phrase(self, move: Meaning) -> str:
        """Something to say that means this."""
        if move.intent is Answer.NAME:
            return f"{self.language.facts.introduction[0]} {move.value}"
        if move.intent in NAMING and move.value:
            return say_back(move, self.language, None)
        phrase = self.language.grammatical(self.live.phrase(move) or "")
        by_name = move.intent in self.expected.by_name
        return f"{self.language.facts.hails[0]}, {phrase}" if by_name else phrase

    def phrase_for(self, move: Move) -> str:
        return self.phrase(next(meanings_of(move, self.expected.roster)))

    def suggestions(self) -> list[str]:
        """A phrase for each move that would carry the game on."""
        return [phrase for move in self.expected.turn.moves if (phrase := self.phrase_for(move))]

    def _typed_for(self, text: str) -> "Grammar | None":
        """The grammar of another of the table's languages, if one of its templates fits."""
        return next((it for it in self.others if meanings_in(it.read(text, typed=True))), None)

    def _if_addressed(self, reading: Understood, *, by_name: bool) -> Reading | None:
        """Leave out the moves that need the host's name, if it was not said."""
        expected = self.expected
        if reading.moves[0].intent in expected.by_name and not by_name:
            return NotNow(hailed=True) if reading.hailed else None
        if reading.hailed:
            return reading
        heard = (m for m in reading.moves if not self.strict or m.intent in expected.urgent)
        moves = tuple(move for move in heard if move.intent not in expected.need_hail)
        return replace(reading, moves=moves) if moves else None

    # The sentence model

    def _freely(
        self, text: str, matched: Reading | None, *, typed: bool, by_name: bool = False
    ) -> Reading | None:
        """A template keeps its meaning, unless it has only taken everyday words for a name."""
        names = self._unlisted_names(matched) if isinstance(matched, Understood) else []
        if isinstance(matched, Understood) and not names:
            return table_rules.for_an_own_card(matched, text, self.language, self.expected)
        if isinstance(matched, Ambiguous):
            return matched
        if not matched and self._is_an_answer_taken_back(words(text)):
            return TakenBack()
        # Imported late: numpy takes a tenth of a second, which a typed night may never need.
        from grammars.reading.model.network import network
        from grammars.reading.model.reader import Reader

        vocabularies = network().vocabularies
        if not (vocabulary := vocabularies.get(self.language.code)):
            return self._about_rules(text, typed=False) or matched
        everyday = any(_is_everyday(name, text, vocabulary.everyday) for name in names)
        if isinstance(matched, Understood) and not (everyday or matched.doubtful):
            return matched
        if typed and (foreign := self._in_another_language(text, [*vocabularies])):
            return foreign
        own = Reader(self.language, self.expected, self.names, typed).read(text)
        if ruled := self._about_rules(text, typed=typed):
            return table_rules.weighed(ruled, own, by_name=by_name)
        if typed and self.expected.wants_words and not matched:
            return table_rules.as_the_answer(text, own)
        if isinstance(matched, Understood):
            is_fair = own.chance >= _FAIR_CHANCE and not isinstance(own, Chatter)
            most_words = 2 if matched.moves[0].intent is Answer.NAME else 1
            may_be_a_name = len(matched.moves) == 1 and len(words(names[0])) <= most_words
            return replace(matched, doubtful=True) if may_be_a_name and not is_fair else own
        # A phrase for some other moment keeps its meaning, unless it plainly answers this one.
        answers = isinstance(own, Understood) and own.moves[0].intent in self.expected.turn.intents
        return own if not matched or (answers and own.chance >= _CLEAR_CHANCE) else matched

    def _is_an_answer_taken_back(self, said: list[str]) -> bool:
        """In set phrases alone, as in "seven, never mind"."""
        answers, cancels = self._book(self.expected.turn.intents), self._book((Request.CANCEL,))
        return any(
            cancels.find(said[at:]) and answers.find(said[:at]) for at in range(1, len(said))
        )

    def _about_rules(self, text: str, *, typed: bool) -> Understood | None:
        """By a template that holds a player's own words. Typed, it may be in any language."""
        codes = dict.fromkeys((self.language.code, *self.language.catalogue.languages * typed))
        languages = (
            self.language if it == self.language.code else load_language(it) for it in codes
        )
        readings = (table_rules.by_template(text, it, self.expected) for it in languages)
        return next(filter(None, readings), None)

    def _long_line(self, text: str) -> Reading:
        """So long a line is talk, but any care or help that it asks for is asked back.

        If it would make a rule, the night is told, so that it can say why not.
        """
        text = text[:_MOST_LETTERS]
        reading = self._freely(text, None, typed=False)
        moves = tuple(move for move in meanings_in(reading) if move.intent.spares)
        if not isinstance(reading, Understood) or not moves:
            is_asked_for = self.expected.wants_words
            answer = table_rules.as_the_answer(text, Chatter()) if is_asked_for else Chatter()
            return replace(self._about_rules(text, typed=True) or answer, hailed=True)
        return replace(reading, moves=moves, doubtful=True, missed="", hailed=True)

    def _unlisted_names(self, matched: Understood) -> list[str]:
        """The names that a template has taken, and that are neither common nor known here."""
        naming = (move for move in matched.moves if move.intent in (*NAMING, Unlisted.NAME_CLASH))
        names = (move.detail if move.intent is Request.RENAME else move.value for move in naming)
        known = (*self.expected.players, *self.expected.absent)
        return [
            name
            for name in filter(None, names)
            if name not in known and not common_name(name.title(), self.language)
        ]

    def _in_another_language(self, text: str, codes: list[str]) -> Reading | None:
        others = (load_language(code) for code in codes if code != self.language.code)
        grammars = (Grammar(language, self.expected) for language in others)
        readings = (it._listed(words(text), it.live, alone=False) for it in grammars)
        return next(filter(None, readings), None)

    # Templates

    def _by_template(
        self, text: str, said: list[str], hail: list[str] | None, *, hailed: bool, typed: bool
    ) -> Reading | None:
        rest = said if hail is None else hail
        unpadded = self._padding.after_fillers(rest)
        by_name = self._listed(rest, self._by_name, alone=False) if hail is not None else None
        return (
            by_name
            or _understood(who_was_meant(rest, self.language, self.expected), correction=True)
            or self._reworded(text)
            or self._listed(rest, self.live, alone=not hailed)
            or _understood(care_for_strangers(text, unpadded, self.language, self.expected))
            or self._retort(text, rest, typed)
            or self._introductions(text, typed)
            or (self._out_of_place(rest) if typed or hail is not None else None)
        )

    def _listed(self, said: list[str], book: Phrasebook, *, alone: bool) -> Reading | None:
        """Read the words as they are, and failing that, without fillers at either end."""
        if reading := self._exactly(said, book):
            return reading
        if (rest := self._padding.corrections.after(said)) is not None:
            reading = self._listed(rest, self.correctable, alone=False)
            if reading := reading or self._listed(rest, book, alone=False):
                return _as_a_correction(reading)
        # Fillers come off first, so that the work stays linear however many there are.
        rest = self._padding.fillers.after(said)
        for shorter in (rest, self._padding.tails.before(said) if rest is None else None):
            everyday = alone and shorter and " ".join(shorter) in self.language.facts.alone
            if shorter and not everyday and (reading := self._listed(shorter, book, alone=alone)):
                return reading
        return None

    def _reworded(self, text: str) -> Reading | None:
        rest = self._padding.reworded(text)
        reading = self._listed(rest, self.correctable, alone=False) if rest else None
        return reading and _as_a_correction(reading)

    def _exactly(self, said: list[str], book: Phrasebook) -> Reading | None:
        if found := book.find(said):
            doubtful = self._only_sounds_like_a_player(said, found[0])
            return Understood((found[0],), doubtful=doubtful) if len(found) == 1 else Ambiguous()
        players = self.expected.players
        move = with_any_amount(said, book, self.language)
        if move := move or about_two(said, book.intents, self.language, players):
            return Understood((move,))
        several = about_several(said, book, self.language, players)
        moves = several or self._chain(said, self.chained)
        return (
            Understood(moves)
            if moves and (several or moves[0].intent in self.expected.intents)
            else None
        )

    def _only_sounds_like_a_player(self, said: list[str], move: Meaning) -> bool:
        """As "sí" does like Cy, though it is written as a command."""
        is_a_pick = move.intent is Answer.PICK_PLAYER and len(said) == 1
        return is_a_pick and words(move.value or "") != said and self._is_a_command(said)

    def _chain(self, said: list[str], book: Phrasebook) -> tuple[Meaning, ...]:
        """Several phrases in one breath."""
        chains: dict[int, tuple[Meaning, ...]] = {0: ()}  # the moves in the first so many words
        for end in range(1, len(said) + 1):
            for start in sorted(chains):
                if found := book.find(said[start:end]):
                    chains[end] = (*chains[start], found[0])
                    break
            else:
                joins = said[end - 1] in self.language.facts.joiners and end < len(said)
                if joins and chains.get(end - 1):
                    chains[end] = chains[end - 1]
        return chains.get(len(said), ())

    def _out_of_place(self, said: list[str]) -> NotNow | None:
        """A command for some other moment, which earns "not now" instead of "what?"."""
        games = (self.expected.game, None, *self.language.catalogue.names)
        books = (self._book(self.language.intents_of(game), game) for game in games)
        return NotNow() if any(self._listed(said, book, alone=False) for book in books) else None

    def _retort(self, text: str, said: list[str], typed: bool) -> Reading | None:
        """Such as "no, Cy" or "no, I'm Hannah": the player or the name just taken is wrong."""
        expected, pads = self.expected, (self._padding.corrections, self._padding.retorts)
        if all(pad.after(said) is None for pad in pads):
            return None
        meant = self._padding.stripped(text, retort=True)
        just_picked = Answer.PICK_PLAYER in {*expected.correctable} - {*expected.turn.intents}
        if just_picked and (picked := self._chain(words(meant), self._book((Answer.PICK_PLAYER,)))):
            return Understood(picked, correction=True)
        if not (expected.newcomer or self.names.bare):
            return None
        others = tuple(player for player in expected.players if player != expected.newcomer)
        names = introductions(self.language, (Answer.NAME,), others, expected.absent)
        found = names.read(meant, typed=typed)
        return Understood((found.move,), bool(expected.newcomer), found.doubtful) if found else None

    def _introductions(self, text: str, typed: bool) -> Reading | None:
        if not self._naming:
            return None
        moves: list[Meaning] = []
        doubtful = False
        for clause in map(self._padding.stripped, self.names.clauses(text)):
            # "Ana, Ben and Cy, no alcohol for Cy" is about someone who has yet to be seated.
            newcomers = [m.value for m in moves if m.intent is Answer.NAME and m.value]
            players = tuple(dict.fromkeys((*self.expected.players, *newcomers)))
            intents = self.expected.chained if newcomers else self.expected.intents
            book = phrasebook(self.language, self.expected.game, intents, players)
            if isinstance(known := self._listed(words(clause), book, alone=False), Understood):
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
        return Understood(tuple(dict.fromkeys(moves)), doubtful=doubtful and len(set(moves)) == 1)

    def _is_a_command(self, said: list[str]) -> bool:
        """For some other moment. One word of a game's, such as "Jack", may well be a name."""
        if len(said) > 1:
            return bool(self._out_of_place(said))
        spelt = (fixed_phrases(self.language, it, None) for it in self.language.intents_of(None))
        one_word = (unaccented(it) for phrases in spelt for it, _ in phrases if " " not in it)
        return any(unaccented(word) in one_word for word in said)

    def _may_be_a_name(self, said: list[str]) -> bool:
        """A short answer to "who's playing?" counts as a miss, even if it makes no sense."""
        unusual = (word for word in said if word not in self.language.decoys)
        short = self._padding.after_fillers(said) and len(said) <= 4
        return bool(self.names.bare and short and any(unusual))

    def _book(self, intents: tuple[Intent, ...], game: str | None = None) -> Phrasebook:
        game = game or self.expected.game
        return phrasebook(self.language, game, intents, self.expected.players)


def _understood(moves: tuple[Meaning, ...], *, correction: bool = False) -> Understood | None:
    return Understood(moves, correction) if moves else None


def _as_a_correction(reading: Reading) -> Reading:
    return replace(reading, correction=True) if isinstance(reading, Understood) else reading


def _is_everyday(name: str, text: str, everyday: frozenset[str]) -> bool:
    """Does it start or end with such a word, in lower case? "Ana de la Cruz" does not."""
    small = {unaccented(word) for word in WORD.findall(text) if word.islower()}
    return any(unaccented(word) in small & everyday for word in words(name)[:1] + words(name)[-1:])
