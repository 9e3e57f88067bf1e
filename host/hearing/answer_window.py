"""The seconds after the host has offered a choice, when a lone near voice is probably an answer.

If such a voice cannot be played, the host asks about it, once.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from weakref import WeakSet

from engine.game import Turn
from grammars.reading.grammar import Grammar
from host.heard import Heard, Verdict
from host.hearing.attending import Attending
from host.hearing.finding.candidates import Candidate, Cutter
from host.hearing.recognisers.recogniser import distinct_words
from host.hearing.tuning import CUTTING, LISTENING, PASSES


@dataclass(frozen=True)
class _Unanswered:
    candidate: Candidate
    question: Heard  # to ask about it, if it proves to be a lone voice


class AnswerWindow:
    def __init__(self, cutter: Cutter) -> None:
        self._cutter = cutter
        self._grammar: Grammar | None = None
        self._opened_at = 0.0
        self._unanswered: _Unanswered | None = None  # until it is known whether its speaker goes on
        self._turns_asked: list[Turn] = []  # since anything was played
        self._watched: list[Candidate] = []  # less than a breath ago
        self._lone_voices: WeakSet[Candidate] = WeakSet()

    @property
    def may_ask(self) -> bool:
        return self._unanswered is not None

    def follow(self, grammar: Grammar, *, host_speaking: bool) -> None:
        """Open it anew at each reply of the host's, which brings a grammar, and as that ends."""
        if host_speaking or grammar is not self._grammar:
            self._opened_at = self._cutter.seconds
        if grammar is not self._grammar:
            self._grammar, self._unanswered = grammar, None

    def watch(self, found: Iterable[Candidate]) -> None:
        """Mark the lone voices, each a breath after it.

        This cannot wait for a verdict: on a slow machine the sound round it is gone by then.
        """
        cutter, watched, self._watched = self._cutter, [*self._watched, *found], []
        for candidate in watched:
            until = candidate.end + CUTTING.breath_seconds
            if cutter.seconds < until:
                self._watched.append(candidate)
            elif cutter.is_a_lone_voice(candidate, self._opened_at, until):
                self._lone_voices.add(candidate)

    def note(self, attending: Attending, heard: Heard) -> None:
        """Take in the verdict on a candidate."""
        candidate, waiting = attending.candidate, self._unanswered
        if heard.verdict is Verdict.ACCEPT:
            self._turns_asked, self._opened_at = [], -math.inf
        elif heard.verdict is Verdict.CONFIRM:
            self._turns_asked.append(attending.grammar.expected.turn)
        if heard.reading or distinct_words(heard.text) > PASSES.call_words:
            self._unanswered = None
        elif self._may_be_a_call(candidate, attending.grammar) and (
            not waiting or candidate.peak_db > waiting.candidate.peak_db
        ):
            question = attending.as_a_lone_voice()
            self._unanswered = _Unanswered(candidate, question) if question.reading else None

    def question(self) -> Heard | None:
        """What to ask, once the voice has proved to be a lone one."""
        waiting = self._unanswered
        if not waiting or not self._grammar or waiting.candidate in self._watched:
            return None
        self._unanswered = None
        host_went_on = self._opened_at > waiting.candidate.end + LISTENING.overlap_seconds
        if host_went_on or waiting.candidate not in self._lone_voices:
            return None
        self._turns_asked.append(self._grammar.expected.turn)
        return waiting.question

    def _may_be_a_call(self, candidate: Candidate, grammar: Grammar) -> bool:
        """Is it a near word, within the window? In strict mode there is no window."""
        expected = grammar.expected
        is_asking = expected.wants_one_answer or expected.is_held
        is_open = grammar is self._grammar and not grammar.strict and is_asking
        in_time = candidate.start < self._opened_at + LISTENING.window_seconds
        is_a_near_word = candidate.is_brief and not candidate.is_murmur
        return is_open and in_time and is_a_near_word and expected.turn not in self._turns_asked
