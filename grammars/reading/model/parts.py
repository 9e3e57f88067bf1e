"""One request or answer of a sentence: whom it is about, and with which values."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from engine.intents import Answer, Call, Request
from engine.moves import Intent, Value
from engine.night import Expectation
from grammars.language import Language
from grammars.meaning import Meaning
from grammars.reading.introductions import NAMING, Introductions
from grammars.reading.model import labels
from grammars.reading.model.network import Chances, network
from grammars.reading.model.tokens import Token
from grammars.reading.names import common_name
from grammars.reading.templates import with_amount, written
from grammars.text import SLOT

LIKELY = 0.5
_MOST_TOKENS_APART = 3  # for names in one list: "a Ana y a Ben"
_TINY = 1e-6
_A_MOMENT_SECONDS = 3  # "hang on a second" is no length of time


@dataclass(frozen=True)
class Part:
    moves: tuple[Meaning, ...]
    chance: float = 1.0
    place: int = 0  # the token at which it is said
    doubtful: bool = False
    uneven: bool = False
    ambiguous: bool = False  # a name in it fits two players, and it is made out for both


@dataclass(frozen=True)
class Sentence:
    tokens: list[Token]
    chances: Chances
    language: Language
    expected: Expectation
    names: Introductions
    typed: bool

    @property
    def denied(self) -> float:
        """The chance that it asks for nothing, because it is denied or taken back."""
        return float(self.chances.present[network().columns[labels.NOTHING]])

    def present(self, label: str) -> float:
        """The chance that it holds this label, which it cannot if it is denied.

        It is nil for a label that is newer than the weights.
        """
        if (column := network().columns.get(label)) is None:
            return 0
        chance = float(self.chances.present[column])
        return chance * (1 - self.denied) / max(1 - chance * self.denied, _TINY)

    def part(self, intent: Intent) -> Part | None:
        """None if a value that it needs was not said."""
        kinds = labels.values_of(intent)
        about = self.chances.tokens[:, network().columns[intent]]
        naming = intent in NAMING
        candidates = [
            n for n, t in enumerate(self.tokens) if naming or t.values.keys() & set(kinds)
        ]
        taken = [n for n in candidates if about[n] > LIKELY]
        timing = intent.takes is Value.SECONDS and intent is not Request.PAUSE
        if not taken and candidates and (timing or not self._may_be_bare(intent)):
            taken = [max(candidates, key=about.__getitem__)]
        chance = math.prod(float(about[n] if n in taken else 1 - about[n]) for n in candidates)
        if naming:
            part = self._newcomers(intent, taken)
        elif intent.takes is Value.PLAYER:
            part = self._players(intent, taken)
        else:
            part = self._values(intent, [self.tokens[n] for n in taken])
        if not part or not part.moves:
            return None
        place = int(self.chances.place[network().columns[intent]])
        return replace(part, chance=part.chance * chance * self.present(intent), place=place)

    def _may_be_bare(self, intent: Intent) -> bool:
        """Can it be said with no value? The host then asks for one, or picks one."""
        templates = written(self.language, intent, self.expected.game)
        slotless = any(not SLOT.search(template) for template, _ in templates)
        return intent is not Request.RENAME and (slotless or intent.takes is Value.PLAYER)

    def _players(self, intent: Intent, taken: list[int]) -> Part:
        column, seated = network().columns[intent], self.expected.players
        speaker, rest = float(self.chances.speaker[column]), float(self.chances.rest[column])
        named = {name: n for n in taken for name in _names_in(self.tokens[n])}
        mentioned = {name for t in self.tokens if Value.PLAYER in t.values for name in _names_in(t)}
        if intent is Request.CLOTHES_ON and not named and not (rest > LIKELY and mentioned):
            return Part((Meaning(intent),))  # the whole table
        players: list[str | None] = [*named]
        players += [name for name in seated if name not in mentioned] * (rest > LIKELY)
        chance = certainty(rest) * (certainty(speaker) if players else 1)
        players += [None] * (speaker > LIKELY or not players)
        numbers = [n for n in taken if Value.NUMBER in self.tokens[n].values]
        limits = self._limits(named, numbers) if intent is Request.SET_LIMIT else {}
        several_limits = len({*limits.values()}) > 1 or len(numbers) > 1
        leaves_someone_out = rest > LIKELY and self.present(labels.EXCEPT_ME) > LIKELY
        about = [self.tokens[n] for n in named.values()]
        may_be_a_word = any(token.plain and token.written.islower() for token in about)
        return Part(
            tuple(Meaning(intent, player, limits.get(player)) for player in dict.fromkeys(players)),
            chance,
            doubtful=leaves_someone_out or may_be_a_word or several_limits,
            uneven=rest > LIKELY or bool(mentioned and mentioned != named.keys()),
            ambiguous=any(token.players for token in about),
        )

    def _limits(self, named: dict[str, int], numbers: list[int]) -> dict[str | None, str | None]:
        """Each list of names has the number nearest to it, if any: "cut Ben off, Cy gets three"."""
        said = {n: self.tokens[n].values[Value.NUMBER] for n in numbers}
        lowest = min(said.values(), key=int, default=None)
        limits: dict[str | None, str | None] = dict.fromkeys((None, *self.expected.players), lowest)
        lists: list[list[int]] = []
        for place in sorted({*named.values()}):
            if not lists or place - lists[-1][-1] > _MOST_TOKENS_APART:
                lists.append([])
            lists[-1].append(place)
        for name, place in named.items():
            own = [
                number
                for n, number in said.items()
                if place in min(lists, key=lambda places: min(abs(n - it) for it in places))
            ]
            limits[name] = min(own, key=int, default=None)
        return limits

    def _values(self, intent: Intent, about: list[Token]) -> Part | None:
        def said(kind: Value) -> list[str]:
            return [token.values[kind] for token in about if kind in token.values]

        if intent is Call.CARD:
            cards = zip(said(Value.RANK), said(Value.SUIT), strict=False)
            unpaired = len(said(Value.RANK)) != len(said(Value.SUIT))
            return Part(
                tuple(Meaning(intent, rank + suit) for rank, suit in cards), doubtful=unpaired
            )
        if intent is Request.SET_RULE:
            return self._rules(said(Value.NUMBER))
        values = list(dict.fromkeys(said(intent.takes)))
        if intent is Request.PAUSE:
            values = [seconds for seconds in values if int(seconds) > _A_MOMENT_SECONDS]
        if not values and not self._may_be_bare(intent):
            return None
        if intent is Call.RANK and intent in self.expected.chained and self.expected.turn.puzzle:
            return Part(tuple(Meaning(intent, value) for value in said(Value.RANK)))
        value = values[-1] if values else None  # of several, the last is likeliest to be meant
        game = value if value and intent.takes is Value.GAME else self.expected.game
        variant = max(self._variants(intent, game), key=lambda it: it[1], default=("", 0.0))
        detail = variant[0] if variant[1] > LIKELY else None
        value = game if detail and intent is Request.HOW_TO_PLAY else value
        # As in "thirty seconds, no, make it fifty".
        stray = intent.takes is Value.SECONDS and any(Value.NUMBER in t.values for t in self.tokens)
        return Part((Meaning(intent, value, detail),), doubtful=len(values) > 1 or stray)

    def _variants(self, intent: Intent, game: str | None) -> Iterator[tuple[str, float]]:
        """The details or rules that its templates have, each with its chance."""
        meanings = (meaning for _, meaning in written(self.language, intent, game))
        asked_of_a_game = game or intent is not Request.HOW_TO_PLAY
        for variant in dict.fromkeys(m.detail or m.value for m in meanings if asked_of_a_game):
            if variant:
                yield variant, self.present(f"{intent} {variant}")

    def _rules(self, numbers: list[str]) -> Part | None:
        variants = sorted(self._variants(Request.SET_RULE, None), key=lambda it: -it[1])
        best = {rule.partition("=")[0]: (rule, chance) for rule, chance in reversed(variants)}
        chosen = [it for it in best.values() if it[1] > LIKELY] or variants[:1]
        moves = [Meaning(Request.SET_RULE, rule) for rule, _ in chosen]
        for at, (rule, _) in enumerate(chosen):
            if rule.endswith("=other"):
                if not numbers:
                    return None
                moves[at] = with_amount(moves[at], numbers[-1])
        return Part(tuple(moves), math.prod(chance for _, chance in chosen))

    def _newcomers(self, intent: Intent, taken: list[int]) -> Part | None:
        """Neighbouring words are one name. One that looks like no name is asked back."""
        alike = [n for n in taken if Value.PLAYER in self.tokens[n].values]
        # "Benny" is a new name, unless it is all that could be Ben in a rename.
        seated = [n for n in alike if Value.NAME not in self.tokens[n].values]
        seated = seated or alike[:1] * (intent is Request.RENAME and len(taken) > 1)
        runs = groupby(enumerate(n for n in taken if n not in seated), lambda it: it[1] - it[0])
        names: list[list[Token]] = []
        for _, run in runs:
            names.append([])
            for _, n in run:
                names[-1].append(self.tokens[n])
                names += [[]] * bool(self.tokens[n].stop)
        names = [name for name in names if name]
        players = [self.tokens[n].values[Value.PLAYER] for n in seated]
        blanks = [Meaning(intent)] * len(names)
        if intent is Request.RENAME:  # in pairs, and of several new names the last is meant
            blanks = [Meaning(intent, player) for player in players[: len(names)]] or blanks[:1]
        moves = [] if intent is Request.RENAME else [Meaning(intent, name) for name in players]
        doubtful = False
        for blank, name in zip(blanks, names[len(names) - len(blanks) :], strict=True):
            text = " ".join(token.written for token in name)
            if found := self.names.named(text, blank, typed=self.typed):
                moves.append(found.move)
                marked = any(Value.NAME in token.values for token in name)
                awaited = intent is Answer.NAME or common_name(text.title(), self.language)
                doubtful |= found.doubtful or not (marked and awaited)
        if not moves and intent is Request.ADD_PLAYER:
            back = self.present(f"{intent} back") > LIKELY
            moves = [Meaning(intent, detail="back" if back else None)]
        return Part(tuple(moves), doubtful=doubtful)


def _names_in(token: Token) -> tuple[str, ...]:
    name = token.values.get(Value.PLAYER) or token.values.get(Value.NAME)
    return token.players or ((name,) if name else ())


def certainty(chance: float) -> float:
    return max(chance, 1 - chance)
