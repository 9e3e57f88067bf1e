"""What some systems cannot do. A test that needs it is skipped there, with the reason."""

import ctypes
import shutil
import sys
from contextlib import closing

import pytest

from host.speaking.announcer import Announcer
from host.trouble import Trouble
from setting_up.system import TEST_PROGRAMS

ON_WINDOWS = sys.platform == "win32"
UNDER_WINE = ON_WINDOWS and hasattr(ctypes.CDLL("ntdll"), "wine_get_version")

needs_a_voice = pytest.mark.skipif(UNDER_WINE, reason="Wine has no speech synthesis")
needs_espeak = pytest.mark.skipif(sys.platform != "linux", reason="only Linux speaks with espeak")


def skip_with_no_voice_for(code):
    """Windows comes with voices for its own language alone."""
    if ON_WINDOWS:
        with closing(Announcer()) as announcer:
            try:
                announcer.check(code)
            except Trouble as trouble:
                pytest.skip(str(trouble))


def needs_posix(what):
    return pytest.mark.skipif(ON_WINDOWS, reason=f"Windows has no {what}")


def skip_at_a_missing_program(event, details):
    """An audit hook, so that a test is skipped only if it really comes to run one."""
    if event == "subprocess.Popen":
        program = details[1].partition(" ")[0]
        if program in TEST_PROGRAMS and not shutil.which(program):
            pytest.skip(f"{program} is not installed")
