"""One step of the night: decide what a command answers, and hand it to whoever deals with it."""

from dataclasses import replace

from engine.commands import Certainty, Command, Players
from engine.events import Event
from engine.game import Style
from engine.intents import Answer, Request, Signal, Trait, Value
from engine.news import News
from engine.night import clock, moves, suggesting  # noqa: F401 (it registers a handler)
from engine.night.dialogue import confirming
from engine.night.expect import Expectation, awaited, expectation
from engine.night.open_and_close import carry_on, open_night
from engine.night.phases import conduct
from engine.night.requests import care, handle, names
from engine.night.serving import after_the_timer
from engine.night.state import Night, Seating, Step
from engine.topics import Say


def step(night: Night, command: Command) -> Step:
    night = replace(night, now=max(night.now, command.until or command.at))
    if command.intent is Signal.QUIET:
        return clock.quiet(night), []
    if command.intent is Signal.HAIL and command.until is not None and not night.asleep:
        # They have stopped for breath, and there is more to come.
        return replace(night, dialogue=replace(night.dialogue, hailed=True, quiet_since=None)), []
    if not (reply := _reply(night, command)):
        return night, []
    night, events = _moving_on(*reply)
    night = replace(night, dialogue=replace(night.dialogue, quiet_since=None))
    return night, [*events, *_closing_question(night, events)]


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
    after, events = _take_breath(replace(night, dialogue=dialogue, steps=night.steps + 1), command)
    # "I'm Ana", "I'm driving", "no, I'm Hannah": while seating, an opt-out leaves the name open.
    name_stays_open = isinstance(after.phase, Seating) and Trait.CARE in command.intent.traits
    stays = name_stays_open and after.seats == night.seats
    return after if stays else _noting_newcomers(after, night.seats), events


def _moving_on(night: Night, events: list[Event]) -> Step:
    """Once nothing stands in the way: serve what was held back, and skip whoever is to be."""
    if isinstance(night.phase, Seating) and night.phase.unopened and not night.halt:
        night, opening = open_night(night)
        return night, events + opening
    if night.stands_still or night.timer or not night.deal:
        return night, events
    if night.deal.held:
        night, events = after_the_timer(night, *events)
    while not night.timer and (skipped := moves.skip_as_asked(night)):
        night, events = skipped[0], events + skipped[1]
    return night, events


def _closing_question(night: Night, events: list[Event]) -> list[News]:
    """Every reply ends with what the host is waiting for, unless it is busy counting."""
    counting = night.timer and night.timer.started and not night.stands_still
    calls = (Say.COUNT, Say.COUNTED_OUT, Say.TIME_LEFT)
    a_count = any(isinstance(event, News) and event.topic in calls for event in events)
    asking = night.dialogue.asked and not a_count
    return [] if counting and not asking else [awaited(night).question]


def _take_breath(night: Night, command: Command) -> Step:
    """Take all that was said in one breath."""
    expected, question = expectation(night), night.dialogue.question
    if command.intent is Signal.WHICH_ONE or not expected.allows(command.moves):
        return moves.which_one(night, expected.turn)
    if command.certainty is Certainty.UNSURE and not (question and question.about == command.move):
        return _ask_back(night, command)
    if not command.more or expected.is_about_several(command.moves):
        return _take_move(night, command, expected)
    if expected.turn.style is not Style.RUN:
        command = replace(command, more=tuple(dict.fromkeys(command.moves))[1:])
    return _take_one_by_one(night, command, expected)


def _take_one_by_one(night: Night, command: Command, expected: Expectation) -> Step:
    """Move after move, for as long as it stays the speaker's turn. An opt-out is never dropped."""
    seats, speaker = night.seats, expected.turn.player
    first, *rest = sorted(command.moves, key=lambda move: Trait.CARE in move.intent.traits)
    night, events = _take_move(night, command.making(first), expected)
    cut_short = False
    for move in rest:
        night = _noting_newcomers(night, seats)
        expected = expectation(night)
        cut_short |= bool(night.dialogue.asked) or expected.turn.player != speaker
        cut_short |= move.intent not in expected.intents
        if Trait.CARE in move.intent.traits:
            move = replace(move, value=move.value or night.dialogue.newcomer)
        elif cut_short:
            continue
        night, more = _take_move(night, command.making(move), expected)
        events += more
    return night, events


def _noting_newcomers(night: Night, seats_before: Players) -> Night:
    """Keep only those whom this breath has seated by name."""
    newcomers = tuple(seat for seat in night.dialogue.newcomers if seat not in seats_before)
    return replace(night, dialogue=replace(night.dialogue, newcomers=newcomers))


def _ask_back(night: Night, command: Command) -> Step:
    traits = command.intent.traits
    if Trait.NEVER_ASKED_BACK in traits:
        return night, [Say.SAY_AGAIN()]
    if Trait.URGENT in traits:
        return night.asking(confirming(command, Say.NEED_HELP())), []
    if command.intent is Answer.NAME:
        return names.check_name(night, command)
    question = confirming(command, Say.DID_YOU_SAY(command.move))
    # A yes says what was called, not that an impossible call is meant.
    settled = replace(question.answers[Answer.YES], agreed=False, until=None)
    return night.asking(replace(question, answers={**question.answers, Answer.YES: settled})), []


def _take_move(night: Night, command: Command, expected: Expectation) -> Step:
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
        one_command = not answer.more or expected.is_about_several(answer.moves)
        return _carry_out(night, answer) if one_command else _take_breath(night, answer)
    if intent is Request.CANCEL and night.dialogue.asked:
        return handle(night.asking(None), command)  # that question, and not one behind it
    if not _is_live(command, expected):
        return conduct(night).answer(night, Command(Signal.NOT_NOW)) or (night, [Say.NOT_NOW()])
    if question and question.ask and not question.answers:
        command = replace(command, correction=False)  # it answers "which is it?"
    stands = intent.traits & (Trait.ASIDE | Trait.CARE)
    return _carry_out(night if stands else night.asking(None), command)


def _is_live(command: Command, expected: Expectation) -> bool:
    if command.intent is Signal.NAME_CLASH:
        return any(intent.takes is Value.NAME for intent in expected.intents)
    correction = command.correction and command.intent in expected.correctable
    return correction or command.intent in expected.intents


def _carry_out(night: Night, command: Command) -> Step:
    if read_back := night.dialogue.read_back:
        night = replace(night, dialogue=replace(night.dialogue, read_back=None))
        if command.correction and command.intent is Answer.PICK_PLAYER:
            return care.meant_another(night, read_back, command.named)
    if moves.corrects(night, command):
        return moves.correct(night, command)
    return conduct(night).answer(night, command) or handle(night, command)
