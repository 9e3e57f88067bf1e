"""One speaker's run of words. It may hold several candidates, with a breath between them."""

import math
from dataclasses import dataclass, replace
from typing import Self

from engine.game import Style
from engine.intents import Request
from grammars.meaning import Meaning
from grammars.reading.grammar import Grammar
from host.heard import Heard, Verdict
from host.hearing.finding.candidates import Candidate
from host.hearing.tuning import CUTTING, LEAD_SECONDS, LISTENING


@dataclass(frozen=True)
class Utterance:
    start: float
    end: float
    peak_db: float
    grammar: Grammar  # as it stood when they began
    room_db: float = -math.inf  # before they began
    hailed: bool = False  # the host's name came just before
    is_timely: bool = True  # it came soon after the host's question
    so_far: Heard | None = None  # what was made of its earlier candidates, since the one played
    played: Heard | None = None  # the last of them that was acted on

    @property
    def rise_db(self) -> float:
        return self.peak_db - self.room_db

    @property
    def is_mid_sentence(self) -> bool:
        """Has it begun with the host's name and more? A name in it is then no answer by itself."""
        so_far = self.so_far
        return bool(so_far and so_far.reading and so_far.reading.hailed and not so_far.is_hail)

    def is_above_the_room(self, peak_db: float) -> bool:
        return peak_db - self.room_db >= CUTTING.murmur_db

    def runs_on_into(self, candidate: Candidate) -> bool:
        """One microphone cannot tell who spoke, but a new voice is seldom just as loud."""
        least_db, most_db = LISTENING.same_voice_db
        same_voice = least_db < candidate.peak_db - self.peak_db < most_db
        return same_voice and candidate.start < self.end + CUTTING.breath_seconds

    def was_played_within(self, candidate: Candidate) -> bool:
        """Does this reach into the call that was acted on, if only with its margin?"""
        call, start = self.played, candidate.start - LEAD_SECONDS
        return bool(call and start < call.end and call.start < candidate.end)

    def taking_in(self, candidate: Candidate) -> Self:
        return replace(
            self, start=min(self.start, candidate.start), end=max(self.end, candidate.end)
        )

    def judged(self, heard: Heard) -> Self | None:
        """None if whatever comes next stands by itself: after a hail or an undo, or in a run."""
        if heard.verdict is not Verdict.ACCEPT:
            return self.unplayed(heard)
        return None if heard.move == Meaning(Request.UNDO) else self.having_played(heard)

    def unplayed(self, heard: Heard) -> Self:
        """With a verdict that has not been acted on."""
        return replace(self, so_far=heard if heard.text or not self.so_far else self.so_far)

    def having_played(self, heard: Heard) -> Self | None:
        """None unless it was acted on, and is neither a hail nor one card of a run."""
        in_a_run = self.grammar.expected.turn.style is Style.RUN
        if heard.verdict is not Verdict.ACCEPT or heard.is_hail or in_a_run:
            return None
        return replace(self, so_far=None, played=heard)
