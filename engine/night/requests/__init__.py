"""What anyone may ask for unasked, and what the answers to the host's questions set off."""

from engine.night.requests import answers, care, games, names, preferences, seats, timers
from engine.night.requests.registry import handle, live_requests

__all__ = [
    "answers",
    "care",
    "games",
    "handle",
    "live_requests",
    "names",
    "preferences",
    "seats",
    "timers",
]
