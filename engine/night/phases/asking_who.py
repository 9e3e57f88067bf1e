"""Someone has asked for care, and one microphone cannot tell who.

The question stands, and nothing is served, until it has an answer or is cancelled. Only a request
that came straight after a lone name has an answer ready: if the table moves on to a game without
naming anyone else, it is that newcomer's.
"""

from dataclasses import replace

from engine.commands import Command, Move
from engine.events import Event
from engine.game import Style, Turn, each
from engine.intents import Answer, Intent, Request, Signal, Trait
from engine.night.dialogue import needing_a_yes
from engine.night.phases import seating
from engine.night.requests import handle
from engine.night.state import Night, Paused, Seating, Step
from engine.topics import Say

_MEANWHILE = (Request.ADD_PLAYER, Request.PAUSE)


def turn(night: Night) -> Turn:
    also: tuple[Intent, ...] = (Answer.RESUME,) if isinstance(night.halt, Paused) else ()
    moves = each(Answer.PICK_PLAYER, night.seats)
    if isinstance(night.phase, Seating) and not night.halt:
        also += (Answer.NAME,)
        if all(request.value in night.seats for request in night.dialogue.unclaimed):
            moves, also = (*moves, Move(Answer.SEATING_DONE)), (*also, Request.PLAY_GAME)
    up = night.game_turn.player if night.game_turn else None
    return Turn(Say.WHO(), moves, up, Style.NAMES, also=also)


def answer(night: Night, command: Command) -> Step | None:
    request = night.dialogue.unclaimed[0]
    match command.intent:
        case Answer.PICK_PLAYER:
            return _claim(night, request.for_each(command.named))
        case request.intent if command.named and not command.means_me:
            return _was_it_them(night, request, command)
        case Answer.SEATING_DONE | Request.PLAY_GAME:
            return _move_on(night, command)
        case Answer.RESUME:
            return replace(night, halt=None), [Say.RESUMED()]
        case Request.CANCEL:
            return replace(night, dialogue=night.dialogue.claimed(request, 1)), [Say.OKAY()]
        case Signal.NOT_NOW:
            return night, [Say.UNCLAIMED(Move(request.intent, detail=request.detail))]
    return None


def admits(request: Intent) -> bool:
    return Trait.ALWAYS in request.traits or Trait.ASIDE in request.traits or request in _MEANWHILE


def _was_it_them(night: Night, request: Command, named: Command) -> Step:
    """The same wish for a named player may be the answer, or a second person's."""
    night, events = handle(night, named)
    if night.dialogue.asked:
        return night, events
    ask = Say.WAS_IT_THEM(named.named, Move(request.intent, detail=request.detail))
    claim = Command(Answer.PICK_PLAYER).for_each(named.named)
    dialogue = replace(night.dialogue, read_back=None)
    return replace(night, dialogue=dialogue).asking(needing_a_yes(claim, ask)), events


def _claim(night: Night, request: Command) -> Step:
    dialogue = night.dialogue.claimed(request, len(request.named))
    night, events = handle(replace(night, dialogue=dialogue), request)
    asked_twice = any(other.intent is request.intent for other in dialogue.unclaimed)
    return night, [*events, Say.ASKED_TWICE()] if asked_twice else events


def _move_on(night: Night, command: Command) -> Step:
    events: list[Event] = []
    for request in night.dialogue.unclaimed:
        night, read_back = handle(
            replace(night, dialogue=night.dialogue.claimed(request, 1)), request
        )
        events += read_back
    night, more = seating.answer(night.asking(None), command) or handle(night.asking(None), command)
    return night, events + more
