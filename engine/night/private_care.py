"""Care that a player has set on their own phone, and that nobody else may learn of.

The night calls every drink, and keeps every tally, as if there were none. So no line and no answer
can give it away. A drink that it stops is only marked, and the phone says what to have instead.
Each phone has a tab of its own, so that none learns anything of another's care.
"""

from collections.abc import Collection
from dataclasses import replace

from engine.care import ROUNDING
from engine.events import Pour, Strip
from engine.moves import (
    ClothesOn,
    DrinksAgain,
    FeelSick,
    Lift,
    Limit,
    Move,
    NoAlcohol,
    Pass,
    UnderAge,
)
from engine.night.state import Night
from engine.phones import Due, Tab
from engine.players import Player
from engine.profiles import Kind, OptOut


def tab_of(night: Night, player: Player, phone: str) -> Tab:
    return night.ledger.tabs.get(player, {}).get(phone, Tab())


def set_by(night: Night, player: Player, phone: str) -> tuple[OptOut, ...]:
    return tuple(it for it in night.profile(player).private if it.phone == phone)


def still_owed(night: Night, player: Player, phone: str) -> tuple[Due, ...]:
    owed = night.deal.owed if night.deal else ()
    return tuple(due for due in tab_of(night, player, phone).last if due in owed)


def called(night: Night, due: Due) -> tuple[Night, Due]:
    """Put it on its player's tabs, and mark what stops it. It is on the tally already."""
    player, holder = due.player, night.phones.seats.get(due.player)
    phones = (holder.id if holder else None, *(it.phone for it in night.profile(player).private))
    stopped_by: tuple[OptOut, ...] = ()
    for phone in dict.fromkeys(filter(None, phones)):
        tab = tab_of(night, player, phone)
        tab = tab if tab.step == night.steps else replace(tab, last=(), step=night.steps)
        its = replace(due, stopped_by=_stopping(night, phone, due, tab))
        night = _with_tab(night, player, phone, tab.with_(its, _drinks(night, due)))
        stopped_by += its.stopped_by
    return night, replace(due, stopped_by=stopped_by)


def waived(night: Night, dues: Collection[Due]) -> Night:
    """Take off the tabs what has come off the tallies."""
    for player in {due.player for due in dues}:
        for phone, tab in night.ledger.tabs.get(player, {}).items():
            for due in (it for it in tab.last if it in dues):
                tab = tab.without(due, _drinks(night, due))
            night = _with_tab(night, player, phone, tab)
    return night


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
            drinks = min(drinks, int(night.care.limits.drinks_a_night))
            return _opting_out(night, player, phone, Kind.LIMIT, drinks)
        case FeelSick():
            return _opting_out(night, player, phone, Kind.LIMIT)
        case DrinksAgain():
            return _lifting(night, player, phone, Kind.NO_ALCOHOL, Kind.LIMIT)
        case Lift(kind):
            return _lifting(night, player, phone, kind)
        case Pass():
            return _passing(night, player, phone)
    return night


def _stopping(night: Night, phone: str, due: Due, tab: Tab) -> tuple[OptOut, ...]:
    """`tab` does not have it yet. A limit counts the whole night, and any that it carries on."""
    opt_outs = set_by(night, due.player, phone)
    if isinstance(due, Strip):
        return tuple(it for it in opt_outs if it.kind in (Kind.CLOTHES_ON, Kind.UNDER_AGE))
    with_this = night.care.tally(due.player, night.ledger.tallies).tonight - tab.spared
    return tuple(
        it
        for it in opt_outs
        if _drinks(night, due) and it.kind is not Kind.CLOTHES_ON
        if it.kind is not Kind.LIMIT or with_this > it.drinks + ROUNDING
    )


def _drinks(night: Night, due: Due) -> float:
    """The standard drinks that it has put on the tally."""
    if isinstance(due, Strip) or not due.served or due.served.pour is not Pour.ALCOHOL:
        return 0
    return night.care.limits.standard_drinks(due.served)


def _opting_out(night: Night, player: Player, phone: str, kind: Kind, drinks: int = 0) -> Night:
    """In place of any of that kind from the same phone. It holds for what has just been called."""
    night = _lifting(night, player, phone, kind)
    profile, tab = night.profile(player), tab_of(night, player, phone)
    opt_out = OptOut(night.new_id(player, phone, kind, len(profile.ended)), kind, drinks, phone)
    night = night.with_profile(player, replace(profile, private=(*profile.private, opt_out)))
    for due in (it for it in still_owed(night, player, phone) if not it.stopped_by):
        tab = tab.without(due, _drinks(night, due))
        its = replace(due, stopped_by=_stopping(night, phone, due, tab))
        tab = tab.with_(its, _drinks(night, due))
    return _with_tab(night, player, phone, tab)


def _lifting(night: Night, player: Player, phone: str, *kinds: str) -> Night:
    """What has been stopped stays stopped."""
    profile = night.profile(player)
    ended = [it.id for it in set_by(night, player, phone) if it.kind in kinds]
    private = tuple(it for it in profile.private if it.id not in ended)
    profile = replace(profile, private=private, ended=(*profile.ended, *ended))
    return night.with_profile(player, profile)


def _passing(night: Night, player: Player, phone: str) -> Night:
    tab = tab_of(night, player, phone)
    for due in still_owed(night, player, phone):
        tab = tab.without(due, drinks := _drinks(night, due))
        tab = replace(tab, spared=tab.spared + drinks)
    return _with_tab(night, player, phone, tab)


def _with_tab(night: Night, player: Player, phone: str, tab: Tab) -> Night:
    tabs = night.ledger.tabs
    tabs = {**tabs, player: {**tabs.get(player, {}), phone: tab}}
    return replace(night, ledger=replace(night.ledger, tabs=tabs))
