"""One speaker's run of words. It may hold several candidates, with a breath between them."""

from dataclasses import dataclass, replace
from typing import Self

from engine.game import Style
from engine.intents import Request
from grammars.meaning import Meaning
from grammars.reading.grammar import Grammar
from host.heard import Heard, Verdict
from host.hearing.finding.candidates import Candidate
from host.hearing.tuning import SENTENCES


@dataclass(frozen=True)
class Utterance:
    start: float
    end: float
    peak_db: float
    grammar: Grammar  # as it stood when they began
    is_murmur: bool = False
    hailed: bool = False  # the host's name came just before
    is_timely: bool = True  # it came soon after the host's question
    so_far: Heard | None = None  # what was made of its earlier candidates, since the one played
    played: Heard | None = None  # the last of them that was acted on

    def runs_on_into(self, candidate: Candidate) -> bool:
        """One microphone cannot tell who spoke, but a new voice is seldom just as loud."""
        least_db, most_db = SENTENCES.same_voice_db
        same_voice = least_db < candidate.peak_db - self.peak_db < most_db
        return same_voice and candidate.start < self.end + SENTENCES.breath_seconds

    def taking_in(self, candidate: Candidate) -> Self:
        return replace(
            self, start=min(self.start, candidate.start), end=max(self.end, candidate.end)
        )

    def judged(self, heard: Heard) -> Self | None:
        """None if whatever comes next stands by itself: after a hail or an undo, or in a run."""
        if heard.verdict is not Verdict.ACCEPT:
            return replace(self, so_far=heard if heard.text or not self.so_far else self.so_far)
        undone = heard.move == Meaning(Request.UNDO)
        if heard.is_hail or undone or self.grammar.expected.turn.style is Style.RUN:
            return None
        return replace(self, so_far=None, played=heard)
