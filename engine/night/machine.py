"""One step of the night: take what is given, move on, and end with what the host is waiting for."""

from dataclasses import replace

from engine.commands import Command, Failure, Input, Signal
from engine.events import Cued, Event
from engine.intents import Unlisted
from engine.news import News
from engine.night import breath, clock, exchanges, inbox, phone_rights, tapping, turns
from engine.night.exchanges.seating import forget_renames
from engine.night.expect import answerer, awaited
from engine.night.matters import noting_what_is_settled
from engine.night.open_and_close import carry_on, open_night
from engine.night.prompting import toned_down
from engine.night.serving import after_the_timer
from engine.night.state import Night, Seating, Step
from engine.topics import Say

_COUNTS = (Say.COUNT, Say.COUNTED_OUT, Say.TIME_LEFT)


def step(night: Night, given: Input) -> Step:
    """No events means that the host says nothing."""
    if given is Signal.QUIET:
        return clock.quiet(night), []
    if isinstance(given, Signal):
        return _ending(*_signalled(night, given))
    if given is Failure.NOT_MADE_OUT:
        return _pardon(night)
    if isinstance(given, Failure):
        return _ending(*breath.refuse(_spoken_to(night), given))
    if not inbox.is_well_formed(night, given):
        return _ending(night, [Say.NOT_CAUGHT()])
    if given.phone is None:
        aloud = tapping.less_the_tap(night, given)
    elif phone_rights.refusal(night, given):
        return night, []
    else:
        night, aloud = tapping.take_the_private_part(night, given)
    if not aloud:
        return night, []
    night, command = inbox.admitted(night, aloud)
    return _commanded(replace(night, now=max(night.now, command.until or command.at)), command)


def _signalled(night: Night, signal: Signal) -> Step:
    match signal:
        case Signal.OPEN:
            return open_night(night)
        case Signal.CARRY_ON:
            return carry_on(night)
        case Signal.TICK:
            return clock.tick(night)
        case Signal.DEVICE_BACK:
            return night, [Say.DEVICE_BACK()]
    return night, []


def _commanded(night: Night, command: Command) -> Step:
    if command.move is Unlisted.HAIL and command.until is not None and not night.asleep:
        # They have stopped for breath, and there is more to come.
        return replace(night, dialogue=replace(night.dialogue, hailed=True, quiet_since=None)), []
    if turns.is_heckle(night, command):
        reply = turns.heckled(night, command)
        return _ending(*reply) if reply else (night, [])
    after, events = breath.take(_spoken_to(night), command)
    return _ending(noting_what_is_settled(night, forget_renames(night, after)), events)


def _pardon(night: Night) -> Step:
    """Ask a player for their call again. Any other question is put once more."""
    if night.question or not (player := awaited(night).player):
        return _ending(night, [Say.SAY_AGAIN()])
    return replace(night, dialogue=replace(night.dialogue, quiet_since=None)), [Say.PARDON(player)]


def _spoken_to(night: Night) -> Night:
    dialogue = replace(night.dialogue, hailed=False, reminded=False)
    return replace(night, dialogue=dialogue, steps=night.steps + 1)


def _ending(night: Night, events: list[Event]) -> Step:
    """Every reply ends with what the host is waiting for, unless it is busy counting."""
    night, events = _moving_on(night, events)
    night = replace(night, dialogue=replace(night.dialogue, quiet_since=None))
    a_count = any(isinstance(event, News) and event.topic in _COUNTS for event in events)
    if night.question and not a_count:
        night, given_up = exchanges.put_the_question(night)
        events = [*events, *given_up]
    counting = night.timer and night.timer.started and not night.stands_still
    if counting and (a_count or not night.question):
        return night, events
    turn = awaited(night)
    if exchanges.is_about_care(night):  # whoever it is about must understand it
        return night, [*events, turn.question.said_to_everyone()]
    return night, [
        *events,
        *_cue_again(night, events),
        turn.question.said_to(answerer(night, turn)),
    ]


def _cue_again(night: Night, events: list[Event]) -> list[Event]:
    """An open prompt is read again when the table comes back to it, but not after a mishearing."""
    if not (cue := night.open_cue) or night.question or night.stands_still:
        return []
    topics = [event.topic for event in events if isinstance(event, News)]
    in_passing = any(topic.passing and topic is not Say.REPEAT for topic in topics)
    return [] if in_passing or any(isinstance(it, Cued) for it in events) else [Say.CUE(cue)]


def _moving_on(night: Night, events: list[Event]) -> Step:
    """Once nothing stands in the way: serve what was held back, and skip whoever is to be."""
    if isinstance(night.phase, Seating) and night.phase.unopened and not night.halt:
        night, opening = open_night(night)
        return night, events + opening
    night = _in_seat_order(night)
    if not night.stands_still:
        night, milder = toned_down(night)
        events = events + milder
    if night.stands_still or night.timer or not night.deal:
        return night, events
    if night.deal.held:
        night, events = after_the_timer(night, *events)
    while not night.timer and (skipped := turns.skip_as_asked(night)):
        night, events = _in_seat_order(skipped[0]), events + skipped[1]
    return night, events


def _in_seat_order(night: Night) -> Night:
    deal = night.deal
    if not deal or not deal.game.new_seats:
        return night
    return night.dealing(replace(deal, game=deal.game.in_seat_order()))
