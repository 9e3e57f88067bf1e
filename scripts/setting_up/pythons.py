"""Find a Python for which Barkeep's packages have wheels, or say why this machine has none."""

from __future__ import annotations

import json
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from setting_up.reporting import Refusal

VERSIONS = ("3.14", "3.13", "3.12", "3.11")
_WANTED = f"64-bit Python {VERSIONS[-1]} to {VERSIONS[0]}"
_DESCRIBE_YOURSELF = """
import importlib.util, json, platform, sys, sysconfig
built_for = sysconfig.get_platform()
print(json.dumps({
    "program": sys.executable,
    "version": "%d.%d" % sys.version_info[:2],
    "system": sys.platform,
    "processor": built_for[4:] if sys.platform == "win32" else platform.machine(),
    "is_64_bit": sys.maxsize > 2**32,
    "is_standard": sys.implementation.name == "cpython"
        and not sysconfig.get_config_var("Py_GIL_DISABLED"),
    "has_installer": bool(importlib.util.find_spec("ensurepip")),
}))
"""


@dataclass(frozen=True)
class Python:
    program: str
    version: str
    system: str  # as sys.platform has it
    processor: str  # that it was built for, which an emulator may stand in for
    is_64_bit: bool = True
    is_standard: bool = True  # not PyPy, nor a free-threaded build
    has_installer: bool = True  # Debian ships ensurepip in a package of its own


def installed() -> Iterator[Python]:
    """The one that is running comes first, and the rest are asked only if they are needed."""
    commands = [[sys.executable], *([f"python{version}"] for version in VERSIONS)]
    if sys.platform == "win32":
        commands += [["py", f"-{version}"] for version in VERSIONS]
    for command in (*commands, ["python3"], ["python"]):
        with suppress(OSError, ValueError, subprocess.CalledProcessError):
            yield Python(**json.loads(_output_of(*command, "-I", "-c", _DESCRIBE_YOURSELF)))


def choose(pythons: Iterable[Python]) -> Python:
    """The first that will do. Raises Refusal, with what is wrong with the first of all."""
    objections = []
    for python in pythons:
        if not (objection := _objection_to(python)):
            return python
        objections.append(objection)
    raise Refusal(objections[0] if objections else f"This needs {_WANTED}.")


def _objection_to(python: Python) -> str | None:
    if (python.system, python.processor) == ("win32", "arm64"):
        return (
            "Barkeep has no build for Windows on ARM, because Vosk has none. "
            "Python's x64 build may run it, but that has not been tried."
        )
    if not python.is_64_bit:
        remedy = "Use a 64-bit system, such as 64-bit Raspberry Pi OS"
        remedy = remedy if python.system == "linux" else f"Install {_WANTED}"
        return f"This Python is 32-bit, and some of Barkeep's packages are not. {remedy}."
    if python.version not in VERSIONS or not python.is_standard:
        which = f"Python {python.version}" if python.is_standard else "this build of Python"
        return f"Some of Barkeep's packages are not built for {which}. Install {_WANTED} as well."
    if (python.system, python.processor) == ("darwin", "x86_64") and not _has_apples_compiler():
        return (
            "On an Intel Mac one of Barkeep's packages must be compiled, and there is no compiler. "
            "Run xcode-select --install, and then this again."
        )
    return None


def _has_apples_compiler() -> bool:
    """Every Mac has a `cc`, but until the tools are installed it only offers to fetch them."""
    try:
        return bool(_output_of("xcode-select", "--print-path"))
    except (OSError, subprocess.CalledProcessError):
        return False


def _output_of(*command: str) -> bytes:
    return subprocess.check_output(command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
