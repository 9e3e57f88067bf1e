"""The table chooses a game, and is asked what must be asked before it starts."""

from dataclasses import replace

from engine.commands import Command
from engine.game import Style, Turn, picks
from engine.intents import Answer, Request
from engine.moves import ClothesOn, Intent, Pick, PlayGame, SitOut
from engine.night.dealing import games_for, on_offer, start
from engine.night.dialogue import ClothesAgreed
from engine.night.state import Choosing, Night, Step
from engine.players import Players
from engine.topics import Say

_ABOUT_CLOTHES = (Answer.YES, Answer.NO, ClothesOn())


def turn(night: Night) -> Turn:
    choosing = night.phase
    assert isinstance(choosing, Choosing)
    if not choosing.wanted:
        offered = tuple(sorted(on_offer(night), key=night.catalogue.names.index))
        return Turn(Say.WHICH_GAME(offered), tuple(map(PlayGame, games_for(night))))
    if not choosing.picking:
        return Turn(Say.CLOTHES(choosing.wanted), _ABOUT_CLOTHES)
    game, lineup = night.catalogue.game(choosing.wanted), choosing.lineup
    moves = picks(_unplaced(night, choosing))
    if _asks_who_sits_out(night, choosing):
        question = Say.WHO_SITS_OUT(game.name, game.most_players, _too_many(night, choosing))
    else:
        question = Say.WHO_ELSE_PLAYS() if lineup else Say.WHO_PLAYS(game.name, game.most_players)
        moves += (Answer.SEATING_DONE,) if game.seats(len(lineup)) else ()
    return Turn(question, moves, style=Style.NAMES)


def answer(night: Night, command: Command) -> Step | None:
    choosing = night.phase
    assert isinstance(choosing, Choosing)
    if not choosing.wanted:
        return _the_other_games(night) if command.move is Request.LIST_GAMES else None
    if command.move is Request.CANCEL:
        return replace(night, phase=Choosing()), [Say.OKAY()]
    if choosing.picking:
        return _pick(night, choosing, command)
    if command.move in _ABOUT_CLOTHES:
        return _settle_clothes(night, choosing, in_play=command.move is Answer.YES)
    return None


def admits(request: Intent) -> bool:
    return True


def _the_other_games(night: Night) -> Step | None:
    """The reply ends with the offer, which names the rest."""
    others = tuple(game for game in night.catalogue.names if game not in on_offer(night))
    return None if night.question else (night, [Say.MORE_GAMES(others)])


def _pick(night: Night, choosing: Choosing, command: Command) -> Step | None:
    unplaced, too_many = _unplaced(night, choosing), _too_many(night, choosing)
    named = tuple(player for player in command.move.named if player in unplaced)
    sitting_out = _asks_who_sits_out(night, choosing) and len(named) <= too_many
    match command.move:
        case Answer.SEATING_DONE:
            return start(night, choosing)
        case PlayGame(None):
            # The bench moves round the table from game to game.
            first = -(night.house.games_started + 1) * too_many % len(unplaced)
            return _bench(night, choosing, (unplaced * 2)[first : first + too_many])
        case Pick(players) | SitOut(players) if players and not named:
            return night, [Say.PICK_ANOTHER()]
        case Pick() if not sitting_out:
            return _line_up(night, choosing, named)
        case Pick() | SitOut() if named:
            return _bench(night, choosing, named[:too_many])
    return None


def _line_up(night: Night, choosing: Choosing, players: Players) -> Step:
    room = _most_players(night, choosing) - len(choosing.lineup)
    choosing = replace(choosing, lineup=choosing.lineup + players[:room])
    full = len(players) >= room
    night, events = start(night, choosing) if full else (replace(night, phase=choosing), [])
    return night, [*map(Say.SEATED, players[:room]), *events]


def _bench(night: Night, choosing: Choosing, players: Players) -> Step:
    choosing = replace(choosing, bench=choosing.bench + players)
    if _too_many(night, choosing):
        return replace(night, phase=choosing), [Say.BENCHED(players)]
    lineup = choosing.lineup + _unplaced(night, choosing)
    night, events = start(night, replace(choosing, lineup=lineup))
    return night, [Say.BENCHED(players), *events]


def _most_players(night: Night, choosing: Choosing) -> int:
    assert choosing.wanted
    return night.catalogue.game(choosing.wanted).most_players


def _unplaced(night: Night, choosing: Choosing) -> Players:
    placed = choosing.lineup + choosing.bench
    return tuple(player for player in night.table.playing if player not in placed)


def _too_many(night: Night, choosing: Choosing) -> int:
    most = _most_players(night, choosing)
    return len(night.table.playing) - len(choosing.bench) - most


def _asks_who_sits_out(night: Night, choosing: Choosing) -> bool:
    """Rather than who plays, when that is far fewer names."""
    most = _most_players(night, choosing)
    return not choosing.lineup and 2 * _too_many(night, choosing) < most


def _settle_clothes(night: Night, choosing: Choosing, *, in_play: bool) -> Step:
    care = replace(night.care, clothes_in_play=in_play)
    night, events = start(replace(night, care=care), choosing)
    return night.opening(ClothesAgreed()) if in_play else night, events
