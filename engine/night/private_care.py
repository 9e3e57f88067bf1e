"""Care that a player has set on their own phone, and that nobody else may learn of.

The night calls every drink, and keeps every tally, as if there were none. So no line and no answer
can give it away. A drink that it stops is only marked, and the phone says what to have instead.
Each phone has its own count of what it has stopped, so that none learns of another's.
"""

from collections.abc import Mapping
from dataclasses import replace

from engine.care import ROUNDING
from engine.events import Drink, Pour, Strip
from engine.moves import ClothesOn, DrinksAgain, FeelSick, Lift, Limit, Move, NoAlcohol, UnderAge
from engine.night.state import Night
from engine.players import Player
from engine.profiles import Kind, OptOut, Tally

Due = Drink | Strip
Spared = Mapping[str, Tally]


def marked(night: Night, due: Due) -> tuple[Night, Due]:
    """With the opt-outs that stop it. A drink is on the called tally already."""
    opt_outs = night.profile(due.player).private
    if isinstance(due, Strip):
        kinds = (Kind.CLOTHES_ON, Kind.UNDER_AGE)
        return night, replace(due, stopped_by=tuple(it for it in opt_outs if it.kind in kinds))
    if not due.served or due.served.pour is not Pour.ALCOHOL:
        return night, due
    drinks, stopped_by = night.care.limits.standard_drinks(due.served), due.stopped_by
    called = night.care.tally(due.player, night.ledger.tallies).tonight
    for phone in dict.fromkeys(it.phone for it in opt_outs):
        key, spared = _key(due.player, phone), night.ledger.spared
        so_far, was_stopped = spared.get(key, Tally()), phone in _phones(due)
        with_this = called - so_far.tonight + drinks * was_stopped
        stopping = [it for it in opt_outs if it.phone == phone and _stops(it, with_this)]
        if stopping and not was_stopped:
            spared = {**spared, key: so_far.plus(drinks, night.now)}
            night = replace(night, ledger=replace(night.ledger, spared=spared))
        stopped_by = tuple(dict.fromkeys((*stopped_by, *stopping)))
    return night, replace(due, stopped_by=stopped_by)


def unspared(spared: Spared, waived: Due) -> Spared:
    """For when a drink comes off the called tally."""
    keys = (_key(waived.player, phone) for phone in _phones(waived))
    return {**spared, **{key: spared[key].without_last() for key in keys}}


def _phones(due: Due) -> set[str | None]:
    return {opt_out.phone for opt_out in due.stopped_by}


def _key(player: Player, phone: str | None) -> str:
    return f"{player}/{phone}"


def _stops(opt_out: OptOut, drinks: float) -> bool:
    if opt_out.kind is Kind.LIMIT:
        return drinks > opt_out.drinks + ROUNDING
    return opt_out.kind is not Kind.CLOTHES_ON


def had(night: Night, player: Player, phone: str) -> float:
    """The standard drinks of this night, less those that this phone has stopped."""
    spared = night.ledger.spared.get(_key(player, phone), Tally())
    return night.ledger.tallies.get(player, Tally()).tonight - spared.tonight


def set_by(night: Night, player: Player, phone: str) -> tuple[OptOut, ...]:
    return tuple(it for it in night.profile(player).private if it.phone == phone)


def take(night: Night, player: Player, phone: str, move: Move) -> Night:
    """Carry out a request about their care. A phone lifts only what it has set."""
    match move:
        case NoAlcohol():
            return _opting_out(night, player, phone, Kind.NO_ALCOHOL)
        case ClothesOn():
            return _opting_out(night, player, phone, Kind.CLOTHES_ON)
        case UnderAge():
            return _opting_out(night, player, phone, Kind.UNDER_AGE)
        case Limit(drinks=drinks):
            return _opting_out(night, player, phone, Kind.LIMIT, drinks)
        case FeelSick():
            return _opting_out(night, player, phone, Kind.LIMIT)
        case DrinksAgain():
            return _lifting(night, player, phone, Kind.NO_ALCOHOL, Kind.LIMIT)
        case Lift(kind):
            return _lifting(night, player, phone, kind)
    return night


def _opting_out(night: Night, player: Player, phone: str, kind: Kind, drinks: int = 0) -> Night:
    """In place of any of that kind from the same phone. It holds for what has just been called."""
    night = _lifting(night, player, phone, kind)
    profile = night.profile(player)
    id_ = night.new_id(player, phone, kind, len(profile.ended))
    private = (*profile.private, OptOut(id_, kind, drinks, phone))
    night = night.with_profile(player, replace(profile, private=private))
    if not (deal := night.deal):
        return night
    owed: list[Due] = []
    for due in deal.owed:
        if due.player == player:
            night, due = marked(night, due)
        owed.append(due)
    return night.dealing(replace(deal, owed=tuple(owed)))


def _lifting(night: Night, player: Player, phone: str, *kinds: str) -> Night:
    profile = night.profile(player)
    ended = [it.id for it in set_by(night, player, phone) if it.kind in kinds]
    private = tuple(it for it in profile.private if it.id not in ended)
    profile = replace(profile, private=private, ended=(*profile.ended, *ended))
    return night.with_profile(player, profile)
