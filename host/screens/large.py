"""Letters and cards large enough to read from across a table."""

from rich.panel import Panel
from rich.text import Text

from engine.cards import Card
from grammars.text import unaccented

CARD_WIDTH, CARD_HEIGHT = 18, 11
_SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠", None: " "}

# Five rows to a letter, each an octal digit whose three bits are its pixels.
_GLYPHS = """
    25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 25552
    65644 25563 65655 34216 72222 55557 55552 55255 55222 71247 75557 26227 71747
    71717 55711 74717 74757 71111 75757 75717 02020 00000
"""
_FONT = {
    letter: [f"{int(row):03b}" for row in glyph]
    for letter, glyph in zip("ABCDEFGHIJKLOPQRSTUVXYZ0123456789: ", _GLYPHS.split(), strict=True)
} | {
    "M": ["10001", "11011", "10101", "10001", "10001"],
    "N": ["1001", "1101", "1011", "1001", "1001"],
    "W": ["10001", "10001", "10101", "11011", "10001"],
}


def large(text: str, width: int) -> Text:
    """As large as fits. What the font lacks, or the width cannot hold, stays ordinary text."""
    glyphs = [_FONT.get(letter) or _FONT.get(unaccented(letter).upper(), []) for letter in text]
    rows = ["0".join(row) for row in zip(*glyphs, strict=False)]
    scale = min(width // len(rows[0]), 2) if rows else 0
    if not scale:
        return Text(f"\n\n{text}\n\n", "bold", justify="center", overflow="ellipsis", no_wrap=True)
    pixels = {ord("0"): " " * scale, ord("1"): "█" * scale}
    margin = " " * ((width - scale * len(rows[0])) // 2)
    return Text("\n".join(margin + row.translate(pixels) for row in rows), no_wrap=True)


def large_card(card: Card) -> Panel:
    inside, suit = CARD_WIDTH - 2, _SUITS[card.suit]
    suits = Text(f" {suit * 3}".ljust(inside - 4) + f"{suit * 3} ")
    face = Text("\n\n").join([suits, large(card.rank, inside), suits])
    colour = "red3" if card.is_red else "black"
    return Panel(face, width=CARD_WIDTH, padding=0, style=f"{colour} on bright_white")
