"""What a player is really served: opt-outs, going easy, and limits in standard drinks."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

from engine.commands import Player, Players
from engine.events import Drink, Pour, Serving, Strip, Unit

HOUR_SECONDS = 3600
SIPS_FOR_CLOTHES = 3
EASY_DIVISOR = 3
NEAR_A_LIMIT = 2 / 3
_ROUNDING = 1e-9


@dataclass(frozen=True)
class Limits:
    """A backstop, never a safe amount. A shot or a glass is one standard drink."""

    drinks_an_hour: float = 3
    drinks_a_night: float = 6
    sips_a_drink: float = 12
    seconds_a_drink: float = 24

    def standard_drinks(self, serving: Serving) -> float:
        to_a_drink = {Unit.SIPS: self.sips_a_drink, Unit.SECONDS: self.seconds_a_drink}
        return serving.amount / to_a_drink.get(serving.unit, 1)


@dataclass(frozen=True)
class Tally:
    tonight: float = 0.0
    recent: tuple[tuple[float, float], ...] = ()  # when, and how many standard drinks

    def last_hour(self, now: float) -> float:
        return sum(drinks for at, drinks in self.recent if now - at < HOUR_SECONDS)

    def plus(self, drinks: float, now: float) -> "Tally":
        recent = tuple(entry for entry in self.recent if now - entry[0] < HOUR_SECONDS)
        return Tally(self.tonight + drinks, (*recent, (now, drinks)))

    def without_last(self) -> "Tally":
        return Tally(self.tonight - self.recent[-1][1], self.recent[:-1]) if self.recent else self


Tallies = Mapping[Player, Tally]


@dataclass(frozen=True)
class Care:
    limits: Limits = Limits()
    no_alcohol: Players = ()
    clothed: Players = ()
    clothes_in_play: bool | None = None  # None: the table has not been asked
    easy: bool = False

    def dress(self, strip: Strip) -> Strip | Drink:
        if self.clothes_in_play and strip.player not in self.clothed:
            return strip
        return Drink(strip.player, Unit.SIPS, SIPS_FOR_CLOTHES)

    def serve(self, drink: Drink, tallies: Tallies, now: float) -> tuple[Drink, Tallies]:
        serving = self._measure(drink)
        if drink.player in self.no_alcohol:
            return replace(drink, served=replace(serving, pour=Pour.OWN)), tallies
        tally = tallies.get(drink.player, Tally()).plus(self.limits.standard_drinks(serving), now)
        if self.share_of_limit(tally, now) > 1 + _ROUNDING:
            return replace(drink, served=replace(serving, pour=Pour.WATER)), tallies
        return replace(drink, served=serving), {**tallies, drink.player: tally}

    def share_of_limit(self, tally: Tally, now: float) -> float:
        """How far a tally has gone towards the nearer limit: 1 is all the way."""
        used = (
            (tally.last_hour(now), self.limits.drinks_an_hour),
            (tally.tonight, self.limits.drinks_a_night),
        )
        return max(drinks / max(limit, _ROUNDING) for drinks, limit in used)

    def _measure(self, drink: Drink) -> Serving:
        if self.easy and drink.unit is Unit.SHOTS:
            return Serving(Unit.SIPS, drink.amount, Pour.ALCOHOL)
        if self.easy and drink.unit is Unit.SECONDS:
            return Serving(drink.unit, math.ceil(drink.amount / EASY_DIVISOR), Pour.ALCOHOL)
        return Serving(drink.unit, drink.amount, Pour.ALCOHOL)
