"""One frozen state machine for each game."""

from engine.game import Game
from engine.games import (
    higher_or_lower,
    kings_cup,
    party_mix,
    ride_the_bus,
    same_color,
    spit,
    stacks,
)

GAMES: tuple[type[Game], ...] = (
    higher_or_lower.HigherOrLower,
    stacks.Stacks,
    same_color.SameColor,
    spit.Spit,
    kings_cup.KingsCup,
    ride_the_bus.RideTheBus,
    party_mix.PartyMix,
)
