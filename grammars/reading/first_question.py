"""A game's grammar as it stands at its first question, for hearing clips outside a night."""

from engine.commands import Signal
from engine.night import Night, expectation, step
from engine.night.state import House, Seating, Table
from grammars.language import Language
from grammars.reading.grammar import Grammar

PLAYERS = ("Ana", "Ben", "Cy")


def first_grammar(game: str | None, language: Language) -> Grammar:
    """With no game, the question is who is playing."""
    names = PLAYERS[: language.catalogue.game(game).most_players] if game else ()
    table = Table(nicknames=language.facts.nicknames).seating(names)
    night, _ = step(Night(0, House(seed=0), language.catalogue, table, Seating(game)), Signal.OPEN)
    return Grammar(language, expectation(night))
