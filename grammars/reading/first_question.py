"""A game's grammar as it stands at its first question, for hearing clips outside a night."""

from engine.commands import Command
from engine.games import GAMES
from engine.night import Night, expectation, step
from grammars.language import Language
from grammars.reading.grammar import Grammar

PLAYERS = ("Ana", "Ben", "Cy")


def first_grammar(game: str, language: Language) -> Grammar:
    seats = PLAYERS[: GAMES[game].most_players]
    night, _ = step(Night(opened_at=0, seed=0, seats=seats, wanted=game), Command("open"))
    return Grammar(language, expectation(night))
