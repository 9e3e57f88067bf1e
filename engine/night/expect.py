"""What the night is waiting for, and all that may be said meanwhile."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.commands import Move, Players
from engine.game import Style, Turn
from engine.intents import Intent, Request, Signal, Trait, Value
from engine.night.phases import conduct
from engine.night.requests import live_requests
from engine.night.state import Asleep, Night, Seating

Intents = tuple[Intent, ...]
_DRASTIC = tuple(request for request in Request if Trait.DRASTIC in request.traits)


@dataclass(frozen=True)
class Expectation:
    turn: Turn
    intents: Intents  # where two share a phrase, the earlier wins
    need_hail: Intents = ()
    correctable: Intents = ()  # what may follow "I said"
    chained: Intents = ()  # what may come several to a breath
    players: Players = ()
    game: str | None = None


def awaited(night: Night) -> Turn:
    """The host's question if it has asked one, and otherwise its phase's."""
    return _asked(night, conduct(night).turn(night))


def expectation(night: Night) -> Expectation:
    floor = conduct(night)
    behind = floor.turn(night)
    turn = _asked(night, behind)
    if isinstance(night.phase, Asleep) or night.over:
        return Expectation(turn, turn.intents)
    question = night.dialogue.question
    unasked = question.answers if question else ()
    requests = live_requests(night, floor.admits)
    intents = _once(turn.intents, behind.intents, unasked, behind.also, requests, [Signal.HAIL])
    chained = behind.intents
    if isinstance(night.phase, Seating):
        chained = _once(chained, [Request.PLAY_GAME, Request.NO_ALCOHOL], turn.intents)
    undone = night.deal.last_turn if night.deal and not night.halt else None
    return Expectation(
        turn,
        intents,
        need_hail=_DRASTIC if night.mid_game else (Request.REMOVE_PLAYER,),
        correctable=_once(turn.intents, undone.intents if undone else ()),
        chained=tuple(intent for intent in chained if intent in intents),
        players=night.seats,
        game=night.game.name if night.game else None,
    )


def _asked(night: Night, behind: Turn) -> Turn:
    question = night.dialogue.asked
    if not question or not question.ask:
        return behind
    values = {Value.PLAYER: night.seats, Value.NAME: night.table.spare_nicknames[:1]}
    moves = tuple(
        Move(intent, value)
        for intent in question.answers
        for value in values.get(intent.takes, [None])
    )
    if not moves:
        return replace(behind, question=question.ask)
    style = Style.RUN if isinstance(night.phase, Seating) else Style.PLAIN
    return Turn(question.ask, moves, behind.player, style)


def _once(*groups: Iterable[Intent]) -> Intents:
    return tuple(dict.fromkeys(intent for group in groups for intent in group))
