"""Getting a newcomer's name right: seating them, asking again, a nickname, and a new name."""

from dataclasses import replace

from engine.intents import Answer, Request, Unlisted
from engine.moves import (
    AboutSeveral,
    AddPlayer,
    ClothesOn,
    ConfusableName,
    Limit,
    Name,
    NoAlcohol,
    Rename,
    UnderAge,
)
from engine.night.dialogue import JustRenamed, JustSeated, Nickname, WhatName, WhichPlayer, Wish
from engine.night.memory import recall
from engine.night.requests.registry import handles
from engine.night.requests.seats import come_back, seat, withdraw
from engine.night.state import MOST_SEATS, Night, Step
from engine.players import Player, known_as
from engine.profiles import Kind, OptOut, Profile
from engine.topics import Say

MISSES_BEFORE_A_NICKNAME = 2


@handles(Answer.NAME, Request.ADD_PLAYER)
def add_player(night: Night, move: Name | AddPlayer) -> Step:
    if move.name:
        return seat_by_name(night, move.name)
    if move == AddPlayer(back=True) and len(night.table.resting) == 1:
        return come_back(night, night.table.resting[0])
    return night.opening(WhatName()), []


def seat_by_name(night: Night, name: str, *, retried: bool = False) -> Step:
    roster, player = night.table.roster.meeting(known_as(name, night.absent_names))
    if player in night.table.resting:
        return come_back(night, player)
    if player in night.seats:
        return night, [Say.SEATED_ALREADY(player)]
    if len(night.seats) == MOST_SEATS:
        return night, [Say.TABLE_FULL()]
    night = replace(night, table=replace(night.table, roster=roster))
    # Several may be seated in one breath, and are taken back together.
    others = night.dialogue.newest(JustSeated)
    seated = JustSeated((*others.players, player) if others else (player,))
    night = night.closing(others).opening(seated)
    return seat(night if retried else with_no_misses(night), player)


def seat_in_place_of(night: Night, misheard: Player, name: str) -> Step:
    """Only what was said since the mishearing goes to the right name: the rest is its owner's."""
    if (meant := night.table.roster.find(name)) and meant in night.table.playing:
        return night, [Say.SEATED_ALREADY(meant)]
    profile = night.profile(misheard)
    night = withdraw(night.with_profile(misheard, profile.as_it_arrived()), misheard)
    night, events = seat_by_name(night, name, retried=True)
    meant = night.table.roster.meeting(name)[1]
    if wishes := night.dialogue.wishes:
        theirs = (replace(w, likely=meant) if w.likely == misheard else w for w in wishes)
        night = night.with_wishes(tuple(theirs))
    if profile.said_in_this_seat and (kept := Say.KEPT_WORD((meant,))) not in events:
        events.append(kept)
    return night.with_profile(
        meant, night.profile(meant).saying(*profile.said_in_this_seat)
    ), events


def disowned(night: Night, misheard: Player) -> Night:
    """Take back a seat under a wrong name. The host will ask who said what was said in it."""
    wishes = (
        Wish(each.id, _request_for(each)) for each in night.profile(misheard).said_in_this_seat
    )
    night = withdraw(night, misheard).with_wishes((*night.dialogue.wishes, *wishes))
    return night.holding_the_timer() if night.awaits_care else night


def _request_for(opt_out: OptOut) -> AboutSeveral:
    if opt_out.kind is Kind.LIMIT:
        return Limit(drinks=opt_out.drinks)
    kinds = {Kind.NO_ALCOHOL: NoAlcohol, Kind.CLOTHES_ON: ClothesOn, Kind.UNDER_AGE: UnderAge}
    return kinds[opt_out.kind]()


def missed(night: Night) -> Step:
    """A name was misheard, or not made out at all."""
    asked = (night.dialogue.newest(kind) for kind in (WhatName, JustSeated))
    night = with_another_miss(night.closing(*asked))
    if has_missed_too_often(night):
        return offer_a_nickname(night), [Say.MY_FAULT()]
    return night.opening(WhatName(again=True)), []


def with_another_miss(night: Night) -> Night:
    dialogue = replace(night.dialogue, name_misses=night.dialogue.name_misses + 1)
    return replace(night, dialogue=dialogue)


def with_no_misses(night: Night) -> Night:
    return replace(night, dialogue=replace(night.dialogue, name_misses=0))


def has_missed_too_often(night: Night) -> bool:
    return night.dialogue.name_misses >= MISSES_BEFORE_A_NICKNAME


def offer_a_nickname(night: Night) -> Night:
    spare = night.table.spare_nicknames
    night = night.closing(night.dialogue.newest(WhatName))
    return night.opening(Nickname(spare[0]) if spare else WhatName(again=True))


@handles(Unlisted.NAME_CLASH)
def name_clash(night: Night, move: ConfusableName) -> Step:
    """Someone who was to be renamed keeps the name that they have."""
    return night if move.renaming else offer_a_nickname(night), [Say.NAME_CLASH(move.name)]


@handles(Request.RENAME, when=lambda night: night.seats)
def rename(night: Night, move: Rename) -> Step:
    """What is on record under either name holds for them, since they may be either person."""
    if not (player := move.player):
        return night.opening(WhichPlayer(move)), []
    if night.table.roster.find(move.name) in set(night.seats) - {player}:
        return night, [Say.NAME_TAKEN(move.name)]
    old, profile = night.table.roster.name(player), night.profile(player)
    night = night.opening(JustRenamed(player, old, profile))
    night, events = _called(
        night, player, move.name, replace(profile, other_names=(*profile.other_names, old))
    )
    if profile.as_it_arrived().opt_outs and (kept := Say.KEPT_WORD((player,))) not in events:
        events.append(kept)
    return night, events


def undo_rename(night: Night, renamed: JustRenamed) -> Step:
    """What came with the new name goes with it. What has been said since stays."""
    now = night.profile(renamed.player)
    before = renamed.profile or now
    own = {opt_out.id for opt_out in before.opt_outs} | set(now.said_here)
    kept = tuple(opt_out for opt_out in now.opt_outs if opt_out.id in own)
    profile = replace(now, opt_outs=kept, other_names=before.other_names, carried=before.carried)
    return _called(night, renamed.player, renamed.old_name, profile)


def _called(night: Night, player: Player, name: str, profile: Profile) -> Step:
    said = Say.RENAMED(night.table.roster.name(player), player)
    table = replace(night.table, roster=night.table.roster.calling(player, name))
    night, kept = recall(replace(night, table=table).with_profile(player, profile))
    return night, [said, *kept]
