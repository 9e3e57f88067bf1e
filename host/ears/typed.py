"""Commands from stdin alone."""

import time

from engine.moves import Trait
from engine.night import Deadline, Night
from grammars.meaning import NO_COMMAND, Meaning, Unread
from grammars.reading.grammar import Grammar
from grammars.reading.reading import Reading
from host.ears.keyboard import Keyboard
from host.heard import Heard, Verdict
from host.ports import Ears

_GLANCE_SECONDS = 0.03
# The chances from which people's own words are acted on, and asked back.
_CHANCES, _URGENT_CHANCES = (0.6, 0.25), (0.7, 0.1)


class TypedEars(Ears):
    """At a terminal, time passes. From a pipe it stands still, and countdowns finish at once."""

    def __init__(self, keyboard: Keyboard, *, piped: bool) -> None:
        self._keyboard = keyboard
        self._piped = piped
        self._began = time.monotonic()

    def listen(self, grammar: Grammar) -> Heard | None:
        line = self._keyboard.line(_GLANCE_SECONDS)
        self.ended, self.draft = self._keyboard.ended, self._keyboard.draft
        if not self._piped:
            self.now = time.monotonic() - self._began
        return None if line is None else judge_typed(line, grammar, self.now)

    def skips(self, due: Deadline, night: Night) -> bool:
        return self._piped and not due.for_silence


def judge_typed(line: str, grammar: Grammar, now: float) -> Heard:
    """A typed line is addressed to the host, but it may still be banter."""
    reading = grammar.read(line, typed=True, freely=True)
    assert reading
    intent = reading.moves[0].intent
    act, ask = _URGENT_CHANCES if Trait.URGENT in intent.traits else _CHANCES
    if reading.chance < ask and Trait.CARE not in intent.traits:
        reading = Reading((Meaning(Unread.NOT_CAUGHT),))
    if reading.moves[0].intent in NO_COMMAND:
        return Heard(Verdict.IGNORE, now, now, reading, line, typed=True)
    verdict = Verdict.CONFIRM if reading.doubtful or reading.chance < act else Verdict.ACCEPT
    return Heard(verdict, now, now, reading, line, typed=True)
