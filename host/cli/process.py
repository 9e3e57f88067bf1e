"""Make this process a good citizen of a terminal, a pipe and a service manager."""

import errno
import faulthandler
import io
import logging
import os
import signal
import sys
import threading
import traceback
from types import FrameType
from typing import Any

from host.trouble import log, printable

_STDOUT, _STDERR = 1, 2
_AGAIN_SECONDS = 0.02
# Windows would give a pipe its old code page, which lacks most letters.
_ENCODING = "utf-8" if sys.platform == "win32" else None


class _OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return printable(record.getMessage())


class _WindowsPipe(io.FileIO):
    """Once its reader has gone, Windows calls a write invalid. This calls it a broken pipe."""

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError as error:
            if error.errno == errno.EINVAL:
                raise BrokenPipeError(errno.EPIPE, os.strerror(errno.EPIPE)) from error
            raise


def set_up_streams() -> None:
    # A closed one would hand its number to the next file opened, which would get its output.
    while (nowhere := os.open(os.devnull, os.O_RDWR)) <= _STDERR:
        os.set_inheritable(nowhere, True)
    # PortAudio and Kaldi write pages to descriptor 2. Python keeps the real one to itself,
    # unbuffered, so that what nobody would read is not tried again at exit.
    real_stderr = os.fdopen(os.dup(_STDERR), "wb", buffering=0)
    sys.stderr = io.TextIOWrapper(real_stderr, _ENCODING, "backslashreplace", write_through=True)
    os.dup2(nowhere, _STDERR)
    faulthandler.enable(sys.stderr)  # or a crash in one of them would say nothing at all
    sys.stdout = sys.stdout or os.fdopen(nowhere, "w")
    if sys.platform == "win32" and not sys.stdout.isatty():
        sys.stdout = io.TextIOWrapper(io.BufferedWriter(_WindowsPipe(_STDOUT, "w", closefd=False)))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=_ENCODING, errors="replace")
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_OneLine())
    log.handlers, log.propagate = [handler], False


def abandon_stdout() -> None:
    """What it would not take is otherwise tried again at exit, with a traceback."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), _STDOUT)


def set_up_signals() -> None:
    signal.signal(signal.SIGINT, _stop)
    signal.signal(signal.SIGTERM, _stop)
    sys.unraisablehook = _stop_if_swallowed
    if hasattr(signal, "SIGTTIN"):
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)  # in the background, stdin just ends


class _Stop(SystemExit):
    def __init__(self, signal_number: int) -> None:
        super().__init__(128 + signal_number)
        self.signal_number = signal_number


def _stop(number: int, frame: FrameType | None) -> None:
    # A compiled module that is interrupted while it loads raises some error of its own.
    if any("importlib._bootstrap" in f.f_code.co_filename for f, _ in traceback.walk_stack(frame)):
        _signal_again(number)
    else:
        raise _Stop(number)


def _stop_if_swallowed(unraisable: "sys.UnraisableHookArgs") -> None:
    """Python prints and drops whatever is raised in a finaliser, or in a callback from C."""
    if isinstance(unraisable.exc_value, _Stop):
        _signal_again(unraisable.exc_value.signal_number)
    else:
        sys.__unraisablehook__(unraisable)


def _signal_again(number: int) -> None:
    threading.Timer(_AGAIN_SECONDS, _send, [number]).start()


def _send(number: int) -> None:
    if sys.platform == "win32":
        signal.raise_signal(number)
    else:  # to the main thread itself, or it would not wake from a wait
        signal.pthread_kill(threading.main_thread().ident or 0, number)
