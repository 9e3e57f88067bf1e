"""The list that goes with a folder of recordings: tab-separated, with no quoting."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass, fields
from pathlib import Path

from host.files.text import read_text
from host.trouble import Trouble

NAME = "manifest.tsv"
_LARGEST_BYTES = 16 << 20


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
    head, *rows = read_text(folder / NAME, _LARGEST_BYTES).split("\n")
    columns = [column.strip().lower() for column in head.split("\t")]
    if missing := [column for column in _COLUMNS[:5] if column not in columns]:
        raise Trouble(f"{folder / NAME} has no {missing[0]} column. Add it to the first line.")
    tables = (dict(zip(columns, row.split("\t"), strict=False)) for row in rows if row.strip())
    return [Clip(*(table.get(column, "").strip() for column in _COLUMNS)) for table in tables]


def write_manifest(folder: Path, clips: Iterable[Clip]) -> None:
    rows = [_COLUMNS, *map(astuple, clips)]
    draft = folder / f"{NAME}.partial"
    draft.write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")
    draft.replace(folder / NAME)
