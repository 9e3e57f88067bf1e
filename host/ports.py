"""What the loop needs of ears, a mouth, screens, phones and saves.

A port's own methods do nothing, so a bare `Mouth` is mute and a bare `Saves` keeps nothing.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence

from engine.commands import Input
from engine.events import Event
from engine.night import Deadline, Night, Preferences
from grammars.reading.grammar import Grammar
from grammars.wording.script import Line
from host.heard import Heard
from host.seats.message import Message, Outcome
from host.view import Moment
from host.viewer import Viewer


class Ears(ABC):
    """The ears also give the loop its time."""

    now = 0.0
    ended = False  # nothing more will come
    busy = False  # somebody is in the middle of saying something
    level_db: float | None = None
    listening = False  # a microphone is open
    draft = ""  # typed, and not yet entered

    @abstractmethod
    def listen(self, grammar: Grammar) -> Heard | Input | None:
        """Let a moment pass. Anything but `Heard` goes to the night as it is."""

    def skips(self, due: Deadline, night: Night) -> bool:
        """Should the clock jump straight to this deadline, with nothing listened for?"""
        return False

    def wake(self) -> None:
        """Cut short the moment that is passing. Any thread may call this."""
        return

    def knows(self, name: str, language: str) -> bool:
        return True


class Mouth:
    @property
    def busy(self) -> bool:
        return False

    def say(
        self, lines: Sequence[Line], preferences: Preferences, now: float, *, counting: bool
    ) -> None:
        """Queue a reply. While `counting`, the clock runs on through it."""

    def hush(self, *, everything: bool) -> None:
        """Cut short what is being said, but for what must be said, unless that is now untrue."""

    def rehearse(self, lines: Sequence[Line], preferences: Preferences) -> None:
        """Get ready for lines that may come next."""


class Screen:
    def heard(self, heard: Heard) -> None:
        """Something has been said, or typed."""

    def reply(self, viewer: Viewer, events: Sequence[Event], lines: Sequence[Line]) -> None:
        """The host is about to answer."""

    def prompt(self, viewer: Viewer, moment: Moment) -> None:
        """The host has finished speaking, and waits."""

    def glance(self, viewer: Viewer, moment: Moment) -> None:
        """A moment has passed."""

    def pages(self, url: str, join_url: str | None) -> None:
        """The table page, and the one by which phones join, are now at these addresses."""


class PhoneLink:
    def deliver(self, take: Callable[[Message], Outcome]) -> None:
        """Hand over the next message, if one is waiting, and tell its phone what came of it."""

    def invite(self) -> tuple[str, str] | None:
        """An address, and a new code that is good there. None with no network."""
        return None


class Saves:
    def keep(self, night: Night, events: Sequence[Event]) -> bool:
        """False if the table should now be told that moves are not being saved."""
        return True

    def remember(self, rules: Mapping[str, str]) -> bool:
        """Keep these house rules for later nights, in place of any others. False if that fails."""
        return True

    def other_nights(self, night: Night) -> Sequence[tuple[Night, float]]:
        """Those that have changed since this night last asked, each with its age in seconds."""
        return ()
