"""One step of the night: decide what a command answers, and hand it to whoever deals with it."""

from dataclasses import replace

from engine.commands import Certainty, Command
from engine.events import Event
from engine.game import Style
from engine.intents import Answer, Signal, Trait, Value
from engine.news import News
from engine.night import clock, moves
from engine.night.dialogue import confirming
from engine.night.expect import Expectation, awaited, expectation
from engine.night.opening import carry_on, open_night
from engine.night.phases import conduct
from engine.night.requests import handle, names
from engine.night.state import Asleep, Night, Step
from engine.topics import Say


def step(night: Night, command: Command) -> Step:
    night = replace(night, now=max(night.now, command.until or command.at))
    if command.intent is Signal.QUIET:
        return clock.quiet(night), []
    if _is_a_breath_before_more(night, command):
        return replace(night, dialogue=replace(night.dialogue, hailed=True, quiet_since=None)), []
    if not (reply := _reply(night, command)):
        return night, []
    night, events = reply
    night = replace(night, dialogue=replace(night.dialogue, quiet_since=None))
    return night, [*events, *_closing_question(night, events)]


def _is_a_breath_before_more(night: Night, command: Command) -> bool:
    spoken_hail = command.intent is Signal.HAIL and command.until is not None
    return spoken_hail and not isinstance(night.phase, Asleep)


def _reply(night: Night, command: Command) -> Step | None:
    match command.intent:
        case Signal.OPEN:
            return open_night(night)
        case Signal.CARRY_ON:
            return carry_on(night)
        case Signal.TICK:
            return clock.tick(night)
        case Signal.WAIT:
            return night, []
        case Signal.DEVICE_BACK:
            return night, [Say.DEVICE_BACK()]
    if moves.is_heckle(night, command):
        return moves.heckled(night, command)
    dialogue = replace(night.dialogue, hailed=False, reminded=False)
    return _take_breath(replace(night, dialogue=dialogue), command)


def _closing_question(night: Night, events: list[Event]) -> list[News]:
    """Every reply ends with what the host is waiting for, unless it is busy counting."""
    counting = night.timer and night.timer.started and not night.halt
    a_count = any(isinstance(e, News) and e.topic in (Say.COUNT, Say.TIME_LEFT) for e in events)
    asking = night.dialogue.asked and not a_count
    return [] if counting and not asking else [awaited(night).question]


def _take_breath(night: Night, command: Command) -> Step:
    """Take all that was said in one breath."""
    expected, question = expectation(night), night.dialogue.question
    turn = expected.turn
    several = len({command.move, *command.more}) > 1
    if command.intent is Signal.WHICH_ONE or (several and turn.style is not Style.RUN):
        return moves.which_one(night, turn)
    if command.certainty is Certainty.UNSURE and not (question and question.about == command.move):
        return _ask_back(night, command)
    night, events = _take(night, command.making(command.move), expected)
    for move in command.more if turn.style is Style.RUN else ():
        expected = expectation(night)
        moved_on = night.dialogue.asked or expected.turn.player != turn.player
        if moved_on or move.intent not in expected.intents:
            break
        night, more = _take(night, command.making(move), expected)
        events += more
    return night, events


def _ask_back(night: Night, command: Command) -> Step:
    if Trait.NEVER_ASKED_BACK in command.intent.traits:
        return night, [Say.SAY_AGAIN()]
    if command.intent is Answer.NAME:
        return names.check_name(night, command)
    question = confirming(command, Say.DID_YOU_SAY(command.move))
    # A yes says what was called, not that an impossible call is meant.
    settled = replace(question.answers[Answer.YES], agreed=False, until=None)
    return night.asking(replace(question, answers={**question.answers, Answer.YES: settled})), []


def _take(night: Night, command: Command, expected: Expectation) -> Step:
    question, intent = night.dialogue.question, command.intent
    if intent is Signal.NOT_CAUGHT:
        naming = Answer.NAME in expected.turn.intents
        return names.wrong_name(night, command) if naming else (night, [Say.NOT_CAUGHT()])
    if intent is Signal.HAIL and intent not in expected.turn.intents:
        return night, [Say.LISTENING()]
    # What was not asked aloud gives way to what was.
    heeded = question and (question.ask or intent not in expected.turn.intents)
    if question and heeded and (answer := question.answered_by(command)):
        night = night.asking(None)
        return _take_breath(night, answer) if answer.more else _act(night, answer)
    if not _is_live(command, expected):
        return night, [Say.NOT_NOW()]
    if question and question.ask and not question.answers:
        command = replace(command, correction=False)  # it answers "which is it?"
    return _act(night if Trait.ASIDE in intent.traits else night.asking(None), command)


def _is_live(command: Command, expected: Expectation) -> bool:
    if command.intent is Signal.NAME_CLASH:
        return any(intent.takes is Value.NAME for intent in expected.intents)
    correction = command.correction and command.intent in expected.correctable
    return correction or command.intent in expected.intents


def _act(night: Night, command: Command) -> Step:
    if moves.corrects(night, command):
        return moves.correct(night, command)
    return conduct(night).answer(night, command) or handle(night, command)
