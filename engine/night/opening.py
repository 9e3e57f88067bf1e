"""How a night opens, carries on from an earlier one, and closes."""

from dataclasses import replace

from engine.commands import Command
from engine.events import Event
from engine.game import leaders
from engine.intents import Request, Signal
from engine.night.dealing import start
from engine.night.dialogue import confirming
from engine.night.state import FEWEST_SEATS, Choosing, Closed, Night, Seating, Step
from engine.topics import Say


def open_night(night: Night) -> Step:
    seating = night.phase
    assert isinstance(seating, Seating)
    if night.seats:
        night, events = _open_as_told(night)
        return night, [Say.WELCOME(), *events]
    if seating.earlier:
        ask = Say.OFFER_RESUME(seating.earlier.seats)
        night = night.asking(confirming(Command(Signal.CARRY_ON), ask, Command(Signal.AFRESH)))
        return night, [Say.WELCOME()]
    return offer_last_table(night), [Say.WELCOME()]


def _open_as_told(night: Night) -> Step:
    """A table that was set up on the command line is asked nothing."""
    care = replace(night.care, clothes_in_play=night.care.clothes_in_play is not False)
    table = replace(night.table, starter=night.wanted and night.seats[0])
    return start(replace(night, care=care, table=table), Choosing(night.wanted))


def offer_last_table(night: Night) -> Night:
    assert isinstance(night.phase, Seating)
    players = night.phase.last_table
    if len(players) < FEWEST_SEATS:
        return night
    return night.asking(confirming(Command(Signal.SAME_TABLE), Say.OFFER_TABLE(players)))


def carry_on(night: Night) -> Step:
    """Pick up the earlier night, under today's limits. A running timer starts again."""
    assert isinstance(night.phase, Seating)
    earlier = night.phase.earlier
    assert earlier
    timer = earlier.timer
    events: list[Event] = [Say.CARRYING_ON()]
    if timer and timer.started:
        timer = timer.from_the_top()
        events.append(Say.TIMER_AGAIN(timer.players, timer.seconds))
    resumed = replace(
        earlier,
        now=max(earlier.now, night.opened_at + night.now - earlier.opened_at),
        care=replace(earlier.care, limits=night.care.limits),
        dialogue=replace(earlier.dialogue, hailed=False),
        timer=timer,
        halt=None,
    )
    return resumed, events


def ask_to_close(night: Night) -> Night:
    return night.asking(confirming(Command(Request.QUIT), Say.REALLY_QUIT()))


def close_night(night: Night) -> Step:
    wins, games = night.ledger.wins, sum(night.ledger.finished.values())
    recap: list[Event] = []
    if games:
        best = leaders(wins)
        recap.append(Say.RECAP(games, best, wins[best[0]]))
    return replace(night, halt=Closed(), timer=night.timer and night.timer.held(night.now)), recap
