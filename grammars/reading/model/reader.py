"""From the network's chances to a reading: which moves a sentence holds, if any."""

import math
from dataclasses import dataclass, replace
from functools import cache

from engine.intents import Answer, Call, Request
from engine.moves import Intent, Trait
from engine.night import Expectation
from grammars.language import Language
from grammars.loading import load_language
from grammars.reading.introductions import Introductions
from grammars.reading.model import features, labels
from grammars.reading.model.network import Chances, network
from grammars.reading.model.parts import Parts
from grammars.reading.model.sentence import LIKELY, Part, Sentence, certainty
from grammars.reading.model.tokens import Token, Tokeniser
from grammars.reading.reading import (
    Ambiguous,
    Chatter,
    NotNow,
    Reading,
    TakenBack,
    Understood,
    meanings_in,
    spares,
)
from grammars.text import composed

_LEAST_CHANCE = 0.03  # below it a label is not worth weighing at all
_DENIAL_CHANCE = 0.3  # "not seven" is no move either way, and is better answered as a denial
_SPARING_CHANCE = 0.15  # beside a likelier move, from which a wish or a cry for help is kept too


@dataclass(frozen=True)
class Reader:
    language: Language
    expected: Expectation
    names: Introductions
    typed: bool

    def read(self, text: str) -> Reading:
        text = composed(text)
        if not (tokens := tokeniser(self.language).tokens(text, self.expected.players)):
            return Chatter()
        chances = self._chances(tokens)
        sentence = Parts(
            text, tokens, chances, self.language, self.expected, self.names, self.typed
        )
        reading = self._reading(sentence, text)
        is_a_call = any(isinstance(move.intent, Call) for move in meanings_in(reading))
        if is_a_call and not spares(reading) and self._is_gibberish(tokens):
            return Chatter(in_own_words=True)
        return replace(reading, in_own_words=True)

    def _is_gibberish(self, tokens: list[Token]) -> bool:
        """Several words, none of them known. One alone may be a slip of the finger."""
        known = [vocabulary.everyday for vocabulary in network().vocabularies.values()]
        is_known = (it.values or any(it.plain in words for words in known) for it in tokens)
        return len(tokens) > 1 and not any(is_known)

    def _chances(self, tokens: list[Token]) -> Chances:
        return network().chances(features.of_tokens(tokens), features.of_moment(self.expected))

    def _reading(self, sentence: Parts, text: str) -> Reading:
        expected, present = self.expected, sentence.present
        corrects = present(labels.CORRECTION) > LIKELY
        live = {*expected.intents, *(expected.correctable if corrects else ())}
        intents = self.language.catalogue.intents.values()
        weighed = sorted((it for it in intents if present(it) > _LEAST_CHANCE), key=present)[::-1]
        parts = {it: part for it in weighed if it in live and (part := sentence.part(it))}
        unmet = (it for it in weighed if it not in parts)
        left_out = max((labels.LATER, labels.OTHER, *unmet), key=present)
        clauses = self._clauses(sentence.tokens)
        # The time that is meant may have a clause of its own: "in ten minutes, a break".
        several = clauses[1:] and sum(present(it) > LIKELY for it in parts) > 1
        if present(labels.LATER) > LIKELY and not several:
            parts = {it: part for it, part in parts.items() if it.spares}
        chosen, chance = self._chosen(sentence, parts, present(left_out))
        if not chosen:
            return _no_move(sentence, left_out, is_live=left_out in live)
        in_order = sorted((parts[it] for it in chosen), key=lambda part: part.place)
        if any(part.ambiguous for part in in_order) and not any(it.spares for it in chosen):
            return Ambiguous(chance=chance)
        moves = tuple(move for part in in_order for move in part.moves)
        correctable = moves[0].intent in expected.correctable
        if correctable and moves[0].intent not in (Answer.YES, Answer.NO):
            chance *= certainty(present(labels.CORRECTION))
        doubtful, missed = any(part.doubtful or part.ambiguous for part in in_order), ""
        if present(left_out) > LIKELY and Request.EMERGENCY not in chosen:
            if clauses[1:]:
                column = network().columns[left_out]
                clause = max(clauses, key=lambda it: self._chances(it).present[column])
                missed = text[clause[0].start : clause[-1].end]
            else:
                chance *= LIKELY  # the same words may ask for something else
        return Understood(
            moves,
            correction=corrects and correctable,
            doubtful=doubtful and Request.EMERGENCY not in chosen,
            uneven=any(part.uneven for part in in_order),
            missed=missed,
            chance=chance,
        )

    def _chosen(
        self, sentence: Sentence, parts: dict[Intent, Part], left_out: float
    ) -> tuple[list[Intent], float]:
        """All the parts that are likely, or else the likeliest, and the chance that it is just so.

        `parts` has the likeliest first. Care is never dropped for a likelier move.
        """
        present = sentence.present
        wanted = [it for it in parts if present(it) > LIKELY]
        if not wanted:
            wanted = [it for it in parts if present(it) >= max(left_out, sentence.denied)][:1]
        possible = [it for it in parts if present(it) > _SPARING_CHANCE]
        for trait in (Trait.CARE, Trait.URGENT):
            if not any(trait in it.traits for it in wanted):
                wanted += [it for it in possible if trait in it.traits][:1]
        chosen: list[Intent] = []
        chance = math.prod(1 - present(it) for it in parts if it not in wanted)
        for intent in sorted(wanted, key=lambda it: not it.spares):
            rival = next((it for it in chosen if self._clash(parts[it], parts[intent])), None)
            if rival:
                chance *= present(rival) / (present(rival) + present(intent))
            else:
                chance *= parts[intent].chance
                chosen.append(intent)
        if Request.EMERGENCY in chosen:  # it is weighed by itself, whatever else is in doubt
            is_likely = present(Request.EMERGENCY) > LIKELY  # and then "nine nine nine" is no call
            return [it for it in chosen if it.spares or not is_likely], present(Request.EMERGENCY)
        return chosen, chance

    def _clash(self, one: Part, other: Part) -> bool:
        """Are they two answers, or two requests that rule each other out?"""
        opposed = any(
            {a.intent, b.intent} in labels.RIVALS and a.value == b.value
            for a in one.moves
            for b in other.moves
        )
        opposed |= {one.moves[0].intent, other.moves[0].intent} in labels.ALTERNATIVES
        orders = (one.moves + other.moves, other.moves + one.moves)
        return opposed or not any(map(self.expected.allows, orders))

    def _clauses(self, tokens: list[Token]) -> list[list[Token]]:
        joiners = self.language.facts.joiners
        clauses: list[list[Token]] = [[]]
        for token in tokens:
            clauses[-1] += [token] * (token.plain not in joiners)
            clauses += [[]] * bool(token.stop or token.plain in joiners)
        return [clause for clause in clauses if clause]


def _no_move(sentence: Sentence, left_out: str, *, is_live: bool) -> Reading:
    if (chance := sentence.denied) > max(_DENIAL_CHANCE, sentence.present(left_out)):
        return TakenBack(chance=chance)
    chance = sentence.present(left_out)
    if chance > LIKELY and left_out != labels.OTHER and not is_live:
        return NotNow(later=left_out == labels.LATER, chance=chance)
    return Chatter()


@cache
def tokeniser(language: Language) -> Tokeniser:
    vocabularies = network().vocabularies
    others = (load_language(code) for code in vocabularies if code != language.code)
    return Tokeniser([language, *others], vocabularies)
