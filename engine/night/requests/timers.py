"""Dares, the timer and breaks."""

import math
from dataclasses import replace

from engine.commands import Command
from engine.events import Event
from engine.intents import Answer, Request, Signal
from engine.night.dialogue import Question
from engine.night.requests.registry import handles
from engine.night.serving import after_the_timer
from engine.night.state import Night, Paused, Step
from engine.timer import Timer
from engine.topics import Say

SPARE_DARE_SECONDS = 60


@handles(Request.GIVE_DARE)
def give_dare(night: Night, command: Command) -> Step:
    house = night.house
    dare: list[Event] = [Say.DARE_CARD(house.seed, house.dares_given)]
    night = replace(night, house=replace(house, dares_given=house.dares_given + 1))
    if night.timer:
        return night, dare
    return night.asking(Question(Say.TIME_IT(), {Answer.GO: Command(Signal.TIME_DARE)})), dare


@handles(Signal.TIME_DARE)
def time_dare(night: Night, command: Command) -> Step:
    timer = Timer(SPARE_DARE_SECONDS, night.seats, is_dare=True).from_the_top()
    return replace(night, timer=timer.running(night.now)), [Say.GO()]


@handles(Request.STOP, when=lambda night: night.timer)
def stop(night: Night, command: Command) -> Step:
    return after_the_timer(night, Say.STOPPED())


@handles(Request.HOW_LONG, when=lambda night: night.timer)
def how_long(night: Night, command: Command) -> Step:
    assert night.timer
    return night, [Say.HOW_LONG(math.ceil(round(night.timer.left(night.now), 3)))]


@handles(Request.PAUSE)
def pause(night: Night, command: Command) -> Step:
    return replace(night, halt=Paused(), timer=night.timer and night.timer.held(night.now)), []
