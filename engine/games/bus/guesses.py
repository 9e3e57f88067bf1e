"""The four questions of Ride the Bus, their answers, and when an answer is right."""

from dataclasses import dataclass
from enum import IntEnum

from engine.cards import Card, Pile, height
from engine.intents import Call
from engine.moves import Intent, Move, Trait, Valued


class Question(IntEnum):
    """By how many cards have been dealt before it."""

    COLOR = 0
    HIGHER_OR_LOWER = 1
    INSIDE_OR_OUTSIDE = 2
    SUIT = 3


@dataclass(frozen=True)
class Suit(Valued):
    suit: str


class Guess(Intent):
    RED = "red"
    BLACK = "black"
    INSIDE = "inside"
    OUTSIDE = "outside"
    SUIT = "suit", Trait.PLAIN, Suit


def is_right(call: Move, card: Card, before: Pile) -> bool:
    """Ace is high, and an equal rank is wrong."""
    drawn, held = height_of(card), [height_of(earlier) for earlier in before]
    match call:
        case Guess.RED | Guess.BLACK:
            return card.is_red == (call is Guess.RED)
        case Call.HIGHER:
            return drawn > held[0]
        case Call.LOWER:
            return drawn < held[0]
        case Guess.INSIDE:
            return min(held) < drawn < max(held)
        case Guess.OUTSIDE:
            return drawn < min(held) or drawn > max(held)
    return isinstance(call, Suit) and card.suit == call.suit


def height_of(card: Card) -> int:
    return height(card.rank, ace_high=True)
