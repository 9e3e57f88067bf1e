"""The host takes names."""

from engine.commands import Command
from engine.game import Style, Turn
from engine.intents import Answer
from engine.moves import HeadCount, Intent, Trait
from engine.night.dealing import start
from engine.night.open_and_close import seat_everyone
from engine.night.state import FEWEST_SEATS, Choosing, Night, Seating, Step
from engine.topics import Say


def turn(night: Night) -> Turn:
    name = night.table.example_name
    if len(night.table.playing) >= FEWEST_SEATS:
        return Turn(Say.ANYONE_ELSE(), (Answer.SEATING_DONE, name), style=Style.RUN)
    question = Say.NEXT_NAME() if night.seats else Say.WHO_IS_PLAYING()
    moves = (name,) if night.seats else (name, HeadCount(3))
    return Turn(question, moves, style=Style.RUN, also=(Answer.SEATING_DONE,))


def answer(night: Night, command: Command) -> Step | None:
    seating, table = night.phase, night.table
    assert isinstance(seating, Seating)
    match command.move:
        case Answer.SEATING_DONE if len(table.playing) < FEWEST_SEATS:
            return night, [Say.NEED_TWO()]
        case Answer.SEATING_DONE:
            return start(night, Choosing(seating.wanted))
        case HeadCount(count) if not FEWEST_SEATS <= count <= len(table.nicknames):
            return night, [Say.OUT_OF_RANGE(FEWEST_SEATS, len(table.nicknames))]
        case HeadCount(count):
            night, events = seat_everyone(night, table.nicknames[:count])
            return night, [Say.NICKNAMED(night.seats), *events]
    return None


def admits(request: Intent) -> bool:
    return Trait.WHILE_SEATING in request.traits
