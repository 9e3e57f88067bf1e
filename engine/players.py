"""A name is a player's id. These tell when two names are one, and change one everywhere."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import cache, lru_cache
from typing import Any, TypeVar, cast, get_args, get_origin, get_type_hints

from engine.commands import Player
from engine.news import News

State = TypeVar("State")


def known_as(name: str, known: Iterable[Player]) -> Player:
    """The spelling that is already in use for this person, whatever the case or accents."""
    alike = [player for player in known if name_key(player) == name_key(name)]
    return name if name in alike or not alike else alike[0]


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """The same for two spellings of one name."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return " ".join("".join(c for c in letters if not "\u0300" <= c <= "\u036f").split())


def renamed(state: State, old: Player, new: Player) -> State:
    """Follow the type hints to every `Player`, so that a game needs no code for this, and a
    player called "10" is never taken for a card."""

    def within(value: Any, hint: Any) -> Any:
        parts = get_args(hint)
        if isinstance(value, str):
            return new if value == old and (hint == Player or Player in parts) else value
        if isinstance(value, News):
            facts = zip(value.facts.items(), value.topic.types, strict=True)
            return replace(value, facts={slot: within(fact, kind) for (slot, fact), kind in facts})
        if is_dataclass(value) and not isinstance(value, type):
            hints = _hints(type(value))
            return replace(value, **{f: within(getattr(value, f), hints[f]) for f in hints})
        if isinstance(value, tuple) and get_origin(hint) is tuple:
            return tuple(within(item, parts[0]) for item in value)
        if isinstance(value, Mapping):
            # Where both names have an entry, the new one's is kept.
            entries = ((k, v) for k, v in value.items() if k != old or new not in value)
            return {within(k, parts[0]): within(v, parts[1]) for k, v in entries}
        return value

    return state if old == new else cast(State, within(state, type(state)))


@cache
def _hints(record: Any) -> dict[str, Any]:
    hints = get_type_hints(record, include_extras=True)
    return {field.name: hints[field.name] for field in fields(record)}
