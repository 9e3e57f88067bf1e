"""Starting a game, starting it again, and putting it away."""

import random
from collections.abc import Callable
from dataclasses import replace

from engine.events import Event
from engine.game import Game, Setup
from engine.night.serving import release
from engine.night.state import Choosing, Deal, Night, Step
from engine.players import Players
from engine.topics import GameTopics, Say

GAMES_ON_OFFER = 3


def games_for(night: Night) -> tuple[str, ...]:
    """The games for which the table has enough players."""
    return tuple(
        game.name
        for game in night.catalogue.games
        if len(night.table.playing) >= game.fewest_players
    )


def on_offer(night: Night) -> tuple[str, ...]:
    """A few games that seat everyone, first those that tonight has seen least of."""
    count, finished = len(night.table.playing), night.ledger.finished
    games = [game.name for game in night.catalogue.games if game.seats(count)]
    random.Random(f"{night.house.seed}/{night.house.games_started}").shuffle(games)
    last = night.game.name if night.game else None
    games.sort(key=lambda game: (game == last, finished.get(game, 0)))
    return tuple(games[:GAMES_ON_OFFER])


def choose(night: Night, wanted: str, lineup: Players = ()) -> Step:
    """Put away whatever is on for another game, unless the table is too small for it."""
    kind = night.catalogue.game(wanted)
    if len(night.table.playing) < kind.fewest_players:
        return night, [Say.TOO_FEW(wanted, kind.fewest_players)]
    return start(put_away(night), Choosing(wanted, lineup))


def play_again(night: Night) -> Step:
    game = night.game
    assert game
    same_lineup = set(game.players) <= set(night.table.playing) and not game.seats(
        len(night.table.playing)
    )
    return choose(night, game.name, game.players if same_lineup else ())


def restart(night: Night) -> Step:
    """Deal again. Before the first move that is the same shuffle, so `--deck` still holds."""
    assert night.deal
    game, table = night.deal.game, night.table
    house = replace(night.house, games_started=night.house.games_started - (not night.deal.history))
    starter = table.starter or (game.setup.players[0] if game.setup.starter_chosen else None)
    night = replace(night, house=house, table=replace(table, starter=starter))
    return start(put_away(night), Choosing(game.name, game.players))


def put_away(night: Night) -> Night:
    return replace(night, phase=Choosing(), timer=None)


def start(night: Night, choosing: Choosing) -> Step:
    """Start the game that is wanted, or leave the night asking what must be asked first."""
    if not choosing.wanted:
        return replace(night, phase=Choosing()), []
    kind, lineup = night.catalogue.game(choosing.wanted), choosing.lineup
    players = tuple(seat for seat in night.table.playing if not lineup or seat in lineup)
    if len(players) < kind.fewest_players:
        return replace(night, phase=Choosing()), [Say.TOO_FEW(kind.name, kind.fewest_players)]
    if len(players) > kind.most_players:
        return replace(night, phase=Choosing(kind.name, picking=True)), []
    if kind.has_clothes and night.care.clothes_in_play is None:
        return replace(night, phase=Choosing(kind.name, lineup)), []
    return _deal(night, kind, players)


def _deal(night: Night, kind: type[Game], players: Players) -> Step:
    house, starter = night.house, night.table.starter
    first = players.index(starter) if starter in players else 0
    setup = Setup(
        players[first:] + players[:first],
        seed=f"{house.seed}/{house.games_started}",
        top=house.top if house.games_started == 0 else (),
        rules=house.rules_of(kind.name),
        real_cards=kind.real_by_default if house.real_cards is None else house.real_cards,
        starter_chosen=starter in players,
        played=night.ledger.finished.get(kind.name, 0),
    )
    game, events = kind.start(setup)
    opening: list[Event] = [GameTopics.OPENING()]
    house = replace(house, games_started=house.games_started + 1)
    if not setup.starter_chosen and kind.name not in house.introduced:
        opening.append(GameTopics.WHO_STARTS(players[-1]).said_to())
        house = replace(house, introduced=(*house.introduced, kind.name))
    night = replace(night, house=house, table=replace(night.table, starter=None, skipping=()))
    night = replace(night, ledger=replace(night.ledger, streaks=night.ledger.streaks.next_game()))
    night = replace(night, prompts=replace(night.prompts, asked_for=frozenset()))
    return release(night.dealing(Deal(game)), opening + events)


def amend(night: Night, change: Callable[[Game], Game]) -> Night:
    """Change the game in the past too, so that undo never takes the change back."""
    deal = night.deal
    assert deal
    history = tuple(replace(past, game=change(past.game)) for past in deal.history)
    return night.dealing(replace(deal, game=change(deal.game), history=history))


def under_rule(night: Night, game: str, name: str, value: str) -> tuple[Night, bool]:
    """Set a house rule for the night. False if it comes too late for the game that is on."""
    house = replace(night.house, rules={**night.house.rules, f"{game}.{name}": value})
    night = replace(night, house=house)
    if not night.game or night.game.name != game or not night.game_turn:
        return night, True
    if not night.game.under(name, value):
        return night, False
    return amend(night, lambda game: game.under(name, value) or game), True
