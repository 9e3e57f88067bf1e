"""Who is at the table: latecomers and leavers."""

from dataclasses import replace

from engine.commands import Command, Player
from engine.intents import Request
from engine.night.dealing import amend, put_away, start
from engine.night.dialogue import confirming
from engine.night.requests.registry import handles
from engine.night.state import FEWEST_SEATS, Choosing, Night, Seating, Step
from engine.topics import Say


def seat(night: Night, player: Player) -> Step:
    night = replace(night, table=replace(night.table, seats=(*night.seats, player)))
    game = night.game
    if not game or not night.mid_game:
        return night, [Say.SEATED(player)]
    if not (game.takes_latecomers and game.seats(len(game.players) + 1)):
        return night, [Say.SEATED_NEXT_GAME(player)]
    night = amend(night, lambda game: replace(game, players=(*game.players, player)))
    return night, [Say.DEALT_IN(player)]


def unseat(night: Night, player: Player) -> Step:
    seats = tuple(seat for seat in night.seats if seat != player)
    starter = None if night.table.starter == player else night.table.starter
    night = replace(night, table=replace(night.table, seats=seats, starter=starter))
    night, events = _deal_out(night, player)
    if len(seats) < FEWEST_SEATS and not isinstance(night.phase, Seating):
        return replace(night, phase=Seating(night.wanted), timer=None), events
    if isinstance(night.phase, Choosing):
        return start(night, Choosing(night.wanted))
    return night, events


def _deal_out(night: Night, player: Player) -> Step:
    deal = night.deal
    if not deal or player not in deal.game.players:
        return night, []
    if not deal.game.turn():
        return night.dealing(replace(deal, history=(), last=None)), []
    if not deal.game.seats(len(deal.game.players) - 1):
        return put_away(night), [Say.ABANDONED()]
    return amend(night, lambda game: game.without(player)), []


@handles(Request.REMOVE_PLAYER)
def leave(night: Night, command: Command) -> Step:
    player = str(command.value)
    if not command.agreed:
        return night.asking(confirming(command, Say.REALLY_LEAVE(player))), []
    night, events = unseat(night, player)
    return night, [Say.LEFT(player), *events]
