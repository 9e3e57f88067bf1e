"""The table view: the cards, who is up, the countdown and what can be said, in 80 by 24."""

import logging
import os
import sys
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from engine.events import Event
from grammars.wording.script import Line
from host.heard import Heard
from host.ports import Screen
from host.screens.large import CARD_HEIGHT, CARD_WIDTH, large, large_card
from host.trouble import log, printable
from host.view import Moment, TableView

_FRAME_SECONDS = 0.1
_WARNING_SECONDS = 20
_METER_CELLS, _METER_FLOOR_DB, _METER_STEP_DB = 10, -70, 5
_FOOTER_ROWS = 7


class Terminal(Screen, logging.Handler):
    def __init__(self, live: Live) -> None:
        super().__init__()
        self._live = live
        self._said: deque[str] = deque(maxlen=12)
        self._heard = ""
        self._warning, self._warned_at = "", 0.0
        self._drawn: tuple[object, ...] = ()
        self._drawn_at = 0.0

    def reply(self, view: TableView, events: Sequence[Event], lines: Sequence[Line]) -> None:
        if not all(line.beat for line in lines):
            self._said.append(printable(" ".join(line.text for line in lines)))

    def heard(self, heard: Heard) -> None:
        if heard.reading:
            self._heard = printable(heard.text)

    def emit(self, record: logging.LogRecord) -> None:
        self._warning, self._warned_at = printable(record.getMessage()), time.monotonic()

    def glance(self, view: TableView, moment: Moment) -> None:
        if time.monotonic() - self._drawn_at < _FRAME_SECONDS:
            return
        self._drawn_at = time.monotonic()
        warning = self._warning if self._drawn_at - self._warned_at < _WARNING_SECONDS else ""
        headline, meter, size = (
            _headline(view, moment.now),
            _meter(moment),
            self._live.console.size,
        )
        frame = (view, headline, meter, moment.draft, warning, self._heard, size)
        if frame == self._drawn:
            return
        self._drawn = frame
        top = _top(view, headline, size.width, roomy=size.height >= CARD_HEIGHT + 10)
        rows = size.height - _FOOTER_ROWS - (CARD_HEIGHT if isinstance(top, Table) else 1)
        labels = view.language.facts.labels
        footer = [
            _row(labels.say, " · ".join(view.moves), "bold green"),
            _row(labels.score, _score(view), "bold"),
            _row(labels.heard, f"{meter}{self._heard}"),
            Text(warning, "yellow", no_wrap=True, overflow="ellipsis"),
            Text(f"> {printable(moment.draft)[3 - size.width :]}▏", no_wrap=True),
        ]
        title = Rule(view.title or "Barkeep")
        self._live.update(
            Group(title, top, self._speech(rows, size.width), Rule(), *footer), refresh=True
        )

    @property
    def last_words(self) -> str:
        return self._said[-1] if self._said else ""

    def _speech(self, rows: int, width: int) -> Text:
        *older, newest = self._said or [""]
        lines = [Text(line, "dim") for line in older] + [Text(newest, "bold")]
        wrapped = [row for line in lines for row in line.wrap(self._live.console, width)]
        return Text("\n").join(([Text()] * rows + wrapped)[-max(rows, 1) :])


def _headline(view: TableView, now: float) -> str:
    if (left := view.seconds_left(now)) is not None:
        minutes, seconds = divmod(left, 60)
        return f"{minutes}:{seconds:02}" if minutes else str(seconds)
    return printable(view.up or "")


def _top(view: TableView, headline: str, width: int, *, roomy: bool) -> RenderableType:
    cards = view.cards
    spare = width - len(cards) * (CARD_WIDTH + 1)
    if not roomy or spare < 12:
        return Text("   ".join([*map(str, cards), headline]), "bold", no_wrap=True)
    grid = Table.grid(padding=(0, 1))
    words = large(headline or ("" if view.title else "Barkeep"), spare - 1)
    words.stylize("yellow" if view.timer else "cyan")
    grid.add_row(*map(large_card, cards), Padding(words, (3, 0), expand=False))
    return grid


def _score(view: TableView) -> str:
    if view.score is None:
        return printable(", ".join(view.seats))
    return printable("   ".join(f"{name} {points}" for name, points in view.score.items()))


def _meter(moment: Moment) -> str:
    if moment.level_db is None:
        return ""
    lit = min(max(round((moment.level_db - _METER_FLOOR_DB) / _METER_STEP_DB), 0), _METER_CELLS)
    return "█" * lit + "░" * (_METER_CELLS - lit) + " "


def _row(label: str, text: str, style: str = "") -> Text:
    return Text.assemble((f"{label:8}", "dim"), (text, style), no_wrap=True, overflow="ellipsis")


def has_a_terminal() -> bool:
    if os.name != "posix" or os.environ.get("TERM", "dumb") == "dumb":
        return False
    return os.isatty(0) and sys.stdout.isatty() and os.tcgetpgrp(0) == os.getpgrp()


@contextmanager
def terminal() -> Iterator[Terminal]:
    import termios
    import tty

    for fixed_size in ("COLUMNS", "LINES"):
        os.environ.pop(fixed_size, None)  # Rich would keep to it through a resize
    as_found, handlers = termios.tcgetattr(0), log.handlers
    live = Live(console=Console(), screen=True, auto_refresh=False, redirect_stderr=False)
    screen = Terminal(live)
    try:
        tty.setcbreak(0, termios.TCSANOW)
        log.handlers = [screen]
        with live:
            yield screen
    finally:
        log.handlers = handlers
        termios.tcsetattr(0, termios.TCSANOW, as_found)
        print(screen.last_words)
