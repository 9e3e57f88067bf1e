"""Today's format of a saved night: the JSON keys of each of the engine's records.

The keys here are the format, and never change. When a field is renamed, write `key=new_name`.
When one is added, give it a default and a key. Anything more needs a migration.
"""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from functools import cache
from typing import Any, get_args, get_origin

from cattrs import Converter, override
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from engine import events
from engine.cards import Card
from engine.care import Care, Limits
from engine.catalogue import game_named, intent_named, topic_named
from engine.commands import Command, Move
from engine.form import Feat, Form, Highlights
from engine.game import Game, Setup
from engine.games.spit_piles import Piles, Side
from engine.intents import Intent
from engine.news import Fact, News, Topic
from engine.night import dialogue, state
from engine.night.records import Memory, Record
from engine.profiles import OptOut, Profile, Tally
from engine.timer import Timer

Document = dict[str, Any]
SAVED_UNDO_DEPTH = 10

_RECORDS: dict[type, str] = {
    state.Night: "opened_at now house table phase dialogue care ledger preferences timer halt "
    "memory id steps",
    Memory: "records taken_over",
    Record: "name profile last_played",
    Profile: "id opt_outs brought ended other_names carried",
    OptOut: "id kind drinks",
    state.House: "seed rules real_cards top games_started introduced dares_given",
    state.Table: "seats resting skipping starter nicknames",
    state.Ledger: "tallies finished wins cues_given form",
    Form: "highlights runs bested trailed leader moves remarked",
    Highlights: "run odds comeback rivalry",
    Feat: "players size",
    state.Preferences: "language strict volume speed",
    state.Deal: "game history last owed held",
    state.Checkpoint: "game ledger",
    state.LastMove: "move until certainty",
    dialogue.Dialogue: "question unclaimed interrupted newcomers hailed quiet_since reminded "
    "name_misses corrections said_once read_back told_near_a_limit",
    dialogue.Question: "ask answers about",
    Care: "limits profiles clothes_in_play easy=light",
    Limits: "drinks_an_hour drinks_a_night sips_a_drink seconds_a_drink",
    Tally: "tonight recent",
    Timer: "seconds players is_dare started ends_at held_at called own_seconds",
    Command: "intent value at until more correction certainty agreed detail",
    Move: "intent value detail",
    events.Serving: "unit amount pour",
    Setup: "players seed top rules real_cards starter_chosen played night_seed cues_given",
    Piles: "sides middle wrap",
    Side: "row hand",
}
# Where one of several records may stand, the key "kind" says which.
_KINDS: dict[str, tuple[type, str]] = {
    "asleep": (state.Asleep, "then"),
    "seating": (state.Seating, "wanted last_table unopened"),
    "choosing": (state.Choosing, "wanted lineup bench picking"),
    "playing": (state.Playing, "deal"),
    "between_games": (state.BetweenGames, "deal"),
    "paused": (state.Paused, "until"),
    "emergency": (state.Emergency, "earlier"),
    "closed": (state.Closed, "in_emergency"),
    "Turned": (events.Turned, "card"),
    "Hint": (events.Hint, "direction"),
    "Drink": (events.Drink, "player unit amount served manner"),
    "Strip": (events.Strip, "player"),
    "Dare": (events.Dare, "by on seconds"),
    "Cued": (events.Cued, "cues"),
    "GameOver": (events.GameOver, "winners"),
    "News": (News, "topic facts"),
}
# A game's kind is its name. One that is not listed yet is stored under its fields' names.
_EVERY_GAME = "setup players deck seen"
GAME_KEYS = {
    "higher-or-lower": "up base call picking eights",
    "stacks": "dealer guesser stage guesses hints hits_in_a_row misses seconds_drunk challenger "
    "redrawn",
    "same-color": "queue first_card similar unlike tie_breaks tied winners",
    "spit": "stage slams deciding piles seat signal_at silences stalled shuffles",
    "kings-cup": "up open mates thumb_master question_master kings cues_given",
    "ride-the-bus": "hands stage call to_give pyramid rider ride misses",
}
LAYOUTS = _RECORDS | dict(_KINDS.values())
_KIND_OF = {record: kind for kind, (record, _) in _KINDS.items()}


def dump_night(night: state.Night) -> Document:
    if deal := night.deal:
        night = night.dealing(replace(deal, history=deal.history[-SAVED_UNDO_DEPTH:]))
    return dict(_converter().unstructure(night))


def dump_event(event: events.Event) -> Document:
    return dict(_converter().unstructure(event, events.Event))


def load_night(document: Document) -> state.Night:
    return _converter().structure(document, state.Night)


def stored_fields(record: type) -> dict[str, str]:
    """The key of each field that is stored."""
    layout = LAYOUTS.get(record)
    if issubclass(record, Game) and record.name in GAME_KEYS:
        layout = f"{_EVERY_GAME} {GAME_KEYS[record.name]}"
    keys = [field.name for field in fields(record)] if layout is None else layout.split()
    return {name or key: key for key, _, name in (entry.partition("=") for entry in keys)}


@cache
def _converter() -> Converter:
    converter = Converter(detailed_validation=False)

    def by_layout(make: Callable[..., Any]) -> Callable[[type], Any]:
        def hook(record: type) -> Any:
            keys = stored_fields(record)
            names = (field.name for field in fields(record))
            layout = {
                name: override(rename=keys.get(name), omit=name not in keys) for name in names
            }
            return make(record, converter, **layout)

        return hook

    def tagged(value: object) -> Document | None:
        if value is None:
            return None
        kind = value.name if isinstance(value, Game) else _KIND_OF[type(value)]
        return {"kind": kind, **converter.unstructure(value)}

    def untagged(document: Document | None, _: object) -> object:
        if document is None:
            return None
        kind = document["kind"]
        return converter.structure(
            document, _KINDS[kind][0] if kind in _KINDS else game_named(kind)
        )

    def fact(stored: Any, _: object) -> object:
        if isinstance(stored, dict):
            return converter.structure(stored, Move)
        return tuple(stored) if isinstance(stored, list) else stored

    converter.register_unstructure_hook_factory(_is_record, by_layout(make_dict_unstructure_fn))
    converter.register_structure_hook_factory(_is_record, by_layout(make_dict_structure_fn))
    converter.register_unstructure_hook_func(_is_one_of_several, tagged)
    converter.register_structure_hook_func(_is_one_of_several, untagged)
    converter.register_unstructure_hook_func(_is_topic, lambda topic: topic.name)
    converter.register_structure_hook_func(_is_topic, lambda name, _: topic_named(name))
    converter.register_unstructure_hook(Intent, str)
    converter.register_structure_hook(Intent, lambda name, _: intent_named(name))
    converter.register_unstructure_hook(Card, str)
    converter.register_structure_hook(Card, lambda code, _: Card.parse(code))
    converter.register_structure_hook(Fact, fact)
    return converter


def _is_record(kind: object) -> bool:
    return isinstance(kind, type) and is_dataclass(kind)


def _is_one_of_several(kind: object) -> bool:
    return kind is Game or sum(option in _KIND_OF for option in get_args(kind)) > 1


def _is_topic(kind: object) -> bool:
    return get_origin(kind) is Topic
