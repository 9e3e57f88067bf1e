"""A game has ended. Its score can still be asked for, and its last move undone."""

from engine.commands import Command
from engine.game import Turn
from engine.intents import Answer, Request
from engine.moves import Intent, Move, PlayGame
from engine.night.dealing import games_for, play_again
from engine.night.dialogue import Confirm
from engine.night.state import Night, Step
from engine.topics import Say


def turn(night: Night) -> Turn:
    games = tuple(map(PlayGame, games_for(night)))
    moves: tuple[Move, ...] = (Request.AGAIN, *games, Answer.YES)
    return Turn(Say.ANOTHER_GAME(), moves, also=(Answer.NO,))


def answer(night: Night, command: Command) -> Step | None:
    match command.move:
        case Answer.YES:
            return play_again(night)
        case Answer.NO:
            return night.opening(Confirm((Request.QUIT,))), []
    return None


def admits(request: Intent) -> bool:
    return True
