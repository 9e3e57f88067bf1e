"""Which game is played, with whose cards and who starts, and calling it a night."""

from dataclasses import replace

from engine.events import Event
from engine.intents import Request
from engine.moves import Move, PlayGame, Starts
from engine.night import dealing
from engine.night.dialogue import WhichPlayer
from engine.night.open_and_close import close_night
from engine.night.requests.registry import handles
from engine.night.state import FEWEST_SEATS, Night, Seating, Step
from engine.topics import Say


@handles(Request.PLAY_GAME)
def play_game(night: Night, move: PlayGame) -> Step:
    """With no game named, the host picks."""
    if isinstance(night.phase, Seating) and len(night.table.playing) < FEWEST_SEATS:
        seating = replace(night.phase, wanted=move.game)  # it starts once all are seated
        return replace(night, phase=seating), [Say.NEED_TWO()]
    return dealing.choose(night, move.game or dealing.on_offer(night)[0])


@handles(Request.AGAIN)
def again(night: Night, move: Move) -> Step:
    return dealing.play_again(night) if night.game else (night, [Say.NO_GAME()])


@handles(Request.REAL_CARDS, Request.VIRTUAL_CARDS)
def choose_cards(night: Night, move: Move) -> Step:
    real, deal = move is Request.REAL_CARDS, night.deal
    told: list[Event] = [Say.REAL_CARDS() if real else Say.VIRTUAL_CARDS()]
    chosen = replace(night, house=replace(night.house, real_cards=real))
    if (
        not deal
        or not night.mid_game
        or deal.game.setup.real_cards == real
        or not deal.game.has_cards
    ):
        return chosen, told
    night, events = dealing.restart(chosen)
    return night, told + events


def _before_a_first_move(night: Night) -> bool:
    return not night.timer and not (night.mid_game and night.deal and night.deal.history)


@handles(Request.STARTS, when=_before_a_first_move)
def choose_starter(night: Night, move: Starts) -> Step:
    player = move.player
    if not player:
        return night.opening(WhichPlayer(move)), []
    chosen = replace(night, table=replace(night.table, starter=player))
    if not night.game or not night.mid_game:
        return chosen, [Say.WILL_START(player)]
    if player not in night.game.players:
        return night, [Say.PICK_ANOTHER()]
    return dealing.restart(chosen)


@handles(Request.QUIT)
def call_it_a_night(night: Night, move: Move) -> Step:
    return close_night(night)
