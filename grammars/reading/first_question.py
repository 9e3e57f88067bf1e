"""A game's grammar as it stands at its first question, for hearing clips outside a night."""

from engine.catalogue import game_named
from engine.commands import Command
from engine.intents import Signal
from engine.night import Night, expectation, step
from engine.night.state import House, Seating, Table
from grammars.language import Language
from grammars.reading.grammar import Grammar

PLAYERS = ("Ana", "Ben", "Cy")


def first_grammar(game: str | None, language: Language) -> Grammar:
    """With no game, the question is who is playing."""
    seats = PLAYERS[: game_named(game).most_players] if game else ()
    table = Table(seats, nicknames=language.facts.nicknames)
    night, _ = step(Night(0, House(seed=0), table, Seating(game)), Command(Signal.OPEN))
    return Grammar(language, expectation(night))
