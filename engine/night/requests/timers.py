"""Dares, the timer and breaks."""

from dataclasses import replace

from engine.events import Cued, Event
from engine.intents import Request
from engine.moves import LengthenTimer, Move, Pause, SetTimer, ShortenTimer
from engine.night.dialogue import HowLong, TimeTheDare
from engine.night.prompting import another_dare, next_cue
from engine.night.requests.registry import handles
from engine.night.serving import after_the_timer
from engine.night.state import Night, Paused, Step
from engine.prompts import PromptKind, PromptWanted
from engine.timer import LEAST_SECONDS, MOST_SECONDS, Timer, whole_seconds
from engine.topics import Say

SPARE_DARE_SECONDS = 60
USUAL_CHANGE_SECONDS = 30  # for "give us longer"


@handles(Request.GIVE_DARE)
def give_dare(night: Night, move: Move) -> Step:
    """For whoever is on the clock, or else is up, or else for each in turn."""
    if night.timer and night.timer.cue:
        return another_dare(night)
    playing, turn = night.table.playing, night.game_turn
    up = night.timer.players if night.timer else (turn and turn.player,)
    at = night.house.prompts_given % len(playing) if playing else 0
    players = tuple(dict.fromkeys(filter(None, (*up, *playing[at:], *playing[:at]))))
    wanted = PromptWanted({PromptKind.DARE: 1}, players, for_anyone=up != players[:1])
    night, cue = next_cue(night, wanted) if players else (night, None)
    if not cue:
        return night, [Say.NO_DARE()]
    dare: list[Event] = [Cued(replace(cue, named=False))]
    return night if night.timer else night.opening(TimeTheDare(cue.prompt.seconds)), dare


def time_a_dare(night: Night, seconds: int | None) -> Step:
    timer = Timer(seconds or SPARE_DARE_SECONDS, night.table.playing, is_dare=True).from_the_top()
    return replace(night, timer=timer.running(night.now)), [Say.GO()]


@handles(Request.STOP, when=lambda night: night.timer)
def stop(night: Night, move: Move) -> Step:
    return after_the_timer(night, Say.STOPPED())


@handles(Request.SET_TIMER, when=lambda night: not night.timer or night.timer.is_dare)
def set_timer(night: Night, move: SetTimer) -> Step:
    """It takes the place of a dare's, if one is on the clock."""
    if (seconds := move.seconds) is None:
        return night.opening(HowLong()), []
    if not LEAST_SECONDS <= seconds <= MOST_SECONDS:
        return night, [Say.TIME_OUT_OF_RANGE(LEAST_SECONDS, MOST_SECONDS)]
    players = night.timer.players if night.timer else night.table.playing
    timer = Timer(seconds, players, is_dare=True).from_the_top()
    return replace(night, timer=timer), [Say.TIMER_SET(seconds)]


@handles(
    Request.LENGTHEN_TIMER,
    Request.SHORTEN_TIMER,
    when=lambda night: night.timer and night.timer.is_dare,
)
def adjust_timer(night: Night, move: LengthenTimer | ShortenTimer) -> Step:
    """A drink's count is care's to measure, so only a dare's can be changed."""
    timer = night.timer
    assert timer
    by = USUAL_CHANGE_SECONDS if move.seconds is None else move.seconds
    left = whole_seconds(timer.left(night.now)) + (by if isinstance(move, LengthenTimer) else -by)
    if left <= 0:
        return after_the_timer(night, Say.TIME())
    if left > MOST_SECONDS:
        return night, [Say.TIME_OUT_OF_RANGE(LEAST_SECONDS, MOST_SECONDS)]
    changed = Timer(left, timer.players, is_dare=True, cue=timer.cue)
    return replace(night, timer=changed.from_the_top() if timer.started else changed), [
        Say.HOW_LONG(left)
    ]


def _on_a_timed_break(night: Night) -> bool:
    return isinstance(night.halt, Paused) and night.halt.until is not None


@handles(Request.HOW_LONG, when=lambda night: night.timer or _on_a_timed_break(night))
def how_long(night: Night, move: Move) -> Step:
    if not night.timer or _on_a_timed_break(night):
        return night, []  # the line that ends every reply in a break says it
    return night, [Say.HOW_LONG(whole_seconds(night.timer.left(night.now)))]


@handles(Request.PAUSE)
def pause(night: Night, move: Pause) -> Step:
    if move.seconds is not None and not LEAST_SECONDS <= move.seconds <= MOST_SECONDS:
        return night, [Say.TIME_OUT_OF_RANGE(LEAST_SECONDS, MOST_SECONDS)]
    until = night.now + move.seconds if move.seconds else None
    return replace(night, halt=Paused(until)).holding_the_timer(), []
