"""Opt-outs and tallies outlast a seat and a night: they hold for twelve hours after the last play.

Whoever sits down takes a copy of all that is on record under their name. A record is never moved
or changed by that, so a misheard name takes nothing away from its owner.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from engine.events import Event
from engine.night.matters import take_on_open_matters
from engine.night.records import Memory, OtherNight, ProfileCopy
from engine.night.state import Night, Step
from engine.players import Player, Players, name_key
from engine.profiles import Profile
from engine.topics import Say


def with_other_nights(night: Night, others: Iterable[tuple[Night, float]]) -> Night:
    """Take note of other nights, each given with the seconds since it was last played."""
    noted = {
        other.id: _noted(other, night.calendar_time - seconds_ago)
        for other, seconds_ago in others
        if other.id != night.id
    }
    return replace(night, memory=replace(night.memory, others={**night.memory.others, **noted}))


def with_last_night(night: Night, last: Night) -> Night:
    """Give a new night all that the one which has just closed knew."""
    return with_other_nights(replace(night, memory=Memory(others=last.memory.others)), [(last, 0)])


def merged_into(resumed: Night, tonight: Night) -> Step:
    """Give a night that is carried on all that tonight has learnt, or been told, so far."""
    memory = Memory(
        records=(*resumed.memory.records, *_records(tonight, tonight.care.profiles)),
        settled=(*resumed.memory.settled, *tonight.memory.settled),
        others={id_: other for id_, other in tonight.memory.others.items() if id_ != resumed.id},
    )
    wishes = {wish.id: wish for wish in (*resumed.dialogue.wishes, *tonight.dialogue.wishes)}
    if tonight.dialogue.wishes:
        resumed = resumed.with_wishes(tuple(wishes.values()))
    return recall(replace(resumed, memory=memory))


def recall_for_newcomers(night: Night, players: Players) -> Step:
    """Give those who have just been seated what is on record for them, and say so."""
    # A record is taken first, which stays behind if this turns out to be someone else.
    taken = list(_records(night, players))
    outdated = {(record.name, record.profile.id) for record in taken}
    kept = (r for r in night.memory.records if (r.name, r.profile.id) not in outdated)
    before = night = replace(night, memory=replace(night.memory, records=(*kept, *taken)))
    for player in players:
        night = night.with_profile(player, replace(night.profile(player), said_here=()))
    night, events = recall(night)
    counted = tuple(p for p in players if night.profile(p).carried != before.profile(p).carried)
    return night, [*events, Say.KEPT_TALLY(counted)] if counted else events


def recall(night: Night) -> Step:
    """Bring the table up to date with all that is on record. This only ever serves it less."""
    records, before = list(_on_record(night)), night
    for player in night.seats:
        night = night.with_profile(player, _recalled(night, player, records))
    spared = tuple(p for p in night.seats if _terms(night.profile(p)) != _terms(before.profile(p)))
    events: list[Event] = [Say.KEPT_WORD(spared)] if spared else []
    night, more = take_on_open_matters(night)
    return night, events + more


def _recalled(night: Night, player: Player, records: list[ProfileCopy]) -> Profile:
    profile, key = night.profile(player), name_key(night.table.roster.name(player))
    # Two who are seated together are two people, whatever they have been called.
    seated = set(map(name_key, night.names))
    names = {name_key(name): name for name in profile.other_names if name_key(name) not in seated}
    theirs = [record for record in records if not _names(record).keys().isdisjoint((key, *names))]
    # A word that ends an opt-out counts only under the name that the player then went by.
    ended = {id_ for r in theirs if name_key(r.name) == key for id_ in r.profile.ended}
    for record in theirs:
        names |= {other: name for other, name in _names(record).items() if other not in seated}
        opt_outs = (*record.profile.opt_outs, *record.profile.private)
        profile = profile.adding(each for each in opt_outs if each.id not in ended)
        profile = profile.carrying(record.profile.later_by(-night.opened_at).carried.items())
    return replace(profile, other_names=tuple(names.values()))


def _names(record: ProfileCopy) -> dict[str, str]:
    return {name_key(name): name for name in (record.name, *record.profile.other_names)}


def _terms(profile: Profile) -> object:
    return {opt_out.kind for opt_out in profile.opt_outs}, profile.limit


def _on_record(night: Night) -> Iterator[ProfileCopy]:
    yield from _records(night, (p for p in night.care.profiles if p not in night.seats))
    for record in night.memory.all_records:
        if record.last_played is None or night.is_recent(record.last_played):
            yield record


def _records(night: Night, players: Iterable[Player]) -> Iterator[ProfileCopy]:
    """Take a record of each of these about whom there is anything to remember."""
    for player in players:
        profile, served = night.profile(player), night.ledger.tallies.get(player)
        if served:
            profile = replace(profile, carried={**profile.carried, profile.id: served})
        if not profile.is_blank:
            yield ProfileCopy(night.table.roster.name(player), profile.later_by(night.opened_at))


def _noted(other: Night, last_played: float) -> OtherNight:
    shift = last_played - other.calendar_time
    records = tuple(
        ProfileCopy(
            record.name,
            record.profile.later_by(shift),
            last_played if record.last_played is None else record.last_played + shift,
        )
        for record in (*other.memory.records, *_records(other, other.care.profiles))
    )
    other_names = (name for profile in other.care.profiles.values() for name in profile.other_names)
    return OtherNight(
        last_played,
        frozenset(map(name_key, (*other.table.roster.names.values(), *other_names))),
        records,
        emergency=other.emergency.id if other.emergency else None,
        wishes=other.dialogue.wishes,
        no_to_clothes=f"{other.id}/clothes" if other.care.clothes_in_play is False else None,
        settled=other.memory.settled,
    )
