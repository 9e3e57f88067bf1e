"""What one night can tell another. Times here are calendar times."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.night.dialogue import Wish
from engine.profiles import Profile


@dataclass(frozen=True)
class ProfileCopy:
    """A copy of a person's profile, under the name that they had when it was taken."""

    name: str
    profile: Profile  # all that they had been served is among its carried tallies
    last_played: float | None = None  # None: it belongs to this night, and does not lapse


@dataclass(frozen=True)
class OtherNight:
    """As much of another night as bears on this one."""

    last_played: float
    company: frozenset[str]  # the `name_key` of everyone who has sat at its table
    records: tuple[ProfileCopy, ...]
    # A matter is something that concerns the whole table, and has an id. These are still open.
    emergency: str | None
    wishes: tuple[Wish, ...]
    no_to_clothes: str | None
    settled: tuple[str, ...]  # the ids of the matters that it has closed


@dataclass(frozen=True)
class Memory:
    records: tuple[ProfileCopy, ...] = ()  # taken in this night
    settled: tuple[str, ...] = ()
    others: Mapping[str, OtherNight] = field(default_factory=dict)  # by id. They are not saved

    @property
    def all_records(self) -> tuple[ProfileCopy, ...]:
        return (*self.records, *(r for other in self.others.values() for r in other.records))
