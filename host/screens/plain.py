"""The host's lines, printed as they are said."""

from collections.abc import Sequence

from engine.events import Event
from engine.night import Night
from grammars.reading.grammar import Grammar
from grammars.wording.script import Line
from host.ears.ears import Ears
from host.hearing.verdict import Heard
from host.trouble import printable


class Screen:
    def reply(self, events: Sequence[Event], lines: Sequence[Line]) -> None:
        if lines:
            print(printable(" ".join(line.text for line in lines)), flush=True)

    def heard(self, heard: Heard) -> None:
        if heard.reading and not heard.typed:
            print(f"> {printable(heard.text)}", flush=True)

    def prompt(self, grammar: Grammar) -> None:
        """The host has finished speaking, and waits."""

    def glance(self, night: Night, grammar: Grammar, now: float, ears: Ears) -> None:
        """A moment has passed."""
