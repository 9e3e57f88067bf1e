"""A phone takes a seat, and the table asks how to join."""

from dataclasses import replace

from engine.events import JoinWanted
from engine.intents import Request, Unlisted
from engine.moves import Move, TakeSeat
from engine.night.private_care import had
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
    seats = {**others, player: Phone(move.phone, had(night, player, move.phone))}
    return replace(night, phones=replace(night.phones, seats=seats)), [Say.ON_A_PHONE(player)]


def is_held(night: Night, move: TakeSeat) -> bool:
    player = night.table.roster.find(move.name)
    return player in night.phones.seats


@handles(Request.HOW_TO_JOIN, when=lambda night: night.phones.may_join)
def how_to_join(night: Night, move: Move) -> Step:
    return night, [JoinWanted()]
