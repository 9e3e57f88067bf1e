"""Put the moves of one breath in order, and divide a breath that cannot be taken whole."""

from dataclasses import replace

from engine.commands import Certainty, Command
from engine.game import Style
from engine.intents import Request
from engine.moves import AddPlayer, ConfusableName, Move, Name, Trait
from engine.night.consent import words_kept
from engine.night.expect import Expectation
from engine.night.state import Night

Moves = tuple[Move, ...]


def is_care(move: Move) -> bool:
    return Trait.CARE in move.intent.traits


def is_unsure(command: Command) -> bool:
    """A player's own words are on no list, so no recogniser can be sure of them."""
    dictated = command.until is not None and any(map(words_kept, command.moves))
    return command.certainty is Certainty.UNSURE or bool(command.missed) or dictated


def in_order(night: Night, command: Command, expected: Expectation) -> Moves:
    """Newcomers are seated, and then care is taken, before anything can be poured."""

    def rank(move: Move) -> int:
        answers = bool(night.question) and move.intent in expected.turn.intents
        seats = isinstance(move, Name | AddPlayer | ConfusableName)
        return [move is Request.EMERGENCY, answers, seats, is_care(move), True].index(True)

    moves = command.moves if expected.turn.style is Style.RUN else dict.fromkeys(command.moves)
    return tuple(sorted(moves, key=rank))


def care_and_the_rest(moves: Moves) -> tuple[Moves, Moves]:
    return tuple(filter(is_care, moves)), tuple(move for move in moves if not is_care(move))


def divided(command: Command) -> list[Command]:
    """Its parts, to be taken one after another, or none. Its moves must be `in_order`.

    An emergency is acted on first and by itself, and after it only care matters. Where the host
    is unsure, an emergency gets a question of its own. So does care beside a player's own words:
    in "the rule is I'm not drinking", either may be meant without the other.
    """
    care, rest = care_and_the_rest(command.moves)
    if command.move is Request.EMERGENCY and command.moves[1:]:
        for_help, others = command.moves[:1], command.moves[1:]
        if is_unsure(command):
            return _asked_apart(command, first=for_help, then=others)
        sparing = (replace(command, moves=(move,)) for move in others if is_care(move))
        return [replace(command, moves=for_help), *sparing]
    if is_unsure(command) and care and any(map(words_kept, rest)):
        return _asked_apart(command, first=care, then=rest)
    return []


def _asked_apart(command: Command, *, first: Moves, then: Moves) -> list[Command]:
    """The question that is opened last is put first."""
    unsure = replace(command, moves=first, certainty=Certainty.UNSURE, missed="")
    return [replace(command, moves=then), unsure]
