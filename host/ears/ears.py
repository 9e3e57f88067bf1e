"""What the loop listens with. The ears also give it its time."""

from abc import ABC, abstractmethod

from engine.commands import Command
from engine.night import Deadline, Night
from grammars.reading.grammar import Grammar
from host.hearing.verdict import Heard


class Ears(ABC):
    now = 0.0
    ended = False  # nothing more will come
    busy = False  # somebody is in the middle of saying something
    level_db: float | None = None
    draft = ""  # typed, and not yet entered

    @abstractmethod
    def listen(self, grammar: Grammar) -> Heard | Command | None:
        """Let a moment pass. A Command is the ears' own news for the night."""

    def skips(self, due: Deadline, night: Night) -> bool:
        """Should the clock jump straight to this deadline, with nothing listened for?"""
        return False

    def knows(self, name: str, language: str) -> bool:
        return True
