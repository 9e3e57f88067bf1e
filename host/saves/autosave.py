"""Save each move, and let the night go on when the disk will not have it."""

import sqlite3
from collections.abc import Sequence

from engine.events import Event
from engine.night import Night
from host.ports import Saves
from host.saves.store import Store
from host.trouble import log


class Autosave(Saves):
    def __init__(self, store: Store) -> None:
        self._store = store
        self._warned = False

    def keep(self, night: Night, events: Sequence[Event]) -> bool:
        """False, the first time only, if the move could not be saved."""
        # An empty table is not worth saving, and would bury the night that is on offer.
        if not night.seats:
            return True
        try:
            self._store.save(night, events)
        except (OSError, sqlite3.Error) as error:
            if not self._warned:
                self._warned = True
                log.warning("The night is not being saved (%s). Play goes on.", error)
                return False
        return True
