"""Getting a newcomer's name: saying it back, asking again, and offering a nickname."""

from dataclasses import replace

from engine.commands import Command, Player
from engine.intents import Answer, Request, Signal
from engine.news import News
from engine.night.dialogue import Question, confirming, who_is_it
from engine.night.memory import recall
from engine.night.requests.registry import handles
from engine.night.requests.seats import come_back, seat, withdraw
from engine.night.state import MOST_SEATS, Night, Step
from engine.players import known_as, renamed
from engine.profiles import Kind
from engine.topics import Say

MISSES_BEFORE_A_NICKNAME = 2
_REQUESTS = {
    Kind.NO_ALCOHOL: Request.NO_ALCOHOL,
    Kind.CLOTHES_ON: Request.CLOTHES_ON,
    Kind.LIMIT: Request.SET_LIMIT,
}


@handles(Answer.NAME, Request.ADD_PLAYER, Signal.NAME_RETRIED)
def take_name(night: Night, command: Command) -> Step:
    resting = night.table.resting
    if not command.value and len(resting) == 1 and command.detail:
        return come_back(night, resting[0])
    if not command.value:
        return _ask_name(night, Say.YOUR_NAME()), []
    name, misheard = known_as(command.value, night.known), night.dialogue.newcomer
    if name in resting:
        return come_back(night, name)
    if name in night.seats:
        return night, [Say.SEATED_ALREADY(name)]
    if command.correction and misheard:
        night, events = _in_place_of(night, misheard, name)
    elif len(night.seats) == MOST_SEATS:
        return night, [Say.TABLE_FULL()]
    else:
        misses = night.dialogue.name_misses if command.intent is Signal.NAME_RETRIED else 0
        newcomers = (*night.dialogue.newcomers, name)
        dialogue = replace(night.dialogue, name_misses=misses, newcomers=newcomers)
        night, events = seat(replace(night, dialogue=dialogue), name)
    return night.asking(Question(None, {Answer.NO: Command(Signal.WRONG_NAME, name)})), events


def _in_place_of(night: Night, misheard: Player, meant: Player) -> Step:
    """Only what was said since the mishearing goes to the right name: the rest is its owner's."""
    wrong = night.profile(misheard)
    night = night.with_profile(misheard, replace(wrong, opt_outs=wrong.opt_outs[: wrong.brought]))
    unclaimed = tuple(
        replace(request, value=meant) if request.value == misheard else request
        for request in night.dialogue.unclaimed
    )
    night = replace(
        night, dialogue=replace(night.dialogue, newcomers=(meant,), unclaimed=unclaimed)
    )
    night, events = seat(withdraw(night, misheard), meant)
    if wrong.said_since_sitting_down and (kept := Say.KEPT_WORD((meant,))) not in events:
        events.append(kept)
    profile = night.profile(meant).adding(wrong.said_since_sitting_down)
    return night.with_profile(meant, profile), events


@handles(Request.RENAME, when=lambda night: night.seats)
def rename(night: Night, command: Command) -> Step:
    player, name = command.value, command.detail
    if not name:
        return night, [Say.NOT_CAUGHT()]
    if not player:
        return night.asking(who_is_it(command)), []
    others = [other for other in night.met if other != player]
    if known_as(name, others) in others:
        return night, [Say.NAME_TAKEN(name)]
    profile = night.profile(player)
    night = renamed(night, player, name)
    night = night.with_profile(name, replace(profile, other_names=(*profile.other_names, player)))
    night, kept = recall(night)
    return night, [Say.RENAMED(player, name), *kept]


def check_name(night: Night, command: Command) -> Step:
    """Ask back a name that was not heard clearly. A second in a row counts as a miss."""
    question = night.dialogue.question
    if question and question.about and question.about.intent is Answer.NAME:
        night = _with_misses(night, night.dialogue.name_misses + 1)
    wrong = Command(Signal.WRONG_NAME)
    if night.dialogue.name_misses >= MISSES_BEFORE_A_NICKNAME:
        return wrong_name(night, wrong)
    return night.asking(confirming(command, Say.IS_THAT(str(command.value)), wrong)), []


@handles(Signal.WRONG_NAME)
def wrong_name(night: Night, command: Command) -> Step:
    """The name was misheard, or not made out at all."""
    if command.value and command.value in night.seats:
        night = withdraw(night, command.value)
        # These were said under the wrong name, and must find their way to the right one.
        for opt_out in night.profile(command.value).said_since_sitting_down:
            drinks = str(opt_out.drinks) if opt_out.kind is Kind.LIMIT else None
            request = Command(_REQUESTS[opt_out.kind], detail=drinks)
            dialogue = night.dialogue.with_unclaimed(request, ask=False)
            night = replace(night, dialogue=dialogue).holding_the_timer()
    night = _with_misses(night, night.dialogue.name_misses + 1)
    if night.dialogue.name_misses < MISSES_BEFORE_A_NICKNAME:
        return _ask_name(night, Say.NAME_AGAIN()), []
    return _offer_nickname(night), [Say.MY_FAULT()]


@handles(Signal.NAME_CLASH)
def name_clash(night: Night, command: Command) -> Step:
    """With a detail it was to be a new name for someone, who keeps the one that they have."""
    return night if command.detail else _offer_nickname(night), [Say.NAME_CLASH(str(command.value))]


@handles(Signal.ANOTHER_NICKNAME)
def another_nickname(night: Night, command: Command) -> Step:
    nicknames = sorted(night.table.nicknames, key=lambda name: name == command.value)
    return _offer_nickname(replace(night, table=replace(night.table, nicknames=(*nicknames,)))), []


def _with_misses(night: Night, misses: int) -> Night:
    return replace(night, dialogue=replace(night.dialogue, name_misses=misses))


def _ask_name(night: Night, ask: News) -> Night:
    return night.asking(Question(ask, {Answer.NAME: Command(Signal.NAME_RETRIED)}))


def _offer_nickname(night: Night) -> Night:
    if not night.table.spare_nicknames:
        return _ask_name(night, Say.NAME_AGAIN())
    spare = night.table.spare_nicknames[0]
    another = Command(Signal.ANOTHER_NICKNAME, spare)
    return night.asking(confirming(Command(Answer.NAME, spare), Say.NICKNAME(spare), another))
