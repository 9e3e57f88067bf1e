"""One request or answer of a sentence: whom it is about, and with which values."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from engine.intents import Answer, Call, Request
from engine.moves import Intent, Value
from grammars.meaning import Meaning
from grammars.reading.introductions import NAMING
from grammars.reading.model import labels, seats, spans
from grammars.reading.model.network import network
from grammars.reading.model.sentence import LIKELY, Part, Sentence, certainty
from grammars.reading.model.tokens import Token
from grammars.reading.names import common_name
from grammars.reading.templates import CARD, with_amount, written
from grammars.text import SLOT

_MOST_TOKENS_APART = 3  # for names in one list: "a Ana y a Ben"
_A_MOMENT_SECONDS = 3  # "hang on a second" is no length of time


class Parts(Sentence):
    def part(self, intent: Intent) -> Part | None:
        """None if a value that it needs was not said."""
        part: Part | None
        if intent.takes is Value.WORDS:
            part = spans.made_rule(self, intent)
        elif intent is Request.SET_RULE and self._is_about_cards():
            part = spans.cards(self)
        elif intent is Request.MOVE_SEAT:
            part = seats.moved(self, dict(self._variants(intent, None)))
        else:
            part = self._with_marked_values(intent)
        if not part or not part.moves:
            return None
        place = int(self.chances.place[network().columns[intent]])
        return replace(part, chance=part.chance * self.present(intent), place=place)

    def _is_about_cards(self) -> bool:
        """Rather than about a house rule. One that stands for some cards is not about any other."""
        rule, chance = max(self._variants(Request.SET_RULE, None), key=lambda it: it[1])
        game = self.language.catalogue.game_with_card_rules
        its = game.card_rules.preset(*rule.split("=")) if game and game.card_rules else {}
        ranks = {token.values[Value.RANK] for token in self.tokens if Value.RANK in token.values}
        is_another_card = ranks.isdisjoint(its) or not ranks.isdisjoint(self.expected.own_cards)
        switches = (labels.SWITCHES_A_CARD_OFF, labels.RESTORES_A_CARD)
        if its and ((ranks and is_another_card) or max(map(self.present, switches)) > LIKELY):
            return True
        return max(map(self.present, labels.CARD_LABELS)) > chance

    def _with_marked_values(self, intent: Intent) -> Part | None:
        kinds, about = labels.values_of(intent), self.about(intent)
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
        return part and replace(part, chance=part.chance * chance)

    def _may_be_bare(self, intent: Intent) -> bool:
        """Can it be said with no value? The host then asks for one, or picks one."""
        templates = written(self.language, intent, self.expected.game)
        slotless = any(not SLOT.search(template) for template, _ in templates)
        return intent is not Request.RENAME and (slotless or intent.takes is Value.PLAYER)

    def _players(self, intent: Intent, taken: list[int]) -> Part | None:
        column, seated = network().columns[intent], self._everyone_for(intent)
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
        details = limits or self._details(intent, players, taken)
        if details is None:
            return None
        leaves_someone_out = rest > LIKELY and self.present(labels.EXCEPT_ME) > LIKELY
        about = [self.tokens[n] for n in named.values()]
        may_be_a_word = any(token.plain and token.written.islower() for token in about)
        return Part(
            tuple(
                Meaning(intent, player, details.get(player)) for player in dict.fromkeys(players)
            ),
            chance,
            doubtful=leaves_someone_out or may_be_a_word or several_limits,
            uneven=rest > LIKELY
            or bool(mentioned and mentioned - self._taken_back() != named.keys()),
            ambiguous=any(token.players for token in about),
        )

    def _taken_back(self) -> set[str]:
        """Names that a second thought replaces, as in "Ana, no, Ben". That sets nobody apart."""
        retorts = self.language.facts.retorts
        return {
            name
            for first, retort, second in zip(
                self.tokens, self.tokens[1:], self.tokens[2:], strict=False
            )
            if first.stop
            and retort.stop
            and retort.plain in retorts
            and Value.PLAYER in second.values
            for name in _names_in(first)
        }

    def _everyone_for(self, intent: Intent) -> tuple[str, ...]:
        """In an answer, "everyone" is those on offer, so a giver of sips is not among them."""
        offered = (it for it in self.expected.turn.moves if it.intent is intent)
        names = self.expected.roster.names_of(player for it in offered for player in it.named)
        return names or self.expected.players

    def _details(
        self, intent: Intent, players: list[str | None], taken: list[int]
    ) -> dict[str | None, str | None] | None:
        """Each player's language, or sips. None if that was not said, or not for each of them."""
        if intent not in (Request.SPEAKS, Call.GIVE_SIPS):
            return {}
        kind = labels.values_of(intent)[-1]
        having = [n for n, token in enumerate(self.tokens) if kind in token.values]
        said = [self.tokens[n].values[kind] for n in [n for n in having if n in taken] or having]
        if intent is Request.SPEAKS and len(said) != len(players):  # "Spanish, not English"
            likeliest = sorted(having, key=self.about(intent).__getitem__)[-1:]
            said = [self.tokens[n].values[kind] for n in likeliest]
        if said and intent is Request.SPEAKS and self.present(labels.DOES_NOT_SPEAK) > LIKELY:
            # It says which they want only where the host has just one more.
            said = [code for code in self.language.catalogue.languages if code not in said]
        each = said * len(players) if len(said) == 1 else said
        return dict(zip(players, each, strict=True)) if len(each) == len(players) else None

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
        if detail == CARD and intent is Request.HOW_TO_PLAY and self.expected.cards:
            ranks = (t.values[Value.RANK] for t in self.tokens if Value.RANK in t.values)
            return Part(tuple(Meaning(intent, value, detail, it) for it in dict.fromkeys(ranks)))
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
