"""Read one pack: a list with a prompt on each line, or a sheet with a header."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from engine.prompts import MOST_SIPS, Prompt, PromptKind, Spice
from engine.timer import LEAST_SECONDS, MOST_SECONDS
from host.files.text import read_text
from host.packs import vocabulary
from host.packs.sheets import BadRow, Row, list_rows, saved_list_rows, sheet_rows
from host.trouble import Trouble, printable, quoted

LARGEST_BYTES = 2 * 1024 * 1024
LONGEST_TEXT = 300
SUFFIXES = (".txt", ".csv", ".tsv")
_IN_BRACES = re.compile(r"\{ *([\w #-]*[^\W\d_][\w #-]*?) *\}")  # anything else in braces is text
# What the accents of an old Mac's or DOS's file become, when it is read as Windows's.
_GARBLED = re.compile(r"[a-z][Ž‡‚¤¢¡][a-z]|(?<!\w)[À¨][A-Z][a-z]")  # noqa: RUF001
_WHOLE_NUMBER = re.compile(r"([0-9]{1,9})(?:[.,]0*)?")


@dataclass(frozen=True)
class Pack:
    path: Path
    rows: Mapping[int, Prompt]  # by number
    notes: tuple[str, ...] = ()  # on what was read otherwise than it was written

    def warnings(self) -> Iterator[str]:
        yield from self.notes
        for number, prompt in self.rows.items():
            if vocabulary.calls_a_drink(prompt):
                yield (
                    f"{self.path}, row {number}: the text seems to call a drink itself, which care "
                    "cannot count. Use the kind drink, and the sips column."
                )


def read_pack(path: Path) -> Pack:
    """Raises Trouble, naming the file, the row and the cause."""
    if path.suffix.lower() not in SUFFIXES:
        raise Trouble(f"{path} is no .txt, .csv or .tsv file.", "Save or export it as CSV.")
    text = read_text(path, LARGEST_BYTES)
    is_a_txt = path.suffix.lower() == ".txt"  # as which Excel saves "Unicode text"
    try:
        rows = sheet_rows(text, may_be_a_list=is_a_txt)
        if rows is None and not is_a_txt:
            remedy = "Put a header above the prompts, or save a plain list as .txt."
            raise BadRow(1, f"there is no text column. {remedy}")
    except BadRow as fault:
        raise fault.trouble(path) from fault
    return pack_of(path, rows or saved_list_rows(text), path.name)


def read_dares(path: Path) -> Pack:
    """It was plain text before it had placeholders, so an unknown one stays text."""
    rows = ((number, {**it, "kind": PromptKind.DARE}) for number, it in list_rows(read_text(path)))
    return pack_of(path, rows, path.name, strict=False)


def pack_of(path: Path, rows: Iterable[Row], name: str | None, *, strict: bool = True) -> Pack:
    prompts, notes = {}, []
    try:
        for number, cells in rows:
            if not (text := _text(cells.get("text", ""), number, strict=strict)):
                continue
            sips = _amount(cells, "sips", number)
            if sips and sips > MOST_SIPS:
                notes.append(f"{path}, row {number}: {sips} sips are served as {MOST_SIPS}.")
            prompts[number] = Prompt(
                text,
                PromptKind(_listed(cells, "kind", number) or vocabulary.kind_of(text)),
                Spice(_listed(cells, "spice", number) or Spice.MILD),
                _listed(cells, "language", number),
                1 if sips is None else min(sips, MOST_SIPS),
                _seconds(cells, number),
                name,
            )
    except BadRow as fault:
        raise fault.trouble(path) from fault
    if strict and not prompts:
        notes.append(f"{path} has no prompts.")
    return Pack(path, prompts, tuple(notes))


def _text(cell: str, number: int, *, strict: bool) -> str:
    text = " ".join((cell if cell.isprintable() else printable(cell)).split())
    if len(text) > LONGEST_TEXT:
        raise BadRow(number, f"it has {len(text)} characters. Keep a prompt to {LONGEST_TEXT}.")
    if strict and _GARBLED.search(text):
        raise BadRow(number, 'its accents are garbled. Save the file as "CSV UTF-8".')

    def respelt(found: re.Match[str]) -> str:
        known = vocabulary.placeholder(found[1])
        if strict and not known:
            remedy = "Use {player}, {player2} or {player3}."
            raise BadRow(number, f"unknown placeholder {quoted(found[0])}. {remedy}")
        return known or found[0]

    return _IN_BRACES.sub(respelt, text)


def _listed(cells: Mapping[str, str], column: str, number: int) -> str | None:
    cell = cells.get(column, "").strip()
    if not cell or (column == "language" and vocabulary.means_any(cell)):
        return None
    if not (value := vocabulary.value(column, cell)):
        raise BadRow(number, f"unknown {column} {quoted(cell)}. Use {vocabulary.choices(column)}.")
    return value


def _amount(cells: Mapping[str, str], column: str, number: int) -> int | None:
    if not (cell := cells.get(column, "").strip()):
        return None
    if not (whole := _WHOLE_NUMBER.fullmatch(cell)):
        raise BadRow(number, f"{column} takes a whole number, not {quoted(cell)}.")
    return int(whole[1])


def _seconds(cells: Mapping[str, str], number: int) -> int | None:
    """A sheet often has 0 where a column does not apply."""
    seconds = _amount(cells, "seconds", number)
    if seconds and not LEAST_SECONDS <= seconds <= MOST_SECONDS:
        raise BadRow(number, f"seconds takes {LEAST_SECONDS} to {MOST_SECONDS}, not {seconds}.")
    return seconds or None
