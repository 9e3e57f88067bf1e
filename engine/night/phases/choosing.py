"""The table chooses a game, and is asked what must be asked before it starts."""

from dataclasses import replace

from engine.catalogue import game_named
from engine.commands import Command
from engine.game import Style, Turn, each, either
from engine.intents import Answer, Request
from engine.night.dealing import games_for, start
from engine.night.dialogue import Question
from engine.night.state import Choosing, Night, Step
from engine.topics import Say

_ABOUT_CLOTHES = (Answer.YES, Answer.NO, Request.CLOTHES_ON)


def turn(night: Night) -> Turn:
    choosing = night.phase
    assert isinstance(choosing, Choosing)
    if not choosing.wanted:
        games = games_for(night)
        return Turn(Say.WHICH_GAME(games), each(Request.PLAY_GAME, games))
    if not choosing.picking:
        return Turn(Say.CLOTHES(), either(*_ABOUT_CLOTHES))
    game, lineup = game_named(choosing.wanted), choosing.lineup
    moves = each(Answer.PICK_PLAYER, (seat for seat in night.seats if seat not in lineup))
    enough = either(Answer.SEATING_DONE) if game.seats(len(lineup)) else ()
    question = Say.WHO_ELSE_PLAYS() if lineup else Say.WHO_PLAYS(game.most_players)
    return Turn(question, moves + enough, style=Style.RUN)


def answer(night: Night, command: Command) -> Step | None:
    choosing = night.phase
    assert isinstance(choosing, Choosing)
    if choosing.picking and command.intent is Answer.SEATING_DONE:
        return start(night, choosing)
    if choosing.picking and command.intent is Answer.PICK_PLAYER:
        return _join_lineup(night, choosing, str(command.value))
    if choosing.wanted and not choosing.picking and command.intent in _ABOUT_CLOTHES:
        return _settle_clothes(night, choosing, in_play=command.intent is Answer.YES)
    return None


def admits(request: Request) -> bool:
    return True


def _join_lineup(night: Night, choosing: Choosing, player: str) -> Step:
    choosing = replace(choosing, lineup=tuple(dict.fromkeys((*choosing.lineup, player))))
    full = len(choosing.lineup) == game_named(str(choosing.wanted)).most_players
    night, events = start(night, choosing) if full else (replace(night, phase=choosing), [])
    return night, [Say.SEATED(player), *events]


def _settle_clothes(night: Night, choosing: Choosing, *, in_play: bool) -> Step:
    care = replace(night.care, clothes_in_play=in_play)
    night, events = start(replace(night, care=care), choosing)
    # One no is enough, even after a yes.
    late_no = Question(None, {Answer.NO: Command(Request.CLOTHES_ON)})
    return night.asking(late_no if in_play else None), events
