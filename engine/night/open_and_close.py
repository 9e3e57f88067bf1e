"""How a night opens, carries on from an earlier one, and closes."""

from collections.abc import Sequence
from dataclasses import replace

from engine.events import Event
from engine.night.dealing import start
from engine.night.dialogue import CarryOn, Question, SameTable
from engine.night.matters import ask_after_any_emergency
from engine.night.memory import merged_into, recall_for_newcomers
from engine.night.state import FEWEST_SEATS, Choosing, Closed, Night, Seating, Step
from engine.topics import Say


def open_night(night: Night) -> Step:
    seating = night.phase
    assert isinstance(seating, Seating)
    asks_nothing = bool(night.seats and seating.wanted)
    night = _asking_nothing(night) if asks_nothing and not seating.unopened else night
    night, kept = recall_for_newcomers(night, night.seats)
    night = night if night.seats else ask_after_any_emergency(night)
    night = replace(night, phase=replace(seating, unopened=bool(night.halt)))
    if night.halt:
        return night, kept
    welcome: list[Event] = [Say.WELCOME()]
    if not asks_nothing and night.care.light is None:
        welcome.append(Say.OFFER_LIGHT())
    if night.seats:
        night, events = start(night, Choosing(night.wanted))
        return night, welcome + kept + events
    return night.opening(CarryOn()) if seating.earlier else offer_last_table(night), welcome


def _asking_nothing(night: Night) -> Night:
    """The command line has named the game and its players. That is a yes to that game alone."""
    care = night.care
    if night.wanted and night.catalogue.game(night.wanted).has_clothes:
        care = replace(care, clothes_in_play=care.clothes_in_play is not False)
    return replace(night, care=care, table=replace(night.table, starter=night.seats[0]))


def seat_everyone(night: Night, names: Sequence[str]) -> Step:
    table = night.table.seating(names)
    night, kept = recall_for_newcomers(replace(night, table=table), table.seats)
    night, events = start(night, Choosing(night.wanted))
    return night, kept + events


def offer_last_table(night: Night) -> Night:
    return night.opening(SameTable()) if len(night.last_table) >= FEWEST_SEATS else night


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
    emergency = earlier.emergency
    if emergency and emergency.id in night.memory.settled:
        emergency = None  # the table has just said that everyone is safe
    stack = (
        replace(it, times_put=0) if isinstance(it, Question) else it
        for it in earlier.dialogue.stack
    )
    dialogue = replace(earlier.dialogue, hailed=False, stack=tuple(stack))
    resumed = replace(
        earlier,
        now=max(earlier.now, night.calendar_time - earlier.opened_at),
        table=earlier.table.speaking(
            {night.table.roster.name(player): it for player, it in night.table.languages.items()}
        ),
        prompts=replace(night.prompts, used=night.prompts.used | earlier.prompts.used),
        care=earlier.care.and_also(night.care),
        phones=replace(
            night.phones,
            secret=earlier.phones.secret or night.phones.secret,
            seats=earlier.phones.seats,
        ),
        dialogue=dialogue,
        timer=timer,
        halt=emergency,
    )
    resumed, kept = merged_into(resumed, night)
    return resumed, [*([Say.EMERGENCY()] if emergency and not emergency.earlier else events), *kept]


def close_night(night: Night) -> Step:
    """With the night's awards, unless it ends in an emergency."""
    if night.in_emergency:
        return replace(night, halt=Closed(night.emergency)), []
    games = sum(night.ledger.finished.values())
    recap: list[Event] = [Say.GAMES_TONIGHT(games)] if games else []
    recap += night.ledger.standings.told() if night.ledger.wins else []
    recap += night.ledger.streaks.highlights.recap()
    return replace(night, halt=Closed()).holding_the_timer(), recap
