"""The system's own packages: which are missing, and installing them with apt or Homebrew."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

from setting_up.reporting import tell

_PACKAGE_OF_LIBRARY = {
    "libportaudio.so": "libportaudio2",
    "libespeak-ng.so": "espeak-ng",
    "libatomic.so": "libatomic1",
}
TEST_PROGRAMS = ("espeak-ng", "ffmpeg", "flite", "sox", "tmux")
_PACKAGE_OF_LINUX_PROGRAM = {
    "chromium": "chromium",
    "pulseaudio": "pulseaudio",
    "pacat": "pulseaudio-utils",
    "systemd-analyze": "systemd",
}
_ALSA_PLUGIN = "lib*/*/alsa-lib/libasound_module_pcm_pulse.so"


def missing_for_sound() -> set[str]:
    """The wheels for Windows and macOS carry PortAudio, and both have voices of their own."""
    if sys.platform != "linux":
        return set()
    ldconfig = shutil.which("ldconfig", path=f"{os.environ.get('PATH', '')}:/sbin:/usr/sbin")
    listed = subprocess.run([ldconfig, "-p"], capture_output=True).stdout if ldconfig else b""
    return {package for name, package in _PACKAGE_OF_LIBRARY.items() if name.encode() not in listed}


def missing_for_tests() -> set[str]:
    """None on Windows, which has nothing to install them with: there, their tests are skipped."""
    if sys.platform == "win32":
        return set()
    missing = missing_for_sound() | {name for name in TEST_PROGRAMS if not shutil.which(name)}
    if sys.platform == "linux":
        missing |= {it for name, it in _PACKAGE_OF_LINUX_PROGRAM.items() if not shutil.which(name)}
        missing |= set() if any(Path("/usr").glob(_ALSA_PLUGIN)) else {"libasound2-plugins"}
    return missing


def install(packages: set[str], why: str) -> bool:
    """False if that fails. The installer has then said why."""
    names = sorted(packages)
    tell(f"Installing {' '.join(names)} ({why}).")
    if not shutil.which("apt-get"):
        return _succeeds("brew", "install", *names)
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq", "-oDPkg::Lock::Timeout=120"]
    apt = apt if os.geteuid() == 0 else ["sudo", *apt]
    _succeeds(*apt, "update")  # if one source is down, the lists that there are may still do
    return _succeeds(*apt, "install", "-y", "--no-install-recommends", *names)


def _succeeds(*command: str) -> bool:
    quietly = subprocess.DEVNULL
    found = shutil.which(command[0])
    return bool(found) and subprocess.call(command, stdin=quietly, stdout=quietly) == 0
