"""Passing on a drink, skipping a turn, and taking back the last thing done."""

from dataclasses import replace

from engine.commands import Command
from engine.intents import Call, Request
from engine.moves import Move, Pass, Skip
from engine.night import turns
from engine.night.dialogue import WhichPlayer
from engine.night.requests.registry import handles
from engine.night.serving import excuse
from engine.night.state import Night, Step
from engine.topics import Say


@handles(Request.PASS)
def take_pass(night: Night, move: Pass) -> Step:
    """Waive a drink, a dare or an item of clothing, with no remark.

    With none, pass the turn, or swap the cue that the table does not want.
    """
    owing = tuple(due.player for due in night.deal.owed) if night.deal else ()
    on_the_spot = tuple(dict.fromkeys(night.timer.players if night.timer else owing))
    if not move.players and len(on_the_spot) > 1:
        return night.opening(WhichPlayer(move)), []
    players, turn = move.players or on_the_spot, night.game_turn
    cue = None if night.timer or night.stands_still else night.open_cue
    if cue and set(players) <= set(cue.players) - set(owing):
        return turns.make_move(night, Command((Call.SWAP_CUE,), night.now))
    is_up = turn and turn.player and players in ((), (turn.player,))
    their_turn = is_up and not night.timer and not night.halt
    if their_turn and not set(players) & set(owing) and (skipped := turns.skip_turn(night)):
        return skipped
    return excuse(night, players), [Say.OKAY()]


@handles(Request.SKIP, when=lambda night: night.game_turn)
def skip(night: Night, move: Skip) -> Step:
    game = night.game
    assert game
    up = game.next_to_skip()
    player = move.player or up
    if not player or not up or player not in game.players:
        return night, [Say.NO_TURN_TO_SKIP()]
    if player == up and not night.timer:
        return turns.skip_turn(night) or (night, [Say.NO_TURN_TO_SKIP()])
    table = replace(night.table, skipping=tuple(dict.fromkeys((*night.table.skipping, player))))
    return replace(night, table=table), [Say.WILL_SKIP(player)]


@handles(Request.UNDO)
def undo(night: Night, move: Move) -> Step:
    return turns.undo(night)


@handles(Request.CANCEL)
def cancel(night: Night, move: Move) -> Step:
    """Nothing is open: an exchange would have taken it."""
    return night, [Say.OKAY()]
