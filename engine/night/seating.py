"""Who is at the table: names, nicknames, latecomers and leavers."""

from collections.abc import Callable
from dataclasses import replace

from engine.commands import Command, Player
from engine.events import Event, news
from engine.game import Game
from engine.night.choosing import start_wanted, without_game
from engine.night.state import FEWEST_SEATS, MOST_SEATS, Night, Question, Step, check

MISSES_BEFORE_A_NICKNAME = 2


def take_seat(night: Night, command: Command) -> Step:
    name = command.value
    if not name:
        return night.asking(_ask_name("your_name")), []
    if name in night.seats:
        return night, [news("seated_already", player=name)]
    if len(night.seats) == MOST_SEATS:
        return night, [news("table_full")]
    wrong = Question(None, {"no": Command("wrong_name", name)})
    night = replace(night, seats=(*night.seats, name), question=wrong)
    if not command.correction:
        night = replace(night, name_misses=0)
    if night.seating or not night.game or not night.mid_game:
        return night, [news("seated", player=name)]
    game = night.game
    if not (game.takes_latecomers and game.seats(len(game.players) + 1)):
        return night, [news("seated_next_game", player=name)]
    night = _regroup(night, lambda game: replace(game, players=(*game.players, name)))
    return night, [news("dealt_in", player=name)]


def wrong_name(night: Night, command: Command) -> Step:
    """The name was misheard, or not made out at all."""
    if command.value in night.seats:
        night = _unseat(night, str(command.value))
    night = replace(night, name_misses=night.name_misses + 1)
    if night.name_misses < MISSES_BEFORE_A_NICKNAME:
        return night.asking(_ask_name("name_again")), []
    return _offer_nickname(night, [news("my_fault")])


def name_clash(night: Night, command: Command) -> Step:
    return _offer_nickname(night, [news("name_clash", player=command.value)])


def another_nickname(night: Night, command: Command) -> Step:
    others = tuple(name for name in night.nicknames if name != command.value)
    return _offer_nickname(replace(night, nicknames=(*others, str(command.value))), [])


def head_count(night: Night, command: Command) -> Step:
    seats = night.nicknames[: int(str(command.value))]
    night, events = seating_done(replace(night, seats=seats), command)
    return night, [news("nicknamed", players=seats), *events]


def same_table(night: Night, command: Command) -> Step:
    return seating_done(replace(night, seats=night.last_table), command)


def seating_done(night: Night, command: Command) -> Step:
    return start_wanted(replace(night, seating=False))


def leave(night: Night, command: Command) -> Step:
    player = str(command.value)
    if not command.agreed:
        return night.asking(check(command, news("really_leave", player=player))), []
    left = _unseat(night, player)
    events: list[Event] = [news("left", player=player)]
    if night.mid_game and not left.game:
        events.append(news("abandoned"))
    return left, events


def _unseat(night: Night, player: Player) -> Night:
    seats = tuple(seat for seat in night.seats if seat != player)
    starter = None if night.starter == player else night.starter
    night = replace(night, seats=seats, starter=starter, lineup=None)
    game = night.game
    if game and player in game.players:
        if not game.turn():
            night = replace(night, history=(), last=None)
        elif game.seats(len(game.players) - 1):
            night = _regroup(night, lambda game: game.without(player))
        else:
            night = without_game(night)
    too_few = len(seats) < FEWEST_SEATS and not night.mid_game
    return replace(night, seating=night.seating or too_few)


def _regroup(night: Night, change: Callable[[Game], Game]) -> Night:
    """Change the players in the past too, so that undo never takes back a seat."""
    *history, standing = (
        replace(past, game=past.game and change(past.game))
        for past in (*night.history, night.standing)
    )
    return replace(night, standing=standing, history=tuple(history))


def _ask_name(topic: str) -> Question:
    # Marked as a correction so that the count of misses carries on.
    return Question(news(topic), {"name": Command("name", correction=True)})


def _offer_nickname(night: Night, events: list[Event]) -> Step:
    spare = next((name for name in night.nicknames if name not in night.seats), None)
    if not spare:
        return night.asking(_ask_name("name_again")), events
    offer = news("nickname", player=spare)
    return night.asking(check(Command("name", spare), offer, Command("rename", spare))), events
