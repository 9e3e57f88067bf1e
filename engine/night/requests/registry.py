"""Which handler answers each request, and when it is listened for."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from engine.intents import Request
from engine.moves import Intent, Move, Trait
from engine.night.serving import release_meanwhile
from engine.night.state import Night, Step
from engine.night.turns import history_with_now
from engine.topics import Say

Condition = Callable[[Night], object]
Handler = TypeVar("Handler", bound=Callable[[Night, Any], Step])


@dataclass(frozen=True)
class _Entry:
    handler: Callable[[Night, Any], Step]
    when: Condition | None


_entries: dict[Intent, _Entry] = {}


def handles(*intents: Intent, when: Condition | None = None) -> Callable[[Handler], Handler]:
    """Register a handler. With `when`, its requests are live only while that holds."""

    def register(handler: Handler) -> Handler:
        _entries.update(dict.fromkeys(intents, _Entry(handler, when)))
        return handler

    return register


def live_requests(night: Night, admits: Callable[[Intent], bool]) -> list[Intent]:
    requests = (*Request, *(night.game.requests if night.game and night.game_turn else ()))
    admitted = ((request, _entries.get(request)) for request in requests if admits(request))
    return [request for request, it in admitted if not it or not it.when or it.when(night)]


def handle(night: Night, move: Move) -> Step:
    if night.game and move.intent in night.game.requests:
        return _ask_the_game(night, move)
    entry = _entries.get(move.intent)
    return entry.handler(night, move) if entry else (night, [Say.NOT_NOW()])


def _ask_the_game(night: Night, move: Move) -> Step:
    """Such as "how many kings?". It takes nobody's turn, and one that pours can be undone."""
    deal = night.deal
    assert deal
    events = deal.game.answer(move)
    if not events or Trait.ASIDE in move.intent.traits:
        return night, events or [Say.PICK_ANOTHER()]
    owed = deal.owed if night.timer else ()
    deal = replace(deal, history=history_with_now(night), last=None, owed=owed)
    return release_meanwhile(night.dealing(deal), events)
