"""The seconds after the host has offered a choice, when a lone near voice is probably an answer.

If such a voice cannot be played, the host asks about it, once, and remembers its guess.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

from engine.game import Style, Turn
from engine.intents import Answer
from engine.moves import Trait
from grammars.meaning import Meaning
from grammars.reading.grammar import Grammar
from grammars.reading.reading import Chatter, Understood
from grammars.text import words
from host.heard import Heard, Verdict
from host.hearing.finding.candidates import Candidate, Cutter
from host.hearing.tuning import ANSWERS


@dataclass(frozen=True)
class Try:
    """What may have been a call, and was not played."""

    candidate: Candidate
    grammar: Grammar
    odds: Mapping[Meaning, float]  # of each offered answer that it sounded at all like

    @property
    def guess(self) -> Meaning | None:
        """The likeliest answer, if it is worth naming. A yes or a no is never guessed at."""
        best = max(self.odds, key=self.odds.__getitem__, default=None)
        if not best or Trait.NEVER_ASKED_BACK in best.intent.traits:
            return None
        return best if self.odds[best] >= ANSWERS.guess_odds else None


class AnswerWindow:
    def __init__(self, cutter: Cutter) -> None:
        self._cutter = cutter
        self._grammar: Grammar | None = None
        self._opened_at = 0.0
        self._unanswered: Try | None = None  # until it is known whether its speaker goes on
        self._asked_about: Try | None = None
        self._turns_asked: list[Turn] = []  # since anything was played

    @property
    def may_ask(self) -> bool:
        return self._unanswered is not None

    def follow(self, grammar: Grammar, *, host_speaking: bool) -> None:
        """Open it anew at each reply of the host's, which brings a grammar, and as that ends."""
        if host_speaking or grammar is not self._grammar:
            self._opened_at = self._cutter.seconds
        if grammar is not self._grammar:
            # A try outlives one reply: the question about it.
            if self._asked_about and self._asked_about.grammar is not self._grammar:
                self._asked_about = None
            self._grammar, self._unanswered = grammar, None

    def first_try(self, candidate: Candidate) -> Try | None:
        """The try that the host has just asked about, if this may be the second."""
        first = self._asked_about
        follows = first and candidate.start > first.candidate.end
        return first if follows and self._holds(candidate) else None

    def note(self, tried: Try, heard: Heard) -> None:
        """Take in the verdict on a candidate."""
        waiting = self._unanswered
        if heard.verdict is Verdict.ACCEPT:
            self._turns_asked, self._asked_about, self._opened_at = [], None, -math.inf
        elif heard.verdict is Verdict.CONFIRM:
            self._note_a_question(tried, heard.move)
        if heard.reading or len({*words(heard.text)}) > ANSWERS.call_words:
            self._unanswered = None
        elif self._may_be_a_call(tried):
            is_louder = not waiting or tried.candidate.peak_db > waiting.candidate.peak_db
            self._unanswered = tried if is_louder else waiting

    def question(self) -> Heard | None:
        """What to ask, once the voice has proved to be a lone one."""
        if not (tried := self._unanswered):
            return None
        candidate, until = tried.candidate, tried.candidate.end + ANSWERS.wait_seconds
        if self._cutter.seconds < until:
            return None
        self._unanswered = None
        host_went_on = self._opened_at > candidate.end + ANSWERS.overlap_seconds
        if host_went_on or not self._cutter.is_a_lone_voice(candidate, self._opened_at, until):
            return None
        asked = Heard(Verdict.CONFIRM, candidate.start, candidate.end)
        if guess := tried.guess:
            text, odds = tried.grammar.phrase(guess), tried.odds[guess]
            reading = Understood((guess,))
            asked = replace(asked, reading=reading, text=text, odds=odds, reason="unclear_sound")
        elif len(tried.grammar.expected.turn.moves) > 1:
            asked = replace(asked, reading=Chatter(), reason="not_made_out")
        else:
            return None
        self._note_a_question(tried, guess)
        return asked

    def _note_a_question(self, tried: Try, about: Meaning | None) -> None:
        self._turns_asked.append(tried.grammar.expected.turn)
        self._asked_about = tried if about and about == tried.guess else None

    def _may_be_a_call(self, tried: Try) -> bool:
        turn = tried.grammar.expected.turn
        is_open = tried.grammar is self._grammar and turn not in self._turns_asked
        return is_open and wants_one_answer(turn) and self._holds(tried.candidate)

    def _holds(self, candidate: Candidate) -> bool:
        """Is it a near word, within the window? In strict mode there is no window."""
        is_open = bool(self._grammar and not self._grammar.strict)
        in_time = candidate.start < self._opened_at + ANSWERS.window_seconds
        return is_open and in_time and candidate.is_brief and not candidate.is_murmur


def wants_one_answer(turn: Turn) -> bool:
    """While the table plays a round of rhymes, or of Spit, its words are not for the host."""
    is_a_question = turn.player is not None or Answer.YES in turn.intents
    return is_a_question and turn.style in (Style.PLAIN, Style.CALL)
