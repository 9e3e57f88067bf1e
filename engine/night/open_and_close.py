"""How a night opens, carries on from an earlier one, and closes."""

from dataclasses import replace

from engine.catalogue import game_named
from engine.commands import Command, Players
from engine.events import Event
from engine.game import leaders
from engine.intents import Request, Signal
from engine.night.dealing import start
from engine.night.dialogue import confirming
from engine.night.memory import joined, sitting_down, take_over
from engine.night.state import FEWEST_SEATS, Choosing, Closed, Emergency, Night, Seating, Step
from engine.topics import Say


def open_night(night: Night) -> Step:
    seating = night.phase
    assert isinstance(seating, Seating)
    night, kept = sitting_down(take_over(night), night.seats)
    if night.halt:
        return replace(night, phase=replace(seating, unopened=True)), kept
    night = replace(night, phase=replace(seating, unopened=False))
    welcome: list[Event] = [Say.WELCOME()]
    if night.seats and seating.wanted:
        night = _asking_nothing(night, seating.wanted)
    elif night.care.light is None:
        welcome.append(Say.OFFER_LIGHT())
    if night.seats:
        night, events = start(night, Choosing(night.wanted))
        return night, welcome + kept + events
    if seating.earlier:
        ask = Say.OFFER_RESUME(seating.earlier.seats)
        offer = confirming(Command(Signal.CARRY_ON), ask, Command(Signal.AFRESH))
        return night.asking(offer), welcome
    return offer_last_table(night), welcome


def _asking_nothing(night: Night, game: str) -> Night:
    """The command line has named the game and its players. That is a yes to that game alone."""
    care = night.care
    if game_named(game).has_clothes and care.clothes_in_play is None:
        care = replace(care, clothes_in_play=True)
    return replace(night, care=care, table=replace(night.table, starter=night.seats[0]))


def seat_everyone(night: Night, seats: Players) -> Step:
    night, kept = sitting_down(replace(night, table=replace(night.table, seats=seats)), seats)
    night, events = start(night, Choosing(night.wanted))
    return night, kept + events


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
    emergency = None
    if earlier.in_emergency and earlier.step_id not in night.memory.taken_over:
        emergency = earlier.halt if isinstance(earlier.halt, Emergency) else Emergency()
    # Tonight may have had requests of its own before the table said yes, beside those it remembers.
    unclaimed = night.dialogue.unclaimed or earlier.dialogue.unclaimed
    dialogue = replace(earlier.dialogue, hailed=False, unclaimed=unclaimed)
    resumed = replace(
        earlier,
        now=max(earlier.now, night.calendar_time - earlier.opened_at),
        care=earlier.care.and_also(night.care),
        dialogue=dialogue,
        timer=timer,
        halt=emergency,
    )
    resumed, kept = joined(resumed, night)
    return resumed, [*([Say.EMERGENCY()] if emergency == Emergency() else events), *kept]


def ask_to_close(night: Night) -> Night:
    return night.asking(confirming(Command(Request.QUIT), Say.REALLY_QUIT()))


def close_night(night: Night) -> Step:
    """With the night's awards, unless it ends in an emergency."""
    if night.in_emergency:
        return replace(night, halt=Closed(in_emergency=True)), []
    wins, games = night.ledger.wins, sum(night.ledger.finished.values())
    recap: list[Event] = []
    if games and not wins:
        recap.append(Say.RECAP_NO_WINNER(games))
    elif games:
        best = leaders(wins)
        recap.append(Say.RECAP(games, best, wins[best[0]]))
    recap += night.ledger.form.highlights.recap()
    return replace(night, halt=Closed()).holding_the_timer(), recap
