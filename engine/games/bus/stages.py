"""The stages of Ride the Bus. With real cards, a `call` has been made and waits for its card."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.cards import Card, Pile
from engine.moves import Move
from engine.players import Player


@dataclass(frozen=True)
class Questions:
    call: Move | None = None
    to_give: Mapping[Player, int] = field(default_factory=dict)  # sips


@dataclass(frozen=True)
class Pyramid:
    turned: Pile = ()
    to_give: Mapping[Player, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Bus:
    rider: Player
    top_of_the_pyramid: Card
    call: Move | None = None
    cards: Pile = ()  # of this try
    misses: int = 0


@dataclass(frozen=True)
class Over:
    bus: Bus  # as the ride ended


Stage = Questions | Pyramid | Bus | Over
