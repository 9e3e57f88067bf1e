"""Typed lines, gathered without ever keeping the loop waiting."""

import codecs
import io
import os
import queue
import re
import threading
from contextlib import suppress

from host.heard import LONGEST_LINE
from host.trouble import log

_CHUNK_BYTES = 1 << 16
_ESCAPES = re.compile(r"\x1b(?:[\[O][0-9;]*[A-Za-z~])?|\ufeff")
_UNREADABLE = re.compile("[\0\N{REPLACEMENT CHARACTER}]")
_LOST_LETTER = re.compile(r"(?<=\w)\?(?=\w)")  # as an ASCII pipe writes "más": "m?s"
_ENTER = re.compile(r"\r\n?")  # as Windows sends it
_RUB_OUT, _CLEAR, _END = "\x7f\b", "\x15", "\x04\x1a"


class Keyboard:
    def __init__(self) -> None:
        self.draft = ""
        self.ended = False
        self.piped = not os.isatty(0)
        self._lines: queue.Queue[str | None] = queue.Queue(maxsize=64)
        self._gatherer = threading.Thread(target=self._gather, daemon=True)

    def line(self, wait_seconds: float) -> str | None:
        # Not sooner: on Windows, a read keeps the mode that the console had when it began.
        if not self._gatherer.ident:
            self._gatherer.start()
        try:
            line = self._lines.get(timeout=wait_seconds)
        except queue.Empty:
            return None
        self.ended |= line is None
        if line and len(line) > LONGEST_LINE:
            log.warning("That line is too long. Keep to %d letters.", LONGEST_LINE)
            return ""
        if line and _UNREADABLE.search(line):
            # Windows pipes text in any of several code pages, and a guess could be another move.
            log.warning("That line is not UTF-8, so it is not played. Send the text as UTF-8.")
            return ""
        return line

    def _gather(self) -> None:
        # Not os.read, which on a Windows console gives the old code page in place of UTF-8.
        with suppress(OSError), os.fdopen(os.dup(0), "rb", buffering=0) as stdin:
            if self.piped:
                # On Windows, a library that looks at stdin as it loads would wait for this read.
                os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
                self._read(io.BufferedReader(stdin, _CHUNK_BYTES))
            else:
                self._edit(stdin)
        self._lines.put(None)  # an unreadable stdin is an ended one

    def _edit(self, terminal: io.RawIOBase) -> None:
        """The table view turns off the terminal's own line editing, so it is done here."""
        decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        while raw := terminal.read(_CHUNK_BYTES):
            for key in _ENTER.sub("\n", _ESCAPES.sub("", decoder.decode(raw))):
                if key in _END:
                    return
                if key == "\n":
                    line, self.draft = self.draft, ""
                    self._lines.put(line)
                elif key in _RUB_OUT + _CLEAR:
                    self.draft = "" if key == _CLEAR else self.draft[:-1]
                else:
                    self.draft = (self.draft + key)[: LONGEST_LINE + 2]
        if self.draft:
            self._lines.put(self.draft)

    def _read(self, pipe: io.BufferedReader) -> None:
        """A line that is too long is refused by its beginning, and the rest is passed over."""
        while raw := pipe.readline(_CHUNK_BYTES):
            line = _ESCAPES.sub("", raw.decode(errors="replace"))
            line = _LOST_LETTER.sub("\N{REPLACEMENT CHARACTER}", line)
            self._lines.put(line.removesuffix("\n").removesuffix("\r")[: LONGEST_LINE + 1])
            while len(raw) == _CHUNK_BYTES and not raw.endswith(b"\n"):
                raw = pipe.readline(_CHUNK_BYTES)
