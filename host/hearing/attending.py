"""Hear one candidate: by itself, and as a part of the utterance that it belongs to."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from threading import Event

from engine.intents import Request
from grammars.meaning import Meaning
from grammars.reading.grammar import Grammar
from grammars.reading.reading import Chatter, TakenBack, Understood, spares
from host.deciding import CHANCES, Stake, decide
from host.heard import Heard, Verdict
from host.hearing.finding.candidates import Candidate, Fate
from host.hearing.interpreting import interpret
from host.hearing.recognisers.recogniser import Hypothesis, Recogniser
from host.hearing.tuning import CUTTING, LEAD_SECONDS
from host.hearing.utterance import Utterance
from host.sound.samples import Samples
from host.weighing import Occasion

_UNDO = Understood((Meaning(Request.UNDO),))


@dataclass(frozen=True)
class Attending:
    recogniser: Recogniser
    candidate: Candidate
    grammar: Grammar  # as it stood when the candidate began
    utterance: Utterance
    unplayed: Samples | None  # its sound since anything was acted on; None if that has been heard
    overtaken: Event = field(default_factory=Event)  # set once a newer call is waiting on it

    def verdicts(self) -> list[Heard]:
        """One, or two where a call is taken back and another is made."""
        if self.candidate.fate is Fate.WITHDRAWN:
            return []
        if played := self.utterance.played:
            return self._second_thought(played) or [self._after(played)]
        heard, so_far = self._verdict(), self.utterance.so_far
        if heard.verdict is Verdict.CONFIRM and so_far and so_far.move == heard.move:
            return [replace(heard, verdict=Verdict.IGNORE, reading=None, reason="asked_already")]
        return [heard]

    def as_a_lone_voice(self) -> Heard:
        """The verdict on a brief candidate, should nothing else be heard round it."""
        return self._judged(self._its_own, is_a_lone_voice=True)

    def _verdict(self) -> Heard:
        if self._is_the_whole_utterance:
            return self._by_itself
        is_a_call = self.candidate.is_brief and self._by_itself.verdict is Verdict.ACCEPT
        if is_a_call and (spares(self._by_itself.reading) or not self.utterance.is_mid_sentence):
            return self._unless_denied(self._by_itself)
        whole = judge(self._unplayed, self.utterance)
        if whole.reading or (self._unplayed and not self.candidate.is_brief):
            return whole
        return replace(self._by_itself, text=whole.text or self._by_itself.text)

    @property
    def _is_the_whole_utterance(self) -> bool:
        return self.unplayed is self.candidate.samples

    @cached_property
    def _its_own(self) -> list[Hypothesis]:
        """A piece of a longer utterance is only searched for the listed phrases."""
        samples, freely = self.candidate.samples, self._is_the_whole_utterance
        return self.recogniser.recognise(samples, self.grammar, self._hurried, freely=freely)

    @cached_property
    def _unplayed(self) -> list[Hypothesis]:
        if self.unplayed is None or self.candidate.fate is Fate.WITHDRAWN:
            return []
        return self.recogniser.recognise(self.unplayed, self.utterance.grammar, self._hurried)

    @cached_property
    def _by_itself(self) -> Heard:
        return self._judged(self._its_own)

    def _hurried(self) -> bool:
        return self.overtaken.is_set() or self.candidate.fate is Fate.WITHDRAWN

    def _judged(self, hypotheses: list[Hypothesis], *, is_a_lone_voice: bool = False) -> Heard:
        candidate = self.candidate
        piece = replace(
            self.utterance, start=candidate.start, end=candidate.end, grammar=self.grammar
        )
        return judge(hypotheses, piece, rise_db=candidate.rise_db, is_a_lone_voice=is_a_lone_voice)

    def _unless_denied(self, call: Heard) -> Heard:
        """As in "it's not... seven"."""
        if not (so_far := self.utterance.so_far) or not so_far.text:
            return call
        whole = self.grammar.read(f"{so_far.text} {call.text}", freely=True)
        if isinstance(whole, TakenBack):
            return replace(call, verdict=Verdict.IGNORE, reading=whole, reason="taken_back")
        return call

    def _second_thought(self, played: Heard) -> list[Heard]:
        """Undo a call if its speaker has run straight on to take it back, or ask if in doubt."""
        expected = self.grammar.expected
        undoable = played.move and played.move.intent in expected.correctable
        if not undoable or Request.UNDO not in expected.intents:
            return []
        if not self.utterance.is_above_the_room(self.candidate.peak_db):
            return []  # it is only the talk that was going on before
        whole = [replace(it, text=f"{played.text}, {it.text}") for it in self._unplayed]
        heard = judge(whole, self.utterance)
        answers = self.utterance.grammar.expected.turn.intents
        another = heard.move and heard.move.intent in answers and played.move not in heard.moves
        if not heard.reading or not (another or isinstance(heard.reading, TakenBack)):
            return []
        heard = replace(heard, start=max(self.candidate.start, played.end))
        # It must be likely without the favour that is shown to an answer.
        unfavoured = judge(whole, replace(self.utterance, is_timely=False)).reading
        if not unfavoured or unfavoured.chance < CHANCES[Stake.ANSWER].act:
            meant = (
                replace(heard.reading, correction=True)
                if isinstance(heard.reading, Understood)
                else _UNDO
            )
            return [replace(heard, verdict=Verdict.CONFIRM, reading=meant, reason="unsure")]
        undo = replace(heard, verdict=Verdict.ACCEPT, reading=_UNDO, reason="taken_back")
        return [undo, heard] if heard.move else [undo]

    def _after(self, played: Heard) -> Heard:
        """What follows a call in the same breath may be a request, but is not the next answer."""
        start, end = max(self.candidate.start, played.end), self.candidate.end
        after_a_pause = self.candidate.start >= played.end + LEAD_SECONDS
        if after_a_pause and self._by_itself.verdict is Verdict.ACCEPT:
            return self._by_itself
        rest = replace(self.utterance, start=start, grammar=self.grammar)
        heard = judge(self._unplayed, rest)
        answers = (*self.grammar.expected.turn.intents, played.move and played.move.intent)
        is_a_request = heard.move and heard.move.intent not in answers
        return heard if is_a_request else Heard(Verdict.IGNORE, start, end)


def judge(
    hypotheses: list[Hypothesis],
    utterance: Utterance,
    *,
    rise_db: float | None = None,
    is_a_lone_voice: bool = False,
) -> Heard:
    """The decision on what may have been said. `rise_db` is for one piece of the utterance."""
    grammar, hailed = utterance.grammar, utterance.hailed
    rise_db = utterance.rise_db if rise_db is None else rise_db
    occasion = Occasion(grammar.expected, utterance.is_timely, rise_db, is_a_lone_voice)
    decision = decide(list(interpret(hypotheses, grammar, hailed=hailed)), occasion)
    reading, text = decision.reading, decision.text
    if not reading:
        reading = Chatter(hailed=True) if hailed and rise_db >= CUTTING.murmur_db else None
        text = hypotheses[0].text if hypotheses else ""
    span = utterance.start, utterance.end
    return Heard(decision.verdict, *span, reading, text, reason=decision.reason)
