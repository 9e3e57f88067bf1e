"""Rectangles of styled text, which know their size and can be set beside or above each other."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from rich.text import Text


@dataclass(frozen=True)
class Box:
    width: int  # in a terminal's cells, which are about twice as high as wide
    height: int

    @property
    def upright(self) -> bool:
        return 8 * self.height > 3 * self.width

    def holds(self, block: "Block") -> bool:
        return block.width <= self.width and block.height <= self.height


@dataclass(frozen=True)
class Block:
    rows: Sequence[Text] = ()

    @cached_property
    def width(self) -> int:
        return max((row.cell_len for row in self.rows), default=0)

    @property
    def height(self) -> int:
        return len(self.rows)

    def centred(self, box: Box) -> "Block":
        """Exactly as large as the box: padded all round, or cut at the right and the foot."""
        left, top = max(box.width - self.width, 0) // 2, max(box.height - self.height, 0) // 2
        rows = [Text()] * top + [*self.rows] + [Text()] * box.height
        fitted = [Text.assemble(" " * left, row) for row in rows[: box.height]]
        for row in fitted:
            row.truncate(box.width, overflow="ellipsis", pad=True)
        return Block(fitted)


def plain(text: str, style: str = "") -> Block:
    return Block([Text(text, style)] if text else [])


def beside(blocks: Iterable[Block], gap: int = 1) -> Block:
    blocks = [block for block in blocks if block.rows]
    height = max((block.height for block in blocks), default=0)
    columns = (block.centred(Box(block.width, height)).rows for block in blocks)
    return Block([Text(" " * gap).join(row) for row in zip(*columns, strict=True)])


def above(blocks: Iterable[Block], gap: int = 0, *, centred: bool = False) -> Block:
    blocks = [block for block in blocks if block.rows]
    width = max((block.width for block in blocks), default=0)
    rows: list[Text] = []
    for block in blocks:
        rows += [Text()] * gap
        rows += (block.centred(Box(width, block.height)) if centred else block).rows
    return Block(rows[gap:])


def flowed(blocks: Iterable[Block], width: int, gap: int) -> list[Block]:
    """As many to a line as the width takes."""
    lines: list[Block] = []
    for block in blocks:
        if lines and lines[-1].width + gap + block.width <= width:
            block = beside([lines.pop(), block], gap)
        lines.append(block)
    return lines
