"""The moves that a seat can make with a tap, each under the key by which its phone names it."""

from engine.cards import RANKS
from engine.game import Turn
from engine.intents import Answer, Call, Request
from engine.moves import (
    AddPlayer,
    ClothesOn,
    Lift,
    Limit,
    Move,
    NoAlcohol,
    Pass,
    Rank,
    SitOut,
    Valued,
)
from engine.night import Night
from engine.players import Roster
from engine.profiles import Kind
from grammars.meaning import meanings_of

_MOST_BUTTONS = 8  # of one intent, unless they are players or cards


def answers(turn: Turn | None, roster: Roster) -> dict[str, Move]:
    """To a seat's turn, if it has one. Those that the host has not offered come last."""
    moves = (*_offered(turn), *(it for it in turn.also if not it.record)) if turn else ()
    return {next(meanings_of(move, roster)).spelt: move for move in moves}


def own_requests(night: Night) -> dict[str, Move]:
    """What a seat may ask for at any time."""
    limits = range(int(night.care.limits.drinks_a_night) + 1)
    return {
        "pass": Pass(),
        "sit_out": SitOut(),
        "back_in": AddPlayer(back=True),
        Kind.NO_ALCOHOL: NoAlcohol(),
        Kind.CLOTHES_ON: ClothesOn(),
        **{f"{Kind.LIMIT} {drinks}": Limit(drinks=drinks) for drinks in limits},
        **{f"lift {kind}": Lift(kind) for kind in Kind},
    }


def _offered(turn: Turn) -> list[Move]:
    """Each thing once. A rank is quicker to tap than a card, and a card than a long list."""
    if turn.puzzle:  # to list the cards that go would give the game away
        return [*map(Rank, RANKS), *(it for it in turn.moves if not isinstance(it, Valued))]
    intents = [move.intent for move in turn.moves]
    left_out = {it for it in intents if intents.count(it) > _MOST_BUTTONS}
    left_out -= {Answer.PICK_PLAYER, Call.RANK, Call.CARD}
    left_out |= {Call.CARD} if Call.RANK in intents else set()
    left_out |= {Answer.YES} if Request.AGAIN in intents else set()
    return [move for move in turn.moves if move.intent not in left_out]
