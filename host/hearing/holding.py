"""Hold back the reply to what may be half a sentence, until the speaker has finished.

"Barkeep, nine..." may yet become "nine is categories", and to refuse it would talk over the rest.
"Put Cy..." may yet become "put Cy after Ana", and to take it for an answer would pour a drink.
"""

from dataclasses import replace

from grammars.reading.reading import spares
from host.heard import Heard, Verdict
from host.hearing.finding.candidates import Candidate, Cutter
from host.hearing.tuning import CUTTING, LEAD_SECONDS


def must_wait(heard: Heard, candidate: Candidate) -> bool:
    """A refusal does, and so does a move in a player's own words that has only a lull after it.

    A set phrase is whole as it stands, and care or help never waits.
    """
    if not (reading := heard.reading):
        return False
    may_be_unfinished = candidate.is_brief and reading.in_own_words and not spares(reading)
    return heard.verdict is Verdict.IGNORE or may_be_unfinished


class Holding:
    def __init__(self, cutter: Cutter) -> None:
        self._cutter = cutter
        self._held: Heard | None = None

    @property
    def is_holding(self) -> bool:
        return self._held is not None

    def lapse(self) -> None:
        """Play has moved on, by a typed line or a tap, so a refusal that is held gets no reply."""
        if self._held and self._held.verdict is Verdict.IGNORE:
            self._held = _unanswered(self._held)

    def let_through(self, heard: Heard, *, waits: bool) -> list[Heard]:
        """The verdicts to hand on now. Any later reply takes the place of the one that is held."""
        if not heard.reading:
            return [heard]
        dropped = [_unanswered(self._held)] if self._held else []
        self._held = heard if waits else None
        return dropped if self._held else [*dropped, heard]

    def due(self) -> Heard | None:
        """The one that is held, once a breath has passed and its speaker has not gone on."""
        if not (held := self._held):
            return None
        until, began = held.end + CUTTING.breath_seconds, self._cutter.phrase_began
        goes_on = began is not None and held.start - LEAD_SECONDS <= began < until
        if self._cutter.seconds < until or goes_on:
            return None
        self._held = None
        return held


def _unanswered(heard: Heard) -> Heard:
    return replace(heard, verdict=Verdict.IGNORE, reading=None)
