"""Opt-outs and tallies outlast a night: they hold for twelve hours after the last play."""

from collections.abc import Collection
from dataclasses import replace

from engine.commands import Player
from engine.events import Event
from engine.night.state import Night, Step
from engine.players import known_as, renamed
from engine.topics import Say

KEPT_SECONDS = 12 * 3600


def remembering(night: Night, earlier: Night, seconds_ago: float) -> Night:
    """A new night, with what is kept from one whose last play was so long before it opened."""
    shift = earlier.now + seconds_ago
    played = dict.fromkeys((*earlier.care.opted_out, *earlier.ledger.tallies), earlier.now)
    played |= earlier.care.last_played
    care = replace(
        earlier.care,
        limits=night.care.limits,
        light=night.care.light,
        clothes_in_play=None,
        last_played={player: at - shift for player, at in played.items()},
    )
    tallies = {player: tally.earlier_by(shift) for player, tally in earlier.ledger.tallies.items()}
    night = replace(night, care=care, ledger=replace(night.ledger, tallies=tallies))
    for player in played:
        if player not in night.seats and (seat := known_as(player, night.seats)) != player:
            night = renamed(night, player, seat)
    # A table that will not be asked about clothes keeps its last no.
    same_company = any(known_as(seat, earlier.seats) in earlier.seats for seat in night.seats)
    recent = seconds_ago < KEPT_SECONDS
    if recent and same_company and night.wanted and earlier.care.clothes_in_play is False:
        night = replace(night, care=replace(night.care, clothes_in_play=False))
    if recent and (same_company or not night.seats):
        unclaimed = tuple(replace(request, value=None) for request in earlier.dialogue.unclaimed)
        night = replace(night, dialogue=replace(night.dialogue, unclaimed=unclaimed))
    return _without_the_lapsed(night)


def welcome_back(night: Night) -> Step:
    """Say what is kept for those who have just sat down."""
    if not night.care.last_played:
        return night, []
    night = _without_the_lapsed(night)
    care = night.care
    back = [seat for seat in night.seats if seat in care.last_played]
    opted_out = tuple(player for player in back if player in care.opted_out)
    counted = tuple(player for player in back if player in night.ledger.tallies)
    events: list[Event] = [
        topic(players)
        for topic, players in ((Say.KEPT_WORD, opted_out), (Say.KEPT_TALLY, counted))
        if players
    ]
    away = {player: at for player, at in care.last_played.items() if player not in back}
    return replace(night, care=replace(care, last_played=away)), events


def _without_the_lapsed(night: Night) -> Night:
    played = night.care.last_played
    return _forgetting(night, [name for name in played if night.now - played[name] >= KEPT_SECONDS])


def _forgetting(night: Night, players: Collection[Player]) -> Night:
    care = night.care
    for player in players:
        care = care.drinking_again(player)
    care = replace(
        care,
        clothed=tuple(player for player in care.clothed if player not in players),
        last_played={name: at for name, at in care.last_played.items() if name not in players},
    )
    tallies = {name: tally for name, tally in night.ledger.tallies.items() if name not in players}
    return replace(night, care=care, ledger=replace(night.ledger, tallies=tallies))
