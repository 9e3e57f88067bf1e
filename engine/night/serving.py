"""Pass a game's events through care, and hold back whatever comes after a countdown."""

from collections.abc import Sequence
from dataclasses import replace

from engine.care import NEAR_A_LIMIT
from engine.events import Dare, Drink, Event, GameOver, Strip, Unit
from engine.game import plus
from engine.night.state import Night, Step
from engine.timer import Timer
from engine.topics import Say


def release(night: Night, events: Sequence[Event]) -> Step:
    """Announce events up to and including the next thing that needs the timer."""
    night = replace(night, timer=None)
    out: list[Event] = []
    for index, event in enumerate(events):
        if night.timer and not _joins(event, out[-1]):
            return _holding(night, events[index:]), out
        if isinstance(event, Drink | Strip) and event.player not in night.seats:
            continue
        night, served = _serve(night, event)
        out.append(served)
    night = _holding(night, ())
    if not night.timer and _nears_a_limit(night):
        return night.having_said(Say.GO_EASY_TIP), [*out, Say.GO_EASY_TIP()]
    return night, out


def after_the_timer(night: Night, *said: Event) -> Step:
    night, events = release(night, night.deal.held if night.deal else ())
    return night, [*said, *events]


def _holding(night: Night, events: Sequence[Event]) -> Night:
    return night.dealing(replace(night.deal, held=tuple(events))) if night.deal else night


def _joins(event: Event, previous: Event) -> bool:
    """Players who drink for the same time share one count."""
    return (
        isinstance(event, Drink)
        and isinstance(previous, Drink)
        and (event.unit, event.amount) == (previous.unit, previous.amount)
        and event.player != previous.player
    )


def _serve(night: Night, event: Event) -> tuple[Night, Event]:
    deal, ledger = night.deal, night.ledger
    assert deal
    match night.care.dress(event) if isinstance(event, Strip) else event:
        case Strip() as strip:
            return night.dealing(replace(deal, owed=(*deal.owed, strip))), strip
        case Drink() as drink:
            drink, tallies = night.care.serve(drink, ledger.tallies, night.now)
            owed, timer = deal.owed, night.timer
            if drink.served and drink.unit is Unit.SECONDS:
                owed = owed if timer else ()
                drinkers = (*(timer.players if timer else ()), drink.player)
                timer = Timer(drink.served.amount, drinkers, is_dare=False).from_the_top()
            night = replace(night, ledger=replace(ledger, tallies=tallies), timer=timer)
            return night.dealing(replace(deal, owed=(*owed, drink))), drink
        case Dare(on=dared, seconds=seconds):
            return replace(night, timer=Timer(seconds, dared, is_dare=True)), event
        case GameOver(winners):
            wins = ledger.wins
            for winner in winners:
                wins = plus(wins, winner)
            finished = plus(ledger.finished, deal.game.name)
            return replace(night, ledger=replace(ledger, finished=finished, wins=wins)), event
    return night, event


def _nears_a_limit(night: Night) -> bool:
    if night.care.easy or Say.GO_EASY_TIP in night.dialogue.said_once:
        return False
    tallies = night.ledger.tallies.values()
    return any(night.care.share_of_limit(tally, night.now) >= NEAR_A_LIMIT for tally in tallies)
