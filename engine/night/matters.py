"""Matters that concern a whole table: an emergency, an unclaimed wish, and a no to clothes.

Each has an id. Any night that seats one of the same company takes it on, for twelve hours or until
some night has settled it.
"""

from dataclasses import replace

from engine.events import Event
from engine.night.records import OtherNight
from engine.night.state import Emergency, Night, Step
from engine.players import name_key
from engine.topics import Say


def take_on_open_matters(night: Night) -> Step:
    events: list[Event] = []
    settled = _settled(night)
    for other in night.recent_nights:
        # What was said at an empty table may be about anyone.
        if not (_is_same_company(night, other) or (night.seats and not other.company)):
            continue
        night = _asking_after(night, other)
        known = settled | {wish.id for wish in night.dialogue.wishes}
        if new := [replace(wish, likely=None) for wish in other.wishes if wish.id not in known]:
            night = night.with_wishes((*night.dialogue.wishes, *new)).holding_the_timer()
        if night.care.clothes_in_play and other.no_to_clothes not in (None, *settled):
            night = replace(night, care=replace(night.care, clothes_in_play=False))
            events.append(Say.CLOTHES_ON())
    return night, events


def ask_after_any_emergency(night: Night) -> Night:
    """For a night that opens with nobody seated, and so cannot tell whose company it is."""
    for other in night.recent_nights:
        night = _asking_after(night, other)
    return night


def _asking_after(night: Night, other: OtherNight) -> Night:
    if not other.emergency or other.emergency in _settled(night) or night.in_emergency:
        return night
    return replace(night, halt=Emergency(other.emergency, earlier=True), timer=None)


def _settled(night: Night) -> set[str]:
    elsewhere = (id_ for other in night.memory.others.values() for id_ in other.settled)
    return {*night.memory.settled, *elsewhere}


def noting_what_is_settled(before: Night, after: Night) -> Night:
    """Record the matters that a command has closed, so that no other night opens them again."""
    closed = _open_in(before) - _open_in(after)
    if before.care.clothes_in_play is None and after.care.clothes_in_play and after.id == before.id:
        theirs = (other for other in after.recent_nights if _is_same_company(after, other))
        closed |= {other.no_to_clothes for other in theirs if other.no_to_clothes}
    if not closed:
        return after
    return replace(
        after, memory=replace(after.memory, settled=(*after.memory.settled, *sorted(closed)))
    )


def _open_in(night: Night) -> set[str]:
    emergency = [night.emergency.id] if night.emergency else []
    return {*emergency, *(wish.id for wish in night.dialogue.wishes)}


def _is_same_company(night: Night, other: OtherNight) -> bool:
    names = (
        *night.names,
        *(name for seat in night.seats for name in night.profile(seat).other_names),
    )
    return not other.company.isdisjoint(map(name_key, names))
