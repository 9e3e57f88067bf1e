"""The terminal's own settings, which POSIX and Windows each keep in their own way."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

if sys.platform == "win32":
    import ctypes
    import msvcrt
    from ctypes import wintypes

    _CTRL_C_SIGNALS, _KEYS_AS_ESCAPES = 0x1, 0x200  # modes of the input
    _WHOLE_LINES, _ECHO = 0x2, 0x4
    _CLICK_SELECTS, _SETS_THAT = 0x40, 0x80  # a selection holds up every write, and so the game
    _OBEYS_ESCAPES = 0x1 | 0x4  # of the output

    def can_draw() -> bool:
        """Are stdin and stdout a terminal that this process may draw in?"""
        with _mode(0) as takes_keys, _mode(1, on=_OBEYS_ESCAPES) as draws:
            return takes_keys and draws

    @contextmanager
    def drawing() -> Iterator[None]:
        """Keys come one by one, and unechoed."""
        on = _CTRL_C_SIGNALS | _KEYS_AS_ESCAPES | _SETS_THAT
        keys = _mode(0, on=on, off=_WHOLE_LINES | _ECHO | _CLICK_SELECTS)
        with keys, _mode(1, on=_OBEYS_ESCAPES):
            yield

    @contextmanager
    def _mode(descriptor: int, *, on: int = 0, off: int = 0) -> Iterator[bool]:
        """Gives False if it is no console, or one too old for this mode."""
        kernel, as_found = ctypes.windll.kernel32, wintypes.DWORD()
        handle = wintypes.HANDLE(msvcrt.get_osfhandle(descriptor))
        if not kernel.GetConsoleMode(handle, ctypes.byref(as_found)):
            yield False
            return
        try:
            yield bool(kernel.SetConsoleMode(handle, (as_found.value | on) & ~off))
        finally:
            kernel.SetConsoleMode(handle, as_found)

else:
    import termios
    import tty

    def can_draw() -> bool:
        """Are stdin and stdout a terminal that this process may draw in?"""
        if os.environ.get("TERM", "dumb") == "dumb":
            return False
        return os.isatty(0) and sys.stdout.isatty() and os.tcgetpgrp(0) == os.getpgrp()

    @contextmanager
    def drawing() -> Iterator[None]:
        """Keys come one by one, and unechoed."""
        as_found = termios.tcgetattr(0)
        try:
            tty.setcbreak(0, termios.TCSANOW)
            yield
        finally:
            termios.tcsetattr(0, termios.TCSANOW, as_found)
