"""A whole screen, row by row. On a small one, what matters least gives way first."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rich.console import Console
from rich.text import Text

from host.screens.drawing.blocks import Block, Box, above, flowed
from host.screens.drawing.lettering import large, lettered
from host.screens.drawing.stage import stage
from host.trouble import printable
from host.view import Moment, TableView

_METER_CELLS, _METER_FLOOR_DB, _METER_STEP_DB = 10, -70, 5
_ROWS_FOR_TRIMMINGS, _ROWS_FOR_A_SCORE = 16, 9
_ALARM = "bold bright_white on red3"


@dataclass(frozen=True)
class Scene:
    """What changes no more than once a second."""

    view: TableView
    countdown: int | None
    warning: str
    box: Box


def upper_rows(scene: Scene, console: Console) -> list[Text]:
    """All but the last two."""
    view, width = scene.view, scene.box.width
    height = max(scene.box.height - 2, 0)
    if view.advice:
        return _emergency(scene, console, Box(width, height))
    labels, trimmed = view.words, scene.box.height >= _ROWS_FOR_TRIMMINGS
    head = [_ruled(view.title or "Barkeep", width)] if trimmed else []
    foot = [_ruled("", width)] if trimmed else []
    foot.append(_row(labels.say, " · ".join(view.offered), "bold green"))
    if scene.box.height >= _ROWS_FOR_A_SCORE:
        foot.append(_row(printable(view.score_label).capitalize(), _score(view), "bold"))
    if trimmed or scene.warning:
        foot.insert(0, Text(scene.warning, "yellow"))
    spare = max(height - len(head) - len(foot), 0)

    *older, newest = scene.view.said or ("",)
    speech = list(Text(newest, "bold").wrap(console, width))
    notes = list(Text(" · ".join(view.notes), "cyan").wrap(console, width)) if view.notes else []
    notes = notes[: spare // 4]
    speech_rows = min(max(len(speech), spare // 16 + 2 * trimmed), max(spare - len(notes) - 1, 1))
    earlier = [row for line in older for row in Text(line, "dim").wrap(console, width)]
    speech = ([Text()] * speech_rows + earlier + speech)[-speech_rows:]
    room = Box(width, max(spare - speech_rows - len(notes), 0))
    shown = stage(view, scene.countdown, room).centred(room)
    return [*head, *shown.rows, *notes, *speech, *foot][:height]


def lower_rows(view: TableView, moment: Moment, width: int) -> list[Text]:
    """The last two, which follow the microphone and the keyboard."""
    draft = printable(moment.draft)[min(3 - width, -1) :]
    return [_row(view.words.heard, _meter(moment) + view.heard), Text(f"> {draft}▏")]


def _emergency(scene: Scene, console: Console, box: Box) -> list[Text]:
    """The advice comes before all else, and is written large too where there is room."""
    advice, margin = scene.view.advice, 4 * (box.width >= 60)
    sentences = re.split(r"(?<=\.) ", advice)
    rows = _wrapped(sentences, console, box.width - margin)
    if len(rows) > box.height:
        rows = _wrapped([advice], console, box.width - margin)
    newest = scene.view.said[-1].removeprefix(advice).strip() if scene.view.said else ""
    asked = _wrapped([newest], console, box.width)[: max(box.height - len(rows), 0)]
    box = Box(box.width, box.height - len(asked))
    spare = box.height - len(rows) - 2
    words = (lettered(word, 1) for word in advice.split())
    writ_large = above(flowed(words, box.width - margin, 4), 1, centred=True)
    if writ_large.height + 5 > spare:
        writ_large = Block()
    room = Box(box.width - margin, min(spare - writ_large.height - 1, box.height // 4))
    heading = large(scene.view.words.emergency, room) if spare >= 0 else Block()
    alarm = above([heading, writ_large, Block(rows)], 1, centred=True).centred(box)
    return [*(Text(row.plain, _ALARM) for row in alarm.rows), *asked]


def _wrapped(lines: Sequence[str], console: Console, width: int) -> list[Text]:
    return [row for line in lines for row in Text(line, "bold").wrap(console, width)]


def _ruled(title: str, width: int) -> Text:
    row = Text((f" {title} " if title else "").center(width, "─"))
    row.highlight_regex("─+", "bright_green")
    return row


def _score(view: TableView) -> str:
    if not view.score:
        return printable(", ".join(view.seats))
    return printable("   ".join(f"{name} {points}" for name, points in view.score.items()))


def _meter(moment: Moment) -> str:
    if moment.level_db is None:
        return ""
    lit = min(max(round((moment.level_db - _METER_FLOOR_DB) / _METER_STEP_DB), 0), _METER_CELLS)
    return "█" * lit + "░" * (_METER_CELLS - lit) + " "


def _row(label: str, text: str, style: str = "") -> Text:
    return Text.assemble((f"{label:7} ", "dim"), (printable(text), style))
