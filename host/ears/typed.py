"""Commands from stdin alone."""

import time

from engine.night import Deadline, Night
from grammars.reading.grammar import Grammar
from host.deciding import judge_typed
from host.ears.keyboard import Keyboard
from host.heard import Heard
from host.ports import Ears

_GLANCE_SECONDS = 0.03


class TypedEars(Ears):
    """At a terminal, time passes. From a pipe it stands still, and countdowns finish at once."""

    def __init__(self, keyboard: Keyboard) -> None:
        self._keyboard = keyboard
        self._began = time.monotonic()

    def listen(self, grammar: Grammar) -> Heard | None:
        line = self._keyboard.line(_GLANCE_SECONDS)
        self.ended, self.draft = self._keyboard.ended, self._keyboard.draft
        if not self._keyboard.piped:
            self.now = time.monotonic() - self._began
        return None if line is None else judge_typed(line, grammar, self.now)

    def skips(self, due: Deadline, night: Night) -> bool:
        return self._keyboard.piped and not due.for_silence
