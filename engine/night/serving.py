"""Pass a game's events through care, and hold back whatever comes after a countdown."""

from collections.abc import Sequence
from dataclasses import replace

from engine.events import Dare, Drink, Event, GameOver, Manner, Pour, RuleWanted, Strip, Unit
from engine.night.dialogue import WhatRule
from engine.night.private_care import called, waived
from engine.night.state import Night, Step
from engine.players import Players
from engine.timer import Timer
from engine.topics import Say


def release(night: Night, events: Sequence[Event]) -> Step:
    """Announce events up to and including the next thing that needs the timer."""
    night = replace(night, timer=None)
    out: list[Event] = []
    held: list[Event] = []
    for index, event in enumerate(events):
        is_due = isinstance(event, Drink | Strip)
        if (night.timer and not _joins(event, out[-1])) or (is_due and night.stands_still):
            return _holding(night, (*held, *events[index:])), out
        if isinstance(event, Drink | Strip) and event.player not in night.table.playing:
            continue
        served_night, served = _serve(night, event)
        count, theirs = night.timer, served_night.timer
        if count and theirs and theirs.seconds != count.seconds and not theirs.own_seconds:
            held.append(event)  # care has made it another length, so it gets a count of its own
        else:
            night = served_night
            out.append(served)
    night, out = _with_the_reason(_holding(night, held), out)
    told = night.care.light or Say.GO_EASY_TIP in night.dialogue.said_once
    if not told and not night.timer and any(map(_is_cut_down, out)):
        return night.having_said(Say.GO_EASY_TIP), [*out, Say.GO_EASY_TIP()]
    return night, out


def _with_the_reason(night: Night, events: list[Event]) -> Step:
    """The first time that a player's pour is made light, say why, before the round is called."""
    told, drinks = night.dialogue.told_near_a_limit, [e for e in events if isinstance(e, Drink)]
    light = (drink.player for drink in drinks if night.care.was_made_light(drink))
    if not (untold := tuple(player for player in dict.fromkeys(light) if player not in told)):
        return night, events
    at = events.index(drinks[0])
    night = replace(night, dialogue=replace(night.dialogue, told_near_a_limit=told + untold))
    return night, [*events[:at], Say.NEAR_A_LIMIT(untold), *events[at:]]


def after_the_timer(night: Night, *said: Event) -> Step:
    night, events = release(night, night.deal.held if night.deal else ())
    return night, [*said, *events]


def release_meanwhile(night: Night, events: Sequence[Event]) -> Step:
    """Announce what needs no count of its own, and leave alone any that is running."""
    assert night.deal
    after, out = release(night, events)
    assert after.deal
    return _holding(replace(after, timer=night.timer), night.deal.held + after.deal.held), out


def _holding(night: Night, events: Sequence[Event]) -> Night:
    return night.dealing(replace(night.deal, held=tuple(events))) if night.deal else night


def _joins(event: Event, previous: Event) -> bool:
    """Players who drink for the same time share one count, and so do those who stop in turn."""
    if not isinstance(event, Drink) or not isinstance(previous, Drink):
        return False
    alike = (event.unit, event.amount) == (previous.unit, previous.amount)
    in_turn = event.manner is previous.manner is Manner.IN_TURN
    return (alike or in_turn) and event.player != previous.player


def _counting(timer: Timer | None, drink: Drink, seconds: int) -> Timer:
    """The count so far, with one more drinker."""
    drinkers, own = (timer.players, timer.own_seconds) if timer else ((), {})
    if drink.manner is Manner.IN_TURN:
        own = {**own, drink.player: seconds}
    longest = max(own.values(), default=seconds)
    return Timer(longest, (*drinkers, drink.player), is_dare=False, own_seconds=own).from_the_top()


def _serve(night: Night, event: Event) -> tuple[Night, Event]:
    deal, ledger = night.deal, night.ledger
    assert deal
    match night.care.dress(event) if isinstance(event, Strip) else event:
        case Strip() as strip:
            night, due = called(night, strip)
            return night.dealing(replace(deal, owed=(*deal.owed, due))), due
        case Drink() as drink:
            drink, tallies = night.care.serve(drink, ledger.tallies, night.now)
            owed, timer = deal.owed, night.timer
            if drink.served and drink.unit is Unit.SECONDS:
                owed = owed if timer else ()
                timer = _counting(timer, drink, drink.served.amount)
            night = replace(night, ledger=replace(ledger, tallies=tallies), timer=timer)
            night, due = called(night, drink)
            return night.dealing(replace(deal, owed=(*owed, due))), due
        case Dare(on=dared, seconds=seconds, cue=cue):
            return replace(night, timer=Timer(seconds, dared, is_dare=True, cue=cue)), event
        case RuleWanted(player):
            return night.opening(WhatRule(player)), event
        case GameOver(winners):
            everyone = {*deal.game.setup.players, *deal.game.players}
            has_a_loser = bool(everyone - {*winners})  # or to have won means nothing
            ledger = ledger.with_a_game(deal.game.name, winners if has_a_loser else ())
            return replace(night, ledger=ledger), event
    return night, event


def excuse(night: Night, players: Players) -> Night:
    """Let them off what they have just been served, and out of the count."""
    if timer := night.timer:
        still_on = tuple(player for player in timer.players if player not in players)
        night = replace(night, timer=replace(timer, players=still_on) if still_on else None)
    if not night.deal:
        return night
    deal, tallies = night.deal, dict(night.ledger.tallies)
    night = waived(night, [due for due in deal.owed if due.player in players])
    for due in deal.owed:
        counted = isinstance(due, Drink) and due.served and due.served.pour is Pour.ALCOHOL
        if due.player in players and counted:
            tallies[due.player] = tallies[due.player].without_last()
    owed = tuple(due for due in deal.owed if due.player not in players)
    ledger = replace(night.ledger, tallies=tallies)
    return replace(night, ledger=ledger).dealing(replace(deal, owed=owed))


def _is_cut_down(event: Event) -> bool:
    if not isinstance(event, Drink) or not event.served:
        return False
    smaller = (event.served.unit, event.served.amount) != (event.unit, event.amount)
    return smaller or event.served.pour is Pour.WATER
