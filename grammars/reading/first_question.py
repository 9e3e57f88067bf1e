"""A game's grammar as it stands at its first question, for hearing clips outside a night."""

from engine.catalogue import game_named
from engine.commands import Command
from engine.intents import Signal
from engine.night import Night, expectation, step
from engine.night.state import House, Seating, Table
from grammars.language import Language
from grammars.reading.grammar import Grammar

PLAYERS = ("Ana", "Ben", "Cy")


def first_grammar(game: str, language: Language) -> Grammar:
    table = Table(PLAYERS[: game_named(game).most_players])
    night, _ = step(Night(0, House(seed=0), table, Seating(game)), Command(Signal.OPEN))
    return Grammar(language, expectation(night))
