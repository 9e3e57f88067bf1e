"""What care knows about one person: their opt-outs, and what they were served elsewhere.

Every opt-out has an id, which it keeps in each night that it is carried to, and a player's word
ends the ids that their night knows of. So nights can be put together in any order with no clock:
an opt-out holds unless some night has ended that very one.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Self

HOUR_SECONDS = 3600


@dataclass(frozen=True)
class Tally:
    tonight: float = 0.0
    recent: tuple[tuple[float, float], ...] = ()  # when, and how many standard drinks

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(self.tonight + other.tonight, self.recent + other.recent)

    def last_hour(self, now: float) -> float:
        return sum(drinks for at, drinks in self.recent if now - at < HOUR_SECONDS)

    def plus(self, drinks: float, now: float) -> "Tally":
        recent = tuple(entry for entry in self.recent if now - entry[0] < HOUR_SECONDS)
        return Tally(self.tonight + drinks, (*recent, (now, drinks)))

    def without_last(self) -> "Tally":
        return Tally(self.tonight - self.recent[-1][1], self.recent[:-1]) if self.recent else self

    def later_by(self, seconds: float) -> "Tally":
        return Tally(self.tonight, tuple((at + seconds, drinks) for at, drinks in self.recent))


class Kind(StrEnum):
    NO_ALCOHOL = "no_alcohol"
    CLOTHES_ON = "clothes_on"
    LIMIT = "limit"
    UNDER_AGE = "under_age"  # no alcohol and clothes on, which only a correction of the age ends


@dataclass(frozen=True)
class OptOut:
    id: str
    kind: Kind
    drinks: int = 0  # in a night, for a limit
    phone: str | None = None  # the id of the one on which it was set, if it is private


@dataclass(frozen=True)
class Profile:
    id: str  # under which other nights carry what this night serves them
    opt_outs: tuple[OptOut, ...] = ()
    said_here: tuple[str, ...] = ()  # the ids of those asked for since they last sat down
    ended: tuple[str, ...] = ()  # the ids of opt-outs that they have taken back
    other_names: tuple[str, ...] = ()
    carried: Mapping[str, Tally] = field(default_factory=dict)  # by the id of another profile
    private: tuple[OptOut, ...] = ()  # kept apart, so that nothing that speaks comes upon them

    @property
    def is_blank(self) -> bool:
        return not (self.opt_outs or self.private or self.ended or self.other_names or self.carried)

    @property
    def limit(self) -> int | None:
        return min((each.drinks for each in self.opt_outs if each.kind is Kind.LIMIT), default=None)

    @property
    def said_in_this_seat(self) -> tuple[OptOut, ...]:
        return tuple(opt_out for opt_out in self.opt_outs if opt_out.id in self.said_here)

    def as_it_arrived(self) -> Self:
        """Without what has been asked for since they sat down."""
        before = tuple(opt_out for opt_out in self.opt_outs if opt_out.id not in self.said_here)
        return replace(self, opt_outs=before, said_here=())

    def saying(self, *opt_outs: OptOut) -> Self:
        """With these asked for just now."""
        said_here = (*self.said_here, *(opt_out.id for opt_out in opt_outs))
        return replace(self.adding(opt_outs), said_here=said_here)

    def has(self, *kinds: Kind) -> bool:
        return any(opt_out.kind in kinds for opt_out in self.opt_outs)

    def adding(self, opt_outs: Iterable[OptOut]) -> Self:
        new = (opt_out for opt_out in opt_outs if opt_out.id not in self.ended)
        every = dict.fromkeys((*self.opt_outs, *self.private, *new))
        spoken, private = (it for it in every if not it.phone), (it for it in every if it.phone)
        return replace(self, opt_outs=tuple(spoken), private=tuple(private))

    def ending(self, *kinds: Kind) -> Self:
        kept = tuple(opt_out for opt_out in self.opt_outs if opt_out.kind not in kinds)
        ended = (opt_out.id for opt_out in self.opt_outs if opt_out not in kept)
        return replace(self, opt_outs=kept, ended=(*self.ended, *ended))

    def carrying(self, tallies: Iterable[tuple[str, Tally]]) -> Self:
        """Of several copies of one tally the highest is kept, so that no drink counts twice."""
        carried = dict(self.carried)
        for whose, tally in tallies:
            if whose != self.id and tally.tonight > carried.get(whose, Tally()).tonight:
                carried[whose] = tally
        return replace(self, carried=carried)

    def later_by(self, seconds: float) -> Self:
        """With its times on another clock."""
        carried = {whose: tally.later_by(seconds) for whose, tally in self.carried.items()}
        return replace(self, carried=carried)
