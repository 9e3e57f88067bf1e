"""Someone has asked for care, and one microphone cannot tell who.

The host never guesses. The question stands, and nothing is served, until it has an answer or is
cancelled.
"""

from dataclasses import replace

from engine.commands import Command, Move
from engine.game import Style, Turn, each
from engine.intents import Answer, Intent, Request, Signal, Trait
from engine.night.requests import handle
from engine.night.state import Night, Paused, Seating, Step
from engine.topics import Say

_MEANWHILE = (Request.ADD_PLAYER, Request.PAUSE)


def turn(night: Night) -> Turn:
    also: tuple[Intent, ...] = (Answer.NAME,) if isinstance(night.phase, Seating) else ()
    also += (Answer.RESUME,) if isinstance(night.halt, Paused) else ()
    up = night.game_turn.player if night.game_turn else None
    return Turn(Say.WHO(), each(Answer.PICK_PLAYER, night.seats), up, Style.NAMES, also=also)


def answer(night: Night, command: Command) -> Step | None:
    request = night.dialogue.unclaimed[0]
    match command.intent:
        case Answer.PICK_PLAYER:
            return handle(_settled(night), request.for_each(command.named))
        case Answer.NAME:
            seated, events = handle(night, command)
            newcomers = seated.seats[len(night.seats) :]
            if not newcomers:
                return seated, events
            return handle(_settled(seated), request.for_each(newcomers))
        case Answer.RESUME:
            return replace(night, halt=None), [Say.RESUMED()]
        case Request.CANCEL:
            return _settled(night), [Say.OKAY()]
        case Signal.NOT_NOW:
            return night, [Say.UNCLAIMED(Move(request.intent, detail=request.detail))]
    return None


def admits(request: Request) -> bool:
    return Trait.ALWAYS in request.traits or Trait.ASIDE in request.traits or request in _MEANWHILE


def _settled(night: Night) -> Night:
    return replace(night, dialogue=night.dialogue.claimed())
