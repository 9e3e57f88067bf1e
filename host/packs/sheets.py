"""Cut a pack's text into numbered rows, however a spreadsheet or an editor has saved it."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from host.packs import vocabulary
from host.trouble import Trouble

Row = tuple[int, dict[str, str]]  # its number, and its cells by column
_DELIMITERS = "\t;,"
_ONE_COLUMN = "\x1f"  # no sheet holds it, so every row is one cell
_MOST_TITLE_ROWS = 20
_ALONE = 0, ["text"]  # a header of one column, on the first line
_QUOTED = re.compile(r'"((?:[^"]|"")*)"')


class BadRow(Exception):
    """The message is the cause and the remedy."""

    def __init__(self, number: int, message: str) -> None:
        super().__init__(message)
        self._number = number

    def trouble(self, path: Path) -> Trouble:
        return Trouble(f"{path}, row {self._number}: {self}")


def list_rows(text: str) -> Iterator[Row]:
    for number, line in enumerate(text.split("\n"), 1):
        if not line.lstrip().startswith("#"):
            yield number, {"text": line}


def saved_list_rows(text: str) -> Iterator[Row]:
    """Of a .txt, which a spreadsheet may have saved: it puts quotes round some lines."""
    for number, row in list_rows(text):
        line, *others = row["text"].strip().split("\t")
        if any(vocabulary.value("kind", cell) for cell in others):
            raise BadRow(number, "it has columns, but there is no text column. Add a header.")
        quoted = None if others else _QUOTED.fullmatch(line)
        yield number, {"text": quoted[1].replace('""', '"')} if quoted else row


def sheet_rows(text: str, *, may_be_a_list: bool = False) -> Iterator[Row] | None:
    """None if no row near the top is a header with a `text` column."""
    lines = filter(str.strip, text.split("\n", _MOST_TITLE_ROWS)[:_MOST_TITLE_ROWS])
    headers = [
        (delimiter, columns)
        for at, line in enumerate(lines)
        for delimiter in _DELIMITERS
        if "text" in (columns := _columns(line.split(delimiter)))
        # "Call, text or email?" is a prompt.
        if not may_be_a_list
        or (line[0] != "#" and (_known(columns) > 1 or (at, columns) == _ALONE))
    ]
    if not headers:
        return None
    delimiter, header = max(headers, key=lambda it: (_known(it[1]), len(it[1])))
    # With one column, nothing shows which mark the sheet would have quoted.
    return _below(header, _records(text, delimiter if header[1:] else _ONE_COLUMN))


def _known(columns: list[str | None]) -> int:
    return len({*filter(None, columns)})


def _columns(cells: list[str]) -> list[str | None]:
    return [vocabulary.column(cell) for cell in cells]


def _below(wanted: list[str | None], records: list[list[str]]) -> Iterator[Row]:
    """`wanted` is the header as it looked before its quotes were read."""
    fitting = (at for at, it in enumerate(records) if {*_columns(it)} >= {*wanted} - {None})
    if (at := next(fitting, None)) is None:
        raise BadRow(1, "there is no text column. Check the quotes above the header.")
    titles, header = records[at], _checked(_columns(records[at]), at + 1)
    rows = [(number, it) for number, it in enumerate(records, 1) if number > at + 1 and any(it)]
    for (number, cells), (_, following) in pairwise([*rows, (0, [])]):
        if any(map(str.strip, cells[len(header) :])):
            remedy = "Put quotes round a text that holds the mark between the columns."
            raise BadRow(number, f"it has more cells than the header. {remedy}")
        # A second table has the header again, and perhaps a title above that.
        if cells != titles and not (following == titles and header[1:] and not any(cells[1:])):
            yield number, {it: cell for it, cell in zip(header, cells, strict=False) if it}


def _checked(header: list[str | None], number: int) -> list[str | None]:
    if twice := next((it for it in header if it and header.count(it) > 1), None):
        raise BadRow(number, f"two columns are called {twice}. Rename one.")
    return header


def _records(text: str, delimiter: str) -> list[list[str]]:
    """Some programs write tabs, and quote nothing. Read with quotes, their rows run together."""
    records: list[list[str]] = []
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        records.extend(reader)
    except csv.Error as error:
        if delimiter in ";,":
            remedy = "Put quotes round the whole cell, and double any inside it."
            raise BadRow(len(records) + 1, f"a quote is out of place. {remedy}") from error
    else:
        if delimiter != "\t" or not any("\t" in it and "\n" in it for row in records for it in row):
            return records
    return [line.split(delimiter) for line in text.split("\n")]
