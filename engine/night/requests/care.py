"""A player's own word on what they drink and wear."""

from dataclasses import astuple, replace

from engine.commands import Command, Player
from engine.events import Drink, Pour
from engine.intents import Answer, Request
from engine.night.dialogue import Question
from engine.night.requests.registry import handles
from engine.night.serving import after_the_timer
from engine.night.state import Night, Seating, Step
from engine.topics import Say


@handles(Request.NO_ALCOHOL)
def no_alcohol(night: Night, command: Command) -> Step:
    if not night.seats:
        return night, [Say.NAME_FIRST()]
    # While seating, "me" is whoever spoke last. Later, a wrong guess would serve them alcohol.
    player = command.value or (night.seats[-1] if isinstance(night.phase, Seating) else None)
    if not player:
        return night.asking(Question(Say.WHO(), {Answer.PICK_PLAYER: command})), []
    care = replace(night.care, no_alcohol=tuple(sorted({*night.care.no_alcohol, player})))
    return replace(night, care=care), [Say.OWN_GLASS()]


@handles(Request.CLOTHES_ON)
def clothes_on(night: Night, command: Command) -> Step:
    if command.value:
        care = replace(night.care, clothed=tuple(sorted({*night.care.clothed, command.value})))
        return replace(night, care=care), [Say.OKAY()]
    return replace(night, care=replace(night.care, clothes_in_play=False)), [Say.CLOTHES_ON()]


@handles(Request.GO_EASY)
def go_easy(night: Night, command: Command) -> Step:
    return replace(night, care=replace(night.care, easy=True)), [Say.GOING_EASY()]


@handles(Request.LIMITS)
def limits(night: Night, command: Command) -> Step:
    return night, [Say.LIMITS(*(f"{figure:g}" for figure in astuple(night.care.limits)))]


@handles(Request.PASS)
def take_pass(night: Night, command: Command) -> Step:
    """Waive a drink, a dare or an item of clothing, with no remark."""
    owed = night.deal.owed if night.deal else ()
    on_the_spot = night.timer.players if night.timer else [due.player for due in owed]
    if not command.value and len(set(on_the_spot)) > 1:
        return night.asking(Question(Say.WHO(), {Answer.PICK_PLAYER: command})), []
    player = command.value or next(iter(on_the_spot), None)
    night = _waive(night, player) if player else night
    if not night.timer or player not in night.timer.players:
        return night, [Say.OKAY()]
    if still_on := tuple(other for other in night.timer.players if other != player):
        return replace(night, timer=replace(night.timer, players=still_on)), [Say.OKAY()]
    return after_the_timer(night, Say.OKAY())


def _waive(night: Night, player: Player) -> Night:
    if not night.deal:
        return night
    tallies = dict(night.ledger.tallies)
    for due in night.deal.owed:
        counted = isinstance(due, Drink) and due.served and due.served.pour is Pour.ALCOHOL
        if due.player == player and counted and player in tallies:
            tallies[player] = tallies[player].without_last()
    deal = replace(night.deal, owed=tuple(due for due in night.deal.owed if due.player != player))
    return replace(night, ledger=replace(night.ledger, tallies=tallies)).dealing(deal)
