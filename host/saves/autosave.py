"""Save each move, keep up with other nights, and play on when the disk will have neither."""

import sqlite3
import time
from collections.abc import Mapping, Sequence

from engine.events import Event
from engine.night import Night
from host.ports import Saves
from host.saves import remembered, used_prompts
from host.saves.night_file import InUse, Saved
from host.saves.store import Store
from host.trouble import Trouble, log

_UNKNOWN = "Its opt-outs are not known here until it stops."


class Autosave(Saves):
    def __init__(self, store: Store) -> None:
        self._store = store
        self._warned = False
        self._told: set[str] = set()
        self._reported: dict[tuple[str, str], float] = {}  # the order last given, by the two ids
        self._used_prompts: frozenset[str] = frozenset()  # as far as the disk knows

    def keep(self, night: Night, events: Sequence[Event]) -> bool:
        """False, the first time only, if the move could not be saved."""
        if night.is_blank:
            return True
        try:
            self._store.save(night, events)
        except (OSError, sqlite3.Error) as error:
            if not self._warned:
                self._warned = True
                log.warning("The night is not being saved (%s). Play goes on.", error)
                return False
        self._note_used(night.prompts.used)
        return True

    def prompts_used(self) -> frozenset[str]:
        """On earlier nights."""
        try:
            self._used_prompts = used_prompts.read(self._store.folder)
        except (OSError, sqlite3.Error) as error:
            self._may_repeat(error)
        return self._used_prompts

    def _note_used(self, used: frozenset[str]) -> None:
        if used is self._used_prompts or used == self._used_prompts:
            return
        try:
            used_prompts.change(self._store.folder, self._used_prompts, used)
            self._used_prompts = used
        except (OSError, sqlite3.Error) as error:
            self._may_repeat(error)

    def _may_repeat(self, error: Exception) -> None:
        if not self._warned:
            path = self._store.folder / used_prompts.FILE
            self._warn(Trouble(f"Cannot use {path} ({error}), so a prompt may come again."))

    def remember(self, rules: Mapping[str, str]) -> bool:
        try:
            remembered.write(rules)
        except OSError as error:
            log.warning("The house rules could not be remembered (%s).", error)
            return False
        return True

    def other_nights(self, night: Night) -> list[tuple[Night, float]]:
        changed = []
        for found in self._store.recent():
            if isinstance(found, Trouble):
                self._warn(found, _UNKNOWN if isinstance(found, InUse) else None)
            elif self._reported.get((night.id, found.night.id)) != found.order:
                self._reported[night.id, found.night.id] = found.order
                # A clock that has gone back cannot say that twelve hours have passed.
                changed.append((found.night, max(time.time() - found.last_played, 0)))
        return changed

    def on_offer(self) -> Saved | None:
        """The night that was played last, unless it cannot be carried on."""
        try:
            return self._store.latest()
        except InUse:
            return None  # another table's
        except Trouble as trouble:
            self._warn(trouble)
            return None

    def _warn(self, trouble: Trouble, remedy: str | None = None) -> None:
        if trouble.cause not in self._told:
            self._told.add(trouble.cause)
            log.warning("%s", f"{trouble.cause} {remedy}" if remedy else trouble)
