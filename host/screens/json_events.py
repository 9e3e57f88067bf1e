"""The JSON events, which are a contract: see docs/reference.md."""

import json
from collections.abc import Sequence

from engine.events import Dare, Drink, Event, GameOver, Hint, Strip, Turned
from engine.news import News
from engine.topics import Say
from grammars.wording.script import Line
from host.heard import Heard
from host.ports import Screen
from host.view import Moment, TableView


class JsonEvents(Screen):
    def reply(self, view: TableView, events: Sequence[Event], lines: Sequence[Line]) -> None:
        for event in events:
            _emit_event(event)
        for line in lines:
            emit("say", text=line.text)

    def heard(self, heard: Heard) -> None:
        emit_heard(heard)

    def prompt(self, view: TableView, moment: Moment) -> None:
        timer = view.timer and {
            "seconds": view.timer.seconds,
            "left": view.seconds_left(moment.now),
            "running": view.timer.due is not None,
            "players": view.timer.players,
        }
        asked = {"player": view.up, "expects": view.expects, "moves": view.moves, "also": view.also}
        emit("prompt", **asked, score=view.score, timer=timer)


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
        case News(Say.COUNT | Say.COUNTED_OUT | Say.TIME_LEFT, facts):
            emit("timer", left=facts["seconds"])
        case News(Say.TIME | Say.DRUNK):
            emit("timer", left=0)
