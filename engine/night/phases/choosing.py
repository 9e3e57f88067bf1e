"""The table chooses a game, and is asked what must be asked before it starts."""

from dataclasses import replace

from engine.catalogue import game_named, game_names
from engine.commands import Command, Players
from engine.game import Style, Turn, each, either
from engine.intents import Answer, Intent, Request
from engine.night.dealing import games_for, on_offer, start
from engine.night.dialogue import Question
from engine.night.state import Choosing, Night, Step
from engine.topics import Say

_ABOUT_CLOTHES = (Answer.YES, Answer.NO, Request.CLOTHES_ON)


def turn(night: Night) -> Turn:
    choosing = night.phase
    assert isinstance(choosing, Choosing)
    if not choosing.wanted:
        offered = tuple(sorted(on_offer(night), key=game_names().index))
        return Turn(Say.WHICH_GAME(offered), each(Request.PLAY_GAME, games_for(night)))
    if not choosing.picking:
        return Turn(Say.CLOTHES(), either(*_ABOUT_CLOTHES))
    game, lineup = game_named(choosing.wanted), choosing.lineup
    moves = each(Answer.PICK_PLAYER, _unplaced(night, choosing))
    if _asks_who_sits_out(night, choosing):
        question = Say.WHO_SITS_OUT(game.most_players, _too_many(night, choosing))
    else:
        question = Say.WHO_ELSE_PLAYS() if lineup else Say.WHO_PLAYS(game.most_players)
        moves += either(Answer.SEATING_DONE) if game.seats(len(lineup)) else ()
    return Turn(question, moves, style=Style.NAMES)


def answer(night: Night, command: Command) -> Step | None:
    choosing = night.phase
    assert isinstance(choosing, Choosing)
    if not choosing.wanted:
        return _the_other_games(night) if command.intent is Request.LIST_GAMES else None
    if command.intent is Request.CANCEL:
        return replace(night, phase=Choosing()), [Say.OKAY()]
    if choosing.picking:
        return _pick(night, choosing, command)
    if command.intent in _ABOUT_CLOTHES and not command.value:
        return _settle_clothes(night, choosing, in_play=command.intent is Answer.YES)
    return None


def admits(request: Intent) -> bool:
    return True


def _the_other_games(night: Night) -> Step | None:
    """The reply ends with the offer, which names the rest."""
    others = tuple(game for game in game_names() if game not in on_offer(night))
    return None if night.dialogue.asked else (night, [Say.MORE_GAMES(others)])


def _pick(night: Night, choosing: Choosing, command: Command) -> Step | None:
    unplaced, too_many = _unplaced(night, choosing), _too_many(night, choosing)
    named = tuple(player for player in command.named if player in unplaced)
    sitting_out = _asks_who_sits_out(night, choosing) and len(named) <= too_many
    match command.intent:
        case Answer.SEATING_DONE:
            return start(night, choosing)
        case Request.PLAY_GAME if not command.value:
            # The bench moves round the table from game to game.
            first = -(night.house.games_started + 1) * too_many % len(unplaced)
            return _bench(night, choosing, (unplaced * 2)[first : first + too_many])
        case Answer.PICK_PLAYER | Request.SIT_OUT if command.value and not named:
            return night, [Say.PICK_ANOTHER()]
        case Answer.PICK_PLAYER if not sitting_out:
            return _line_up(night, choosing, named)
        case Answer.PICK_PLAYER | Request.SIT_OUT if named:
            return _bench(night, choosing, named[:too_many])
    return None


def _line_up(night: Night, choosing: Choosing, players: Players) -> Step:
    room = game_named(str(choosing.wanted)).most_players - len(choosing.lineup)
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


def _unplaced(night: Night, choosing: Choosing) -> Players:
    placed = choosing.lineup + choosing.bench
    return tuple(player for player in night.table.playing if player not in placed)


def _too_many(night: Night, choosing: Choosing) -> int:
    most = game_named(str(choosing.wanted)).most_players
    return len(night.table.playing) - len(choosing.bench) - most


def _asks_who_sits_out(night: Night, choosing: Choosing) -> bool:
    """Rather than who plays, when that is far fewer names."""
    most = game_named(str(choosing.wanted)).most_players
    return not choosing.lineup and 2 * _too_many(night, choosing) < most


def _settle_clothes(night: Night, choosing: Choosing, *, in_play: bool) -> Step:
    care = replace(night.care, clothes_in_play=in_play)
    night, events = start(replace(night, care=care), choosing)
    # One no is enough, even after a yes.
    late_no = Question(None, {Answer.NO: Command(Request.CLOTHES_ON)})
    return night.asking(late_no if in_play else None), events
