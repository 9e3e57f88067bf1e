"""A phone takes a seat, and the table asks how to join."""

from dataclasses import replace

from engine.events import JoinWanted
from engine.intents import Request, Unlisted
from engine.moves import Move, TakeSeat
from engine.night.dialogue import JustSeated
from engine.night.requests.registry import handles
from engine.night.state import Night, Step
from engine.phones import Phone
from engine.topics import Say


@handles(Unlisted.TAKE_SEAT)
def take_seat(night: Night, move: TakeSeat) -> Step:
    """It gives up any other seat, and any other phone is shut out of this one."""
    player = night.table.roster.find(move.name)
    if not player or player not in night.seats:
        return night, []
    others = {seat: its for seat, its in night.phones.seats.items() if its.id != move.phone}
    earlier = tuple(opt_out.id for opt_out in night.profile(player).opt_outs)
    phones = replace(night.phones, seats={**others, player: Phone(move.phone, earlier)})
    night = night.closing(night.dialogue.newest(JustSeated))  # the name was not misheard
    return replace(night, phones=phones), [Say.ON_A_PHONE(player)]


def changes_hands(night: Night, move: TakeSeat) -> bool:
    """Does another phone hold the seat, or this phone another seat?"""
    is_held = night.table.roster.find(move.name) in night.phones.seats
    return is_held or night.phones.holder_of(move.phone) is not None


@handles(Request.HOW_TO_JOIN, when=lambda night: night.phones.may_join)
def how_to_join(night: Night, move: Move) -> Step:
    return night, [JoinWanted()]
