"""Players, who are known by an id, and the names that they go by."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain, count

LONGEST_NAME = 40


class Player(str):
    """An id. It never changes, and is never said or shown: the `Roster` has the name."""

    __slots__ = ()


class Stranger(Player):
    """In a command, the name of somebody whom the night has not met. The inbox gives them an id."""

    __slots__ = ()


Players = tuple[Player, ...]


@dataclass(frozen=True)
class Roster:
    """Everyone whom the night has met, seated or not. The one named most recently comes last."""

    names: Mapping[Player, str] = field(default_factory=dict)

    def name(self, player: Player) -> str:
        """A night of format 3 or earlier has names for ids, and does not list all who have left."""
        return self.names.get(player, str(player))

    def names_of(self, players: Iterable[Player]) -> tuple[str, ...]:
        return tuple(map(self.name, players))

    def find(self, name: str) -> Player | None:
        key = name_key(name)
        return next((p for p, its in reversed([*self.names.items()]) if name_key(its) == key), None)

    def meeting(self, name: str) -> tuple["Roster", Player]:
        """Whoever has this name, or a new player. An id is made from the name, to be readable."""
        if player := self.find(name):
            return self, player
        ids = map(Player, chain([name], (f"{name} #{number}" for number in count(2))))
        player = next(player for player in ids if player not in self.names)
        return self.calling(player, name), player

    def calling(self, player: Player, name: str) -> "Roster":
        others = {other: theirs for other, theirs in self.names.items() if other != player}
        return Roster({**others, player: name})


def known_as(name: str, known: Iterable[str]) -> str:
    """The spelling that is already in use for this name, whatever the case or accents."""
    alike = [other for other in known if name_key(other) == name_key(name)]
    return name if name in alike or not alike else alike[0]


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """The same for two spellings of one name."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    return " ".join("".join(c for c in letters if not "\u0300" <= c <= "\u036f").split())
