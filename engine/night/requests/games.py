"""Which game is played, with whose cards and who starts, and calling it a night."""

from dataclasses import replace

from engine.commands import Command
from engine.events import Event
from engine.intents import Request
from engine.night import dealing
from engine.night.dialogue import confirming, who_is_it
from engine.night.open_and_close import ask_to_close, close_night
from engine.night.requests.registry import handles
from engine.night.state import FEWEST_SEATS, Night, Seating, Step
from engine.topics import Say


@handles(Request.PLAY_GAME)
def play_game(night: Night, command: Command) -> Step:
    """With no game named, the host picks."""
    if isinstance(night.phase, Seating) and len(night.table.playing) < FEWEST_SEATS:
        seating = replace(night.phase, wanted=command.value)  # it starts once all are seated
        return replace(night, phase=seating), [Say.NEED_TWO()]
    if night.mid_game and not command.agreed:
        return night.asking(confirming(command, Say.REALLY_ABANDON())), []
    return dealing.choose(night, command.value or dealing.on_offer(night)[0])


@handles(Request.AGAIN)
def again(night: Night, command: Command) -> Step:
    if night.mid_game and not command.agreed:
        return night.asking(confirming(command, Say.REALLY_ABANDON())), []
    return dealing.play_again(night) if night.game else (night, [Say.NO_GAME()])


@handles(Request.REAL_CARDS, Request.VIRTUAL_CARDS)
def choose_cards(night: Night, command: Command) -> Step:
    real, deal = command.intent is Request.REAL_CARDS, night.deal
    told: list[Event] = [Say.REAL_CARDS() if real else Say.VIRTUAL_CARDS()]
    chosen = replace(night, house=replace(night.house, real_cards=real))
    if not deal or not night.mid_game or deal.game.setup.real_cards == real:
        return chosen, told
    if deal.history and not command.agreed:
        return night.asking(confirming(command, Say.REALLY_ABANDON())), []
    night, events = dealing.restart(chosen)
    return night, told + events


def _before_a_first_move(night: Night) -> bool:
    return not night.timer and not (night.mid_game and night.deal and night.deal.history)


@handles(Request.STARTS, when=_before_a_first_move)
def choose_starter(night: Night, command: Command) -> Step:
    player = command.value
    if not player:
        return night.asking(who_is_it(command)), []
    chosen = replace(night, table=replace(night.table, starter=player))
    if not night.game or not night.mid_game:
        return chosen, [Say.WILL_START(player)]
    if player not in night.game.players:
        return night, [Say.PICK_ANOTHER()]
    return dealing.restart(chosen)


@handles(Request.QUIT)
def call_it_a_night(night: Night, command: Command) -> Step:
    return close_night(night) if command.agreed else (ask_to_close(night), [])
