"""What a player is really served: opt-outs, light pours, and limits in standard drinks."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from engine.events import Drink, Manner, Pour, Serving, Strip, Unit
from engine.news import News
from engine.players import Player, Players
from engine.profiles import Kind, Profile, Tally
from engine.topics import Say

SIPS_FOR_CLOTHES = 3
LIGHT_DIVISOR = 3
NEAR_A_LIMIT_DRINKS = 1
ROUNDING = 1e-9


@dataclass(frozen=True)
class Limits:
    """A backstop, never a safe amount. A shot or a glass is one standard drink."""

    drinks_an_hour: float = 3
    drinks_a_night: float = 6
    sips_a_drink: float = 12
    seconds_a_drink: float = 24

    def to_a_drink(self, unit: Unit) -> float:
        return {Unit.SIPS: self.sips_a_drink, Unit.SECONDS: self.seconds_a_drink}.get(unit, 1)

    def standard_drinks(self, serving: Serving) -> float:
        return serving.amount / self.to_a_drink(serving.unit)


Tallies = Mapping[Player, Tally]


@dataclass(frozen=True)
class Care:
    limits: Limits = Limits()
    profiles: Mapping[Player, Profile] = field(default_factory=dict)
    clothes_in_play: bool | None = None  # None: the table has not been asked
    light: bool | None = None  # None: the table has not chosen, and pours are full

    @property
    def no_alcohol(self) -> Players:
        return self._who_have(Kind.NO_ALCOHOL, Kind.UNDER_AGE)

    @property
    def clothed(self) -> Players:
        return self._who_have(Kind.CLOTHES_ON, Kind.UNDER_AGE)

    @property
    def own_limits(self) -> Mapping[Player, int]:
        """In drinks a night."""
        limits = ((player, profile.limit) for player, profile in self.profiles.items())
        return {player: limit for player, limit in limits if limit is not None}

    def _who_have(self, *kinds: Kind) -> Players:
        return tuple(sorted(p for p, profile in self.profiles.items() if profile.has(*kinds)))

    def and_also(self, other: "Care") -> "Care":
        """Under the other's limits, with whichever of the two tables' choices serves less."""
        return replace(
            self,
            limits=other.limits,
            clothes_in_play=False if other.clothes_in_play is False else self.clothes_in_play,
            light=other.light or self.light,
        )

    def tally(self, player: Player, tallies: Tallies) -> Tally:
        """What they have been served in this night's `tallies`, and in any other night."""
        carried = self.profiles[player].carried.values() if player in self.profiles else ()
        return sum(carried, tallies.get(player, Tally()))

    def dress(self, strip: Strip) -> Strip | Drink:
        if self.clothes_in_play and strip.player not in self.clothed:
            return strip
        return Drink(strip.player, Unit.SIPS, SIPS_FOR_CLOTHES)

    def serve(self, drink: Drink, tallies: Tallies, now: float) -> tuple[Drink, Tallies]:
        usual = self._measure(drink, light=bool(self.light))
        if drink.player in self.no_alcohol:
            return replace(drink, served=replace(usual, pour=Pour.OWN)), tallies
        room = self.room(drink.player, self.tally(drink.player, tallies), now) + ROUNDING
        near = room - self.limits.standard_drinks(usual) < NEAR_A_LIMIT_DRINKS
        serving = self._measure(drink, light=True) if near else usual
        if (drinks := self.limits.standard_drinks(serving)) > room:
            return replace(drink, served=replace(usual, pour=Pour.WATER)), tallies
        tally = tallies.get(drink.player, Tally()).plus(drinks, now)
        return replace(drink, served=serving), {**tallies, drink.player: tally}

    def was_made_light(self, drink: Drink) -> bool:
        """Was it served smaller than the table's pours, for being near a limit?"""
        usual = self._measure(drink, light=bool(self.light))
        return bool(drink.served and drink.served.pour is Pour.ALCOHOL and drink.served != usual)

    def room(self, player: Player, tally: Tally, now: float) -> float:
        """The standard drinks that are left before the nearest limit."""
        a_night = min(self.limits.drinks_a_night, self.own_limits.get(player, math.inf))
        return min(self.limits.drinks_an_hour - tally.last_hour(now), a_night - tally.tonight)

    def _measure(self, drink: Drink, *, light: bool) -> Serving:
        unit, amount = drink.unit, drink.amount
        if light and unit is Unit.SHOTS:
            unit = Unit.SIPS
        elif light and unit is Unit.SECONDS:
            amount = math.ceil(amount / LIGHT_DIVISOR)
        elif light and unit is Unit.GLASS:
            unit, amount = Unit.SIPS, math.ceil(self.limits.sips_a_drink / LIGHT_DIVISOR)
        # Nobody is served more than a glass at a time, of anything.
        return Serving(unit, min(amount, int(self.limits.to_a_drink(unit))), Pour.ALCOHOL)


def rounds(drinks: Iterable[Drink]) -> Iterator[News]:
    """One line for all who drink the same. Who takes no alcohol is never told apart."""
    drinkers: dict[tuple[Unit, int, bool], list[Player]] = {}
    longest_in_turn = 0
    for drink in drinks:
        in_full = Serving(drink.unit, drink.amount, Pour.ALCOHOL)
        served = drink.served or in_full
        if drink.manner is Manner.FROM_THE_CUP:
            yield Say.DRINK_THE_CUP(drink.player) if served == in_full else Say.CUP_SPARED()
            if served == in_full:
                continue
        if drink.manner is Manner.IN_TURN:
            longest_in_turn = max(longest_in_turn, served.amount)
            if served.pour is not Pour.WATER:
                continue  # the count will call their name
        key = (served.unit, served.amount, served.pour is Pour.WATER)
        drinkers.setdefault(key, []).append(drink.player)
    for (unit, amount, water), players in drinkers.items():
        topic = {Unit.SECONDS: Say.DRINK_TIMED, Unit.GLASS: Say.DRINK_GLASS}.get(unit, Say.DRINK)
        yield (Say.WATER if water else topic)(tuple(players), amount, unit)
    if longest_in_turn:
        yield Say.DRINK_IN_TURN(longest_in_turn)
        yield Say.START_DRINKING()
