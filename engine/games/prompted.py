"""What follows a prompt, in any game that has them."""

from collections.abc import Sequence

from engine.events import Cued, Dare, Event, Outcome
from engine.game import Style, Turn, picks
from engine.intents import Call
from engine.players import Player, Players
from engine.prompts import Cue, PromptKind
from engine.topics import Say


def read_out(cue: Cue) -> list[Event]:
    match cue.prompt.kind:
        case PromptKind.LIKELY:
            return [Cued(cue), Say.POINT_ON_THREE()]
        case PromptKind.DARE:
            return [Cued(cue), Dare((), cue.players[:1], cue.prompt.dare_seconds, cue)]
    return [Cued(cue)]


def who_drinks(kind: PromptKind, players: Players, starter: Player) -> Turn:
    """The question after one that the whole table plays, and judges."""
    asked, moves = Say.WHO_FAILS(starter), (*picks(players), Call.NOBODY)
    if kind is PromptKind.NEVER:
        asked, moves = Say.WHO_HAS(), (*moves, Call.EVERYONE)
    elif kind is PromptKind.LIKELY:
        asked = Say.WHO_GOT_MOST()
    return Turn(asked, moves, style=Style.NAMES, also=(Call.SWAP_CUE,))


def contest(players: Players, losers: Players) -> list[Event]:
    """How it went for each of those who took part."""
    return [Outcome(player, player not in losers, is_a_call=False) for player in players]


def penalty(drinks: Sequence[Event]) -> list[Event]:
    """For breaking a rule. Nothing, if nobody who is playing was named."""
    return [Say.PENALTY(), *drinks] if drinks else []
