"""Letters and cards large enough to read from across a table."""

from rich.panel import Panel
from rich.text import Text

from engine.cards import Card
from grammars.language import unaccented

CARD_WIDTH, CARD_HEIGHT = 18, 11
_SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠", None: " "}

# Five rows to a letter, each an octal digit whose three bits are its pixels.
_GLYPHS = """
    25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755
    57775 25552 65644 25563 65655 34216 72222 55557 55552 55775 55255 55222 71247
    75557 26227 71747 71717 55711 74717 74757 71111 75757 75717 02020 00000
"""
_FONT = dict(zip("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789: ", _GLYPHS.split(), strict=True))


def large(text: str, width: int) -> Text:
    """As large as fits. What the font lacks, or the width cannot hold, stays ordinary text."""
    letters = [letter if letter in _FONT else unaccented(letter).upper() for letter in text]
    scale = min((width + 2) // (4 * len(letters) or 1), 2)
    if not scale or not all(letter in _FONT for letter in letters):
        return Text(f"\n\n{text}\n\n", "bold", justify="center", overflow="ellipsis", no_wrap=True)
    rows = ("0".join(f"{int(_FONT[letter][row]):03b}" for letter in letters) for row in range(5))
    pixels = {ord("0"): " " * scale, ord("1"): "█" * scale}
    margin = " " * max((width - scale * (4 * len(letters) - 1)) // 2, 0)
    return Text("\n".join(margin + row.translate(pixels) for row in rows), no_wrap=True)


def large_card(card: Card) -> Panel:
    inside, suit = CARD_WIDTH - 2, _SUITS[card.suit]
    suits = Text(f" {suit * 3}".ljust(inside - 4) + f"{suit * 3} ")
    face = Text("\n\n").join([suits, large(card.rank, inside), suits])
    colour = "red3" if card.is_red else "black"
    return Panel(face, width=CARD_WIDTH, padding=0, style=f"{colour} on bright_white")
