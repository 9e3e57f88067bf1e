"""What a phone sends, and the command that it stands for."""

from dataclasses import dataclass, replace
from enum import StrEnum

from engine.commands import Certainty, Command, Failure
from engine.intents import Request, Unlisted
from engine.moves import Intent, Move, Pick, TakeSeat
from engine.night import Night
from engine.night.phone_rights import Refusal, seat_of, turn_for
from engine.players import Player
from grammars.meaning import Meaning, meanings_of
from grammars.reading.grammar import Grammar
from grammars.reading.reading import Understood
from grammars.wording.say_back import say_back
from host.deciding import Stake, judge_typed
from host.heard import Heard, Verdict
from host.seats.choices import answers, own_requests


class Answered(StrEnum):
    """What a phone is told of its own care, the most pressing first."""

    UNWELL = "unwell"
    UNDER_AGE = "under_age"
    KEPT = "kept"
    TALLY = "tally"


_ANSWERS: dict[Intent, Answered] = {
    Request.FEEL_SICK: Answered.UNWELL,
    Request.UNDER_AGE: Answered.UNDER_AGE,
    Request.TALLY: Answered.TALLY,
    **dict.fromkeys((Request.NO_ALCOHOL, Request.SET_LIMIT, Request.CLOTHES_ON), Answered.KEPT),
    Request.DRINKS_AGAIN: Answered.KEPT,
}
Outcome = Refusal | Answered | None


@dataclass(frozen=True)
class Message:
    """It has one of a `name`, some `taps` and a `line`."""

    phone: str
    prompt: str = ""  # that it answers
    name: str = ""  # whose seat it takes
    taps: tuple[str, ...] = ()  # the key of a choice, or of each player who is ticked
    line: str = ""


def command_in(message: Message, night: Night, grammar: Grammar, now: float) -> Command | Refusal:
    """The night has yet to say whether the phone may give it."""
    envelope = Command((), now, phone=message.phone, prompt=message.prompt)
    if message.name and _would_be_misheard(message.name, night, grammar):
        return Refusal.NAME_CLASH
    if message.name:
        return replace(envelope, moves=(TakeSeat(message.name, message.phone),))
    if not (player := seat_of(night, message.phone)):
        return Refusal.NO_SEAT
    if message.taps:
        move = _tapped(message.taps, night, player)
        return replace(envelope, moves=(move,)) if move else Refusal.TOO_LATE
    typed = judge_typed(message.line, grammar, now).given(night.table.roster, ahead=0)
    if not isinstance(typed, Command):
        return Refusal.NOT_NOW if typed is Failure.NOT_NOW else Refusal.NOT_CAUGHT
    return replace(typed, phone=message.phone, prompt=message.prompt)


def as_heard(command: Command, grammar: Grammar, now: float) -> Heard | None:
    """For the screens, in the host's words and never the player's. None for taking a seat."""
    expected = grammar.expected
    moves = (move for move in command.moves if not isinstance(move, TakeSeat))
    if not (meant := tuple(it for move in moves for it in meanings_of(move, expected.roster))):
        return None
    text = ", ".join(say_back(meaning, grammar.language, expected.game) for meaning in meant)
    is_unsure = command.certainty is Certainty.UNSURE
    verdict, reason = (Verdict.CONFIRM, "unsure") if is_unsure else (Verdict.ACCEPT, Stake.LISTED)
    return Heard(verdict, now, now, Understood(meant), text, typed=True, reason=reason)


def answer_to(command: Command) -> Answered | None:
    """For a typed line, which has no switch to show what it has done."""
    answers = (_ANSWERS.get(move.intent) for move in command.moves)
    return min(filter(None, answers), key=[*Answered].index, default=None)


def _would_be_misheard(name: str, night: Night, grammar: Grammar) -> bool:
    """As another player's, or as a command."""
    if night.table.roster.find(name) in night.seats:
        return False
    taken_for = grammar.names.named(name, Meaning(Request.ADD_PLAYER), typed=True)
    return not taken_for or taken_for.move.intent is Unlisted.NAME_CLASH


def _tapped(taps: tuple[str, ...], night: Night, player: Player) -> Move | None:
    choices = own_requests(night) | answers(turn_for(night, player), night.table.roster)
    moves = [choices.get(key) for key in taps]
    if all(isinstance(move, Pick) for move in moves):
        return Pick(tuple(dict.fromkeys(it for move in moves if move for it in move.named)))
    return None if moves[1:] else moves[0]
