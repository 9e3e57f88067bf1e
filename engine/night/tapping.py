"""Take a phone's command, and keep a shout that came with it from being a second move."""

from dataclasses import replace

from engine.commands import Command
from engine.intents import Request
from engine.moves import AddPlayer, Move, TakeSeat, Trait
from engine.night import private_care
from engine.night.phone_rights import is_private, seat_of
from engine.night.state import Night
from engine.phones import Tap

TOGETHER_SECONDS = 1.0  # after a tap. Nobody can have heard the next question by then


def aloud(night: Night, command: Command) -> tuple[Move, ...]:
    """Those of its moves that the host answers in front of the table."""
    player, move = seat_of(night, command.phone), command.move
    if isinstance(move, TakeSeat):
        wanted = night.table.roster.find(move.name)
        if wanted not in night.seats:
            return AddPlayer(move.name), move
        return () if wanted == player else (move,)
    assert player
    back_in = AddPlayer(night.table.roster.name(player))
    moves = (move for move in command.moves if not is_private(night, player, move))
    return tuple(back_in if isinstance(move, AddPlayer) else move for move in moves)


def take_the_private_part(night: Night, command: Command) -> tuple[Night, Command | None]:
    """With what is left to be answered aloud. Words that were missed are never read out."""
    player, rest = seat_of(night, command.phone), aloud(night, command)
    if player and command.phone:
        for move in [it for it in command.moves if is_private(night, player, it)]:
            night = private_care.take(night, player, command.phone, move)
    if not rest:
        return night, None
    if not rest[0].intent.traits & (Trait.ASIDE | Trait.SEATS | Trait.URGENT):
        tap = Tap(command.at, rest[0].intent)
        night = replace(night, phones=replace(night.phones, last_tap=tap))
    return night, replace(command, moves=rest, speaker=player, missed="")


def less_the_tap(night: Night, command: Command) -> Command | None:
    """Leave out of some speech any answer to a prompt that a phone answered at the same moment."""
    tap = night.phones.last_tap
    if not tap or command.until is None or command.at > tap.at + TOGETHER_SECONDS:
        return command
    requests = (move for move in command.moves if isinstance(move.intent, Request))
    moves = tuple(it for it in requests if it.intent is not tap.intent or it.intent.spares)
    return replace(command, moves=moves) if moves else None
