"""All that happens because time passes: countdowns, a game's waits, and the reminder."""

from dataclasses import dataclass, replace

from engine.night.dialogue import WhatRule
from engine.night.expect import awaited
from engine.night.requests.made_rules import left_unworded
from engine.night.serving import after_the_timer
from engine.night.state import Night, Paused, Step
from engine.night.turns import time_out
from engine.topics import Say

REMINDER_SECONDS = 30
HAIL_SECONDS = 1.2  # people often stop for breath after the host's name


@dataclass(frozen=True)
class Deadline:
    at: float
    for_silence: bool  # it measures the table's silence, rather than counting down


def deadline(night: Night) -> Deadline | None:
    if night.timer and night.timer.due is not None:
        return Deadline(night.timer.due, for_silence=False)
    dialogue = night.dialogue
    if isinstance(night.halt, Paused) and night.halt.until is not None:
        return Deadline(night.halt.until, for_silence=False)
    if dialogue.quiet_since is None or night.asleep or night.over:
        return None
    if dialogue.hailed:
        return Deadline(dialogue.quiet_since + HAIL_SECONDS, for_silence=True)
    if wait := awaited(night).wait:
        return Deadline(dialogue.quiet_since + wait.seconds, wait.for_silence)
    if dialogue.reminded or night.halt:
        return None
    return Deadline(dialogue.quiet_since + REMINDER_SECONDS, for_silence=True)


def quiet(night: Night) -> Night:
    """The host has stopped talking: waits begin, and so does a count."""
    timer = night.timer
    if timer and timer.ends_at is None and not night.stands_still:
        timer = timer.running(night.now)
    return replace(night, dialogue=replace(night.dialogue, quiet_since=night.now), timer=timer)


def tick(night: Night) -> Step:
    dialogue = night.dialogue
    if night.timer and night.timer.due is not None:
        timer, call = night.timer.call(night.now)
        return (replace(night, timer=timer), [call]) if timer else after_the_timer(night, call)
    if isinstance(night.halt, Paused) and night.halt.until is not None:
        return replace(night, halt=None), [Say.BREAK_OVER()]
    if dialogue.hailed:
        return replace(night, dialogue=replace(dialogue, hailed=False)), [Say.LISTENING()]
    if awaited(night).wait:
        return time_out(night)
    if isinstance(asked := night.question, WhatRule):
        return left_unworded(night.closing(asked), asked)
    return replace(night, dialogue=replace(dialogue, reminded=True)), [Say.REMINDER()]
