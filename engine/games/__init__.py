"""The games that Barkeep hosts."""

from engine.game import Game
from engine.games.higher_or_lower import HigherOrLower
from engine.games.same_color import SameColor
from engine.games.spit import Spit
from engine.games.stacks import Stacks

GAMES: dict[str, type[Game]] = {
    game.name: game for game in (HigherOrLower, Stacks, SameColor, Spit)
}
