"""Requests that get words, and change nothing."""

from engine.commands import Command
from engine.intents import Request, Signal
from engine.night.requests.registry import handles
from engine.night.state import Night, Step
from engine.topics import GameTopics, Say


@handles(Request.REPEAT)
def repeat(night: Night, command: Command) -> Step:
    return night, [Say.REPEAT()]


@handles(Signal.OKAY)
def okay(night: Night, command: Command) -> Step:
    return night, [Say.OKAY()]


@handles(Signal.STANDS)
def stands(night: Night, command: Command) -> Step:
    return night, [Say.STANDS()]


@handles(Request.WHOSE_TURN)
def whose_turn(night: Night, command: Command) -> Step:
    # The reply ends with the question, which names whoever is up.
    turn = night.game_turn
    if turn and turn.player and (night.halt or night.timer):
        return night, [Say.UP_NEXT(turn.player)]
    return night, []


@handles(Request.SCORE)
def score(night: Night, command: Command) -> Step:
    if not night.game:
        return night, [Say.NO_GAME()]
    scores = tuple(f"{player} {points}" for player, points in night.game.score().items())
    return night, [GameTopics.SCORE(scores)]


@handles(Request.WHATS_LEFT, when=lambda night: night.mid_game)
def whats_left(night: Night, command: Command) -> Step:
    assert night.game
    return night, night.game.whats_left()


@handles(Request.HOW_TO_PLAY)
def how_to_play(night: Night, command: Command) -> Step:
    game = command.value or (night.game.name if night.game else night.wanted)
    return night, [Say.HOW_TO_PLAY(game) if game else Say.NO_GAME()]
