"""A playing card of any height, from one row up."""

from functools import lru_cache

from rich.text import Text

from engine.cards import Card
from host.screens.drawing.blocks import Block, Box, above, beside, plain
from host.screens.drawing.lettering import drawn, large

_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠", None: ""}
_PIPS = {
    "C": "0011100 0011100 1101011 1111111 1101011 0001000 0011100",
    "D": "0001000 0011100 0111110 1111111 0111110 0011100 0001000",
    "H": "0110110 1111111 1111111 1111111 0111110 0011100 0001000",
    "S": "0001000 0011100 0111110 1111111 1111111 0001000 0011100",
}
_ROWS_FOR_SIGNS, _ROWS_FOR_PIPS = 9, 19  # a smaller card has its suit on its edge


def card_width(height: int) -> int:
    return {1: 3, 3: 5, 5: 9}.get(height, height * 18 // 11)


@lru_cache(maxsize=128)
def card_face(card: Card | None, height: int) -> Block:
    """None is a card that lies face down."""
    width = card_width(height)
    if not card:
        return Block([Text("░" * width, "blue")] * height)
    style = f"{'red3' if card.is_red else 'black'} on bright_white"
    sign = _SIGNS[card.suit]
    if height == 1:
        return plain(f"{card.rank + sign:>{width}}", style)
    inside = Box(width - 2, height - 2)
    edge = (sign if 3 < height < _ROWS_FOR_SIGNS else "").center(inside.width, "─")
    face = (f"│{row.plain}│" for row in _face(card, inside).centred(inside).rows)
    return Block([Text(row, style) for row in (f"╭{edge}╮", *face, f"╰{edge}╯")])


def _face(card: Card, inside: Box) -> Block:
    height, sign = inside.height + 2, _SIGNS[card.suit]
    if height == 3:
        return plain(card.rank + sign)
    if height < _ROWS_FOR_SIGNS or not card.suit:
        return large(card.rank, Box(inside.width, max(3, height // 2)))
    if height < _ROWS_FOR_PIPS:
        suit = plain(sign * 3)
    else:
        scale = max(height // 17, 1)
        suit = drawn(_PIPS[card.suit].split(), scale, scale)
    corners = beside([suit, suit], gap=inside.width - 2 * suit.width - 2)
    middle = Box(inside.width, inside.height - 2 * suit.height)
    rank = large(card.rank, Box(middle.width - 2, min(middle.height, (height + 1) // 2)))
    return above([corners, rank.centred(middle), corners], centred=True)
