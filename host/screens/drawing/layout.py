"""Lay out the rows of cards on a game's board, as large as they will go."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from host.screens.drawing.blocks import Block, Box, above, beside, plain
from host.screens.drawing.cards import card_face, card_width
from host.screens.drawing.lettering import lettered
from host.view import WordedRow

_LONGEST_LABEL = 22
_ROWS_FOR_LETTERING = 7  # cards this high get a large label
_COLUMN_GAP = 3


def laid_out(rows: Sequence[WordedRow], box: Box) -> Block | None:
    """None if they do not fit at one line each."""
    longest = max(len(row.cards) for row in rows)
    for height in reversed(range(1, box.height + 1, 2)):
        width = longest * (card_width(height) + 1)
        too_large = width > box.width or len(rows) * height > box.height * (box.width // width)
        if not too_large and box.holds(block := _columns(list(_groups(rows, height)), box, height)):
            return block
    return None


def _columns(groups: list[Block], box: Box, height: int) -> Block:
    gap = int(height > 3)
    columns: list[Block] = []
    for group in groups:
        if columns and columns[-1].height + gap + group.height <= box.height:
            group = above([columns.pop(), group], gap)
        columns.append(group)
    tallest = max(column.height for column in columns)
    from_the_top = (Block([*c.rows, *[Text()] * (tallest - c.height)]) for c in columns)
    return beside(from_the_top, _COLUMN_GAP)


def _groups(rows: Sequence[WordedRow], height: int) -> Iterator[Block]:
    """Centred rows stay together. Any other may begin a new column."""
    for centred, group in groupby(rows, lambda row: row.centred):
        together = list(group)
        cards = [beside(card_face(card, height) for card in row.cards) for row in together]
        if centred:
            widest = Box(max(block.width for block in cards), height)
            cards = [block.centred(widest) for block in cards]
        labelled = zip(_labels(together, height), cards, strict=True)
        blocks = [above(pair, centred=centred) if height > 3 else beside(pair) for pair in labelled]
        yield from [above(blocks, int(height > 3), centred=True)] if centred else blocks


def _labels(rows: Sequence[WordedRow], height: int) -> list[Block]:
    if height >= _ROWS_FOR_LETTERING:
        return [lettered(row.label, 1) for row in rows]
    width = min(max(cell_len(row.label) for row in rows), _LONGEST_LABEL)
    in_line = height <= 3  # with the cards, which should then begin under each other
    return [
        plain(set_cell_size(row.label, width) if in_line else row.label, "bold") for row in rows
    ]
