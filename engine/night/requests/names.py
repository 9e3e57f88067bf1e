"""Getting a newcomer's name: saying it back, asking again, and offering a nickname."""

from dataclasses import replace

from engine.commands import Command
from engine.intents import Answer, Request, Signal
from engine.news import News
from engine.night.dialogue import Question, confirming
from engine.night.requests.registry import handles
from engine.night.requests.seats import seat, unseat
from engine.night.state import MOST_SEATS, Night, Step
from engine.topics import Say

MISSES_BEFORE_A_NICKNAME = 2


@handles(Answer.NAME, Request.ADD_PLAYER, Signal.NAME_RETRIED)
def take_name(night: Night, command: Command) -> Step:
    name = command.value
    if not name:
        return _ask_name(night, Say.YOUR_NAME()), []
    if name in night.seats:
        return night, [Say.SEATED_ALREADY(name)]
    if len(night.seats) == MOST_SEATS:
        return night, [Say.TABLE_FULL()]
    if command.intent is not Signal.NAME_RETRIED and not command.correction:
        night = _with_misses(night, 0)
    return seat(night.asking(Question(None, {Answer.NO: Command(Signal.WRONG_NAME, name)})), name)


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
    night = _with_misses(night, night.dialogue.name_misses + 1)
    if night.dialogue.name_misses < MISSES_BEFORE_A_NICKNAME:
        return _ask_name(night, Say.NAME_AGAIN()), []
    return _offer_nickname(night), [Say.MY_FAULT()]


@handles(Signal.NAME_CLASH)
def name_clash(night: Night, command: Command) -> Step:
    return _offer_nickname(night), [Say.NAME_CLASH(str(command.value))]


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
