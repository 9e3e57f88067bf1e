"""Read a sentence that no template matched: the likeliest live intent, with its values."""

from collections import defaultdict
from dataclasses import dataclass, replace

from engine.intents import Answer, Request
from engine.moves import Intent, Trait, Value
from engine.night import Expectation
from grammars.language import Language
from grammars.meaning import Meaning, Unread
from grammars.reading.introductions import Introductions
from grammars.reading.own_words.features import describer
from grammars.reading.own_words.rule_questions import rule_asked_about
from grammars.reading.own_words.second_thoughts import Tokens, Turnabout, second_thoughts
from grammars.reading.own_words.slots import Filled, Slots
from grammars.reading.own_words.tokens import UNKNOWN, clauses, tokeniser
from grammars.reading.own_words.weights import classifier
from grammars.reading.padding import padding
from grammars.reading.phrasebook import Phrasebook
from grammars.reading.reading import CLEAR_CHANCE, FAIR_CHANCE, Reading
from grammars.schema import BANTER

# The classifier knows nothing of the moment. These weigh its chances by what is likely now.
_ANSWER_WEIGHT = 2.5
_CARE_WEIGHT = 1.5  # a wish to drink less gets the benefit of the doubt
_URGENT_WEIGHT = 2.5
_BANTER_WEIGHT = 0.5
_OUT_OF_PLACE_WEIGHT = 0.1  # an intent that is not live, or lacks its value, counts as banter

_LEAST_CHANCE = 0.08
_NEGATED_SHARE = 0.25  # of its chance, for a call that comes soon after a "not"
_CLAUSE_SHARE = 0.35  # of its chance, for an answer with a remark beside it

_TAKEN_BACK = Reading((Meaning(Unread.NOT_CAUGHT),), second_thought=True)
_NEVER_TAKEN_BACK = Trait.CARE | Trait.URGENT


@dataclass(frozen=True)
class Reader:
    language: Language
    expected: Expectation
    book: Phrasebook
    names: Introductions
    typed: bool

    def read(self, text: str) -> Reading | None:
        """None is banter."""
        correction = self._correction(text)
        if correction and correction.chance >= CLEAR_CHANCE:
            return correction
        # A likely correction must not be played as the next player's call.
        whole = self._sentence(text)
        return correction if correction and whole and whole.moves == correction.moves else whole

    def _correction(self, text: str) -> Reading | None:
        """Such as "I said it was going up"."""
        if not (rest := padding(self.language).corrected(text)):
            return None
        calls = self.expected.correctable
        reading = replace(self, expected=replace(self.expected, intents=calls))._sentence(rest)
        return reading and replace(reading, correction=True)

    def _sentence(self, text: str) -> Reading | None:
        calling = any(i.takes in (Value.RANK, Value.CARD) for i in self.expected.turn.intents)
        tokens = tokeniser(self.language).tokens(text, self.expected.players, ranks_first=calling)
        whole = self._read(tokens)
        turnabouts = second_thoughts(self.language).turnabouts(tokens)
        return (
            next(filter(None, map(self._after, turnabouts)), None)
            or self._undenied(tokens, whole)
            or self._best_of(whole, tokens)
        )

    def _read(self, tokens: Tokens) -> Reading | None:
        if all(token.mark == UNKNOWN for token in tokens):
            return None
        features = describer(self.language).features(tokens)
        slots = Slots(tokens, self.language, self.expected, self.names, self.typed)
        chances = self._weighed(classifier(self.language).chances(features), slots)
        if max(chances.values(), default=0) < _LEAST_CHANCE:
            return None
        filled = max(chances, key=chances.__getitem__)
        moves, game = filled.moves, filled.moves[0].value or self.expected.game
        if moves[0].intent is Request.HOW_TO_PLAY and game:
            rule = rule_asked_about(features, self.language, game)
            moves = (Meaning(Request.HOW_TO_PLAY, game, rule),) if rule else moves
        return Reading(moves, doubtful=filled.doubtful, chance=chances[filled], in_own_words=True)

    def _weighed(self, by_label: dict[str, float], slots: Slots) -> dict[Filled, float]:
        """The chance of each thing that may be meant now. What is left over is banter's."""
        live: dict[str, Intent] = {intent: intent for intent in self.expected.intents}
        weights: dict[Filled, float] = defaultdict(float)
        banter = _BANTER_WEIGHT * by_label.pop(BANTER)
        least = max(by_label.values()) / 1000
        for label, chance in by_label.items():
            name, _, more = label.partition(" ")
            intent = live.get(name) if chance > least else None
            if intent and (filled := slots.fill(intent, more or None)):
                weights[filled] += chance * self._weight(intent)
            else:
                banter += chance * _OUT_OF_PLACE_WEIGHT
        total = banter + sum(weights.values())
        return {filled: weight / total for filled, weight in weights.items()}

    def _weight(self, intent: Intent) -> float:
        if intent in self.expected.turn.intents:
            return _ANSWER_WEIGHT
        if Trait.URGENT in intent.traits:
            return _URGENT_WEIGHT
        return _CARE_WEIGHT if Trait.CARE in intent.traits else 1

    def _after(self, turnabout: Turnabout) -> Reading | None:
        """What stands after "no, wait". None if those words were no change of mind."""
        if not turnabout.before:
            return None if turnabout.is_unclear else self._listed_call(turnabout.after)
        before = self._fair(turnabout.before)
        if not before:
            return None
        first = before.moves[0].intent
        if mended := self._fair(turnabout.mended):
            return replace(
                mended, doubtful=mended.doubtful or turnabout.is_unclear, second_thought=True
            )
        if first.traits & _NEVER_TAKEN_BACK or first is Request.CANCEL:
            return None
        after = self._fair(turnabout.after)
        if after and after.moves[0].intent not in (Request.CANCEL, Request.PAUSE, Request.UNDO):
            in_its_place = after.moves[0].intent in (first, *self.expected.turn.intents)
            if in_its_place or turnabout.retracts:
                doubtful = after.doubtful or turnabout.is_unclear
                return replace(after, doubtful=doubtful, second_thought=True)
        backs_out = first in (Request.PAUSE, Request.UNDO, Answer.NO)
        return _TAKEN_BACK if turnabout.retracts and not backs_out else None

    def _undenied(self, tokens: Tokens, whole: Reading | None) -> Reading | None:
        """What stands beside "not seven". None if no call is denied."""
        for span, rest in second_thoughts(self.language).denied(tokens):
            denied = self.book.find([word for token in span for word in token.words])
            if not denied or not self._is_a_call(denied[0].intent):
                continue
            other = self._fair(rest)
            if other and other.moves[0] != denied[0] and self._is_a_call(other.moves[0].intent):
                return replace(other, second_thought=True)
            return None if whole and whole.moves[0].intent is not denied[0].intent else _TAKEN_BACK
        for token in second_thoughts(self.language).negated(tokens) if whole else ():
            # "I don't think it's higher" may mean lower, or nothing.
            called = self.book.find(list(token.words))
            if whole and called == [whole.moves[0]] and self._is_a_call(called[0].intent):
                return replace(whole, doubtful=True, chance=whole.chance * _NEGATED_SHARE)
        return None

    def _is_a_call(self, intent: Intent) -> bool:
        return intent in self.expected.turn.intents and Trait.NEVER_ASKED_BACK not in intent.traits

    def _best_of(self, whole: Reading | None, tokens: Tokens) -> Reading | None:
        """A remark can drown the answer that it follows: "Ben, he was miles behind"."""
        parts = clauses(tokens)
        if len(parts) < 2 or (whole and Trait.URGENT in whole.moves[0].intent.traits):
            return whole
        readings = (self._read(part) for part in parts[:1] + parts[1:][-2:])
        clear = [part for part in readings if part and part.chance >= CLEAR_CHANCE]
        for part in clear if whole and Trait.CARE in whole.moves[0].intent.traits else ():
            if whole and part.moves == whole.moves:  # a remark beside an opt-out casts no doubt
                return replace(whole, chance=max(whole.chance, part.chance))
        wanted = [part for part in clear if Trait.URGENT in part.moves[0].intent.traits]
        if not whole or whole.chance < _CLAUSE_SHARE:
            wanted += (part for part in clear if self._is_awaited(part.moves[0].intent))
        return replace(wanted[0], chance=wanted[0].chance * _CLAUSE_SHARE) if wanted else whole

    def _is_awaited(self, intent: Intent) -> bool:
        answers = intent in self.expected.turn.intents and intent is not Answer.NAME
        return answers or Trait.CARE in intent.traits

    def _listed_call(self, tokens: Tokens) -> Reading | None:
        moves = self.book.find([word for token in tokens for word in token.words])
        is_a_call = len(moves) == 1 and self._is_a_call(moves[0].intent)
        return Reading((moves[0],), in_own_words=True) if is_a_call else None

    def _fair(self, tokens: Tokens) -> Reading | None:
        reading = self._listed_call(tokens) or self._read(tokens)
        return reading if reading and reading.chance >= FAIR_CHANCE else None
