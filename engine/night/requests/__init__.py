"""What anyone may ask for unasked, and what the answers to the host's questions set off.

A request is declared in engine/intents.py, and its handler in one of these modules.
"""

from engine.night.requests import (  # noqa: F401 (importing a module registers its handlers)
    answers,
    care,
    games,
    house_rules,
    names,
    of_the_game,
    preferences,
    seats,
    timers,
    turns,
)
from engine.night.requests.registry import handle, live_requests

__all__ = ["handle", "live_requests", "names"]
