"""Players who know what they are doing, for recorded games and playthroughs."""

from collections.abc import Iterator, Sequence

from audio_fixtures.dry_run import DryRun
from engine.cards import DECK, RANKS, height
from engine.events import GameOver
from engine.game import Style
from engine.games.bus.guesses import is_right
from engine.games.higher_or_lower import HigherOrLower
from engine.games.kings_cup import KingsCup
from engine.games.party_mix import PartyMix
from engine.games.ride_the_bus import RideTheBus
from engine.games.spit import Shout
from engine.games.stacks import Chance, Stacks
from engine.intents import Answer, Call
from engine.moves import Move


def sensible_move(run: DryRun, *, take_chances: bool = True) -> Move:
    game, turn = run.night.game, run.grammar.expected.turn
    if isinstance(game, HigherOrLower) and game.base and Call.HIGHER in turn.intents:
        return Call.HIGHER if height(game.base.rank, ace_high=True) < 8 else Call.LOWER
    if isinstance(game, Stacks) and turn.intents == (Call.RANK,):
        return turn.moves[(len(turn.moves) - 1) // 2]
    if isinstance(game, RideTheBus) and turn.style is Style.CALL:
        return _likeliest(game, turn.moves, len(run.transcript) // 2)
    if isinstance(game, KingsCup | RideTheBus) and Answer.PICK_PLAYER in turn.intents:
        return turn.moves[len(game.seen) % len(turn.moves)]
    if isinstance(game, PartyMix) and Answer.PICK_PLAYER in turn.intents:
        return turn.moves[game.number % len(turn.moves)]
    if Chance.TAKE in turn.intents:
        return Chance.TAKE if take_chances else Chance.DECLINE
    if Shout.BUZZ in turn.intents:
        return turn.moves[len(run.transcript) // 2 % 2]
    return turn.moves[0]


def _likeliest(game: RideTheBus, calls: Sequence[Move], whim: int) -> Move:
    """The call that most cards of a full deck would make right."""
    odds = {call: sum(is_right(call, card, game.dealt_so_far()) for card in DECK) for call in calls}
    best = [call for call in calls if odds[call] == max(odds.values())]
    return best[whim % len(best)]


def bisection(game: Stacks) -> str:
    """The middle of what the hints leave, with no regard to the cards that are out."""
    low, high = 1, len(RANKS)
    for guess, hint in zip(game.guesses, game.hints, strict=False):
        low, high = (height(guess) + 1, high) if hint is Call.HIGHER else (low, height(guess) - 1)
    return RANKS[(low + high) // 2 - 1]


def to_the_end(run: DryRun) -> Iterator[str]:
    """What the table says next, until the game is over. The caller says it."""
    before = len(run.events)
    while not any(isinstance(event, GameOver) for event in run.events[before:]):
        before = len(run.events)
        yield run.grammar.phrase_for(sensible_move(run, take_chances=len(run.transcript) % 8 < 4))
