"""Asking who gets the sips that a player has to give away, and what an answer gives."""

from dataclasses import replace

from engine.game import Style, Turn, picks
from engine.games.bus.gifts import Gift, ToGive, one_each, shared, so_many_each
from engine.games.bus.topics import Tell
from engine.intents import Answer, Call
from engine.moves import Give, Move
from engine.news import News
from engine.players import Player, Players
from engine.topics import Say


def who_gets(to_give: ToGive, players: Players) -> Turn:
    """Holders with one sip each are asked together. One name settles the first."""
    giver, sips = _next(to_give)
    moves, givers = picks(_but(giver, players)), one_each(to_give)
    turn = Turn(Tell.GIVE(giver, sips), moves, giver, also=(Call.GIVE_SIPS,))
    # A name may follow an amount: "one for Ben, and the rest to Cy".
    for_several = replace(
        turn, style=Style.NAMES, then=(Answer.PICK_PLAYER,), sharers=givers or (giver,)
    )
    if givers[1:]:
        return replace(for_several, question=Tell.GIVE_ONE_EACH(givers))
    return turn if sips == 1 else replace(for_several, also=(Call.EVERYONE, Call.GIVE_SIPS))


def gifts_in(to_give: ToGive, players: Players, answer: Move) -> list[Gift]:
    """Nothing, if there are too few sips for it."""
    giver, _ = _next(to_give)
    drinkers = _but(giver, players) if answer is Call.EVERYONE else answer.named
    if isinstance(answer, Give):
        return so_many_each(to_give, drinkers, answer.sips)
    return shared(to_give, drinkers)


def refusal(to_give: ToGive, players: Players, answer: Move) -> News | None:
    if answer is not Call.EVERYONE and (not answer.named or answer == Give(answer.named, sips=0)):
        return Say.NO_SUCH_CHOICE()
    if not (gifts := gifts_in(to_give, players, answer)):
        return Tell.TOO_FEW_SIPS(*_next(to_give))
    is_open = all(gift.drinker in _but(gift.giver, players) for gift in gifts)
    return None if is_open else Say.PICK_ANOTHER()


def _next(to_give: ToGive) -> tuple[Player, int]:
    return next(iter(to_give.items()))


def _but(player: Player, players: Players) -> Players:
    return tuple(other for other in players if other != player)
