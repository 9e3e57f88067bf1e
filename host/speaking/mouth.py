"""Where the host's lines go."""

from collections.abc import Sequence

from engine.night import Manner
from grammars.wording.script import Line


class Mouth:
    """This one is mute, for a table that only reads."""

    @property
    def busy(self) -> bool:
        return False

    def say(self, lines: Sequence[Line], manner: Manner, now: float, *, counting: bool) -> None:
        """Queue a reply. While `counting`, the clock runs on through it."""

    def hush(self, *, everything: bool) -> None:
        """Cut short what is being said, but for what must be said, unless that is now untrue."""

    def rehearse(self, lines: Sequence[Line], manner: Manner) -> None:
        """Get ready for lines that may come next."""
