"""All that happens because time passes: countdowns, a game's waits, the reminder, pausing."""

import math
from dataclasses import dataclass, replace

from engine.commands import Command
from engine.events import news
from engine.night.expect import expectation
from engine.night.moves import time_out
from engine.night.serving import release
from engine.night.state import Night, Step

REMINDER_SECONDS = 30
HAIL_SECONDS = 1.2  # people often stop for breath after the host's name


@dataclass(frozen=True)
class Deadline:
    at: float
    for_silence: bool  # it measures the table's silence, rather than counting down


def deadline(night: Night) -> Deadline | None:
    if night.timer and night.timer.due is not None:
        return Deadline(night.timer.due, for_silence=False)
    if night.quiet_since is None or night.asleep or night.over:
        return None
    if night.hailed:
        return Deadline(night.quiet_since + HAIL_SECONDS, for_silence=True)
    if wait := expectation(night).turn.wait:
        return Deadline(night.quiet_since + wait.seconds, wait.for_silence)
    if night.reminded or night.paused:
        return None
    return Deadline(night.quiet_since + REMINDER_SECONDS, for_silence=True)


def quiet(night: Night) -> Night:
    """The host has stopped talking: waits begin, and so does a count."""
    timer = night.timer
    if timer and timer.ends_at is None and not night.paused:
        timer = timer.running(night.now)
    return replace(night, quiet_since=night.now, timer=timer)


def tick(night: Night) -> Step:
    if night.timer and night.timer.due is not None:
        timer, call = night.timer.call(night.now)
        if timer:
            return replace(night, timer=timer), [call]
        night, events = release(night, night.after_timer)
        return night, [call, *events]
    if night.hailed:
        return replace(night, hailed=False), [news("listening")]
    if expectation(night).turn.wait:
        return time_out(night)
    return replace(night, reminded=True), [news("reminder")]


def go(night: Night, command: Command) -> Step:
    assert night.timer
    timer = night.timer.from_the_top()
    if not timer.is_dare:
        return replace(night, timer=timer), [news("from_the_top")]
    return replace(night, timer=timer.running(night.now)), [news("go")]


def stop(night: Night, command: Command) -> Step:
    night, events = release(night, night.after_timer)
    return night, [news("stopped"), *events]


def how_long(night: Night, command: Command) -> Step:
    assert night.timer
    return night, [news("how_long", seconds=math.ceil(round(night.timer.left(night.now), 3)))]


def pause(night: Night, command: Command) -> Step:
    return replace(night, paused=True, timer=night.timer and night.timer.held(night.now)), []


def resume(night: Night, command: Command) -> Step:
    return replace(night, paused=False), [news("resumed")]
