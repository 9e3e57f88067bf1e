"""Read an intent's values from a sentence's tokens, by rule."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.game import Style
from engine.intents import Answer, Request
from engine.moves import Intent, Trait, Value
from engine.night import Expectation
from grammars.language import Language
from grammars.meaning import Meaning
from grammars.reading.introductions import Introductions
from grammars.reading.own_words.tokens import (
    DURATION,
    GAME,
    NAME,
    NUMBER,
    PLAYER,
    RANK,
    RANKS,
    UNKNOWN,
    Token,
)
from grammars.reading.templates import with_amount, written
from grammars.text import SLOT, unaccented


@dataclass(frozen=True)
class Filled:
    moves: tuple[Meaning, ...]
    doubtful: bool = False  # there was more than one way to fill it


@dataclass(frozen=True)
class Slots:
    tokens: Sequence[Token]
    language: Language
    expected: Expectation
    names: Introductions
    typed: bool

    def fill(self, intent: Intent, more: str | None) -> Filled | None:
        """`more` is what its label adds. None if a value that the intent needs was not said."""
        match intent.takes:
            case Value.NOTHING:
                return Filled((Meaning(intent, detail=more),))
            case Value.RULE:
                return self._rule(Meaning(intent, more))
            case Value.NAME:
                return self._newcomers(Meaning(intent, detail=more))
            case Value.PLAYER if intent is Request.RENAME:
                return self._newcomers(Meaning(intent, next(iter(self._values(PLAYER)), None)))
            case Value.PLAYER:
                return self._players(intent) or self._bare(intent)
            case Value.NUMBER:
                return self._listed(intent, NUMBER)
            case Value.SECONDS:
                timed = self._values(DURATION) != ["1"]  # "just a second" is no length of time
                return (self._listed(intent, DURATION) if timed else None) or self._bare(intent)
            case Value.GAME:
                return self._listed(intent, GAME) or self._bare(intent)
        return self._listed(intent, *max(self._slots_of(intent), key=len)) or self._bare(intent)

    def _bare(self, intent: Intent) -> Filled | None:
        """The host asks "who?" of any request, and some intents need no value at all."""
        asks_who = isinstance(intent, Request) and intent.takes is Value.PLAYER
        if not asks_who and () not in self._slots_of(intent):
            return None
        strange = any(token.mark in (NAME, UNKNOWN) for token in self.tokens)
        no_such_game = strange and intent is Request.PLAY_GAME
        return Filled((Meaning(intent, detail=self._limit(intent)),), doubtful=no_such_game)

    def _slots_of(self, intent: Intent) -> set[tuple[str, ...]]:
        """Those that give its value, in each of its templates."""
        return {
            tuple(slot for slot, _ in SLOT.findall(template) if not slot.startswith("any_"))
            for template, _ in written(self.language, intent, self.expected.game)
        } or {()}

    def _values(self, slot: str) -> list[str]:
        slots: tuple[str, ...] = (RANK, RANKS) if slot in (RANK, RANKS) else (slot,)
        if slot == RANKS and any(RANKS in token.values for token in self.tokens):
            slots = (RANKS,)  # "two fives"
        found = [(t, t.values[s]) for t in self.tokens for s in slots if s in t.values]
        # "This one is a queen" names one card.
        firm = [(t, value) for t, value in found if t.plain not in self.language.facts.pronouns]
        return list(dict.fromkeys(value for _, value in firm or found))

    def _listed(self, intent: Intent, *slots: str) -> Filled | None:
        """Of several values, the last is likeliest to be meant."""
        found = [self._values(slot) for slot in slots]
        if not found or not all(found):
            return None
        move = Meaning(intent, "".join(values[-1] for values in found))
        return Filled((move,), doubtful=any(len(values) > 1 for values in found))

    def _rule(self, move: Meaning) -> Filled | None:
        if not str(move.value).endswith("=other"):
            return Filled((move,))
        numbers = self._values(NUMBER)
        return Filled((with_amount(move, numbers[-1]),)) if numbers else None

    def _limit(self, intent: Intent) -> str | None:
        numbers = self._values(NUMBER) if intent is Request.SET_LIMIT else []
        return min(numbers, key=int, default=None)

    def _players(self, intent: Intent) -> Filled | None:
        players: list[str | None] = [*self._values(PLAYER)]
        if not players or (Trait.CARE in intent.traits and self._is_only_addressed()):
            return None
        naming = intent is Answer.PICK_PLAYER and self.expected.turn.style is Style.NAMES
        if not naming and Trait.SEVERAL not in intent.traits:
            return Filled((Meaning(intent, players[0]),), doubtful=len(players) > 1)
        listed = self._is_a_list()
        players += [None] * (not naming and self._lists_the_speaker())
        moves = tuple(Meaning(intent, player, self._limit(intent)) for player in players)
        return Filled(moves, doubtful=not listed)

    def _is_only_addressed(self) -> bool:
        """As in "Ana, I'm not drinking", which is not about Ana."""
        at, *others = (n for n, token in enumerate(self.tokens) if token.mark == PLAYER)
        opens = at == 0 or self.tokens[at - 1].ends_clause
        closes = at == len(self.tokens) - 1 or self.tokens[at].ends_clause
        return opens and closes and not others

    def _is_a_list(self) -> bool:
        """Are the players named together? "Ana is driving Ben home" is about one of them."""
        places = [n for n, token in enumerate(self.tokens) if token.mark == PLAYER]
        between = [t for t in self.tokens[places[0] : places[-1]] if t.mark != PLAYER]
        joined = any(token.plain in self.language.facts.joiners for token in between)
        return len(self._values(PLAYER)) == 1 or not between or (joined and len(between) <= 3)

    def _lists_the_speaker(self) -> bool:
        """As in "me and Ana"."""
        facts, tokens = self.language.facts, self.tokens
        me = set(map(unaccented, facts.me))
        return any(
            joiner.plain in facts.joiners
            and ((a.plain in me and b.mark == PLAYER) or (a.mark == PLAYER and b.plain in me))
            and not (b.plain in me and any(t.ends_clause for t in (a, joiner)))
            for a, joiner, b in zip(tokens, tokens[1:], tokens[2:], strict=False)
        )

    def _newcomers(self, blank: Meaning) -> Filled | None:
        """A word that is no listed name, and has no capital, is asked back."""
        marked = [token.values[NAME] for token in self.tokens if token.mark == NAME]
        names, unlisted = marked or self._values(NAME), self._values(UNKNOWN)
        seated = self._values(PLAYER) if blank.intent is Request.ADD_PLAYER else []
        wanted = names or seated or unlisted[-1:]
        if not wanted:
            return Filled((blank,)) if blank.intent is Request.ADD_PLAYER else None
        several = blank.intent is not Request.RENAME and self.expected.turn.style is Style.RUN
        found = [
            self.names.named(name, replace(blank, detail=None), typed=self.typed)
            for name in (wanted if several else wanted[-1:])
        ]
        if not (introductions := list(filter(None, found))):
            return None
        doubtful = not (names or seated) or any(each.doubtful for each in introductions)
        return Filled(tuple(each.move for each in introductions), doubtful)
