"""Where the 52 cards lie in a round of Spit. The top of a pile is its first card."""

from dataclasses import dataclass, replace
from typing import Self

from engine.cards import RANKS, Card, Pile, height, shuffled

ROW_SIZES = (1, 2, 3, 4, 5)
ROW_CARDS = sum(ROW_SIZES)


@dataclass(frozen=True)
class Side:
    row: tuple[Pile, ...]
    hand: Pile

    @classmethod
    def deal(cls, cards: Pile) -> Self:
        piles = (cards[sum(ROW_SIZES[:i]) :][:size] for i, size in enumerate(ROW_SIZES))
        return cls(tuple(pile for pile in piles if pile), cards[ROW_CARDS:])

    @property
    def tops(self) -> Pile:
        return tuple(pile[0] for pile in self.row)

    @property
    def cards(self) -> Pile:
        return sum(self.row, self.hand)

    def without(self, card: Card) -> Self:
        """Take a top card. An emptied pile is refilled from the deepest one."""
        row = [pile[1:] if pile[0] == card else pile for pile in self.row]
        deepest = max(row, key=len)
        if () in row and len(deepest) > 1:
            row[row.index(deepest)], row[row.index(())] = deepest[1:], deepest[:1]
        return replace(self, row=tuple(pile for pile in row if pile))


@dataclass(frozen=True)
class Piles:
    sides: tuple[Side, ...]
    middle: tuple[Pile, ...]  # the spit piles: two, or one in the deciding round
    wrap: bool  # king and ace are neighbours

    @classmethod
    def deal(cls, stocks: tuple[Pile, ...], *, wrap: bool) -> Self:
        sides = tuple(Side.deal(stock) for stock in stocks)
        return cls(sides, tuple(() for side in sides if side.hand), wrap)

    @property
    def tops(self) -> Pile:
        return tuple(pile[0] for pile in self.middle if pile)

    @property
    def face_up(self) -> Pile:
        return sum((side.tops for side in self.sides), self.tops)

    @property
    def cards(self) -> Pile:
        return sum((*self.middle, *(side.cards for side in self.sides)), ())

    def playable(self, seat: int, onto: Pile | None = None) -> Pile:
        targets = onto or self.tops
        return tuple(c for c in self.sides[seat].tops if any(self._fits(c, t) for t in targets))

    def is_dead(self) -> bool:
        """No flip will ever help: every card that could be played on is buried in a row."""
        loose = sum((*self.middle, *(side.hand for side in self.sides)), ())
        return not any(self.playable(seat, loose) for seat in (0, 1))

    def play(self, seat: int, card: Card) -> Self:
        middle = list(self.middle)
        index = next(i for i, pile in enumerate(middle) if pile and self._fits(card, pile[0]))
        middle[index] = (card, *middle[index])
        sides = list(self.sides)
        sides[seat] = sides[seat].without(card)
        return replace(self, sides=tuple(sides), middle=tuple(middle))

    def flip(self, seed: str) -> Self:
        """Whoever has a hand spits a card. If nobody has, the middle becomes the hands."""
        hands, middle = [side.hand for side in self.sides], list(self.middle)
        if not any(hands):
            loose = shuffled(sum(middle, ()), seed)
            if len(middle) == 2:
                hands = [loose[: len(middle[0])], loose[len(middle[0]) :]]
            else:
                hands[max((0, 1), key=lambda seat: len(self.sides[seat].cards))] = loose
            middle = [() for _ in middle]
        for seat, hand in enumerate(hands):
            middle[seat % len(middle)] = hand[:1] + middle[seat % len(middle)]
        sides = (replace(side, hand=hand[1:]) for side, hand in zip(self.sides, hands, strict=True))
        return replace(self, sides=tuple(sides), middle=tuple(middle))

    def gather(self, quickest: int) -> tuple[Pile, ...]:
        """Each side's cards after the slam: the quickest takes the smaller pile."""
        smaller, larger = sorted((*self.middle, ())[:2], key=len)
        return tuple(
            side.cards + (smaller if seat == quickest else larger)
            for seat, side in enumerate(self.sides)
        )

    def _fits(self, card: Card, top: Card) -> bool:
        gap = abs(height(card.rank) - height(top.rank))
        return gap == 1 or (self.wrap and gap == len(RANKS) - 1)
