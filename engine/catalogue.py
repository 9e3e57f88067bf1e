"""Find the games in engine/games, and with them every intent and topic there is."""

import importlib
import pkgutil
from functools import cache

from engine import games
from engine.game import Game
from engine.intents import Answer, Call, Intent, Request, Signal
from engine.news import AnyTopic, Topics
from engine.topics import Say


@cache
def _games() -> dict[str, type[Game]]:
    for module in pkgutil.iter_modules(games.__path__, f"{games.__name__}."):
        importlib.import_module(module.name)
    in_order = sorted(Game.__subclasses__(), key=lambda game: (game.place, game.name))
    return {game.name: game for game in in_order}


def all_games() -> tuple[type[Game], ...]:
    return tuple(_games().values())


def game_names() -> tuple[str, ...]:
    return tuple(_games())


def game_named(name: str) -> type[Game]:
    return _games()[name]


@cache
def _intents() -> dict[str, Intent]:
    theirs = (intent for game in all_games() for intent in game.intents)
    intents: dict[str, Intent] = {}
    for intent in (*Call, *Answer, *Request, *Signal, *theirs):
        # One name is one intent, in the JSON events and in a saved night.
        if intents.setdefault(intent, intent) is not intent:
            raise TypeError(f"The intent {intent} is declared twice. Share it in engine/intents.py")
    return intents


def intent_named(name: str) -> Intent:
    return _intents()[name]


@cache
def topic_named(name: str) -> AnyTopic:
    tables: list[type[Topics]] = [Say, *(game.topics for game in all_games())]
    return {topic.name: topic for table in tables for topic in table.each()}[name]
