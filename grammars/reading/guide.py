"""What a recogniser should listen for: a grammar's phrases, and how they may begin."""

from engine.intents import Answer, Request
from grammars.meaning import Meaning
from grammars.reading.grammar import Grammar
from grammars.reading.introductions import NAMING
from grammars.reading.padding import padding
from grammars.reading.reading import Understood, meanings_in
from grammars.reading.sounds import sounds
from grammars.text import words


class Guide:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar = grammar
        self._names = grammar.names
        self._hails = grammar.language.facts.hails
        self._padding = padding(grammar.language)
        self._sounds = sounds(grammar.language)

    def phrases(self) -> list[str]:
        """Every phrase that is listened for, with the words that may surround one."""
        books = (self._grammar.live, self._grammar.correctable)
        return [
            *(phrase for book in books for phrase, _, move in book.entries if self._fits(move)),
            *self._padding.phrases,
            *(self._names.phrases() if self._names.bare else self._names.leads()),
        ]

    def _fits(self, move: Meaning) -> bool:
        """Another game's rules would only lend their words, such as "king", to false calls."""
        game = self._grammar.expected.game
        if not game or move.intent is not Request.SET_RULE:
            return True
        return str(move.value).partition("=")[0] in self._grammar.language.house_rules(game)

    def is_whole(self, text: str) -> bool:
        """Is this a command for now, supposing that the host is being spoken to?"""
        reading = self._grammar.read(text, hailed=True)
        return isinstance(reading, Understood) and not reading.doubtful

    def is_open(self, text: str) -> bool:
        """Could anything at all follow this: a name, or whatever is said to the host?"""
        said = self._padding.after_fillers(words(text))
        return self._padding.after_hail(said) is not None or self._names.is_open(said)

    def is_an_answer(self, text: str) -> bool:
        """Is this a listed answer to the host's question? No list holds every name."""
        moves = meanings_in(self._grammar.read(text))
        is_listed = bool(moves) and moves[0].intent not in NAMING
        return is_listed and moves[0].intent in self._grammar.expected.answers

    def sense(self, text: str) -> object:
        """What is the same for phrases that mean the same, such as "a queen" and "twelve"."""
        return meanings_in(self._grammar.read(text, hailed=True)) or text

    def is_heckled(self, text: str) -> bool:
        """Does it hold more answers than one speaker could mean?"""
        return not self._grammar.expected.allows(meanings_in(self._grammar.read(text, hailed=True)))

    def is_a_name(self, text: str) -> bool:
        moves = meanings_in(self._grammar.read(text, hailed=True))
        return bool(moves) and moves[0].intent is Answer.NAME

    def nearest(self, text: str) -> str | None:
        """The command that was nearly said after the host's name. Chatter is never stretched."""
        rest = self._padding.after_hail(words(text))
        phrase = self._grammar.live.nearest(rest) if rest else None
        return phrase and f"{self._hails[0]}, {phrase}"

    def may_begin(self, text: str) -> bool:
        """Could this be the start of a command? Its last word may be unfinished."""
        return any(self._may_begin(sound) for sound in self._sounds.beginnings(text))

    def _may_begin(self, sound: str) -> bool:
        grammar, pads = self._grammar, self._padding.sounds
        if grammar.live.has_prefix(sound) or grammar.correctable.has_prefix(sound):
            return True
        if any(pad.startswith(sound) for pad in pads):
            return True
        if self._names.bare and self._names.has_prefix(sound):
            return True
        whole = (
            n for n in range(1, len(sound)) if sound[:n] in pads or grammar.chained.has(sound[:n])
        )
        return any(self._may_begin(sound[n:]) for n in whole)
