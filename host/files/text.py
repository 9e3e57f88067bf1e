"""Read a text file as people's editors really save it."""

import math
import unicodedata
from pathlib import Path

from host.trouble import Trouble

LARGEST_BYTES = 64 * 1024
_ENCODINGS = ["utf_32", "utf_16", "utf_8", "cp1252"]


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
        size = f"{largest_bytes >> 20} MB" if largest_bytes >> 20 else f"{largest_bytes >> 10} KB"
        raise Trouble(f"{path} is over {size}. Shorten it.")
    text = _decoded(raw)
    if "\0" in text:
        raise Trouble(f"{path} is not a text file. Save it as UTF-8.")
    text = text.replace("\N{NO-BREAK SPACE}", " ")  # it comes with anything pasted from a page
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def _decoded(raw: bytes) -> str:
    from charset_normalizer import from_bytes  # late, since most tables have no files

    # Its guesses suit prose, and would take a short UTF-8 file with symbols for Windows's.
    # So nothing is too odd to be text, and of the encodings that fit, the first is taken.
    fits = from_bytes(raw, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    first = min(fits, key=lambda fit: _ENCODINGS.index(fit.encoding), default=None)
    return str(first or raw.decode("cp1252", errors="replace"))  # it leaves five bytes undefined
