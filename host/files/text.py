"""Read a text file as people's editors really save it."""

import codecs
import unicodedata
from pathlib import Path

from host.trouble import Trouble

LARGEST_BYTES = 64 * 1024


def find_file(folder: Path, name: str) -> Path | None:
    """In any letter case, and with the .txt that Notepad adds."""
    try:
        files = sorted(folder.iterdir(), key=lambda path: path.name != name)
    except OSError:
        return None
    return next((path for path in files if path.name.lower() in (name, f"{name}.txt")), None)


def read_text(path: Path, largest_bytes: int = LARGEST_BYTES) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(largest_bytes + 1)
    except OSError as error:
        raise Trouble(f"Cannot read {path}: {error.strerror}. Check that it is a file.") from error
    if len(raw) > largest_bytes:
        raise Trouble(f"{path} is over {largest_bytes // 1024} KB. Shorten it.")
    try:
        text = raw.decode(_encoding(raw))
    except UnicodeDecodeError:
        text = raw.decode("cp1252", errors="replace")
    if "\0" in text:
        raise Trouble(f"{path} is not a text file. Save it as UTF-8.")
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # it comes with anything pasted from a page
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def _encoding(raw: bytes) -> str:
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    return "utf-16" if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
