"""What some systems cannot do. A test that needs it is skipped there, with the reason."""

import ctypes
import shutil
import sys

import pytest

ON_WINDOWS = sys.platform == "win32"
UNDER_WINE = ON_WINDOWS and hasattr(ctypes.CDLL("ntdll"), "wine_get_version")
# scripts/test installs these wherever it can, so only on Windows may one be missing.
_PROGRAMS = ("espeak-ng", "ffmpeg", "flite", "sox", "tmux")

needs_a_voice = pytest.mark.skipif(UNDER_WINE, reason="Wine has no speech synthesis")
needs_espeak = pytest.mark.skipif(sys.platform != "linux", reason="only Linux speaks with espeak")


def needs_posix(what):
    return pytest.mark.skipif(ON_WINDOWS, reason=f"Windows has no {what}")


def skip_at_a_missing_program(event, details):
    """An audit hook, so that a test is skipped only if it really comes to run one."""
    if event == "subprocess.Popen":
        program = details[1].partition(" ")[0]
        if program in _PROGRAMS and not shutil.which(program):
            pytest.skip(f"{program} is not installed")
