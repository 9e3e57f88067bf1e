"""The JSON events, which are a contract: see docs/reference.md."""

import json
from collections.abc import Sequence
from itertools import groupby

from engine.events import Cued, Dare, Drink, Event, GameOver, Hint, Strip, Turned
from engine.intents import Request
from engine.moves import Value
from engine.news import News
from engine.players import Roster
from engine.timer import whole_seconds
from engine.topics import Say
from grammars.meaning import Meaning
from grammars.wording.cues import filled
from grammars.wording.script import Line
from host.heard import Heard
from host.ports import Screen
from host.view import Moment
from host.viewer import Viewer


class JsonEvents(Screen):
    def reply(self, viewer: Viewer, events: Sequence[Event], lines: Sequence[Line]) -> None:
        for event in events:
            _emit_event(event, viewer.night.table.roster)
        for line in lines:
            emit("say", text=line.text, lang=line.language)

    def heard(self, heard: Heard) -> None:
        emit_heard(heard)

    def pages(self, url: str, join_url: str | None) -> None:
        emit("web", url=url, join_url=join_url)

    def prompt(self, viewer: Viewer, moment: Moment) -> None:
        night, expected, view = viewer.night, viewer.grammar.expected, viewer.table()
        expects = expected.turn.intents
        timer = night.timer and {
            "seconds": night.timer.seconds,
            "left": whole_seconds(night.timer.left(moment.now)),
            "running": night.timer.due is not None,
            "players": night.table.roster.names_of(night.timer.players),
        }
        emit(
            "prompt",
            player=view.up,
            expects=expects,
            moves=viewer.grammar.suggestions(),
            also=[intent for intent in expected.intents if intent not in expects],
            score=view.score,
            timer=timer,
        )


def emit(event: str, **fields: object) -> None:
    print(json.dumps({"event": event, **fields}), flush=True)


def emit_heard(heard: Heard, **more: object) -> None:
    """One event for each request of the sentence, or one if it holds none."""
    for moves in [list(group) for _, group in groupby(heard.moves, _request)] or [[]]:
        first = moves[0] if moves else None
        emit(
            "heard",
            verdict=heard.verdict,
            intent=first and first.intent,
            value=first and first.value,
            players=[name for move in moves for name in move.names],
            reason=heard.reason,
            start=round(heard.start, 3),
            end=round(heard.end, 3),
            text=heard.text,
            **more,
        )


def _request(meaning: Meaning) -> object:
    """The same for the meanings of one request. All of an answer is one, such as a run of cards."""
    if not isinstance(meaning.intent, Request):
        return None
    return (meaning.intent, meaning.detail) if meaning.intent.takes is Value.PLAYER else meaning


def _emit_event(event: Event, roster: Roster) -> None:
    name, names = roster.name, roster.names_of
    match event:
        case Turned(card):
            emit("card", rank=card.rank, suit=card.suit)
        case Hint(direction):
            emit("hint", direction=direction)
        case Drink(player, unit, amount):
            served = event.in_the_glass
            emit(
                "drink",
                player=name(player),
                unit=unit,
                amount=amount,
                served=served and vars(served),
            )
        case Strip(player, stopped_by=()):
            emit("strip", player=name(player))
        case Dare(by, on, seconds):
            emit("dare", by=names(by), on=names(on), seconds=seconds)
        case Cued(cue):
            prompt, text = cue.prompt, filled(cue, roster)
            emit("cue", kind=prompt.kind, text=text, players=names(cue.players), pack=prompt.pack)
        case GameOver(winners):
            emit("game_over", winners=names(winners))
        case News(Say.COUNT | Say.COUNTED_OUT | Say.TIME_LEFT, facts):
            emit("timer", left=facts["seconds"])
        case News(Say.TIME | Say.DRUNK):
            emit("timer", left=0)
