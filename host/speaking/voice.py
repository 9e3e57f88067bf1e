"""A voice: text in, samples out, with the speech process restarted if it hangs or dies."""

import io
import json
import re
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import numpy as np
import soundfile
import soxr

from grammars.language import Language
from host.sound.samples import SPEAKING_RATE, Samples, at_peak, silence
from host.trouble import Trouble, printable

HUNG_SECONDS = 3.0
LOADING_SECONDS = 30.0
LETTERS_A_SECOND = 15  # a voice that renders more slowly than it speaks has hung
# Windows reads <tags> as XML, macOS and espeak read [[brackets]] as commands.
_MARKUP = re.compile(r'[<>\[\]"]')


class Voice:
    """pyttsx3's voice, or with a `model`, Piper's."""

    def __init__(self, model: Path | None = None) -> None:
        self._model = model
        self._lock = threading.Lock()
        self._child = self._start()

    def render(self, text: str, language: Language, speed: float = 1.0) -> Samples:
        """Words never come back as silence, so the result is safe to keep."""
        text = _MARKUP.sub(" ", printable(text))
        if not text.strip():
            return silence(0)
        request = {"text": text, "voices": language.facts.voices, "speed": speed}
        with self._lock:
            try:
                return self._ask(request, language)
            except (OSError, ValueError, soundfile.SoundFileError):
                self._stop()
                self._child = self._start()
            try:
                return self._ask(request, language)
            except (OSError, ValueError, soundfile.SoundFileError) as error:
                raise Trouble("The speech process keeps failing. Run barkeep doctor.") from error

    def close(self) -> None:
        self._child.kill()  # first, so that a line being rendered lets go of the lock
        with self._lock:
            self._stop()

    def _start(self) -> "subprocess.Popen[bytes]":
        self._patience = LOADING_SECONDS
        script = Path(__file__).with_name("renderer.py")
        command = [sys.executable, "-P", str(script), *([str(self._model)] if self._model else [])]
        pipe = subprocess.PIPE
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)

    def _stop(self) -> None:
        self._child.kill()
        with suppress(OSError, ValueError):
            self._child.communicate()

    def _ask(self, request: dict[str, object], language: Language) -> Samples:
        child = self._child
        assert child.stdin
        assert child.stdout
        text = str(request["text"])
        watchdog = threading.Timer(self._patience + len(text) / LETTERS_A_SECOND, child.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            child.stdin.write(json.dumps(request).encode() + b"\n")
            child.stdin.flush()
            reply = json.loads(child.stdout.readline())
            sound = child.stdout.read(reply["bytes"])
        finally:
            watchdog.cancel()
        if reply["error"]:
            why = printable(reply["error"])[:120]
            raise Trouble(
                f"There is no voice for {language.facts.name}: {why}. "
                "Add one in the system's settings (on Linux, espeak-ng), or play with --text."
            )
        self._patience = HUNG_SECONDS
        frames, rate = soundfile.read(io.BytesIO(sound), dtype="float32", always_2d=True)
        speech = _trimmed(soxr.resample(frames.mean(axis=1), rate, SPEAKING_RATE))
        if not len(speech) and any(map(str.isalnum, text)):
            raise ValueError("words came back as silence")
        return speech


def _trimmed(samples: Samples) -> Samples:
    """Without the silence at either end, which would only delay the table."""
    loud = np.flatnonzero(np.abs(samples) > 0.004)
    return at_peak(samples[loud[0] : loud[-1] + 1], 1.0) if len(loud) else samples[:0]
