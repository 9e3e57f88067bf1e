"""Passing on a drink, skipping a turn, and taking back the last thing done."""

from dataclasses import replace

from engine.commands import Command
from engine.intents import Request
from engine.night import moves
from engine.night.dialogue import who_is_it
from engine.night.requests.registry import handles
from engine.night.requests.seats import take_back_seats
from engine.night.serving import excuse
from engine.night.state import Night, Step
from engine.topics import Say


@handles(Request.PASS)
def take_pass(night: Night, command: Command) -> Step:
    """Waive a drink, a dare or an item of clothing, with no remark. With none, pass the turn."""
    owing = tuple(due.player for due in night.deal.owed) if night.deal else ()
    on_the_spot = tuple(dict.fromkeys(night.timer.players if night.timer else owing))
    if not command.named and len(on_the_spot) > 1:
        return night.asking(who_is_it(command)), []
    players, turn = command.named or on_the_spot, night.game_turn
    their_turn = turn and not night.timer and not night.halt and players in ((), (turn.player,))
    if their_turn and not set(players) & set(owing) and (skipped := moves.skip_turn(night)):
        return skipped
    return excuse(night, players), [Say.OKAY()]


@handles(Request.SKIP, when=lambda night: night.game_turn)
def skip(night: Night, command: Command) -> Step:
    game, turn = night.game, night.game_turn
    assert game
    assert turn
    player = command.value or turn.player
    if not player or not turn.player or player not in game.players:
        return night, [Say.NO_TURN_TO_SKIP()]
    if player == turn.player and not night.timer:
        return moves.skip_turn(night) or (night, [Say.NO_TURN_TO_SKIP()])
    table = replace(night.table, skipping=tuple(dict.fromkeys((*night.table.skipping, player))))
    return replace(night, table=table), [Say.WILL_SKIP(player)]


@handles(Request.UNDO)
def undo(night: Night, command: Command) -> Step:
    return take_back_seats(night) or moves.undo(night)


@handles(Request.CANCEL)
def cancel(night: Night, command: Command) -> Step:
    """The host's question has lapsed by now, as it does for any request."""
    night = replace(night, dialogue=replace(night.dialogue, name_misses=0))
    return take_back_seats(night) or (night, [Say.OKAY()])
