"""A virtual environment in .venv/ with Barkeep in it, kept up to date with its recipe."""

from __future__ import annotations

import re
import subprocess
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from setting_up import pythons, system
from setting_up.failures import reason_in
from setting_up.reporting import Refusal, tell

ROOT = Path(__file__).resolve().parents[2]
_RECIPE = ("pyproject.toml", "constraints.txt")
_LOCK_RETRY_SECONDS = 0.2


class Environment:
    def __init__(self, name: str, root: Path = ROOT) -> None:
        self._root = root
        self.folder = root / ".venv" / name
        self._stamp = self.folder / "made-from"

    def program(self, name: str) -> Path:
        on_windows = sys.platform == "win32"
        return self.folder / (f"Scripts/{name}.exe" if on_windows else f"bin/{name}")

    def has(self, name: str) -> bool:
        return self.program(name).exists()

    def set_up(self, extras: str, *pip_options: str) -> None:
        """Make it, unless it is there and up to date. Raises Refusal."""
        recipe = b"".join((self._root / name).read_bytes() for name in _RECIPE)
        wanted = f"{self._root!a} {extras} {zlib.crc32(recipe)}".encode()
        if self._made_from() == wanted:
            return
        python = pythons.choose(pythons.installed())
        self.folder.parent.mkdir(exist_ok=True)
        with _locked(self.folder.parent / "lock"):
            if self._made_from() != wanted:  # another launcher may have made it meanwhile
                self._make(python, extras, pip_options)
                self._stamp.write_bytes(wanted)

    def _made_from(self) -> bytes:
        """Nothing, if it was never finished, or the Python that it was made with has gone."""
        try:
            settings = (self.folder / "pyvenv.cfg").read_text("utf-8")
            home = re.findall(r"(?m)^home *= *(.*)$", settings)[0]
            is_whole = self.has("python") and any(Path(home).glob("python*"))
            return self._stamp.read_bytes() if is_whole else b""
        except (OSError, IndexError):
            return b""

    def _make(self, python: pythons.Python, extras: str, pip_options: tuple[str, ...]) -> None:
        """One that works is only added to, so that a failed install leaves it working."""
        where = self.folder.relative_to(self._root)
        tell(f"Installing the Python packages into {where}. This happens once.")
        if not self._made_from().startswith(f"{self._root!a} ".encode()):
            if not python.has_installer:
                system.install({f"python{python.version}-venv"}, "Python's own installer")
            self._stamp.unlink(missing_ok=True)
            self._run(python.program, "-m", "venv", "--clear", self.folder)
        pip = ("-X", "utf8", "-m", "pip", "install", "--disable-pip-version-check", *pip_options)
        project = ("--constraint", "constraints.txt", "--editable", f".{extras}")
        self._run(self.program("python"), *pip, *project)

    def _run(self, *command: str | Path) -> None:
        log = self.folder.with_suffix(".log")
        with log.open("wb") as file:
            status = subprocess.call(
                command, cwd=self._root, stdin=subprocess.DEVNULL, stdout=file, stderr=file
            )
        if status:
            reason = reason_in(log.read_text("utf-8", errors="replace"))
            raise Refusal(f"The install failed. {reason} The whole log is {log}")


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    """Wait for any other launcher. The system lets go of the lock however this process ends."""
    with path.open("wb") as file:
        if sys.platform == "win32":
            import msvcrt

            while True:
                with suppress(PermissionError):
                    msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
                    break
                time.sleep(_LOCK_RETRY_SECONDS)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield
