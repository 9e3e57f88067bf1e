"""A game has ended. Its score can still be asked for, and its last move undone."""

from engine.commands import Command
from engine.game import Turn, each, either
from engine.intents import Answer, Intent, Request
from engine.night.dealing import games_for, play_again
from engine.night.open_and_close import ask_to_close
from engine.night.state import Night, Step
from engine.topics import Say


def turn(night: Night) -> Turn:
    games = each(Request.PLAY_GAME, games_for(night))
    moves = (*either(Request.AGAIN), *games, *either(Answer.YES))
    return Turn(Say.ANOTHER_GAME(), moves, also=(Answer.NO,))


def answer(night: Night, command: Command) -> Step | None:
    match command.intent:
        case Answer.YES:
            return play_again(night)
        case Answer.NO:
            return ask_to_close(night), []
    return None


def admits(request: Intent) -> bool:
    return True
