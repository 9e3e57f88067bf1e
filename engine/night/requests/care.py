"""A player's own word on what they drink and wear, and a call for help."""

from dataclasses import replace

from engine.commands import Command, Players
from engine.events import Event
from engine.intents import Request
from engine.news import News
from engine.night.dialogue import confirming, needing_a_yes, who_is_it
from engine.night.requests.registry import handle, handles
from engine.night.serving import excuse
from engine.night.state import Emergency, Night, Seating, Step
from engine.profiles import Kind, OptOut
from engine.topics import Say


@handles(Request.NO_ALCOHOL)
def no_alcohol(night: Night, command: Command) -> Step:
    night = _opting_out(night, command.named, Kind.NO_ALCOHOL)
    return _reading_back(night, command, Say.OWN_GLASS(command.named))


def _opting_out(night: Night, players: Players, kind: Kind, drinks: int = 0) -> Night:
    for player in players:
        opt_out = OptOut(f"{night.step_id}/{player}/{kind}/{drinks}", kind, drinks)
        night = night.with_profile(player, night.profile(player).adding([opt_out]))
    return night


def _reading_back(night: Night, command: Command, read_back: News) -> Step:
    """Name those whom it was for, and ask who "me" is."""
    events: list[Event] = [read_back] if command.named else []
    if command.named:
        request = Command(command.intent, detail=command.detail).for_each(command.named)
        night = replace(night, dialogue=replace(night.dialogue, read_back=request))
    if away := tuple(player for player in command.named if player not in night.seats):
        events.append(Say.NOT_SEATED(away))
    if not command.means_me:
        return night, events
    newcomer = night.dialogue.newcomer if isinstance(night.phase, Seating) else None
    request = Command(command.intent, newcomer, detail=command.detail)
    if newcomer and len(night.seats) == 1:
        night, more = handle(night, request)
        return night, events + more
    asks_now = bool(night.seats) and not isinstance(night.halt, Emergency)
    night = replace(night, dialogue=night.dialogue.with_unclaimed(request, ask=asks_now))
    if not asks_now:
        events.append(Say.WILL_ASK_WHO() if night.seats else Say.NAME_FIRST())
    return night.holding_the_timer(), events


def meant_another(night: Night, read_back: Command, meant: Players) -> Step:
    """As in "no, I said Ana". Whoever was named by mistake keeps it, unless the table says yes."""
    night, events = handle(night, read_back.for_each(meant))
    mistaken = [player for player in read_back.named if player not in meant]
    free_to_ask = not (night.dialogue.asked or night.asking_who or night.halt)
    if (
        read_back.intent is Request.NO_ALCOHOL
        and len(read_back.named) == len(mistaken) == 1
        and free_to_ask
    ):
        night, _ = drinks_again(night, Command(Request.DRINKS_AGAIN, mistaken[0]))
    return night, events


@handles(Request.SET_LIMIT)
def set_limit(night: Night, command: Command) -> Step:
    """With no number, they are cut off."""
    drinks, most = int(command.detail or 0), int(night.care.limits.drinks_a_night)
    if not 0 <= drinks <= most:
        return night, [Say.LIMIT_OUT_OF_RANGE(most)]
    players, own = command.named, night.care.own_limits
    if not command.agreed and any(drinks > own.get(player, drinks) for player in players):
        return night.asking(needing_a_yes(command, Say.RAISE_LIMIT(players, drinks))), []
    read_back = Say.OWN_LIMIT(players, drinks) if drinks else Say.WATER_ONLY(players)
    return _reading_back(_limited(night, players, drinks), command, read_back)


def _limited(night: Night, players: Players, drinks: int) -> Night:
    for player in players:
        if drinks > night.care.own_limits.get(player, drinks):
            night = night.with_profile(player, night.profile(player).ending(Kind.LIMIT))
    night = _opting_out(night, players, Kind.LIMIT, drinks)
    return excuse(night, players) if night.timer and not drinks else night


@handles(Request.DRINKS_AGAIN, when=lambda night: night.seats)
def drinks_again(night: Night, command: Command) -> Step:
    player = command.value
    if not player:
        return night.asking(who_is_it(command)), []
    if not command.agreed:
        return night.asking(needing_a_yes(command, Say.REALLY_DRINKING(player))), []
    profile = night.profile(player).ending(Kind.NO_ALCOHOL, Kind.LIMIT)
    return night.with_profile(player, profile), [Say.DRINKING_AGAIN(player)]


@handles(Request.FEEL_SICK)
def feel_sick(night: Night, command: Command) -> Step:
    """They get water until they say that they are drinking again."""
    players = command.named
    night, events = _reading_back(_limited(night, players, 0), command, Say.WATER_ONLY(players))
    if command.means_me:
        return night, [Say.HAVE_WATER(), *events]
    offer = needing_a_yes(Command(Request.PAUSE), Say.OFFER_BREAK())
    return night if night.halt else night.asking(offer), events


@handles(Request.EMERGENCY)
def emergency(night: Night, command: Command) -> Step:
    """Whatever was being counted is not taken up again."""
    return replace(night, halt=Emergency(), timer=None), [Say.EMERGENCY()]


@handles(Request.TALLY, when=lambda night: night.seats)
def tally(night: Night, command: Command) -> Step:
    player = command.value
    if not player:
        return night.asking(who_is_it(command)), []
    drinks = night.care.tally(player, night.ledger.tallies).tonight
    about = int(drinks + 0.5) if drinks >= 1 else 0
    if player in night.care.no_alcohol:
        before: list[Event] = [Say.TALLY_BEFORE_THAT(about)] if round(drinks, 3) else []
        return night, [Say.TALLY_NO_ALCOHOL(player), *before]
    return night, [Say.TALLY(player, about)]


@handles(Request.FIT_TO_DRIVE)
def fit_to_drive(night: Night, command: Command) -> Step:
    """The answer is the same for everyone, whatever their tally."""
    player = command.value
    busy = night.dialogue.asked or night.asking_who or isinstance(night.halt, Emergency)
    if not busy and player not in night.care.no_alcohol:
        ask = Say.OFFER_NO_ALCOHOL(player) if player else Say.OFFER_YOU_NO_ALCOHOL()
        night = night.asking(confirming(Command(Request.NO_ALCOHOL, player), ask))
    return night, [Say.CANNOT_JUDGE_DRIVING()]


@handles(Request.CLOTHES_ON)
def clothes_on(night: Night, command: Command) -> Step:
    if command.means_me:
        return replace(night, care=replace(night.care, clothes_in_play=False)), [Say.CLOTHES_ON()]
    night = _opting_out(night, command.named, Kind.CLOTHES_ON)
    return _reading_back(night, command, Say.CLOTHES_ON_FOR(command.named))


@handles(Request.GO_EASY, Request.FULL_POURS)
def pours(night: Night, command: Command) -> Step:
    light = command.intent is Request.GO_EASY
    said = Say.GOING_EASY() if light else Say.FULL_POURS()
    return replace(night, care=replace(night.care, light=light)), [said]


@handles(Request.LIMITS)
def limits(night: Night, command: Command) -> Step:
    return night, [Say.LIMITS(*(f"{getattr(night.care.limits, s):g}" for s in Say.LIMITS.slots))]
