"""A night as JSON. The field names of the engine's states are the format: see docs/reference.md."""

import json
from dataclasses import replace
from typing import Any, get_args

from cattrs import Converter

from engine.cards import Card
from engine.events import Drink, Event, Fact, Strip
from engine.game import Game
from engine.games import GAMES
from engine.night import Night

SAVED_UNDO_DEPTH = 10
_EVENTS = {kind.__name__: kind for kind in get_args(Event)}

_converter = Converter(detailed_validation=False)
_converter.register_unstructure_hook(Card, str)
_converter.register_structure_hook(Card, lambda code, _: Card.parse(code))
_converter.register_structure_hook(
    Fact, lambda fact, _: tuple(fact) if type(fact) is list else fact
)


def _tagged(value: object) -> dict[str, Any]:
    tag = value.name if isinstance(value, Game) else type(value).__name__
    return {"kind": tag, **_converter.unstructure(value, type(value))}


def _untagged(fields: dict[str, Any], _: object) -> object:
    return _converter.structure(fields, {**_EVENTS, **GAMES}[fields["kind"]])


def _is_tagged(kind: object) -> bool:
    return kind in (Game, Event, Drink | Strip)


_converter.register_unstructure_hook_func(_is_tagged, _tagged)
_converter.register_structure_hook_func(_is_tagged, _untagged)


def dump_night(night: Night) -> str:
    saved = replace(night, history=night.history[-SAVED_UNDO_DEPTH:], earlier=None)
    return json.dumps(_converter.unstructure(saved))


def dump_event(event: Event) -> str:
    return json.dumps(_tagged(event))


def load_night(text: str) -> Night:
    return _converter.structure(json.loads(text), Night)
