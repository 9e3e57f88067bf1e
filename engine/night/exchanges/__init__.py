"""The rules of the stack of open exchanges: which one a move answers, and when one lapses.

The records are in engine/night/dialogue.py, and a handler for each is in this folder.
"""

from dataclasses import replace
from typing import Any

from engine.commands import Command
from engine.events import Event
from engine.game import Turn
from engine.intents import Answer, Request
from engine.moves import AddPlayer, Intent, Move, Name, Trait
from engine.night import dialogue
from engine.night.consent import left_undone, pours_more
from engine.night.dialogue import Confirm, Exchange, Question
from engine.night.exchanges import caring, changing_back, confirming, seating
from engine.night.exchanges.handler import (
    Act,
    AfterthoughtHandler,
    QuestionHandler,
    Reply,
    is_an_aside,
)
from engine.night.phases import phase_of
from engine.night.state import Night, Paused, Step

MOST_TIMES_PUT = 2

_QUESTIONS: dict[type, QuestionHandler[Any]] = {
    dialogue.Confirm: confirming.Confirming(),
    dialogue.Offer: confirming.Offering(),
    dialogue.WhichOne: confirming.AskingWhichOne(),
    dialogue.WhichPlayer: confirming.AskingWhichPlayer(),
    dialogue.HowLong: confirming.AskingHowLong(),
    dialogue.WhatRule: confirming.AskingWhatRule(),
    dialogue.TimeTheDare: confirming.OfferingToTime(),
    dialogue.WhoAsked: caring.AskingWhoAsked(),
    dialogue.WhatName: seating.AskingWhatName(),
    dialogue.Nickname: seating.OfferingANickname(),
    dialogue.CarryOn: seating.OfferingToCarryOn(),
    dialogue.SameTable: seating.OfferingTheSameTable(),
}
_AFTERTHOUGHTS: dict[type, AfterthoughtHandler[Any]] = {
    dialogue.JustSeated: seating.Reseating(),
    dialogue.JustRenamed: seating.Renaming(),
    dialogue.JustChanged: changing_back.ChangingBack(),
    dialogue.ReadBack: caring.ReadingBack(),
    dialogue.ClothesAgreed: caring.AgreeingOnClothes(),
}


def turns(night: Night) -> list[Turn]:
    """The phase's turn, and then that of each of the night's `questions`."""
    stacked = [phase_of(night).turn(night)]
    for question in night.questions:
        stacked.append(_QUESTIONS[type(question)].turn(night, question, stacked[-1]))
    return stacked


def turn_behind(night: Night, stacked: list[Turn]) -> Turn:
    """What is still listened for behind the host's question.

    That is the phase's turn, unless a question holds play. A break can be ended even then.
    """
    held = [
        turn for each, turn in zip(night.questions, stacked[1:], strict=True) if each.holds_play
    ]
    if not held:
        return stacked[0]
    also = (*held[-1].also, *[Answer.RESUME] * isinstance(night.halt, Paused))
    moves = (move for move in held[-1].moves if move not in (Answer.YES, Answer.NO))
    return replace(held[-1], moves=tuple(moves), also=also)


def is_about_care(night: Night) -> bool:
    """Is the host's question about what somebody drinks or wears, or about their health?"""
    if not (question := night.question):
        return False
    subject = _QUESTIONS[type(question)].subject(question)
    return question.holds_play or any(move.intent.private for move in subject)


def unasked(night: Night) -> list[Intent]:
    """What would put right something just done."""
    return [intent for _, handler in _afterthoughts(night) for intent in handler.listens_for]


def answer(night: Night, command: Command) -> Reply | None:
    """The reply of the exchange that the command's first move answers, if there is one."""
    stacked, move = turns(night), command.move
    # What was not asked aloud gives way to what was.
    if command.correction or move.intent not in stacked[-1].intents:
        for done, afterthought in _afterthoughts(night):
            if afterthought.takes(night, done, command):
                night, lapsed = lapse(night.closing(done), move)
                return _after(lapsed, afterthought.answer(night, done, command))
    for question, turn in reversed([*zip(night.questions, stacked[1:], strict=True)]):
        handler, on_top = _QUESTIONS[type(question)], question is night.question
        if on_top and move is Request.CANCEL:
            return handler.cancel(night.closing(question), question)
        # A yes or a no belongs to the question that was heard last.
        reachable = on_top or (question.holds_play and move not in (Answer.YES, Answer.NO))
        if reachable and handler.takes(night, question, command, turn):
            night, lapsed = _answering(night, question, move)
            return _after(lapsed, handler.answer(night, question, command))
    return None


def lapse(night: Night, move: Move | None = None) -> Step:
    """Close the exchanges that a move passes by, or with no move, all that can be closed."""
    night, events = _without_afterthoughts(night, move), list[Event]()
    for question in night.dialogue.stack:
        if not isinstance(question, Question) or question.holds_play:
            continue
        subject = _QUESTIONS[type(question)].subject(question)
        if move and _supersedes(night, move, subject):
            night = night.closing(question)
        elif not move or not is_an_aside(move):
            night, said = give_up(night, question)
            events += said
    return night, events


def _supersedes(night: Night, move: Move, subject: tuple[Move, ...]) -> bool:
    """Has this move made the question pointless? A newer word of care beats one that pours more."""
    if Trait.CARE in move.intent.traits and any(pours_more(night, it) for it in subject):
        return True
    named_again = all(isinstance(it, Name | AddPlayer) for it in (move, *subject))
    return bool(subject) and (named_again or subject == (move,))


def put_the_question(night: Night) -> Step:
    """Count one more putting of the host's question, or give it up if it has been put enough.

    Those behind it go too, or a late yes to this one would answer them.
    """
    events: list[Event] = []
    stale = False
    while question := night.question:
        stale |= question.times_put >= MOST_TIMES_PUT
        if not stale or question.never_given_up or question.holds_play:
            put = replace(question, times_put=min(question.times_put + 1, MOST_TIMES_PUT))
            stack = tuple(put if each is question else each for each in night.dialogue.stack)
            return replace(night, dialogue=replace(night.dialogue, stack=stack)), events
        night, said = give_up(night, question)
        events += said
    return night, events


def give_up(night: Night, question: Question) -> Step:
    """Close a question unanswered. The table is told if it was about a seat, or a player's care."""
    subject = _QUESTIONS[type(question)].subject(question)
    told = any(
        move.intent.traits & (Trait.SEATS | Trait.CARE) or pours_more(night, move)
        for move in subject
    )
    return night.closing(question), [left_undone(night, subject)] if told else []


def _answering(night: Night, question: Question, move: Move) -> Step:
    """Close a question, and any above it that its answer has passed by."""
    above, events = night.questions[night.questions.index(question) + 1 :], list[Event]()
    for other in above:
        if not other.holds_play and not is_an_aside(move):
            night, said = give_up(night, other)
            events += said
    # The moves that a yes sets off have yet to be taken, and may put something right.
    night = night if isinstance(question, Confirm) else _without_afterthoughts(night, move)
    return night.closing(question), events


def _afterthoughts(night: Night) -> list[tuple[Exchange, AfterthoughtHandler[Any]]]:
    """The newest first."""
    stack = reversed(night.dialogue.stack)
    return [(done, _AFTERTHOUGHTS[type(done)]) for done in stack if not isinstance(done, Question)]


def _without_afterthoughts(night: Night, move: Move | None) -> Night:
    past = (
        d for d, handler in _afterthoughts(night) if not move or not handler.outlasts(night, move)
    )
    return night.closing(*past)


def _after(events: list[Event], reply: Reply) -> Reply:
    if isinstance(reply, Act):
        return replace(reply, events=(*events, *reply.events))
    return reply[0], events + reply[1]
