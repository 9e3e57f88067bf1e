"""The table view in a terminal. Only the rows that have changed are written."""

import logging
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from rich.console import Console
from rich.control import Control
from rich.text import Text

from engine.events import Event
from grammars.wording.script import Line
from host.ports import Screen
from host.screens.console import drawing
from host.screens.drawing.blocks import Box
from host.screens.drawing.frame import Scene, lower_rows, upper_rows
from host.trouble import log, printable
from host.view import Moment
from host.viewer import Viewer

_FRAME_SECONDS = 0.1
_WARNING_SECONDS = 20


class Terminal(Screen, logging.Handler):
    def __init__(self, console: Console, *, mute: bool) -> None:
        """A `mute` host's private questions are shown on the input line."""
        super().__init__()
        self._mute = mute
        self._console = console
        self._viewer: Viewer | None = None
        self._warning, self._warned_at = "", 0.0
        self._address = ""  # of the table page, where there is no warning to show
        self._scene: Scene | None = None
        self._rows: dict[int, Text] = {}
        self._drawn_at = 0.0

    def reply(self, viewer: Viewer, events: Sequence[Event], lines: Sequence[Line]) -> None:
        self._viewer = viewer

    def pages(self, url: str, join_url: str | None) -> None:
        self._address = url

    def emit(self, record: logging.LogRecord) -> None:
        self._warning, self._warned_at = printable(record.getMessage()), time.monotonic()

    def glance(self, viewer: Viewer, moment: Moment) -> None:
        if time.monotonic() - self._drawn_at < _FRAME_SECONDS:
            return
        self._drawn_at = time.monotonic()
        warning = self._warning if self._drawn_at - self._warned_at < _WARNING_SECONDS else ""
        box = Box(*self._console.size)
        view = viewer.table()
        question = viewer.private_question if self._mute else ""
        asked = list(Text(question, "bold").wrap(self._console, box.width)) if question else []
        above = Box(box.width, max(box.height - len(asked), 0))
        countdown = view.countdown.left(moment.now) if view.countdown else None
        scene = Scene(view, countdown, warning or self._address, above)
        rows: dict[int, Text] = {}
        if scene != self._scene:
            if not self._scene or replace(scene, countdown=self._scene.countdown) != self._scene:
                self._rows.clear()  # so whatever else has written to the terminal is wiped too
            self._scene = scene
            rows.update(enumerate(upper_rows(scene, self._console)))
        heard, draft = lower_rows(view, moment, box.width)
        lower = [heard, *asked, draft][-box.height :]
        rows.update(enumerate(lower, box.height - len(lower)))
        self._paint(rows, box.width)

    @property
    def last_words(self) -> str:
        """What is left in the terminal afterwards."""
        view = self._viewer.table() if self._viewer else None
        return view.advice or "".join(view.said[-1:]) if view else ""

    def _paint(self, rows: dict[int, Text], width: int) -> None:
        changed = {number: row for number, row in rows.items() if row != self._rows.get(number)}
        if not changed:
            return
        self._rows |= changed
        with self._console as console:  # one write
            for number, row in changed.items():
                fitted = row.copy()
                fitted.truncate(width, overflow="ellipsis", pad=True)
                console.control(Control.move_to(0, number))
                console.print(fitted, end="", soft_wrap=True)


@contextmanager
def terminal(*, mute: bool) -> Iterator[Terminal]:
    for fixed_size in ("COLUMNS", "LINES"):
        os.environ.pop(fixed_size, None)  # Rich would keep to it through a resize
    with drawing():  # first, or Rich would take a Windows console for an old one
        console, handlers = Console(), log.handlers
        screen = Terminal(console, mute=mute)
        try:
            log.handlers = [screen]
            with console.screen():
                yield screen
        finally:
            log.handlers = handlers
            print(screen.last_words)
