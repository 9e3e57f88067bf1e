"""One SQLite file a night: a snapshot and its events, one transaction a move.

The connection holds an exclusive lock for as long as it lives. That is what refuses a second
Barkeep, and the system drops it when a process dies.
"""

import json
import re
import sqlite3
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from engine.events import Event
from engine.night import Night, expectation
from host.saves.format2 import Document, dump_event, dump_night, load_night
from host.saves.migrations import FORMAT, migrated
from host.trouble import Trouble

_NAME = re.compile(r"night-(\d+)\.sqlite")
_SCHEMA = (
    "CREATE TABLE snapshot (id INTEGER PRIMARY KEY CHECK (id = 1), night TEXT NOT NULL)",
    "CREATE TABLE events (id INTEGER PRIMARY KEY, at REAL NOT NULL, event TEXT NOT NULL)",
)


class InUse(Trouble):
    """Another Barkeep is hosting this night."""


@dataclass(frozen=True)
class Saved:
    night: Night
    last_played: float  # calendar time


class Store:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._db: sqlite3.Connection | None = None
        self._opened_at: float | None = None  # names the night in the open file

    def latest(self) -> Saved | None:
        """The last night that was saved. Its file stays open, in case the table carries on."""
        for _, path in sorted(self._files(), reverse=True):
            if saved := self._read(path):
                return saved
        return None

    def save(self, night: Night, events: Sequence[Event]) -> None:
        """Put a move on disk. Raises OSError or sqlite3.Error if the disk will not have it."""
        if not self._db or self._opened_at != night.opened_at:
            self.close()
            self._db, self._opened_at = _connect(self._new_file()), night.opened_at
        # The night's own clock skips countdowns in a pipe, and stops while a device is away.
        snapshot = dump_night(night) | {"played_for": time.time() - night.opened_at}
        with self._db:
            self._db.execute("BEGIN EXCLUSIVE")
            if (stored_as := _format(self._db)) != FORMAT:
                for statement in () if stored_as else _SCHEMA:
                    self._db.execute(statement)
                self._db.execute(f"PRAGMA user_version = {FORMAT}")
            self._db.execute("REPLACE INTO snapshot VALUES (1, ?)", (json.dumps(snapshot),))
            rows = [(night.now, json.dumps(dump_event(event))) for event in events]
            self._db.executemany("INSERT INTO events (at, event) VALUES (?, ?)", rows)

    def forget(self) -> int:
        """Erase every night, damaged ones too, unless one is being played."""
        for _, path in self._files():
            with closing(_connect(path)) as db:
                try:
                    _lock(db, path)
                except sqlite3.Error:
                    continue
        files = list(self._folder.glob("night-*.sqlite*"))
        for path in files:
            path.unlink()
        return sum(not path.name.endswith("-journal") for path in files)

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def _read(self, path: Path) -> Saved | None:
        self.close()
        try:
            if not (stored := self._snapshot(path)):
                return None
        except Trouble:
            self.close()
            raise
        except (sqlite3.Error, ValueError) as error:
            self.close()
            raise _set_aside(path, error) from error
        # The file is sound. Whatever goes wrong from here may be Barkeep's own fault.
        try:
            document = migrated(*stored)
            night = load_night(document)
            expectation(night)
            saved = Saved(night, night.opened_at + document["played_for"])
        except Exception as error:
            self.close()
            raise Trouble(
                f"This Barkeep cannot open the night in {path} ({error!r}). "
                "The file is left as it is: start a new night, or try another release."
            ) from error
        self._opened_at = night.opened_at
        return saved

    def _snapshot(self, path: Path) -> tuple[Document, int] | None:
        """With its format. None if the power went before the first move was saved."""
        db = self._db = _connect(path)
        _lock(db, path)
        if (stored_as := _format(db)) > FORMAT:
            raise Trouble(
                f"{path} is in format {stored_as}, and this Barkeep reads up to format {FORMAT}. "
                "Upgrade Barkeep to carry that night on."
            )
        if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
            return None
        if db.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it fails SQLite's check")
        row = db.execute("SELECT CAST(night AS TEXT) FROM snapshot").fetchone()
        document = json.loads(row[0]) if row else None
        if stored_as < 1 or not isinstance(document, dict) or "opened_at" not in document:
            raise ValueError("it holds no night")
        return document, stored_as

    def _files(self) -> list[tuple[int, Path]]:
        found = ((_NAME.fullmatch(path.name), path) for path in self._folder.glob("night-*"))
        return [(int(name[1]), path) for name, path in found if name]

    def _new_file(self) -> Path:
        # Numbered, not dated: a Raspberry Pi with no network does not know the time.
        self._folder.mkdir(parents=True, exist_ok=True)
        number = max(self._files(), default=(0,))[0]
        while True:
            number += 1
            path = self._folder / f"night-{number:04}.sqlite"
            try:
                path.touch(mode=0o600, exist_ok=False)
            except FileExistsError:
                continue
            return path


def _connect(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=0.3, isolation_level=None)
    db.execute("PRAGMA locking_mode = EXCLUSIVE")
    return db


def _lock(db: sqlite3.Connection, path: Path) -> None:
    try:
        db.execute("BEGIN EXCLUSIVE")
        db.execute("ROLLBACK")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise InUse(
                f"Another Barkeep is hosting the night in {path}. Stop it first."
            ) from error
        if not error.sqlite_errorname.startswith("SQLITE_READONLY"):
            raise


def _format(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _set_aside(path: Path, error: Exception) -> Trouble:
    if getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CANTOPEN", "SQLITE_IOERR")):
        return Trouble(f"Cannot read the saved night {path}: {error}. Check the disk.")
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    try:
        path.rename(aside)
    except OSError:
        aside = path
    return Trouble(f"The saved night is damaged, and is kept as {aside}. Start a new night.")
