"""How the host talks and listens: its language, volume and speed, and strict mode."""

from dataclasses import replace

from engine.intents import Request
from engine.moves import Move, Speak, Speaks
from engine.news import News
from engine.night.dialogue import WhichPlayer
from engine.night.requests.registry import handles
from engine.night.state import Night, Preferences, Step
from engine.topics import Say

MOST_STEPS = 3


@handles(Request.LANGUAGE)
def language(night: Night, move: Speak) -> Step:
    preferences = replace(night.preferences, language=move.language)
    return replace(night, preferences=preferences), [Say.LANGUAGE().said_to()]


@handles(Request.SPEAKS, when=lambda night: night.seats)
def speaks(night: Night, move: Speaks) -> Step:
    if not move.players:
        return night.opening(WhichPlayer(move)), []
    languages = {**night.table.languages, **dict.fromkeys(move.players, move.language)}
    night = replace(night, table=replace(night.table, languages=languages))
    return night, [Say.SPEAKS(move.players)]


@handles(Request.STRICT, Request.RELAX)
def strictness(night: Night, move: Move) -> Step:
    strict = move is Request.STRICT
    preferences = replace(night.preferences, strict=strict)
    return replace(night, preferences=preferences), [Say.STRICT() if strict else Say.RELAX()]


@handles(Request.LOUDER, Request.QUIETER)
def volume(night: Night, move: Move) -> Step:
    by, said = (1, Say.LOUDER()) if move is Request.LOUDER else (-1, Say.QUIETER())
    return _nudge(night, replace(night.preferences, volume=night.preferences.volume + by), said)


@handles(Request.FASTER, Request.SLOWER)
def speed(night: Night, move: Move) -> Step:
    by, said = (1, Say.FASTER()) if move is Request.FASTER else (-1, Say.SLOWER())
    return _nudge(night, replace(night.preferences, speed=night.preferences.speed + by), said)


def _nudge(night: Night, nudged: Preferences, said: News) -> Step:
    if max(abs(nudged.volume), abs(nudged.speed)) > MOST_STEPS:
        return night, [Say.NO_FURTHER()]
    return replace(night, preferences=nudged), [said]
