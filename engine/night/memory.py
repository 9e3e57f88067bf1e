"""Opt-outs and tallies outlast a seat and a night: they hold for twelve hours after the last play.

Whoever sits down takes a copy of all that is on record under their name. A record is never moved
or changed by that, so a misheard name takes nothing away from its owner.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from engine.commands import Player, Players
from engine.events import Event
from engine.night.records import Memory, Record, Summary
from engine.night.state import Emergency, Night, Step
from engine.players import name_key
from engine.profiles import Profile
from engine.topics import Say

KEPT_SECONDS = 12 * 3600


def knowing_of(night: Night, others: Iterable[tuple[Night, float]]) -> Night:
    """With the news of other nights, each given with the seconds since it was last played."""
    summaries = {
        other.id: _summary(other, night.calendar_time - seconds_ago)
        for other, seconds_ago in others
        if other.id != night.id
    }
    memory = replace(night.memory, others={**night.memory.others, **summaries})
    return replace(night, memory=memory)


def following(night: Night, last: Night) -> Night:
    """A night that opens as another closes, and knows all that it knew."""
    return knowing_of(replace(night, memory=Memory(others=last.memory.others)), [(last, 0)])


def sitting_down(night: Night, players: Players) -> Step:
    """Give those who have just been seated what is on record for them, and say so."""
    # The record stays behind if this turns out to be someone else, who is then renamed.
    returning = [record for player in players for record in _record(night, player)]
    replaced = {(record.name, record.profile.id) for record in returning}
    others = (r for r in night.memory.records if (r.name, r.profile.id) not in replaced)
    before = replace(night, memory=replace(night.memory, records=(*others, *returning)))
    night, events = recall(before)
    for player in players:
        profile = night.profile(player)
        night = night.with_profile(player, replace(profile, brought=len(profile.opt_outs)))
    counted = tuple(p for p in players if night.profile(p).carried != before.profile(p).carried)
    return night, [*events, Say.KEPT_TALLY(counted)] if counted else events


def recall(night: Night) -> Step:
    """Bring everyone seated up to date with the records. This only ever serves them less."""
    records, before = list(_on_record(night)), night
    for player in night.seats:
        night = night.with_profile(player, _recalled(night, player, records))
    spared = tuple(p for p in night.seats if _terms(night.profile(p)) != _terms(before.profile(p)))
    events: list[Event] = [Say.KEPT_WORD(spared)] if spared else []
    return night, events


def take_over(night: Night) -> Night:
    """Take on what this company left open in other nights: an emergency, or a "Who?"."""
    others = [other for other in night.memory.others.values() if _is_kept(night, other.last_played)]
    taken = {*night.memory.taken_over, *(step for other in others for step in other.taken_over)}
    seated = set(map(name_key, night.seats))
    for other in others:
        same_company = not seated.isdisjoint(map(name_key, other.names))
        if other.step_id in taken or (seated and other.names and not same_company):
            continue
        after = night
        # A table that will not be asked about clothes keeps its last no.
        if other.clothes_stay_on and same_company and night.wanted:
            after = replace(after, care=replace(after.care, clothes_in_play=False))
        for request in other.unclaimed:
            dialogue = after.dialogue.with_unclaimed(replace(request, value=None), ask=False)
            after = replace(after, dialogue=dialogue)
        if other.in_emergency:
            after = replace(after, halt=Emergency(earlier=True))
        if after is not night or same_company:
            steps = (*after.memory.taken_over, other.step_id)
            night = replace(after, memory=replace(after.memory, taken_over=steps))
    return night


def joined(resumed: Night, tonight: Night) -> Step:
    """The night that is carried on, with all that tonight has learnt or been told so far."""
    memory = replace(
        resumed.memory,
        records=(*resumed.memory.records, *_records(tonight, tonight.care.profiles)),
        taken_over=(*resumed.memory.taken_over, *tonight.memory.taken_over, tonight.step_id),
        others={id_: other for id_, other in tonight.memory.others.items() if id_ != resumed.id},
    )
    return recall(replace(resumed, memory=memory))


def _recalled(night: Night, player: Player, records: list[Record]) -> Profile:
    profile, key = night.profile(player), name_key(player)
    # Two who are seated together are two people, whatever they have been called.
    seated = set(map(name_key, night.seats))
    names = {name_key(name): name for name in profile.other_names if name_key(name) not in seated}
    theirs = [record for record in records if not _names(record).keys().isdisjoint((key, *names))]
    # A word that ends an opt-out counts only under the name that the player then went by.
    ended = {id_ for r in theirs if name_key(r.name) == key for id_ in r.profile.ended}
    for record in theirs:
        names |= {other: name for other, name in _names(record).items() if other not in seated}
        profile = profile.adding(each for each in record.profile.opt_outs if each.id not in ended)
        profile = profile.carrying(record.profile.later_by(-night.opened_at).carried.items())
    return replace(profile, other_names=tuple(names.values()))


def _names(record: Record) -> dict[str, str]:
    return {name_key(name): name for name in (record.name, *record.profile.other_names)}


def _terms(profile: Profile) -> object:
    return {opt_out.kind for opt_out in profile.opt_outs}, profile.limit


def _on_record(night: Night) -> Iterator[Record]:
    yield from _records(night, (p for p in night.care.profiles if p not in night.seats))
    for record in night.memory.all_records:
        if record.last_played is None or _is_kept(night, record.last_played):
            yield record


def _is_kept(night: Night, last_played: float) -> bool:
    return night.calendar_time - last_played < KEPT_SECONDS


def _records(night: Night, players: Iterable[Player]) -> Iterator[Record]:
    return (record for player in players for record in _record(night, player))


def _record(night: Night, player: Player) -> list[Record]:
    """None at all if there is nothing to remember."""
    profile, served = night.profile(player), night.ledger.tallies.get(player)
    if served:
        profile = replace(profile, carried={**profile.carried, profile.id: served})
    return [] if profile.is_blank else [Record(player, profile.later_by(night.opened_at))]


def _summary(other: Night, last_played: float) -> Summary:
    shift = last_played - other.calendar_time
    records = tuple(
        Record(
            record.name,
            record.profile.later_by(shift),
            last_played if record.last_played is None else record.last_played + shift,
        )
        for record in (*other.memory.records, *_records(other, other.care.profiles))
    )
    return Summary(
        other.step_id,
        last_played,
        other.seats,
        records,
        other.memory.taken_over,
        other.dialogue.unclaimed,
        other.in_emergency,
        clothes_stay_on=other.care.clothes_in_play is False,
    )
