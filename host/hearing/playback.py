"""Take recordings through the listening path, as fast as they will go."""

from collections.abc import Iterable, Iterator

from grammars.reading.grammar import Grammar
from host.heard import Heard
from host.hearing.listener import Listener
from host.hearing.recognisers.recogniser import Recogniser
from host.sound.samples import Samples, silence

_FLUSH_SECONDS = 1.0  # of silence, to settle whatever a recording ends on
_PIECE = 512  # so that a verdict comes as soon as it would live


def pieces(blocks: Iterable[Samples]) -> Iterator[Samples]:
    for block in blocks:
        yield from (block[at : at + _PIECE] for at in range(0, len(block), _PIECE))


def hear_all(
    blocks: Iterable[Samples], recogniser: Recogniser, grammar: Grammar
) -> Iterator[Heard]:
    """Every verdict on one recording, under a grammar that does not change."""
    listener = Listener(recogniser)
    for sound in (blocks, [silence(_FLUSH_SECONDS)]):
        for piece in pieces(sound):
            listener.feed(piece, grammar)
            yield from iter(listener.verdict, None)
