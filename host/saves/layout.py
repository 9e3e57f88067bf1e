"""Today's format of a saved night: the JSON keys of each of the engine's records.

The keys here are the format, and never change. When a field is renamed, write `key=new_name`.
When one is added, give it a default and a key. Anything more needs a migration. A move is stored
as its intent and its fields, under their own names.
"""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from functools import cache
from types import UnionType
from typing import Any, get_args, get_origin

from cattrs import Converter, override
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn

from engine import events
from engine.cards import Card
from engine.care import Care, Limits
from engine.catalogue import Catalogue
from engine.game import Game, Setup
from engine.games.bus import stages
from engine.games.spit_piles import Piles, Side
from engine.made_rules import MadeRule
from engine.moves import Intent, Move, Valued
from engine.news import AnyTopic, News, Topic, Topics
from engine.night import dialogue, state
from engine.night.records import Memory, ProfileCopy
from engine.phones import Phone, Phones, Tab
from engine.players import Player, Roster
from engine.profiles import OptOut, Profile, Tally
from engine.prompts import Cue, Prompt
from engine.streaks import Feat, Highlights, Streaks
from engine.timer import Timer
from engine.topics import Action, Say
from grammars.catalogue import CATALOGUE

Document = dict[str, Any]
SAVED_UNDO_DEPTH = 10

_RECORDS: dict[type, str] = {
    state.Night: "opened_at now house table phase dialogue care ledger preferences timer halt "
    "memory id steps phones catalogue",
    Phones: "secret seats",
    Phone: "id earlier",
    Tab: "had spared last step",
    Memory: "records settled",
    ProfileCopy: "name profile last_played",
    Profile: "id opt_outs said_here ended other_names carried private",
    OptOut: "id kind drinks phone",
    state.House: "seed rules real_cards top games_started introduced packs "
    "dares_given=prompts_given",
    Roster: "names",
    state.Table: "roster seats resting skipping starter nicknames languages",
    state.Ledger: "tallies finished wins form=streaks win_shares right_calls tabs",
    Streaks: "highlights runs bested trailed leader moves remarked",
    Highlights: "run odds comeback rivalry",
    Feat: "players size",
    state.Preferences: "language strict volume speed",
    state.Deal: "game history last owed held",
    state.Checkpoint: "game ledger mid_answer",
    state.LastMove: "move until certainty",
    dialogue.Dialogue: "stack hailed quiet_since reminded name_misses corrections said_once "
    "told_near_a_limit",
    dialogue.Wish: "id move likely",
    Care: "limits profiles clothes_in_play easy=light",
    Limits: "drinks_an_hour drinks_a_night sips_a_drink seconds_a_drink",
    Tally: "tonight recent",
    Timer: "seconds players is_dare started ends_at held_at called own_seconds cue",
    events.Serving: "unit amount pour",
    Setup: "players seed top rules real_cards starter_chosen played",
    Prompt: "text kind spice language sips seconds pack",
    Cue: "prompt players named",
    MadeRule: "words maker cue lifted_at",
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
    "emergency": (state.Emergency, "id earlier"),
    "closed": (state.Closed, "emergency"),
    "Turned": (events.Turned, "card"),
    "Hint": (events.Hint, "direction player"),
    "Drink": (events.Drink, "player unit amount served manner stopped_by"),
    "Strip": (events.Strip, "player stopped_by"),
    "Dare": (events.Dare, "by on seconds cue"),
    "Cued": (events.Cued, "cue"),
    "RuleWanted": (events.RuleWanted, "player"),
    "Remember": (events.Remember, "rules"),
    "GameOver": (events.GameOver, "winners"),
    "confirm": (dialogue.Confirm, "times_put moves correction unsure about_care confidential"),
    "offer": (dialogue.Offer, "times_put move"),
    "which_one": (dialogue.WhichOne, "times_put player"),
    "which_player": (dialogue.WhichPlayer, "times_put move"),
    "who_asked": (dialogue.WhoAsked, "times_put wishes suggested"),
    "how_long": (dialogue.HowLong, "times_put"),
    "time_the_dare": (dialogue.TimeTheDare, "times_put seconds"),
    "what_rule": (dialogue.WhatRule, "times_put player tries"),
    "what_name": (dialogue.WhatName, "times_put again"),
    "nickname": (dialogue.Nickname, "times_put name"),
    "carry_on": (dialogue.CarryOn, "times_put"),
    "same_table": (dialogue.SameTable, "times_put"),
    "just_seated": (dialogue.JustSeated, "players"),
    "just_renamed": (dialogue.JustRenamed, "player old_name profile"),
    "just_changed": (dialogue.JustChanged, "rules seats languages"),
    "read_back": (dialogue.ReadBack, "move"),
    "clothes_agreed": (dialogue.ClothesAgreed, ""),
    "bus_questions": (stages.Questions, "call to_give"),
    "bus_pyramid": (stages.Pyramid, "turned to_give"),
    "bus_ride": (stages.Bus, "rider top_of_the_pyramid call cards misses"),
    "bus_over": (stages.Over, "bus"),
    "News": (News, "topic facts confidential listeners for_everyone"),
}
# A game's kind is its name. One that is not listed yet is stored under its fields' names.
_EVERY_GAME = "setup players deck seen made_rules new_seats"
GAME_KEYS = {
    "higher-or-lower": "up base call picking eights",
    "stacks": "dealer guesser stage guesses hints hits_in_a_row misses seconds_drunk challenger "
    "redrawn",
    "same-color": "queue first_card similar unlike tie_breaks tied winners",
    "spit": "stage slams deciding piles seat signal_at silences stalled shuffles",
    "kings-cup": "up open mates thumb_master question_master kings cue",
    "ride-the-bus": "hands stage",
    "party-mix": "up stage number cue last picked",
}
LAYOUTS = _RECORDS | dict(_KINDS.values())
_KIND_OF = {record: kind for kind, (record, _) in _KINDS.items()}


def dump_night(night: state.Night) -> Document:
    if deal := night.deal:
        night = night.dealing(replace(deal, history=deal.history[-SAVED_UNDO_DEPTH:]))
    document = dict(_converter().unstructure(night))
    del document["catalogue"]
    return document


def dump_event(event: events.Event) -> Document:
    return dict(_converter().unstructure(event, events.Event))


def load_night(document: Document) -> state.Night:
    return _converter().structure({**document, "catalogue": None}, state.Night)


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
        record = _KINDS[kind][0] if kind in _KINDS else CATALOGUE.game(kind)
        return converter.structure(document, record)

    def dump_move(move: Move | None) -> Document | None:
        if move is None:
            return None
        values = vars(move).items() if isinstance(move, Valued) else ()
        return {"intent": str(move.intent), **{k: converter.unstructure(v) for k, v in values}}

    def load_move(document: Document | None, _: object) -> Move | None:
        if document is None:
            return None
        intent = CATALOGUE.intents[document["intent"]]
        if not intent.record:
            return intent
        stored: list[Any] = [field for field in fields(intent.record) if field.name in document]
        return intent.record(
            **{f.name: converter.structure(document[f.name], f.type) for f in stored}
        )

    def dump_news(news: News) -> Document:
        typed = zip(news.facts.items(), news.topic.types if news.facts else (), strict=True)
        facts = {slot: converter.unstructure(fact, kind) for (slot, fact), kind in typed}
        return {**vars(news), "topic": _key_of(news.topic), "facts": facts}

    def load_news(document: Document, _: object) -> News:
        topic, stored = _topics()[document["topic"]], document["facts"]
        typed = zip(topic.slots, topic.types if topic.slots else (), strict=True)
        facts = {slot: converter.structure(stored[slot], kind) for slot, kind in typed}
        listeners = document.get("listeners")
        return News(
            topic,
            facts,
            document.get("confidential", False),
            None if listeners is None else tuple(map(Player, listeners)),
            document.get("for_everyone", False),
        )

    def register(
        applies: Callable[[Any], bool], dump: Callable[..., Any], load: Callable[..., Any]
    ) -> None:
        converter.register_unstructure_hook_func(applies, dump)
        converter.register_structure_hook_func(applies, load)

    converter.register_unstructure_hook_factory(_is_record, by_layout(make_dict_unstructure_fn))
    converter.register_structure_hook_factory(_is_record, by_layout(make_dict_structure_fn))
    register(_is_one_of_several, tagged, untagged)
    register(_is_a_move, dump_move, load_move)
    register(lambda kind: kind is News, dump_news, load_news)
    register(lambda kind: get_origin(kind) is Topic, _key_of, lambda key, _: _topics()[key])
    register(lambda kind: kind is Catalogue, lambda _: None, lambda *_: CATALOGUE)
    converter.register_unstructure_hook(Intent, str)
    converter.register_structure_hook(Intent, lambda name, _: CATALOGUE.intents[name])
    converter.register_structure_hook(Player, lambda id_, _: Player(id_))
    converter.register_unstructure_hook(Card, str)
    converter.register_structure_hook(Card, lambda code, _: Card.parse(code))
    return converter


@cache
def _topics() -> dict[str, AnyTopic]:
    """By key: the night's own under their names, and the rest as "NAMESPACE/name"."""
    spaces: dict[str, type[Topics]] = {"": Say, "action/": Action}
    spaces |= {f"{game.name}/": game.topics for game in CATALOGUE.games}
    return {f"{space}{t.name}": t for space, topics in spaces.items() for t in topics.each()}


@cache
def _key_of(topic: AnyTopic) -> str:
    return next(key for key, known in _topics().items() if known is topic)


def _is_record(kind: object) -> bool:
    return isinstance(kind, type) and is_dataclass(kind)


def _is_one_of_several(kind: object) -> bool:
    several = sum(option in _KIND_OF for option in get_args(kind)) > 1
    return several or kind is Game or kind == dialogue.Exchange


def _is_a_move(kind: Any) -> bool:
    options = get_args(kind) if isinstance(kind, UnionType) else (kind,)
    return any(isinstance(option, type) and issubclass(option, Valued) for option in options)
