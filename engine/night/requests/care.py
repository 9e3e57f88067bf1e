"""A player's own word on what they drink and wear, and a call for help."""

from dataclasses import astuple, replace

from engine.care import Tally
from engine.commands import Command, Player, Players
from engine.events import Event
from engine.intents import Answer, Request, Signal
from engine.night.dialogue import Question, confirming, needing_a_yes, who_is_it
from engine.night.requests.registry import handles
from engine.night.serving import excuse
from engine.night.state import Emergency, Night, Seating, Step
from engine.topics import Say


@handles(Request.NO_ALCOHOL)
def no_alcohol(night: Night, command: Command) -> Step:
    newcomer = night.dialogue.newcomer if isinstance(night.phase, Seating) else None
    if newcomer and not command.named and newcomer not in night.care.no_alcohol:
        return _from_a_newcomer(night, newcomer)
    night, events = _opt_out(night, command.named) if command.named else (night, [])
    return _claimed_later(night, command, events) if command.means_me else (night, events)


def _opt_out(night: Night, players: Players) -> Step:
    care = replace(night.care, no_alcohol=tuple(sorted({*night.care.no_alcohol, *players})))
    return replace(night, care=care), [Say.OWN_GLASS(players)]


def _from_a_newcomer(night: Night, newcomer: Player) -> Step:
    """They have only just been addressed, and by themselves. It is still put to the table."""
    night, events = _opt_out(night, (newcomer,))
    if len(night.seats) == 1 or night.dialogue.asked:
        return night, events
    instead = Command(Signal.NO_ALCOHOL_INSTEAD, detail=newcomer)
    return night.asking(Question(Say.OR_WHO(), {Answer.PICK_PLAYER: instead})), events


@handles(Signal.NO_ALCOHOL_INSTEAD)
def no_alcohol_instead(night: Night, command: Command) -> Step:
    others = tuple(player for player in night.care.no_alcohol if player != command.detail)
    return _opt_out(replace(night, care=replace(night.care, no_alcohol=others)), command.named)


def _claimed_later(night: Night, command: Command, events: list[Event]) -> Step:
    request = Command(command.intent, detail=command.detail)
    night = replace(night, dialogue=night.dialogue.with_unclaimed(request, ask=bool(night.seats)))
    return night.holding_the_timer(), events if night.seats else [Say.NAME_FIRST()]


@handles(Request.SET_LIMIT)
def set_limit(night: Night, command: Command) -> Step:
    """With no number, they are cut off."""
    drinks, most = int(command.detail or 0), int(night.care.limits.drinks_a_night)
    if not 0 <= drinks <= most:
        return night, [Say.LIMIT_OUT_OF_RANGE(most)]
    players, own = command.named, night.care.own_limits
    if not command.agreed and any(drinks > own.get(player, drinks) for player in players):
        return night.asking(needing_a_yes(command, Say.RAISE_LIMIT(players, drinks))), []
    night, events = _limited(night, players, drinks) if players else (night, [])
    return _claimed_later(night, command, events) if command.means_me else (night, events)


def _limited(night: Night, players: Players, drinks: int) -> Step:
    own_limits = {**night.care.own_limits, **dict.fromkeys(players, drinks)}
    night = replace(night, care=replace(night.care, own_limits=own_limits))
    if drinks:
        return night, [Say.OWN_LIMIT(players, drinks)]
    return excuse(night, players) if night.timer else night, [Say.WATER_ONLY(players)]


@handles(Request.DRINKS_AGAIN, when=lambda night: night.seats)
def drinks_again(night: Night, command: Command) -> Step:
    player = command.value
    if not player:
        return night.asking(who_is_it(command)), []
    if not command.agreed:
        return night.asking(needing_a_yes(command, Say.REALLY_DRINKING(player))), []
    return replace(night, care=night.care.drinking_again(player)), [Say.DRINKING_AGAIN(player)]


@handles(Request.FEEL_SICK)
def feel_sick(night: Night, command: Command) -> Step:
    night, events = _limited(night, command.named, 0) if command.named else (night, [])
    offer = replace(confirming(Command(Request.PAUSE), Say.OFFER_BREAK()), about=None)
    if not command.named:
        events = [Say.HAVE_WATER()]
        offer = replace(offer, answers={**offer.answers, **who_is_it(command).answers})
    if night.halt:
        offer = Question(None, who_is_it(command).answers)
    return night.asking(offer), events


@handles(Request.EMERGENCY)
def emergency(night: Night, command: Command) -> Step:
    """Whatever was being counted is not taken up again."""
    return replace(night, halt=Emergency(), timer=None), [Say.EMERGENCY()]


@handles(Request.TALLY, when=lambda night: night.seats)
def tally(night: Night, command: Command) -> Step:
    player = command.value
    if not player:
        return night.asking(who_is_it(command)), []
    drinks = night.ledger.tallies.get(player, Tally()).tonight
    if drinks >= 1:
        return night, [Say.TALLY(player, int(drinks + 0.5))]
    # Someone who takes no alcohol gets the same answer as someone who has had a sip.
    return night, [Say.TALLY_UNDER_ONE(player)]


@handles(Request.CLOTHES_ON)
def clothes_on(night: Night, command: Command) -> Step:
    if command.means_me:
        return replace(night, care=replace(night.care, clothes_in_play=False)), [Say.CLOTHES_ON()]
    care = replace(night.care, clothed=tuple(sorted({*night.care.clothed, *command.named})))
    return replace(night, care=care), [Say.CLOTHES_ON_FOR(command.named)]


@handles(Request.GO_EASY, Request.FULL_POURS)
def pours(night: Night, command: Command) -> Step:
    light = command.intent is Request.GO_EASY
    said = Say.GOING_EASY() if light else Say.FULL_POURS()
    return replace(night, care=replace(night.care, light=light)), [said]


@handles(Request.LIMITS)
def limits(night: Night, command: Command) -> Step:
    return night, [Say.LIMITS(*(f"{figure:g}" for figure in astuple(night.care.limits)))]
