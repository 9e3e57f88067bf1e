"""Which handler answers each request, and when it is listened for."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.commands import Command
from engine.intents import Intent, Request
from engine.night.state import Handler, Night, Step
from engine.topics import Say

Condition = Callable[[Night], object]


@dataclass(frozen=True)
class _Entry:
    handler: Handler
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
    admitted = ((request, _entries[request].when) for request in requests if admits(request))
    return [request for request, when in admitted if not when or when(night)]


def handle(night: Night, command: Command) -> Step:
    entry = _entries.get(command.intent)
    # An answer can outlive its moment: a timer may have ended since the question was asked.
    if not entry or (entry.when and not entry.when(night)):
        return night, [Say.NOT_NOW()]
    return entry.handler(night, command)
