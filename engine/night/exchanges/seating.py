"""Questions about who is at the table, and putting a name or a seat right."""

from dataclasses import replace

from engine.commands import Command
from engine.game import Turn
from engine.intents import Answer, Request
from engine.moves import AddPlayer, Move, Name, Trait
from engine.night.dialogue import CarryOn, JustRenamed, JustSeated, Nickname, SameTable, WhatName
from engine.night.exchanges.handler import (
    AfterthoughtHandler,
    QuestionHandler,
    Reply,
    yes_or_no,
)
from engine.night.open_and_close import carry_on, offer_last_table, seat_everyone
from engine.night.requests import names, seats
from engine.night.state import Night, Seating, Step
from engine.topics import Say


class AskingWhatName(QuestionHandler[WhatName]):
    def turn(self, night: Night, question: WhatName, behind: Turn) -> Turn:
        asked = Say.NAME_AGAIN() if question.again else Say.YOUR_NAME()
        return replace(yes_or_no(night, asked, behind), moves=(night.table.example_name,))

    def answer(self, night: Night, question: WhatName, command: Command) -> Reply:
        assert isinstance(command.move, Name)
        return names.seat_by_name(night, command.move.name, retried=True)

    def cancel(self, night: Night, question: WhatName) -> Step:
        return names.with_no_misses(night), [Say.OKAY()]

    def subject(self, question: WhatName) -> tuple[Move, ...]:
        return (AddPlayer(),)


class OfferingANickname(QuestionHandler[Nickname]):
    def turn(self, night: Night, question: Nickname, behind: Turn) -> Turn:
        return yes_or_no(night, Say.NICKNAME(question.name), behind)

    def answer(self, night: Night, question: Nickname, command: Command) -> Reply:
        if command.move is Answer.YES:
            return names.seat_by_name(night, question.name)
        nicknames = tuple(sorted(night.table.nicknames, key=lambda name: name == question.name))
        night = replace(night, table=replace(night.table, nicknames=nicknames))
        return names.offer_a_nickname(night), []

    def cancel(self, night: Night, question: Nickname) -> Step:
        return names.with_no_misses(night), [Say.OKAY()]

    def subject(self, question: Nickname) -> tuple[Move, ...]:
        return (Name(question.name),)


class OfferingToCarryOn(QuestionHandler[CarryOn]):
    def turn(self, night: Night, question: CarryOn, behind: Turn) -> Turn:
        earlier = night.phase.earlier if isinstance(night.phase, Seating) else None
        return yes_or_no(night, Say.OFFER_RESUME(earlier.names), behind) if earlier else behind

    def answer(self, night: Night, question: CarryOn, command: Command) -> Reply:
        return carry_on(night) if command.move is Answer.YES else (offer_last_table(night), [])


class OfferingTheSameTable(QuestionHandler[SameTable]):
    def turn(self, night: Night, question: SameTable, behind: Turn) -> Turn:
        return yes_or_no(night, Say.OFFER_TABLE(night.last_table), behind)

    def answer(self, night: Night, question: SameTable, command: Command) -> Reply:
        if command.move is Answer.NO:
            return night, [Say.OKAY()]
        return seat_everyone(night, night.last_table)


class Reseating(AfterthoughtHandler[JustSeated]):
    listens_for = (Answer.NO,)

    def takes(self, night: Night, done: JustSeated, command: Command) -> bool:
        match command.move:
            case Name() | AddPlayer(str()):
                return command.correction and len(done.players) == 1
            case Request.CANCEL:
                return not night.question
        return command.move in (Answer.NO, Request.UNDO)

    def answer(self, night: Night, done: JustSeated, command: Command) -> Reply:
        match command.move:
            case Name(name) | AddPlayer(str(name)):
                return names.seat_in_place_of(night, done.players[0], name)
            case Answer.NO:
                return names.missed(names.disowned(night, done.players[-1]))
        for player in done.players:
            night = seats.withdraw(night, player)
        return names.with_no_misses(night), [Say.UNSEATED(done.players)]

    def outlasts(self, night: Night, move: Move) -> bool:
        """As in "I'm Ana", "I'm driving", "no, I'm Hannah"."""
        return isinstance(night.phase, Seating) and Trait.CARE in move.intent.traits


class Renaming(AfterthoughtHandler[JustRenamed]):
    listens_for = (Request.UNDO,)

    def takes(self, night: Night, done: JustRenamed, command: Command) -> bool:
        cancels = command.move is Request.CANCEL and not night.question
        return cancels or command.move is Request.UNDO

    def answer(self, night: Night, done: JustRenamed, command: Command) -> Reply:
        return names.undo_rename(night, done)

    def outlasts(self, night: Night, move: Move) -> bool:
        """It is closed once a card is played or a seat changes: see `forget_renames`."""
        return True


def forget_renames(before: Night, after: Night) -> Night:
    """Once the game or the seats have changed, undo is for that and no longer for a rename."""
    if after.game is before.game and after.seats == before.seats:
        return after
    return after.closing(*(it for it in after.dialogue.stack if isinstance(it, JustRenamed)))
