"""What one night can tell another. Times here are calendar times."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.commands import Command
from engine.profiles import Profile


@dataclass(frozen=True)
class Record:
    """A person's profile under one name, with all that they were served among its tallies."""

    name: str
    profile: Profile
    last_played: float | None = None  # None: they belong to this night, and it does not lapse


@dataclass(frozen=True)
class Summary:
    """Another night, as it stood at one step."""

    step_id: str
    last_played: float
    names: tuple[str, ...]  # of those who were seated
    records: tuple[Record, ...]
    taken_over: tuple[str, ...]
    unclaimed: tuple[Command, ...]
    in_emergency: bool
    clothes_stay_on: bool


@dataclass(frozen=True)
class Memory:
    records: tuple[Record, ...] = ()  # this night's own, beside its players' present profiles
    taken_over: tuple[str, ...] = ()  # the step ids of nights whose open matters this one took on
    others: Mapping[str, Summary] = field(default_factory=dict)  # by night id. It is not saved

    @property
    def all_records(self) -> tuple[Record, ...]:
        return (*self.records, *(r for other in self.others.values() for r in other.records))
