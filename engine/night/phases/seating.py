"""The host takes names."""

from dataclasses import replace

from engine.commands import Command, Move
from engine.game import Style, Turn, each
from engine.intents import Answer, Request, Signal, Trait
from engine.night.dealing import start
from engine.night.opening import carry_on, offer_last_table
from engine.night.state import FEWEST_SEATS, Choosing, Night, Seating, Step
from engine.topics import Say


def turn(night: Night) -> Turn:
    names = each(Answer.NAME, night.table.spare_nicknames[:1])
    if len(night.seats) >= FEWEST_SEATS:
        return Turn(Say.ANYONE_ELSE(), (Move(Answer.SEATING_DONE), *names), style=Style.RUN)
    if night.seats:
        return Turn(Say.NEXT_NAME(), names, style=Style.RUN)
    return Turn(Say.WHO_IS_PLAYING(), (*names, Move(Answer.HEAD_COUNT, "3")), style=Style.RUN)


def answer(night: Night, command: Command) -> Step | None:
    seating, table, choosing = night.phase, night.table, Choosing(night.wanted)
    assert isinstance(seating, Seating)
    match command.intent:
        case Answer.SEATING_DONE:
            return start(night, choosing)
        case Answer.HEAD_COUNT:
            seats = table.nicknames[: int(str(command.value))]
            night, events = start(replace(night, table=replace(table, seats=seats)), choosing)
            return night, [Say.NICKNAMED(seats), *events]
        case Signal.SAME_TABLE:
            table = replace(table, seats=seating.last_table)
            return start(replace(night, table=table), choosing)
        case Signal.CARRY_ON:
            return carry_on(night)
        case Signal.AFRESH:
            return offer_last_table(night), []
    return None


def admits(request: Request) -> bool:
    return Trait.WHILE_SEATING in request.traits
