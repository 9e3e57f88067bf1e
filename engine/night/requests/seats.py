"""Who is at the table: latecomers, leavers, those who sit out, and who sits where."""

from dataclasses import replace

from engine.events import Event
from engine.intents import Request
from engine.moves import Leave, MoveSeat, Place, SitOut
from engine.night.dealing import amend, put_away, start
from engine.night.dialogue import WhichPlayer
from engine.night.memory import recall_for_newcomers
from engine.night.requests.registry import handles
from engine.night.serving import excuse, release_meanwhile
from engine.night.state import FEWEST_SEATS, Choosing, Night, Seating, Step
from engine.players import Player, Players
from engine.topics import Say


def seat(night: Night, player: Player) -> Step:
    roster = night.table.roster.calling(player, night.table.roster.name(player))
    night = replace(night, table=replace(night.table, roster=roster, seats=(*night.seats, player)))
    night, kept = recall_for_newcomers(night, (player,))
    night, events = _deal_in(night, player, before=None)
    # The table's yes to clothes was given without them.
    undressing = night.care.clothes_in_play and player not in night.care.clothed
    return night, [
        *(events or [Say.SEATED(player)]),
        *kept,
        *[Say.CLOTHES_IN_PLAY()] * bool(undressing),
    ]


def come_back(night: Night, player: Player) -> Step:
    resting = tuple(other for other in night.table.resting if other != player)
    night = replace(night, table=replace(night.table, resting=resting))
    place, in_the_game = night.seats.index(player), night.game.players if night.game else ()
    to_their_left = (seat for seat in (night.seats * 2)[place + 1 :] if seat in in_the_game)
    night, events = _deal_in(night, player, before=next(to_their_left, None))
    return night, events or [Say.DEALT_IN(player)]


def _deal_in(night: Night, player: Player, before: Player | None) -> Step:
    game = night.game
    if not game or not night.mid_game:
        return night, []
    if not (game.awaits and game.takes_latecomers and game.seats(len(game.players) + 1)):
        return night, [Say.SEATED_NEXT_GAME(player)]
    return amend(night, lambda game: game.joined_by(player, before)), [Say.DEALT_IN(player)]


def unseat(night: Night, player: Player) -> Step:
    table = night.table
    seats, resting = (tuple(p for p in row if p != player) for row in (table.seats, table.resting))
    table, phones = replace(table, seats=seats, resting=resting), night.phones.without(player)
    return _deal_out(replace(night, table=table, phones=phones), player)


def withdraw(night: Night, newcomer: Player) -> Night:
    """Take back a seat that was given just now, so that nothing counts on it yet."""
    seats = tuple(seat for seat in night.seats if seat != newcomer)
    table, phones = replace(night.table, seats=seats), night.phones.without(newcomer)
    night = replace(night, table=table, phones=phones)
    dealt_in = night.mid_game and night.game and newcomer in night.game.players
    return amend(night, lambda game: game.without(newcomer)) if dealt_in else night


def _deal_out(night: Night, player: Player) -> Step:
    """They have gone from among those playing: mend whatever counted on them."""
    starter = None if night.table.starter == player else night.table.starter
    night = replace(night, table=replace(night.table, starter=starter))
    night = excuse(night, (player,)) if night.timer else night
    deal, events = night.deal, list[Event]()
    if would_end_the_game(night, (player,)):
        night, events = put_away(night), [Say.ABANDONED()]
    elif deal and player in deal.game.players:
        night, events = _play_on_without(night, player) if deal.game.awaits else (night, [])
        if night.deal and not night.game_turn:
            night = night.dealing(replace(night.deal, history=(), last=None))
    if len(night.table.playing) < FEWEST_SEATS and not isinstance(night.phase, Seating):
        return replace(night, phase=Seating(night.wanted), timer=None), events
    if isinstance(night.phase, Choosing) and night.wanted:
        return start(night, Choosing(night.wanted))
    return night, events


def _play_on_without(night: Night, player: Player) -> Step:
    assert night.game
    parting = night.game.parting(player)
    night = amend(night, lambda game: game.without(player))
    return release_meanwhile(night, parting) if parting else (night, [])


def would_end_the_game(night: Night, leaving: Players) -> bool:
    game = night.game
    return bool(game and game.awaits and not game.seats(len(game.others(*leaving))))


@handles(Request.REMOVE_PLAYER, when=lambda night: night.seats)
def leave(night: Night, move: Leave) -> Step:
    if not move.players:
        return night.opening(WhichPlayer(move)), []
    events: list[Event] = [Say.LEFT(move.players)]
    for player in move.players:
        night, more = unseat(night, player)
        events += more
    return night, events


@handles(Request.SIT_OUT)
def sit_out(night: Night, move: SitOut) -> Step:
    if not move.players:
        return night.opening(WhichPlayer(move)), []
    events: list[Event] = [Say.SITTING_OUT(move.players)]
    for player in move.players:
        resting = tuple(dict.fromkeys((*night.table.resting, player)))
        night, more = _deal_out(replace(night, table=replace(night.table, resting=resting)), player)
        events += more
    return night, events


@handles(Request.MOVE_SEAT, when=lambda night: night.seats[1:])
def move_seat(night: Night, move: MoveSeat) -> Step:
    if not move.player or not move.other:
        return night.opening(WhichPlayer(move)), []
    if move.player == move.other:
        return night, [Say.PICK_ANOTHER()]
    return reseat(night, _moved(night.seats, move.player, move.place, move.other))


def reseat(night: Night, seats: Players) -> Step:
    """The same players, in this order."""
    night = replace(night, table=replace(night.table, seats=seats))
    if not night.game_turn:
        return night, [Say.SEATS_NOW(seats)]
    night = amend(night, lambda game: replace(game, new_seats=seats).in_seat_order())
    if night.game and night.game.new_seats:
        return night, [Say.SEATS_NOW(seats), Say.NEW_SEATS_NEXT_ROUND()]
    return night, [Say.SEATS_NOW(seats)]


def _moved(seats: Players, player: Player, place: Place, other: Player) -> Players:
    if place is Place.SWAP:
        return tuple({player: other, other: player}.get(seat, seat) for seat in seats)
    rest = tuple(seat for seat in seats if seat != player)
    at = rest.index(other) + (place is Place.AFTER)
    return (*rest[:at], player, *rest[at:])
