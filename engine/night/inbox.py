"""The one way in for a command, whoever sends it: speech, a keyboard, a phone or a program.

A command that is malformed, or not for this moment, is refused with a line and changes nothing.
"""

from dataclasses import fields, replace
from types import UnionType
from typing import Any, get_args, get_origin

from engine.card_rules import RANK_OF_RULE
from engine.cards import DECK, RANKS, SUITS, Card
from engine.commands import Certainty, Command, Failure
from engine.moves import (
    VALUE_OF_FIELD,
    AboutOne,
    AboutSeveral,
    ClothesOn,
    ConfusableName,
    Give,
    Intent,
    Move,
    MoveSeat,
    Pick,
    Skip,
    TakeSeat,
    Trait,
    Value,
    Valued,
)
from engine.night.expect import Expectation
from engine.night.state import Night
from engine.players import LONGEST_NAME, Player, Stranger

MOST_MOVES = 40  # in one breath
_LONGEST_TEXT, _LARGEST_NUMBER = 1000, 10**12


def is_well_formed(night: Night, command: object) -> bool:
    """Is every part of it of its declared type, and within its range?"""
    if not isinstance(command, Command) or not isinstance(command.moves, tuple):
        return False
    times = (command.at,) if command.until is None else (command.at, command.until)
    return (
        0 < len(command.moves) <= MOST_MOVES
        and all(_is_a_move(night, move) for move in command.moves)
        and all(isinstance(t, int | float) and abs(t) < _LARGEST_NUMBER for t in times)
        and (command.speaker is None or _is_seated(night, command.speaker))
        and isinstance(command.missed, str)
        and all(move.phone == command.phone for move in command.moves if isinstance(move, TakeSeat))
        and isinstance(command.correction, bool)
        and isinstance(command.certainty, Certainty)
    )


def admitted(night: Night, command: Command) -> tuple[Night, Command]:
    """With an id for each stranger, and the speaker in place of "me" where that is known."""
    roster, moves = night.table.roster, []
    is_sharing = bool(night.game_turn and night.game_turn.sharers)
    for move in command.moves:
        if isinstance(move, AboutOne | AboutSeveral):
            players = []
            for player in move.named:
                if isinstance(player, Stranger):
                    roster, player = roster.meeting(str(player))
                players.append(player)
            is_about_me = not players or isinstance(move, MoveSeat)  # which takes what it lacks
            if command.speaker and is_about_me and not isinstance(move, ClothesOn | Skip):
                players.append(command.speaker)
            repeats_count = is_sharing and isinstance(move, Pick | Give)
            move = move.about(players if repeats_count else tuple(dict.fromkeys(players)))
        moves.append(move)
    if roster is not night.table.roster:
        night = replace(night, table=replace(night.table, roster=roster))
    return night, replace(command, moves=tuple(moves))


def refusal(night: Night, command: Command, expected: Expectation) -> Failure | None:
    """Why its first move cannot be taken now, if it cannot."""
    move, intent = command.move, command.move.intent
    if isinstance(move, ConfusableName):
        live = any(other.takes is Value.NAME for other in expected.intents)
    elif isinstance(move, TakeSeat):
        live = True
    else:
        live = intent in expected.intents or (command.correction and intent in expected.correctable)
    if not live:
        return Failure.NOT_NOW
    # Only care can be asked for somebody who has no seat.
    unseated = Trait.CARE not in intent.traits and not set(move.named) <= set(night.seats)
    return Failure.NOT_CAUGHT if unseated else None


def _is_seated(night: Night, player: object) -> bool:
    return isinstance(player, Player) and player in night.seats


def _is_a_move(night: Night, move: Move) -> bool:
    if isinstance(move, Intent):
        return move.record is None
    if not isinstance(move, Valued) or not hasattr(move, "intent"):
        return False
    values = ((field, getattr(move, field.name)) for field in fields(move))
    fitting = (
        _has_type(v, field.type) and _is_in_range(night, field.name, v) for field, v in values
    )
    if type(move) is not move.intent.record or not all(fitting):
        return False
    about_a_stranger = any(isinstance(player, Stranger) for player in move.named)
    return Trait.CARE in move.intent.traits or not about_a_stranger


def _has_type(value: object, kind: Any) -> bool:
    if isinstance(kind, UnionType):
        return any(_has_type(value, option) for option in get_args(kind))
    if get_origin(kind) is tuple:
        return isinstance(value, tuple) and all(isinstance(v, get_args(kind)[0]) for v in value)
    return isinstance(value, kind) and isinstance(value, bool) == (kind is bool)


def _is_in_range(night: Night, field: str, value: object) -> bool:
    match VALUE_OF_FIELD.get(field), value:
        case _, None | bool():
            return True
        case _, tuple(items):
            return all(_is_in_range(night, field, item) for item in items)
        case (Value.NAME, str(name)) | (Value.PLAYER, Stranger() as name):
            return bool(name.strip()) and len(name) <= LONGEST_NAME and _is_one_line(name)
        case Value.PLAYER, _:
            return value in night.table.roster.names
        case _, Card():
            return value in DECK
        case Value.RANK, _:
            return value in RANKS
        case Value.SUIT, _:
            return value in SUITS
        case Value.GAME, _:
            return value in night.catalogue.names
        case Value.RULE, _:
            names = [rule.name for game in night.catalogue.games for rule in game.house_rules]
            return value in RANK_OF_RULE or value in names
        case Value.LANGUAGE, _:
            return value in night.catalogue.languages
        case _, int(number):
            return 0 <= number < _LARGEST_NUMBER
    return len(str(value)) <= _LONGEST_TEXT and _is_one_line(str(value))


def _is_one_line(text: str) -> bool:
    return not any(letter < " " or "\ud800" <= letter <= "\udfff" for letter in text)
