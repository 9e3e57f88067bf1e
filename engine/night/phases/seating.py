"""The host takes names."""

from engine.commands import Command, Move
from engine.game import Style, Turn, each
from engine.intents import Answer, Intent, Signal, Trait
from engine.night.dealing import start
from engine.night.open_and_close import carry_on, offer_last_table, seat_everyone
from engine.night.state import FEWEST_SEATS, Choosing, Night, Seating, Step
from engine.topics import Say


def turn(night: Night) -> Turn:
    names = each(Answer.NAME, night.table.spare_nicknames[:1])
    if len(night.table.playing) >= FEWEST_SEATS:
        return Turn(Say.ANYONE_ELSE(), (Move(Answer.SEATING_DONE), *names), style=Style.RUN)
    question = Say.NEXT_NAME() if night.seats else Say.WHO_IS_PLAYING()
    head_count = () if night.seats else (Move(Answer.HEAD_COUNT, "3"),)
    return Turn(question, names + head_count, style=Style.RUN, also=(Answer.SEATING_DONE,))


def answer(night: Night, command: Command) -> Step | None:
    seating, table = night.phase, night.table
    assert isinstance(seating, Seating)
    match command.intent:
        case Answer.SEATING_DONE if len(table.playing) < FEWEST_SEATS:
            return night, [Say.NEED_TWO()]
        case Answer.SEATING_DONE:
            return start(night, Choosing(seating.wanted))
        case Answer.HEAD_COUNT:
            count, most = int(command.value or 0), len(table.nicknames)
            if not FEWEST_SEATS <= count <= most:
                return night, [Say.OUT_OF_RANGE(FEWEST_SEATS, most)]
            seats = table.nicknames[:count]
            night, events = seat_everyone(night, seats)
            return night, [Say.NICKNAMED(seats), *events]
        case Signal.SAME_TABLE:
            return seat_everyone(night, seating.last_table)
        case Signal.CARRY_ON:
            return carry_on(night)
        case Signal.AFRESH:
            return offer_last_table(night), []
    return None


def admits(request: Intent) -> bool:
    return Trait.WHILE_SEATING in request.traits
