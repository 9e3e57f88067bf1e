"""Pass a game's events through care, and hold back whatever comes after a countdown."""

from collections.abc import Sequence
from dataclasses import replace

from engine.care import NEAR_A_LIMIT
from engine.commands import Command, Player
from engine.events import Dare, Drink, Event, GameOver, Pour, Strip, Unit, news
from engine.game import plus
from engine.night.state import Night, Question, Step
from engine.timer import Timer


def release(night: Night, events: Sequence[Event]) -> Step:
    """Announce events up to and including the next thing that needs the timer."""
    night = replace(night, timer=None, after_timer=())
    out: list[Event] = []
    for index, event in enumerate(events):
        if night.timer and not _joins(event, out[-1]):
            return replace(night, after_timer=tuple(events[index:])), out
        if isinstance(event, Drink | Strip) and event.player not in night.seats:
            continue
        night, served = _serve(night, event)
        out.append(served)
    if not night.timer and _nears_a_limit(night):
        return night.having_said("go_easy_tip"), [*out, news("go_easy_tip")]
    return night, out


def _joins(event: Event, previous: Event) -> bool:
    """Players who drink for the same time share one count."""
    return (
        isinstance(event, Drink)
        and isinstance(previous, Drink)
        and (event.unit, event.amount) == (previous.unit, previous.amount)
        and event.player != previous.player
    )


def _serve(night: Night, event: Event) -> tuple[Night, Event]:
    standing = night.standing
    match night.care.dress(event) if isinstance(event, Strip) else event:
        case Strip() as strip:
            return replace(night, owed=(*night.owed, strip)), strip
        case Drink() as drink:
            drink, tallies = night.care.serve(drink, standing.tallies, night.now)
            owed, timer = night.owed, night.timer
            if drink.served and drink.unit is Unit.SECONDS:
                owed = owed if timer else ()
                drinkers = (*(timer.players if timer else ()), drink.player)
                timer = Timer(drink.served.amount, drinkers, is_dare=False).from_the_top()
            standing = replace(standing, tallies=tallies)
            return replace(night, standing=standing, owed=(*owed, drink), timer=timer), drink
        case Dare(on=dared, seconds=seconds):
            return replace(night, timer=Timer(seconds, dared, is_dare=True)), event
        case GameOver(winners) if standing.game:
            wins = standing.wins
            for winner in winners:
                wins = plus(wins, winner)
            finished = plus(standing.finished, standing.game.name)
            return replace(night, standing=replace(standing, finished=finished, wins=wins)), event
    return night, event


def _nears_a_limit(night: Night) -> bool:
    if night.care.easy or "go_easy_tip" in night.said_once:
        return False
    tallies = night.standing.tallies.values()
    return any(night.care.share_of_limit(tally, night.now) >= NEAR_A_LIMIT for tally in tallies)


def take_pass(night: Night, command: Command) -> Step:
    """Waive a drink, a dare or an item of clothing, with no remark."""
    on_the_spot = night.timer.players if night.timer else [due.player for due in night.owed]
    if not command.value and len(set(on_the_spot)) > 1:
        return night.asking(Question(news("who"), {"pick_player": command})), []
    player = command.value or next(iter(on_the_spot), None)
    night = _waive(night, player) if player else night
    if not night.timer or player not in night.timer.players:
        return night, [news("okay")]
    if still_on := tuple(other for other in night.timer.players if other != player):
        return replace(night, timer=replace(night.timer, players=still_on)), [news("okay")]
    night, events = release(night, night.after_timer)
    return night, [news("okay"), *events]


def _waive(night: Night, player: Player) -> Night:
    tallies = dict(night.standing.tallies)
    for due in night.owed:
        counted = isinstance(due, Drink) and due.served and due.served.pour is Pour.ALCOHOL
        if due.player == player and counted and player in tallies:
            tallies[player] = tallies[player].without_last()
    owed = tuple(due for due in night.owed if due.player != player)
    return replace(night, owed=owed, standing=replace(night.standing, tallies=tallies))
