"""All that the pages are shown at one moment, as JSON. A view is always sent whole."""

import json
import time
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field

from engine.night.phone_rights import claim
from host.seats.seat_view import seat_view
from host.view import Moment
from host.viewer import Viewer
from host.web.keys import key_to


@dataclass(frozen=True)
class Showing:
    """It is made on the loop's thread and read on the server's, so it is never changed."""

    secret: str = field(default="", repr=False)
    language: str = "en"
    join_url: str | None = None
    table: str = "null"
    joining: str = "null"  # for the table page alone
    seats: Mapping[str, str] = field(default_factory=dict)  # by phone
    taken: str = "[]"  # the seats that phones hold
    claimant: str | None = None  # the phone that waits for the table's yes

    def for_the_table(self) -> str:
        """With its own key, so that a television follows the host into the next night."""
        key = json.dumps(key_to("table", self.secret))
        return f'"table":{self.table},"joining":{self.joining},"key":{key}'

    def for_a_phone(self, phone: str) -> str:
        seat, waiting = self.seats.get(phone, "null"), json.dumps(phone == self.claimant)
        return f'"table":{self.table},"seat":{seat},"taken":{self.taken},"waiting":{waiting}'


def showing(viewer: Viewer, moment: Moment, join_url: str | None, others: Sequence[str]) -> Showing:
    """`others` are the machine's other addresses."""
    night, view = viewer.night, viewer.table()
    table = {**asdict(view), "listening": moment.listening, "over": night.over}
    if view.countdown and view.countdown.ends_at is not None:  # on the clock that pages are sent
        table["countdown"]["ends_at"] += time.monotonic() - moment.now
    held = {player: it.id for player, it in night.phones.seats.items() if player in night.seats}
    joining = {"url": join_url, "others": others} if night.phones.may_join else None
    claimed = claim(night)
    return Showing(
        secret=night.phones.secret,
        language=view.language,
        join_url=join_url,
        table=json.dumps(table),
        joining=json.dumps(joining),
        seats={its: json.dumps(asdict(seat_view(night, player))) for player, its in held.items()},
        taken=json.dumps(night.table.roster.names_of(held)),
        claimant=claimed.phone if claimed else None,
    )
