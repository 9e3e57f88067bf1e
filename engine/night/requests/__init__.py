"""What anyone may ask for unasked.

A request is declared in engine/intents.py, and its handler in one of these modules.
"""

from engine.night.requests import (  # noqa: F401 (importing a module registers its handlers)
    answers,
    care,
    games,
    house_rules,
    made_rules,
    names,
    passing,
    phones,
    preferences,
    seats,
    timers,
)
from engine.night.requests.registry import handle, live_requests

__all__ = ["handle", "live_requests", "names"]
