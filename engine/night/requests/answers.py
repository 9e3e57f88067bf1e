"""Requests that get words, and change nothing."""

from engine.care import rounds
from engine.events import Drink, Event
from engine.game import Game, points
from engine.intents import Request
from engine.moves import Move, Repeat
from engine.night.requests.registry import handles
from engine.night.state import Night, Step
from engine.topics import GameTopics, Say


@handles(Request.REPEAT)
def repeat(night: Night, move: Repeat) -> Step:
    if not move.card:
        return night, [Say.REPEAT()]
    cards = night.game.last_turned() if night.game else ()
    return night, [Say.LAST_CARDS(cards) if cards else Say.NO_CARD_YET()]


@handles(Request.WHOSE_TURN)
def whose_turn(night: Night, move: Move) -> Step:
    # The reply ends with the question, which names whoever is up.
    turn = night.game_turn
    if turn and turn.player and (night.stands_still or night.timer):
        return night, [Say.UP_NEXT(turn.player)]
    return night, []


@handles(Request.SCORE)
def score(night: Night, move: Move) -> Step:
    if not night.game:
        return night, [Say.NO_GAME()]
    tonight = [] if night.mid_game else night.ledger.standings.told()
    return night, [_score_of(night.game), *tonight]


@handles(Request.STANDINGS)
def standings(night: Night, move: Move) -> Step:
    """Until a game has been won, the one in play is all that there is to go by."""
    told: list[Event] = [*night.ledger.standings.told()]
    if night.game and night.mid_game and night.game.standings() and not night.ledger.wins:
        told.append(_score_of(night.game))
    return night, told


def _score_of(game: Game) -> Event:
    return GameTopics.SCORE(points(game.score()))


@handles(Request.WHATS_LEFT, when=lambda night: night.mid_game)
def whats_left(night: Night, move: Move) -> Step:
    assert night.game
    return night, night.game.whats_left()


@handles(Request.WHO_PLAYS)
def who_plays(night: Night, move: Move) -> Step:
    playing = night.game.players if night.game and night.mid_game else night.table.playing
    others = tuple(seat for seat in night.seats if seat not in playing)
    events: list[Event] = [Say.AT_THE_TABLE(playing) if playing else Say.NOBODY_SEATED()]
    return night, [*events, Say.BENCHED(others)] if others else events


@handles(Request.LIST_GAMES)
def list_games(night: Night, move: Move) -> Step:
    return night, [Say.GAMES(night.catalogue.names)]


@handles(Request.WHO_DRINKS)
def who_drinks(night: Night, move: Move) -> Step:
    owed = night.deal.owed if night.deal else ()
    drinks = (due for due in owed if isinstance(due, Drink))
    not_cut_off = (drink for drink in drinks if night.care.own_limits.get(drink.player) != 0)
    events: list[Event] = [*rounds(not_cut_off)]
    return night, events or [Say.NOBODY_DRINKS()]


@handles(Request.WHO_DEALS)
def who_deals(night: Night, move: Move) -> Step:
    game = night.game
    if not game:
        return night, [Say.NO_GAME()]
    if dealer := game.whos_dealing():
        return night, [Say.DEALER(dealer)]
    return night, [Say.NO_DEALER() if game.setup.real_cards else Say.I_DEAL()]
