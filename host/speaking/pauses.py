"""Make each silence a piece of its own, so that it can be cut short though its line cannot."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from grammars.wording.script import Line

REVEAL_SECONDS = 0.45


def with_pauses(lines: Iterable[Line], *, counting: bool) -> Iterator[Line]:
    """A piece with no text is silent for its `pause`. There are none while the clock runs."""
    for at, line in enumerate(lines):
        has_a_beat = line.reveals and not counting
        if has_a_beat:
            # The table hears at once that its move was taken.
            yield Line("", line.language, sound=None if at else "card", pause=REVEAL_SECONDS)
        sound = None if has_a_beat and line.sound == "card" else line.sound
        yield replace(line, sound=sound, pause=0)
        if line.pause and not counting:
            yield Line("", line.language, pause=line.pause)
