"""The requests that a game has of its own, such as "how many kings?"."""

from dataclasses import replace

from engine.catalogue import all_games
from engine.commands import Command
from engine.intents import Trait
from engine.night.moves import history_with_now
from engine.night.requests.registry import handles
from engine.night.serving import release_meanwhile
from engine.night.state import Night, Step
from engine.topics import Say


@handles(*(request for game in all_games() for request in game.requests))
def ask_the_game(night: Night, command: Command) -> Step:
    """It takes nobody's turn. Unless it is an aside, undo takes it back like a move."""
    deal = night.deal
    if not deal or command.intent not in deal.game.requests:
        return night, [Say.NOT_NOW()]
    events = deal.game.answer(command)
    if not events or Trait.ASIDE in command.intent.traits:
        return night, events or [Say.PICK_ANOTHER()]
    owed = deal.owed if night.timer else ()
    deal = replace(deal, history=history_with_now(night), last=None, owed=owed)
    return release_meanwhile(night.dealing(deal), events)
