"""What is read from the sofa: the cards, who is up or the countdown, and the game's board."""

from collections.abc import Sequence
from functools import lru_cache

from engine.cards import Pile
from host.screens.drawing.blocks import Block, Box, above, beside, flowed, plain
from host.screens.drawing.cards import card_face, card_width
from host.screens.drawing.layout import laid_out
from host.screens.drawing.lettering import large, lettered
from host.trouble import printable
from host.view import TableView, WordedRow

_SMALLEST = Box(24, 5)  # in less than this, nothing is drawn large
_ROWS_FOR_NOTES = 24  # with fewer, the cards need them all
_BOARD_SHARE, _NOTES_SHARE = 0.65, 0.3

_laid_out = lru_cache(maxsize=4)(laid_out)  # a countdown changes nothing else


def stage(view: TableView, countdown: int | None, box: Box) -> Block:
    if view.cue and countdown is None:
        return _cue(view.cue, box)
    if view.cue:
        clock = _spotlight(view, (), countdown, Box(box.width, box.height // 4))
        return above(
            [_cue(view.cue, Box(box.width, box.height - clock.height)), clock], centred=True
        )
    rows = tuple(row for row in view.board if row.cards)
    cards = () if any(row.cards == view.cards for row in rows) else view.cards
    notes = _large_notes(view, box)
    rest = Box(box.width, box.height - notes.height)
    if rest.upright:
        room = Box(rest.width, int(rest.height * _BOARD_SHARE))
    else:
        room = Box(int(rest.width * _BOARD_SHARE), rest.height)
    if not rows:
        top = _spotlight(view, cards, countdown, rest)
    elif not (board := _laid_out(rows, room)):
        top = _cramped(_spotlight(view, cards, countdown, Box(box.width, 1)), rows, rest)
    elif rest.upright:
        spare = Box(rest.width, rest.height - board.height - 1)
        top = above([_spotlight(view, cards, countdown, spare), board], 1, centred=True)
    else:
        spare = Box(rest.width - board.width - 3, rest.height)
        top = beside([_spotlight(view, cards, countdown, spare).centred(spare), board], 2)
    return above([top.centred(rest), notes], centred=True)


@lru_cache(maxsize=4)
def _cue(cue: str, box: Box) -> Block:
    """It has the stage to itself, in the largest letters in which all of it fits."""
    for scale in range(box.height // 3, 0, -1):
        words = (lettered(word, scale, "yellow") for word in cue.split())
        if box.holds(block := above(flowed(words, box.width, 4 * scale), scale // 2, centred=True)):
            return block
    lines = flowed((plain(word, "bold yellow") for word in cue.split()), box.width, 1)
    return above(lines, centred=True)


def _spotlight(view: TableView, cards: Pile, countdown: int | None, box: Box) -> Block:
    """The cards, with the name or the countdown beside them, or below where that suits the box."""
    if countdown is None:
        words, style, share = printable(view.up or ("" if view.title else "Barkeep")), "cyan", 0.5
    else:
        minutes, seconds = divmod(countdown, 60)
        words, style, share = f"{minutes}:{seconds:02}" if minutes else str(seconds), "yellow", 0.8
    if box.width < _SMALLEST.width or box.height < _SMALLEST.height:
        return beside([*(card_face(card, 1) for card in cards), plain(words, f"bold {style}")], 2)
    if box.upright and cards:
        faces = _faces(cards, Box(box.width, box.height * 3 // 5))
        spare = Box(box.width, box.height - faces.height - 1)
        return above([faces, large(words, spare, style).centred(spare)], 1, centred=True)
    faces = _faces(cards, Box(box.width // 2 - 1, box.height))
    spare = Box(box.width - faces.width - 2, box.height)
    name = large(words, Box(spare.width, max(int(box.height * share), 3)), style)
    return beside([faces, name.centred(spare)]) if words else faces


def _faces(cards: Pile, box: Box) -> Block:
    heights = range(1, box.height + 1, 2)
    fitting = (h for h in heights if len(cards) * (card_width(h) + 1) - 1 <= box.width)
    height = max(fitting, default=1)
    return beside(card_face(card, height) for card in cards)


def _cramped(headline: Block, rows: Sequence[WordedRow], box: Box) -> Block:
    """Where the board will not fit, as much of it as will."""
    lines = (
        beside([plain(row.label), *(card_face(card, 1) for card in row.cards)]) for row in rows
    )
    return above([headline, *flowed(lines, box.width, 2)])


def _large_notes(view: TableView, box: Box) -> Block:
    """The board's words over again, as many and as large as there is room for."""
    if box.height < _ROWS_FOR_NOTES:
        return Block()
    return _lettered_notes(view.notes, Box(box.width, int(box.height * _NOTES_SHARE)))


@lru_cache(maxsize=4)
def _lettered_notes(notes: Sequence[str], box: Box) -> Block:
    scale = max(box.height // 14, 1)
    styles = ("", "green")  # by turns, so that one is told from the next
    blocks = (lettered(note, scale, styles[i % 2]) for i, note in enumerate(notes))
    lines = flowed((block for block in blocks if box.holds(block)), box.width, 8 * scale)
    while not box.holds(block := above([plain(" "), above(lines, 1, centred=True)], centred=True)):
        lines.pop()
    return block
