"""Finding out whose a request for care is, and putting right one that went to the wrong player."""

from dataclasses import replace

from engine.commands import Command
from engine.events import Event
from engine.game import Style, Turn, picks
from engine.intents import Answer, Request
from engine.moves import AboutSeveral, ClothesOn, DrinksAgain, Intent, Move, NoAlcohol, Pick
from engine.night.dialogue import ClothesAgreed, Confirm, ReadBack, WhoAsked, Wish
from engine.night.exchanges.handler import (
    Act,
    AfterthoughtHandler,
    QuestionHandler,
    Reply,
    is_an_aside,
)
from engine.night.requests.care import grant
from engine.night.state import Night, Seating, Step
from engine.players import Players
from engine.topics import Say


class AskingWhoAsked(QuestionHandler[WhoAsked]):
    """Only a wish that came straight after a lone name has an answer ready: if the table moves on
    to a game without naming anyone else, it is that newcomer's."""

    def turn(self, night: Night, question: WhoAsked, behind: Turn) -> Turn:
        wish, moves = question.wishes[0], picks(night.seats)
        if question.suggested:
            asked = Say.WAS_IT_THEM(question.suggested, wish.move)
            return Turn(asked, (Answer.YES, Answer.NO, *moves), behind.player, Style.NAMES)
        also: tuple[Intent, ...] = ()
        if isinstance(night.phase, Seating) and not night.halt:
            also = (Answer.NAME,)
            if all(wish.likely in night.seats for wish in question.wishes):
                moves, also = (*moves, Answer.SEATING_DONE), (*also, Request.PLAY_GAME)
        return Turn(Say.WHO_SAID(wish.move), moves, behind.player, Style.NAMES, also=also)

    def takes(self, night: Night, question: WhoAsked, command: Command, turn: Turn) -> bool:
        move = command.move
        same_wish = move.intent is question.wishes[0].move.intent and bool(move.named)
        moves_on = move.intent is Request.PLAY_GAME and move.intent in turn.also
        return move.intent in turn.intents or moves_on or (same_wish and not command.moves[1:])

    def answer(self, night: Night, question: WhoAsked, command: Command) -> Reply:
        wishes, asking_still = question.wishes, night.with_wishes(question.wishes)
        match move := command.move:
            case Pick(players):
                return _claim(night, wishes, players)
            case Answer.YES:
                return _claim(night, wishes, question.suggested)
            case Answer.NO:
                return asking_still, []
        if isinstance(move, AboutSeveral):
            # The same wish for a named player may be the answer, or a second person's.
            night, read_back = grant(night, move)
            return night.opening(WhoAsked(wishes, move.named)), read_back
        events: list[Event] = []
        for wish in wishes:
            night, read_back = grant(night, wish.move.about([wish.likely] if wish.likely else []))
            events += read_back
        return Act(night, replace(command, moves=(move,)), events=tuple(events))

    def cancel(self, night: Night, question: WhoAsked) -> Step:
        return night.with_wishes(question.wishes[1:]), [Say.OKAY()]


def _claim(night: Night, wishes: tuple[Wish, ...], players: Players) -> Step:
    """Two who said the same thing may own up to it together."""
    move = wishes[0].move
    alike = [wish for wish in wishes if wish.move == move]
    rest = tuple(wish for wish in wishes if all(wish is not it for it in alike[: len(players)]))
    night, events = grant(night, move.about(players))
    asked_twice: list[Event] = [Say.ASKED_TWICE()] if alike[len(players) :] else []
    return night.with_wishes(rest), events + asked_twice


class ReadingBack(AfterthoughtHandler[ReadBack]):
    def takes(self, night: Night, done: ReadBack, command: Command) -> bool:
        suggesting = isinstance(night.question, WhoAsked) and night.question.suggested
        return command.correction and isinstance(command.move, Pick) and not suggesting

    def answer(self, night: Night, done: ReadBack, command: Command) -> Reply:
        """As in "no, I said Ana". Whoever was named by mistake keeps it, until a yes."""
        meant = command.move.named
        night, events = grant(night, done.move.about(meant))
        match done.move:
            case NoAlcohol((mistaken,)) if mistaken not in meant and mistaken in night.seats:
                if not (night.question or night.halt):
                    night = night.opening(Confirm((DrinksAgain(mistaken),)))
        return night, events


class AgreeingOnClothes(AfterthoughtHandler[ClothesAgreed]):
    listens_for = (Answer.NO,)

    def answer(self, night: Night, done: ClothesAgreed, command: Command) -> Reply:
        return grant(night, ClothesOn())

    def outlasts(self, night: Night, move: Move) -> bool:
        return is_an_aside(move)
