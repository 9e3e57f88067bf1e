"""What a phone may do: take a seat, make that seat's moves, answer for the table, and take care.

It cannot change pours, rules or other seats, whether by a move or by a yes to somebody else's.
"""

import zlib
from dataclasses import replace
from enum import StrEnum

from engine.commands import Certainty, Command
from engine.game import Turn
from engine.intents import Answer, Request, Unlisted
from engine.moves import (
    AboutSeveral,
    AddPlayer,
    Intent,
    MakeRule,
    Move,
    Pass,
    SitOut,
    TakeSeat,
    Trait,
)
from engine.night import exchanges
from engine.night.dialogue import Confirm, Question, TimeTheDare, WhatRule, WhichOne
from engine.night.expect import expectation
from engine.night.private_care import still_owed
from engine.night.requests.phones import changes_hands
from engine.night.state import MOST_SEATS, Night
from engine.players import Player
from engine.topics import Say

_LIFTS = (Request.DRINKS_AGAIN, Unlisted.LIFT)
_OWN_CARE = (
    *(Request.NO_ALCOHOL, Request.SET_LIMIT, Request.CLOTHES_ON, Request.FEEL_SICK),
    *(Request.UNDER_AGE, Request.TALLY, *_LIFTS),
)
# A phone takes a seat in its own way, and to start a count again would pour more.
_ONLY_ALOUD = (Answer.NAME, Answer.HEAD_COUNT, Answer.START_OVER, Request.CLOTHES_ON)


class Refusal(StrEnum):
    """It is told to that phone alone."""

    NO_SEAT = "no_seat"
    NOT_CAUGHT = "not_caught"
    NOT_NOW = "not_now"
    NOT_YOURS = "not_yours"
    TOO_LATE = "too_late"  # the prompt that it names has been answered
    WAITING = "waiting"  # for the table's answer to the host
    CARE_ONLY = "care_only"  # of all that it asked, its own care alone was done
    NAME_CLASH = "name_clash"
    TABLE_FULL = "table_full"


def seat_of(night: Night, phone: str | None) -> Player | None:
    player = night.phones.holder_of(phone)
    return player if player in night.seats else None


def prompt_for(night: Night, player: Player) -> str:
    """A name for what this seat is being asked. It is another once any move has been made."""
    asked = exchanges.turns(night)[-1].question.topic.name
    up = night.game_turn and night.game_turn.player
    return f"{night.steps}-{zlib.crc32(repr((asked, up, _owes(night, player))).encode()):x}"


def _owes(night: Night, player: Player) -> bool:
    phone = night.phones.seats.get(player)
    return bool(phone and still_owed(night, player, phone.id))


def turn_for(night: Night, player: Player) -> Turn | None:
    """The turn that this seat's phone may answer, with only the moves that it may make."""
    if night.in_emergency or night.over or night.awaits_care:
        return None
    turn, *asked = exchanges.turns(night)
    barred: set[Intent] = {*_ONLY_ALOUD}
    if night.question and _is_part_of_the_game(night.question):
        turn = asked[-1]
    else:  # the turn behind it may still be played, by any move that would not answer it
        barred |= {intent for each in asked for intent in each.intents}
    if turn.question.topic is Say.CLOTHES:  # a yes to that is given where everyone can hear it
        barred.add(Answer.YES)
    if isinstance(night.question, WhatRule):
        barred.add(Answer.NO)
    moves = (it for it in turn.moves if it.intent not in barred and _is_theirs(night, player, it))
    turn = replace(turn, moves=tuple(moves), also=tuple(it for it in turn.also if it not in barred))
    return turn if turn.moves and turn.player in (None, player) else None


def own_care_in(night: Night, command: Command) -> tuple[Move, ...]:
    """Whatever asks for less for the phone's own seat, though it may name others too."""
    player = seat_of(night, command.phone)
    return tuple(
        move.about(())
        for move in command.moves
        if isinstance(move, AboutSeveral) and move.intent.spares
        if not move.named or player in move.named
    )


def is_private(night: Night, player: Player, move: Move) -> bool:
    """Is it carried out with nothing said? A pass is, unless the game must move on for it."""
    if not isinstance(move, Pass):
        return move.intent in _OWN_CARE
    turn, cue = night.game_turn, night.open_cue
    if night.timer or night.stands_still:
        return not night.timer or player not in night.timer.players
    is_asked = (turn and turn.player == player) or (cue and player in cue.players)
    return _owes(night, player) or not is_asked


def refusal(night: Night, command: Command) -> Refusal | None:
    """Why a well-formed command from a phone cannot be taken, if it cannot."""
    if night.over or night.asleep:
        return Refusal.NOT_NOW
    if isinstance(command.move, TakeSeat) and not command.moves[1:]:
        return _refusal_of_a_seat(night, command.move)
    if not (player := seat_of(night, command.phone)):
        return Refusal.NO_SEAT
    refusals = (_refusal_of(night, player, move, command) for move in command.moves)
    return next(filter(None, refusals), None)


def claim(night: Night) -> TakeSeat | None:
    """For a seat that another phone holds. The table has yet to answer."""
    asked = (move for it in night.questions if isinstance(it, Confirm) for move in it.moves)
    return next((move for move in asked if isinstance(move, TakeSeat)), None)


def _refusal_of_a_seat(night: Night, move: TakeSeat) -> Refusal | None:
    """It may put no question over an open one, which would take that one's yes."""
    player, own = night.table.roster.find(move.name), seat_of(night, move.phone)
    if night.in_emergency:
        return Refusal.NOT_NOW
    if player in night.seats and (player == own or not changes_hands(night, move)):
        return None
    if night.question:
        return Refusal.WAITING
    if player in night.seats:
        return None
    if len(night.seats) >= MOST_SEATS:
        return Refusal.TABLE_FULL
    if own:
        return Refusal.NOT_YOURS
    return None if Request.ADD_PLAYER in expectation(night).intents else Refusal.NOT_NOW


def _refusal_of(night: Night, player: Player, move: Move, command: Command) -> Refusal | None:
    """Care and help name no prompt, so that they are never too late."""
    if move is Request.EMERGENCY:
        return None
    if move.intent in _OWN_CARE:
        if move.intent in _LIFTS and command.certainty is Certainty.UNSURE:
            return Refusal.NOT_CAUGHT
        return None if set(move.named) <= {player} else Refusal.NOT_YOURS
    if command.prompt != prompt_for(night, player):
        return Refusal.TOO_LATE
    if move.intent in _put_to_the_table(night):  # to ask again would count as a yes
        return Refusal.WAITING
    if command.correction or not _may_make(night, player, move):
        return Refusal.NOT_YOURS
    is_live = is_private(night, player, move) or move.intent in expectation(night).intents
    return None if is_live or move != command.move else Refusal.NOT_NOW


def _put_to_the_table(night: Night) -> list[Intent]:
    asked = night.question
    if not isinstance(asked, Confirm) or _is_part_of_the_game(asked):
        return []
    return [move.intent for move in asked.moves]


def _may_make(night: Night, player: Player, move: Move) -> bool:
    match move:
        case Pass() | SitOut():
            return set(move.named) <= {player}
        case AddPlayer(name):
            is_themselves = not name or night.table.roster.find(name) == player
            return is_themselves and player in night.table.resting
        case MakeRule():
            return isinstance(night.question, WhatRule) and night.question.player == player
    turn = turn_for(night, player)
    is_asked_for = turn and move.intent in (*turn.intents, *turn.also, *turn.then)
    return bool(is_asked_for) and _is_theirs(night, player, move)


def _is_theirs(night: Night, player: Player, move: Move) -> bool:
    return not night.game or night.game.maker_of(move) in (None, player)


def _is_part_of_the_game(question: Question) -> bool:
    if not isinstance(question, Confirm):
        return isinstance(question, WhichOne | WhatRule | TimeTheDare)
    intents = [move.intent for move in question.moves]
    is_a_request = any(
        isinstance(it, Request | Unlisted) or Trait.HAILED in it.traits for it in intents
    )
    is_for_the_voice = question.correction or question.confidential or {*intents} & {*_ONLY_ALOUD}
    return not is_a_request and not is_for_the_voice
