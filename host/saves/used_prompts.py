"""The ids of the prompts that have been used, so that a later night does not bring them again."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

FORMAT = 1
FILE = "used-prompts.sqlite"


def read(folder: Path) -> frozenset[str]:
    """Raises OSError or sqlite3.Error, as `change` does."""
    if not (folder / FILE).exists():
        return frozenset()
    with _opened(folder) as db:
        return frozenset(id_ for (id_,) in db.execute("SELECT id FROM used"))


def change(folder: Path, before: frozenset[str], after: frozenset[str]) -> None:
    """Only the difference is written, since another Barkeep may have added its own."""
    with _opened(folder) as db:
        db.executemany("DELETE FROM used WHERE id = ?", ((it,) for it in before - after))
        db.executemany("REPLACE INTO used VALUES (?)", ((it,) for it in after - before))


@contextmanager
def _opened(folder: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(folder / FILE, timeout=1)) as db, db:
        (stored_as,) = db.execute("PRAGMA user_version").fetchone()
        if stored_as > FORMAT:
            raise sqlite3.DatabaseError(f"it is in format {stored_as}, from a newer Barkeep")
        if not stored_as:
            db.execute("CREATE TABLE IF NOT EXISTS used (id TEXT PRIMARY KEY) WITHOUT ROWID")
            db.execute(f"PRAGMA user_version = {FORMAT}")
        yield db
