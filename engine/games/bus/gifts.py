"""Ride the Bus's arithmetic for giving sips away: who gets how many, from whom."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

from engine.players import Player, Players

ToGive = Mapping[Player, int]  # each giver's sips, in the order of play


@dataclass(frozen=True)
class Gift:
    giver: Player
    drinker: Player
    sips: int


def one_each(to_give: ToGive) -> Players:
    """The next givers, for as long as each has a single sip."""
    return tuple(takewhile(lambda giver: to_give[giver] == 1, to_give))


def shared(to_give: ToGive, drinkers: Players) -> list[Gift]:
    """The next giver's sips, split evenly, with any odd ones to those who were named first.

    Single sips go one to a name, from giver after giver. With fewer names than givers only the
    first is sure of its place. A name that is said twice counts twice only if there is then a name
    for every sip. Nothing is given if a name would get none.
    """
    givers, (giver, sips) = one_each(to_give), next(iter(to_give.items()))
    if len(drinkers) != (len(givers) or sips):
        drinkers = tuple(dict.fromkeys(drinkers))
    if givers:
        gifts = so_many_each(to_give, drinkers, 1)
        return gifts if len(drinkers) == len(givers) else gifts[:1]
    if not 0 < len(drinkers) <= sips:
        return []
    each, odd = divmod(sips, len(drinkers))
    return [Gift(giver, drinker, each + (at < odd)) for at, drinker in enumerate(drinkers)]


def so_many_each(to_give: ToGive, drinkers: Players, each: int) -> list[Gift]:
    """From the next giver, or a sip from each of several. Nothing, if there are too few."""
    wanted = [drinker for drinker in drinkers for _ in range(min(each, sum(to_give.values()) + 1))]
    if givers := one_each(to_give):
        gifts = [Gift(*pair, 1) for pair in zip(givers, wanted, strict=False)]
        return gifts if len(wanted) <= len(givers) else []
    giver, sips = next(iter(to_give.items()))
    return [Gift(giver, drinker, each) for drinker in drinkers if 0 < len(wanted) <= sips]


def left_after(to_give: ToGive, gifts: Sequence[Gift]) -> dict[Player, int]:
    left = dict(to_give)
    for gift in gifts:
        left[gift.giver] -= gift.sips
    return {giver: sips for giver, sips in left.items() if sips}


def received(gifts: Sequence[Gift]) -> dict[Player, int]:
    """Each drinker's sips, from all the givers together."""
    drinkers = dict.fromkeys(gift.drinker for gift in gifts)
    return {it: sum(gift.sips for gift in gifts if gift.drinker == it) for it in drinkers}
