"""The JSON events, which are a contract: see docs/reference.md."""

import json
from collections.abc import Sequence

from engine.events import Dare, Drink, Event, GameOver, Hint, Strip, Turned
from grammars.reading.grammar import Grammar
from grammars.wording.script import Line
from host.hearing.verdict import Heard
from host.screens.plain import Screen


class JsonEvents(Screen):
    def reply(self, events: Sequence[Event], lines: Sequence[Line]) -> None:
        for event in events:
            _emit_event(event)
        for line in lines:
            emit("say", text=line.text)

    def heard(self, heard: Heard) -> None:
        emit_heard(heard)

    def prompt(self, grammar: Grammar) -> None:
        expected = grammar.expected
        emit(
            "prompt",
            player=expected.turn.player,
            expects=expected.turn.intents,
            moves=grammar.suggestions(),
            also=[intent for intent in expected.intents if intent not in expected.turn.intents],
        )


def emit(event: str, **fields: object) -> None:
    print(json.dumps({"event": event, **fields}), flush=True)


def emit_heard(heard: Heard, **more: object) -> None:
    emit(
        "heard",
        verdict=heard.verdict,
        intent=heard.move and heard.move.intent,
        value=heard.move and heard.move.value,
        start=round(heard.start, 3),
        end=round(heard.end, 3),
        text=heard.text,
        **more,
    )


def _emit_event(event: Event) -> None:
    match event:
        case Turned(card):
            emit("card", rank=card.rank, suit=card.suit)
        case Hint(direction):
            emit("hint", direction=direction)
        case Drink(player, unit, amount, served):
            emit("drink", player=player, unit=unit, amount=amount, served=served and vars(served))
        case Strip(player):
            emit("strip", player=player)
        case Dare(by, on, seconds):
            emit("dare", by=by, on=on, seconds=seconds)
        case GameOver(winners):
            emit("game_over", winners=winners)
