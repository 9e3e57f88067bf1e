"""Make this process a good citizen of a terminal, a pipe and a service manager."""

import faulthandler
import io
import logging
import os
import signal
import sys

from host.trouble import log, printable


class _OneLine(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return printable(record.getMessage())


def settle_in() -> None:
    # PortAudio and Kaldi write pages to descriptor 2. Python keeps the real one to itself.
    sys.stderr = os.fdopen(os.dup(2), "w", buffering=1, errors="backslashreplace")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    faulthandler.enable(sys.stderr)  # or a crash in one of them would say nothing at all
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    handler = logging.StreamHandler(sys.stderr)
    handler.setFormatter(_OneLine())
    log.handlers, log.propagate = [handler], False
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a script's & leaves it ignored
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    if hasattr(signal, "SIGTTIN"):
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)  # in the background, stdin just ends
