"""Getting a newcomer's name: saying it back, asking again, and offering a nickname."""

from dataclasses import replace

from engine.commands import Command
from engine.intents import Answer, Request, Signal
from engine.news import News
from engine.night.dialogue import Question, confirming, who_is_it
from engine.night.memory import welcome_back
from engine.night.requests.registry import handles
from engine.night.requests.seats import come_back, seat, unseat
from engine.night.state import MOST_SEATS, Night, Step
from engine.players import known_as, renamed
from engine.topics import Say

MISSES_BEFORE_A_NICKNAME = 2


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
        night, events = welcome_back(renamed(night, misheard, name))
        events.insert(0, Say.SEATED(name))
    elif len(night.seats) == MOST_SEATS:
        return night, [Say.TABLE_FULL()]
    else:
        misses = night.dialogue.name_misses if command.intent is Signal.NAME_RETRIED else 0
        newcomers = (*night.dialogue.newcomers, name)
        dialogue = replace(night.dialogue, name_misses=misses, newcomers=newcomers)
        night, events = seat(replace(night, dialogue=dialogue), name)
    return night.asking(Question(None, {Answer.NO: Command(Signal.WRONG_NAME, name)})), events


@handles(Request.RENAME, when=lambda night: night.seats)
def rename(night: Night, command: Command) -> Step:
    player, name = command.value, command.detail
    if not name:
        return night, [Say.NOT_CAUGHT()]
    if not player:
        return night.asking(who_is_it(command)), []
    others = [other for other in night.known if other != player]
    if known_as(name, others) in others:
        return night, [Say.NAME_TAKEN(name)]
    return renamed(night, player, name), [Say.RENAMED(player, name)]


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
        night, _ = unseat(night, command.value)
        if command.value in night.care.no_alcohol:
            # It was said under the wrong name, and must find its way to the right one.
            dialogue = night.dialogue.with_unclaimed(Command(Request.NO_ALCOHOL), ask=False)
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
