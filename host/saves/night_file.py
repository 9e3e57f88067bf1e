"""One night's SQLite file: a snapshot and its events, one transaction a move.

Any Barkeep may read it. Only the one that holds the lock file beside it may write, and the system
drops that lock when a process dies.
"""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from engine.events import Event
from engine.night import Night, expectation
from host.saves.layout import Document, dump_event, dump_night, load_night
from host.saves.migrations import FORMAT, migrated
from host.trouble import Trouble

_BUSY_SECONDS = 2  # another Barkeep reads or writes for far less, even on a slow card
_SCHEMA = (
    "CREATE TABLE snapshot (id INTEGER PRIMARY KEY CHECK (id = 1), night TEXT NOT NULL)",
    "CREATE TABLE events (id INTEGER PRIMARY KEY, at REAL NOT NULL, event TEXT NOT NULL)",
)


class InUse(Trouble):
    def __init__(self, path: Path) -> None:
        super().__init__(f"Another Barkeep is hosting the night in {path}.", "Stop it first.")


@dataclass(frozen=True)
class Saved:
    night: Night
    last_played: float  # calendar time
    order: float = 0.0  # greater for the night played later, even if the clock has gone back


class NightFile:
    """Held for writing, until it is closed. Raises InUse if another Barkeep holds it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock_path = path.with_suffix(".lock")
        self._lock = self._locked()
        self._db: sqlite3.Connection | None = None

    def write(self, saved: Saved, events: Sequence[Event]) -> None:
        """Raises OSError or sqlite3.Error if the disk will not have it."""
        if not self._db:
            self._db = _connect(self.path)
            self._db.execute("PRAGMA journal_mode = TRUNCATE")  # a deletion may not reach the disk
        night, db = saved.night, self._db
        # The night's own clock skips countdowns in a pipe, and stops while a device is away.
        times = {"played_for": saved.last_played - night.opened_at, "order": saved.order}
        with db:
            db.execute("BEGIN EXCLUSIVE")
            if (stored_as := _format(db)) != FORMAT:
                for statement in () if stored_as else _SCHEMA:
                    db.execute(statement)
                db.execute(f"PRAGMA user_version = {FORMAT}")
            db.execute(
                "REPLACE INTO snapshot VALUES (1, ?)", (json.dumps(dump_night(night) | times),)
            )
            rows = [(night.now, json.dumps(dump_event(event))) for event in events]
            db.executemany("INSERT INTO events (at, event) VALUES (?, ?)", rows)

    def close(self) -> None:
        if self._db:
            with closing(self._db), suppress(sqlite3.Error):
                self._db.execute("PRAGMA journal_mode = DELETE")  # which removes the journal
        if self._lock:
            self._lock.close()
            with suppress(OSError):
                self._lock_path.unlink()
        self._db = self._lock = None

    def _locked(self) -> sqlite3.Connection | None:
        """None in a folder that cannot be written to, where no Barkeep can be saving either."""
        try:
            lock = sqlite3.connect(self._lock_path, timeout=0, isolation_level=None)
        except sqlite3.Error:
            return None
        try:
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            lock.close()
            if _is(error, "SQLITE_BUSY"):
                raise InUse(self.path) from error
            return None
        return lock


def read(path: Path, *, thoroughly: bool = False, patiently: bool = True) -> Saved | None:
    """None if the power went before the first move was saved. A damaged file is set aside."""
    try:
        with closing(_connect(path, _BUSY_SECONDS * patiently)) as db:
            stored = _snapshot(db, path, thoroughly=thoroughly)
    except (sqlite3.Error, ValueError) as error:
        raise _unreadable(path, error) from error
    if not stored:
        return None
    # The file is sound. Whatever goes wrong from here may be Barkeep's own fault.
    try:
        document = migrated(*stored)
        night = load_night(document)
        expectation(night)
        return Saved(night, night.opened_at + document["played_for"], document["order"])
    except Exception as error:
        raise Trouble(
            f"This Barkeep cannot open the night in {path} ({error!r}). "
            "The file is left as it is: start a new night, or try another release."
        ) from error


def _snapshot(
    db: sqlite3.Connection, path: Path, *, thoroughly: bool
) -> tuple[Document, int] | None:
    db.execute("BEGIN")
    if (stored_as := _format(db)) > FORMAT:
        raise Trouble(
            f"{path} is in format {stored_as}, and this Barkeep reads up to format {FORMAT}. "
            "Upgrade Barkeep to carry that night on."
        )
    if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
        return None
    if thoroughly and db.execute("PRAGMA quick_check").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("it fails SQLite's check")
    row = db.execute("SELECT CAST(night AS TEXT) FROM snapshot").fetchone()
    document = json.loads(row[0]) if row else None
    if stored_as < 1 or not isinstance(document, dict) or "opened_at" not in document:
        raise ValueError("it holds no night")
    return document, stored_as


def _connect(path: Path, wait_seconds: float = _BUSY_SECONDS) -> sqlite3.Connection:
    """Only to a file that is there: another Barkeep may just have set it aside."""
    address = f"{path.absolute().as_uri()}?mode=rw"
    return sqlite3.connect(address, wait_seconds, isolation_level=None, uri=True)


def _format(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _is(error: Exception, *codes: str) -> bool:
    return str(getattr(error, "sqlite_errorname", "")).startswith(codes)


def _unreadable(path: Path, error: Exception) -> Trouble:
    if _is(error, "SQLITE_BUSY"):
        return InUse(path)  # an earlier release locks the night itself
    if _is(error, "SQLITE_CANTOPEN", "SQLITE_IOERR", "SQLITE_READONLY"):
        return Trouble(f"Cannot read the saved night {path}: {error}. Check the disk.")
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    try:
        path.rename(aside)
    except OSError:
        aside = path
    return Trouble(f"The saved night is damaged, and is kept as {aside}. Start a new night.")
