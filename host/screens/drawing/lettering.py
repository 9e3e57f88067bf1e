"""Letters large enough to read from across a room, made of half blocks."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.text import Text

from grammars.text import unaccented
from host.screens.drawing.blocks import Block, Box, plain

Pixels = Sequence[str]  # rows of 0 and 1
LETTER_PIXELS = 5  # high

# Five rows to a letter, each an octal digit whose three bits are its pixels.
_GLYPHS = """
    25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 25552
    65644 25563 65655 34216 72222 55557 55552 55255 55222 71247 75557 26227 71747
    71717 55711 74717 74757 71111 75757 75717 00700 61202 20243 55000
"""
_FONT: dict[str, Pixels] = {
    letter: [f"{int(row):03b}" for row in glyph]
    for letter, glyph in zip('ABCDEFGHIJKLOPQRSTUVXYZ0123456789-?¿"', _GLYPHS.split(), strict=True)
} | {
    "M": ["10001", "11011", "10101", "10001", "10001"],
    "N": ["1001", "1101", "1011", "1001", "1001"],
    "W": ["10001", "10001", "10101", "11011", "10001"],
    ",": ["00", "00", "00", "01", "10"],
    # One pixel wide
    " ": "00000",
    ".": "00001",
    ":": "01010",
    "'": "11000",
    "!": "11101",
    "¡": "10111",
}
_HALVES = {("0", "0"): " ", ("1", "0"): "▀", ("0", "1"): "▄", ("1", "1"): "█"}


def large(text: str, box: Box, style: str = "") -> Block:
    """As large as fits, narrowed by half if need be. Otherwise it stays ordinary text."""
    pixels = _pixels(text)
    wide = box.width // len(pixels[0]) if pixels else 0
    high = min(2 * box.height // LETTER_PIXELS, 2 * wide)
    return drawn(pixels, min(wide, high), high, style) if high > 0 else plain(text, f"bold {style}")


def lettered(text: str, scale: int, style: str = "") -> Block:
    """What the font lacks stays ordinary text."""
    pixels = _pixels(text)
    return drawn(pixels, scale, scale, style) if pixels else plain(text, f"bold {style}")


def drawn(pixels: Pixels, wide: int, high: int, style: str = "") -> Block:
    """Each pixel is so many cells wide, and so many half cells high."""
    rows = [row for row in pixels for _ in range(high)]
    pairs = zip_longest(rows[::2], rows[1::2], fillvalue="0" * len(rows[0]))
    cells = (zip(upper, lower, strict=True) for upper, lower in pairs)
    return Block([Text("".join(_HALVES[cell] * wide for cell in row), style) for row in cells])


def _pixels(text: str) -> Pixels:
    glyphs = [_FONT.get(letter) or _FONT.get(unaccented(letter).upper(), []) for letter in text]
    return ["0".join(row) for row in zip(*glyphs, strict=False)]
