"""The folder of saved nights: which was played last, and what the others have to tell this one."""

import math
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from engine.events import Event
from engine.night import Night
from engine.night.state import REMEMBERED_SECONDS
from host.saves import used_prompts
from host.saves.night_file import InUse, NightFile, Saved, read
from host.trouble import Trouble

_NAME = re.compile(r"night-(\d+)\.sqlite")
_COARSEST_FILE_TIME_SECONDS = 2  # within which a second write may leave a file's time as it was


@dataclass(frozen=True)
class _Contents:
    """What a file held when it was last read."""

    found: Saved | Trouble | None
    modified: float
    trusted: bool  # it need not be read again until that time changes

    @property
    def order(self) -> float:
        return self.found.order if isinstance(self.found, Saved) else self.modified


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._contents: dict[Path, _Contents] = {}
        self._held: dict[str, NightFile] = {}  # by night id: tonight, and any that is on offer
        self._order = 0.0

    def latest(self) -> Saved | None:
        """The night that a table played last. It is held, in case they carry on."""
        for path, contents in self._last_played_first():
            if isinstance(contents.found, Trouble):
                raise contents.found
            if contents.found and (
                contents.found.night.seats or contents.found.night.house.games_started
            ):
                return self._hold(path, contents.found.night.id)
        return None

    def recent(self) -> list[Saved | Trouble]:
        """The nights that may bear on tonight, each as it now stands, or why it cannot be read."""
        self._refresh()
        return [contents.found for contents in self._contents.values() if contents.found]

    def save(self, night: Night, events: Sequence[Event]) -> None:
        """Put a move on disk. Raises OSError or sqlite3.Error if the disk will not have it."""
        if night.id not in self._held:
            self._held[night.id] = NightFile(self._new_file())
        if night.seats:
            self._release(but=night.id)
        self._order = max(time.time(), math.nextafter(self._order, math.inf))
        file = self._held[night.id]
        self._contents.pop(file.path, None)
        file.write(Saved(night, time.time(), self._order), events)

    def forget(self) -> int:
        """Erase every night, damaged ones too, unless one is being played."""
        for path in self._files():
            NightFile(path).close()
            if isinstance(found := _found(path), InUse):
                raise found
        files = list(self.folder.glob("night-*.sqlite*"))
        for path in (
            *files,
            *self.folder.glob("night-*.lock"),
            *self.folder.glob(f"{used_prompts.FILE}*"),
        ):
            try:
                path.unlink()
            except OSError as error:
                raise Trouble(
                    f"Cannot erase {path}: {error.strerror}. Check the folder."
                ) from error
        return sum(not path.name.endswith("-journal") for path in files)

    def close(self) -> None:
        self._release()

    def _hold(self, path: Path, night_id: str) -> Saved | None:
        self._release()
        self._held[night_id] = NightFile(path)
        try:
            return read(path, thoroughly=True)
        except Trouble:
            self._release()
            raise

    def _release(self, but: str | None = None) -> None:
        for night_id in self._held.keys() - {but}:
            self._held.pop(night_id).close()

    def _last_played_first(self) -> Iterator[tuple[Path, _Contents]]:
        self._refresh()
        yield from sorted(self._contents.items(), key=lambda entry: entry[1].order, reverse=True)
        for path, modified in reversed(self._files().items()):
            if path not in self._contents:
                yield path, _Contents(_found(path), modified, trusted=False)

    def _refresh(self) -> None:
        """Read what has changed. A file's time only decides whether it is worth opening."""
        files, now = self._files(), time.time()
        since = min(now, max(files.values(), default=now)) - REMEMBERED_SECONDS
        newest, held = next(reversed(files), None), [file.path for file in self._held.values()]
        for path, modified in files.items():
            last = self._contents.get(path)
            unchanged = last and last.trusted and last.modified == modified
            if (modified >= since or path == newest) and not unchanged and path not in held:
                # A file that could not be read is tried before every move, without waiting for it.
                found = _found(path, patiently=not (last and isinstance(last.found, Trouble)))
                is_old = abs(now - modified) > _COARSEST_FILE_TIME_SECONDS
                trusted = is_old and not isinstance(found, Trouble)
                self._contents[path] = contents = _Contents(found, modified, trusted)
                self._order = max(self._order, contents.order)

    def _files(self) -> dict[Path, float]:
        """When each was last written, in the order of their numbers."""
        files: dict[Path, float] = {}
        for path in sorted(self.folder.glob("night-*.sqlite"), key=_number):
            with suppress(OSError):  # it has gone meanwhile
                files |= {path: path.stat().st_mtime} if _number(path) else {}
        return files

    def _new_file(self) -> Path:
        # Numbered, not dated: a Raspberry Pi with no network does not know the time.
        self.folder.mkdir(parents=True, exist_ok=True)
        number = max(map(_number, self._files()), default=0)
        while True:
            number += 1
            path = self.folder / f"night-{number:04}.sqlite"
            try:
                path.touch(mode=0o600, exist_ok=False)
            except FileExistsError:
                continue
            return path


def _number(path: Path) -> int:
    return int(name[1]) if (name := _NAME.fullmatch(path.name)) else 0


def _found(path: Path, *, patiently: bool = True) -> Saved | Trouble | None:
    try:
        return read(path, patiently=patiently)
    except Trouble as trouble:
        return trouble
