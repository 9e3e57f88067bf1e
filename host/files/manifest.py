"""The list that goes with a folder of recordings: tab-separated, with no quoting."""

import csv
import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields
from itertools import chain
from pathlib import Path

from host.files.text import read_text
from host.trouble import Trouble

NAME = "manifest.tsv"
_LARGEST_BYTES = 16 << 20
_OPEN_QUOTE = re.compile(r'(^|\t)"[^"\t]*(\t|$)')
_Row = dict[str, str]


@dataclass(frozen=True)
class Clip:
    path: str  # within the folder
    part: str  # commands_LANG, chatter_LANG, noise or rooms
    lang: str
    text: str
    speaker: str
    source: str = ""
    licence: str = ""


_COLUMNS = [column.name for column in fields(Clip)]


def read_manifest(folder: Path) -> list[Clip]:
    return [Clip(*(row.get(column, "") for column in _COLUMNS)) for row in _read(folder / NAME)]


def write_manifest(folder: Path, clips: Iterable[Clip]) -> None:
    _write(folder / NAME, [asdict(clip) for clip in clips])


def add_to_manifest(folder: Path, clip: Clip) -> None:
    """Any columns of the user's own are kept."""
    path = folder / NAME
    _write(path, [*(_read(path) if path.exists() else ()), asdict(clip)])


def _read(path: Path) -> list[_Row]:
    head, *lines = read_text(path, _LARGEST_BYTES).split("\n")
    if "\t" not in head:
        raise Trouble(f"{path} has no tabs in its first line. Name the columns there, tab apart.")
    # A quotation mark is text, unless a spreadsheet has put them round the columns' names too.
    cells = _unquoted if head.startswith('"') else _as_written
    columns = [column.lower() for column in cells(head)]
    if missing := [column for column in _COLUMNS[:5] if column not in columns]:
        raise Trouble(f"{path} has no {missing[0]} column. Add it to the first line.")
    for number, line in enumerate(lines, 2):
        if line.count("\t") != head.count("\t") and _OPEN_QUOTE.search(line):
            raise Trouble(f"{path}, line {number}: a cell holds a tab or a line break. Remove it.")
    rows = (cells(line) for line in lines)
    return [dict(zip(columns, row, strict=False)) for row in rows if any(row)]


def _as_written(line: str) -> list[str]:
    return [cell.strip() for cell in line.split("\t")]


def _unquoted(line: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([line], csv.excel_tab))]


def _write(path: Path, rows: list[_Row]) -> None:
    columns = list(dict.fromkeys(chain(_COLUMNS, *rows)))
    lines = [columns, *([row.get(column, "") for column in columns] for row in rows)]
    draft = path.with_name(f"{NAME}.partial")
    draft.write_text("".join("\t".join(line) + "\n" for line in lines), encoding="utf-8")
    draft.replace(path)
