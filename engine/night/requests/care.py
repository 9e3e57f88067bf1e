"""A player's own word on what they drink and wear, and a call for help."""

from dataclasses import replace

from engine.care import NEAR_A_LIMIT_DRINKS
from engine.events import Event
from engine.intents import Request
from engine.moves import (
    AboutSeveral,
    ClothesOn,
    DrinksAgain,
    FeelSick,
    FitToDrive,
    HowMuch,
    Limit,
    Move,
    NoAlcohol,
    OfAge,
    Pause,
    UnderAge,
    WhichPours,
)
from engine.news import News
from engine.night.dialogue import Confirm, Offer, ReadBack, WhichPlayer, Wish
from engine.night.memory import recall
from engine.night.requests.registry import handle, handles
from engine.night.serving import excuse
from engine.night.state import Emergency, Night, Seating, Step
from engine.players import Players
from engine.profiles import Kind, OptOut
from engine.topics import Say


@handles(Request.NO_ALCOHOL)
def no_alcohol(night: Night, move: NoAlcohol) -> Step:
    night = _opting_out(night, move.players, Kind.NO_ALCOHOL)
    return _reading_back(night, move, Say.OWN_GLASS(move.players))


@handles(Request.SET_LIMIT)
def set_limit(night: Night, move: Limit) -> Step:
    players, drinks, most = move.players, move.drinks, int(night.care.limits.drinks_a_night)
    if drinks > most:
        return night, [Say.LIMIT_OUT_OF_RANGE(most)]
    for player in raised_by(night, move):
        night = night.with_profile(player, night.profile(player).ending(Kind.LIMIT))
    read_back = Say.OWN_LIMIT(players, drinks) if drinks else Say.WATER_ONLY(players)
    return _reading_back(_limited(night, players, drinks), move, read_back)


def raised_by(night: Night, move: Limit) -> Players:
    """Those whose own limit it would raise."""
    allowed, own = move.drinks <= night.care.limits.drinks_a_night, night.care.own_limits
    return tuple(p for p in move.players if allowed and move.drinks > own.get(p, move.drinks))


@handles(Request.FEEL_SICK)
def feel_sick(night: Night, move: FeelSick) -> Step:
    """They get water until they say that they are drinking again."""
    players = move.players
    night, events = _reading_back(_limited(night, players, 0), move, Say.WATER_ONLY(players))
    if not players:
        return night, [Say.HAVE_WATER(), *events]
    offered = night.halt or isinstance(night.question, Offer)
    return night if offered else night.opening(Offer(Pause())), events


@handles(Request.CLOTHES_ON)
def clothes_on(night: Night, move: ClothesOn) -> Step:
    if not move.players:
        return replace(night, care=replace(night.care, clothes_in_play=False)), [Say.CLOTHES_ON()]
    night = _opting_out(night, move.players, Kind.CLOTHES_ON)
    return _reading_back(night, move, Say.CLOTHES_ON_FOR(move.players))


@handles(Request.UNDER_AGE)
def under_age(night: Night, move: UnderAge) -> Step:
    night = _opting_out(night, move.players, Kind.UNDER_AGE)
    return _reading_back(night, move, Say.UNDER_AGE(move.players))


@handles(Request.OF_AGE, when=lambda night: night.seats)
def of_age(night: Night, move: OfAge) -> Step:
    if not (player := move.player):
        return night.opening(WhichPlayer(move)), []
    profile = night.profile(player).ending(Kind.UNDER_AGE)
    return night.with_profile(player, profile), [Say.OF_AGE(player)]


def grant(night: Night, move: AboutSeveral) -> Step:
    """Carry out a request that has just been given its players. A higher limit needs a yes."""
    if not isinstance(move, Limit) or not (raised := raised_by(night, move)):
        return handle(night, move)
    others = [player for player in move.players if player not in raised]
    night, events = handle(night, move.about(others)) if others else (night, [])
    return night.opening(Confirm((move.about(raised),))), events


def _opting_out(night: Night, players: Players, kind: Kind, drinks: int = 0) -> Night:
    for player in players:
        opt_out = OptOut(night.new_id(player, kind, drinks), kind, drinks)
        night = night.with_profile(player, night.profile(player).saying(opt_out))
    return night


def _limited(night: Night, players: Players, drinks: int) -> Night:
    night = _opting_out(night, players, Kind.LIMIT, drinks)
    return excuse(night, players) if night.timer and not drinks else night


def _reading_back(night: Night, move: AboutSeveral, read_back: News) -> Step:
    """Name those whom it was for, or ask who "me" is."""
    if not move.players:
        return _asking_who(night, move)
    night = night.closing(night.dialogue.newest(ReadBack)).opening(ReadBack(move))
    if not (away := tuple(player for player in move.players if player not in night.seats)):
        return night, [read_back]
    night, kept = recall(night)  # it may be an old name of somebody who is seated
    return night, [read_back, *(kept or [Say.NOT_SEATED(away)])]


def _asking_who(night: Night, move: AboutSeveral) -> Step:
    newcomer = night.dialogue.newcomer if isinstance(night.phase, Seating) else None
    if newcomer and len(night.seats) == 1:
        return grant(night, move.about([newcomer]))
    wishes = night.dialogue.wishes
    night = night.with_wishes((*wishes, Wish(night.new_id(len(wishes)), move, newcomer)))
    events: list[Event] = []
    if not night.awaits_care:
        events.append(Say.WILL_ASK() if night.seats else Say.NAME_FIRST())
    return night.holding_the_timer(), events


@handles(Request.DRINKS_AGAIN, when=lambda night: night.seats)
def drinks_again(night: Night, move: DrinksAgain) -> Step:
    if not (player := move.player):
        return night.opening(WhichPlayer(move)), []
    if night.profile(player).has(Kind.UNDER_AGE):
        return night, [Say.UNDER_AGE((player,))]
    profile = night.profile(player).ending(Kind.NO_ALCOHOL, Kind.LIMIT)
    return night.with_profile(player, profile), [Say.DRINKING_AGAIN(player)]


@handles(Request.EMERGENCY)
def emergency(night: Night, move: Move) -> Step:
    """Whatever was being counted is not taken up again."""
    asked = (it for it in night.dialogue.stack if isinstance(it, Confirm) and move in it.moves)
    halt = Emergency(night.new_id(move))
    return replace(night.closing(*asked), halt=halt, timer=None), [Say.EMERGENCY()]


@handles(Request.TALLY, when=lambda night: night.seats)
def tally(night: Night, move: HowMuch) -> Step:
    if not (player := move.player):
        return night.opening(WhichPlayer(move)), []
    drinks = night.care.tally(player, night.ledger.tallies).tonight
    about = int(drinks + 0.5) if drinks >= 1 else 0
    if player in night.care.no_alcohol:
        before: list[Event] = [Say.TALLY_BEFORE_THAT(player, about)] if round(drinks, 3) else []
        return night, [Say.TALLY_NO_ALCOHOL(player), *before]
    return night, [Say.TALLY(player, about)]


@handles(Request.FIT_TO_DRIVE)
def fit_to_drive(night: Night, move: FitToDrive) -> Step:
    """The answer is the same for everyone, whatever their tally."""
    if not (night.question or night.in_emergency or move.player in night.care.no_alcohol):
        night = night.opening(Offer(NoAlcohol(move.named)))
    return night, [Say.CANNOT_JUDGE_DRIVING()]


@handles(Request.GO_EASY, Request.FULL_POURS)
def pours(night: Night, move: Move) -> Step:
    light = move is Request.GO_EASY
    said = Say.GOING_EASY() if light else Say.FULL_POURS()
    return replace(night, care=replace(night.care, light=light)), [said]


@handles(Request.WHICH_POURS)
def which_pours(night: Night, move: WhichPours) -> Step:
    care, player = night.care, move.player
    if player and player in care.no_alcohol:
        return night, [Say.OWN_GLASS((player,))]
    if care.light or not player:
        return night, [Say.POURS_ARE_LIGHT() if care.light else Say.POURS_ARE_FULL()]
    room = care.room(player, care.tally(player, night.ledger.tallies), night.now)
    if room <= 0:
        return night, [Say.WATER_ONLY((player,))]
    if player in night.dialogue.told_near_a_limit and room < 1 + NEAR_A_LIMIT_DRINKS:
        return night, [Say.NEAR_A_LIMIT((player,))]
    return night, [Say.AS_THE_RULES_HAVE_IT(player)]


@handles(Request.WHICH_CLOTHES)
def which_clothes(night: Night, move: Move) -> Step:
    return night, [Say.CLOTHES_ARE_IN() if night.care.clothes_in_play else Say.CLOTHES_ARE_OUT()]


@handles(Request.LIMITS)
def limits(night: Night, move: Move) -> Step:
    return night, [Say.LIMITS(*(f"{getattr(night.care.limits, s):g}" for s in Say.LIMITS.slots))]
