"""Cards, and a deck that shuffles the same way for the same seed."""

import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("C", "D", "H", "S")


@dataclass(frozen=True)
class Card:
    rank: str
    suit: str | None = None  # players seldom say the suit of a real card

    @staticmethod
    @cache
    def parse(code: str) -> "Card":
        """Read "10D", or "10" when the suit is unknown."""
        rank, suit = (code[:-1], code[-1]) if code.endswith(SUITS) else (code, None)
        if rank not in RANKS:
            raise ValueError(f"{code!r} is not a card")
        return Card(rank, suit)

    @property
    def is_red(self) -> bool:
        return self.suit in ("D", "H")

    def __str__(self) -> str:
        return self.rank + (self.suit or "")


Pile = tuple[Card, ...]

DECK: Pile = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)


def height(rank: str, *, ace_high: bool = False) -> int:
    return 14 if ace_high and rank == "A" else RANKS.index(rank) + 1


def shuffled(cards: Iterable[Card], seed: str) -> Pile:
    pile = list(cards)
    random.Random(seed).shuffle(pile)
    return tuple(pile)


def ranks_gone(seen: Iterable[Card]) -> tuple[str, ...]:
    """The ranks of which all four have been seen."""
    counts = Counter(card.rank for card in seen)
    return tuple(rank for rank in RANKS if counts[rank] >= len(SUITS))
