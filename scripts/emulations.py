"""Build Windows out of Wine, and a 64-bit Raspberry Pi out of qemu and Debian's ARM packages."""

import os
import shlex
import shutil
import subprocess
import sys
from abc import ABC, abstractmethod
from pathlib import Path

from setting_up import system
from setting_up.reporting import Refusal

PYTHON = "3.11"  # Debian 12's, and the newest that runs under its Wine


class Emulation(ABC):
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.checkout = folder / "barkeep at the café"  # with what a user's path may hold
        self.home = folder / "home"
        self._cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")

    @abstractmethod
    def build(self) -> None:
        """Whatever is not there yet."""

    @abstractmethod
    def barkeep(self, *arguments: str, typing: str = "") -> str:
        """What it prints. Raises CalledProcessError."""

    def _output(self, *command: str | Path, typing: str, environment: dict[str, str]) -> str:
        """Every stream is a pipe, since Wine's cmd cannot hand on any other kind."""
        done = subprocess.run(
            command, input=typing.encode(), cwd=self.checkout, env=environment, capture_output=True
        )
        sys.stderr.buffer.write(done.stderr)
        output = done.stdout.decode(errors="replace")
        if done.returncode:
            raise subprocess.CalledProcessError(done.returncode, command, output)
        return output

    def _run(self, *command: str | Path, environment: dict[str, str] | None = None) -> None:
        subprocess.run(command, cwd=self.folder, env=environment, stdout=sys.stderr, check=True)


class Windows(Emulation):
    """It has only Python, and Barkeep's own launchers install the rest."""

    def build(self) -> None:
        _need({"wine": "wine", "wineserver": "wine64", "ld": "binutils"})
        if not (self.folder / "python/python.exe").exists():
            if not shutil.which("micromamba"):
                raise Refusal("Install micromamba, which fetches a Python for Windows.")
            where = ("--prefix", self.folder / "python", "--platform", "win-64")
            self._run(
                "micromamba", "create", "-qy", *where, "-c", "conda-forge", f"python={PYTHON}"
            )
        shim = self.folder / "wine/drive_c/windows/system32/bcryptprimitives.dll"
        if not shim.exists():
            self._run("wineboot", "--init", environment=self.environment)
            self._run("wine", "winecfg", "-v", "win10", environment=self.environment)
            # Libraries in Rust take their random numbers from one that Wine 8 lacks.
            exports = f"LIBRARY {shim.name}\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
            (self.folder / "shim.def").write_text(exports)
            self._run("ld", "-m", "i386pep", "--shared", "-e", "0", "-o", shim, "shim.def")

    @property
    def environment(self) -> dict[str, str]:
        return {
            **os.environ,
            "LANG": "C.UTF-8",
            "WINEPREFIX": str(self.folder / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree=;mshtml=;winedbg.exe=d;ucrtbase=n,b",
            "WINEPATH": _on_drive_z(self.folder / "python"),
            "KMP_AFFINITY": "disabled",  # Wine cannot tell Intel's OpenMP about the cores
            "BARKEEP_HOME": _on_drive_z(self.home),
            "XDG_CACHE_HOME": _on_drive_z(self._cache),
        }

    def barkeep(self, *arguments: str, typing: str = "") -> str:
        return self.launch("play", *arguments, typing=typing)

    def launch(self, script: str, *arguments: str, typing: str = "") -> str:
        # With random addresses, Linux now and then puts a heap where Wine must map its own data.
        command = (
            "setarch",
            "--addr-no-randomize",
            "wine",
            "cmd",
            "/c",
            rf"scripts\{script}.cmd",
            *arguments,
        )
        return self._output(*command, typing=typing, environment=self.environment)


class Pi(Emulation):
    _PACKAGES = ("python3", "libportaudio2", "libatomic1", "espeak-ng", "libstdc++6")

    def build(self) -> None:
        _need({"qemu-aarch64": "qemu-user"})
        if not self._python.exists():
            self._unpack_debian()
        if not (uv := self.folder / "tools/bin/uv").exists():
            self._run(sys.executable, "-m", "venv", "tools")
            self._run("tools/bin/pip", "install", "--quiet", "uv")
        as_a_pi = ("--python-platform", "aarch64-manylinux_2_36", "--python-version", PYTHON)
        # uv cannot take a path with a space in it as a constraint.
        for name in ("constraints.txt", "pyproject.toml"):
            shutil.copy(self.checkout / name, self.folder)
        wanted = ("-c", "constraints.txt", "-r", "pyproject.toml", "--target", "site")
        self._run(uv, "pip", "install", "--quiet", "--system-certs", *as_a_pi, *wanted)

    @property
    def _python(self) -> Path:
        return self.folder / "root/usr/bin/emulated-python"

    def _unpack_debian(self) -> None:
        apt, root = self.folder / "apt", self.folder / "root"
        for partial in ("state/lists/partial", "cache/archives/partial"):
            (apt / partial).mkdir(parents=True, exist_ok=True)
        (apt / "status").touch()
        settings = {
            "APT::Architecture": "arm64",
            "APT::Architectures::": "arm64",
            "APT::Sandbox::User": "root",
            "Dir::State": apt / "state",
            "Dir::State::status": apt / "status",
            "Dir::Cache": apt / "cache",
        }
        apt_get = ("apt-get", "-qq", *(f"-o{name}={value}" for name, value in settings.items()))
        self._run(*apt_get, "update")
        self._run(*apt_get, "install", "-yd", "--no-install-recommends", *self._PACKAGES)
        for package in (apt / "cache/archives").glob("*.deb"):
            self._run("dpkg-deb", "--extract", package, root)
        libraries = ":".join(f"{root}/{it}/aarch64-linux-gnu" for it in ("lib", "usr/lib"))
        qemu = shlex.join(["qemu-aarch64", "-cpu", "cortex-a72", "-L", str(root)])
        variables = (f"LD_LIBRARY_PATH={libraries}", f"PYTHONPATH={self.folder / 'site'}")
        passed = " ".join(f"-E {shlex.quote(variable)}" for variable in variables)
        python = shlex.quote(f"{root}/usr/bin/python{PYTHON}")
        # With -0, Python takes this script for itself, and so its children stay on ARM.
        self._python.write_text(f'#!/bin/sh\nexec {qemu} {passed} -0 "$0" {python} "$@"\n')
        self._python.chmod(0o755)

    def barkeep(self, *arguments: str, typing: str = "") -> str:
        environment = {**os.environ, "BARKEEP_HOME": str(self.home), "LANG": "C.UTF-8"}
        environment.pop("OPENBLAS_CORETYPE", None)  # it would name an x86
        command = (str(self._python), "-m", "host", *arguments)
        return self._output(*command, typing=typing, environment=environment)


def _need(package_of_program: dict[str, str]) -> None:
    missing = {package for name, package in package_of_program.items() if not shutil.which(name)}
    if missing and not system.install(missing, "for the emulation"):
        raise Refusal("Install them yourself, and run this again.")


def _on_drive_z(path: Path) -> str:
    """Wine shows the whole of Linux's file system there."""
    return "Z:" + str(path).replace("/", "\\")
