"""Hold back a refusal, such as "I didn't catch that", until the speaker has finished.

"Barkeep, nine..." may yet become "nine is categories", and to refuse it would talk over the rest.
"""

from dataclasses import replace

from host.heard import Heard, Verdict
from host.hearing.finding.candidates import Cutter
from host.hearing.tuning import CUTTING, LEAD_SECONDS


class Refusals:
    def __init__(self, cutter: Cutter) -> None:
        self._cutter = cutter
        self._held: Heard | None = None

    @property
    def is_holding(self) -> bool:
        return self._held is not None

    def lapse(self) -> None:
        """Play has moved on, by a typed line or a tap, so the one that is held gets no reply."""
        self._held = self._held and replace(self._held, reading=None)

    def let_through(self, heard: Heard) -> list[Heard]:
        """The verdicts to hand on now. Any later reply takes the place of the one that is held."""
        if not heard.reading:
            return [heard]
        dropped = [replace(self._held, reading=None)] if self._held else []
        self._held = heard if heard.verdict is Verdict.IGNORE else None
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
