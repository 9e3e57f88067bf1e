"""The catalogue that Barkeep plays from: every game, in every language that has a folder here."""

from pathlib import Path

from engine.catalogue import Catalogue
from engine.games import GAMES

FOLDER = Path(__file__).parent
CATALOGUE = Catalogue(
    GAMES, languages=tuple(sorted(path.parent.name for path in FOLDER.glob("*/language.yaml")))
)
