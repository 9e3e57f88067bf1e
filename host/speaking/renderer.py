"""The speech process: a JSON request a line in; a JSON reply and a sound file's bytes out.

pyttsx3 hangs, prints, and on macOS needs a main thread, so it gets a process to itself, as
does Piper. The process ends when its input does.
"""

import json
import os
import sys
import tempfile
import threading
import wave
from collections.abc import Callable
from pathlib import Path
from typing import Any

WORDS_A_MINUTE = 185
Render = Callable[[dict[str, Any], str], None]


def _pyttsx3() -> Render:
    import pyttsx3

    engine = pyttsx3.init()
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    voices = engine.getProperty("voices")

    def render(request: dict[str, Any], path: str) -> None:
        engine.setProperty("voice", _find_voice(voices, request["voices"]))
        engine.setProperty("rate", round(WORDS_A_MINUTE * request["speed"]))
        finished.clear()
        engine.save_to_file(request["text"], path)
        engine.runAndWait()
        # runAndWait can return before the file is written.
        finished.wait()

    return render


def _find_voice(voices: list[Any], wanted: list[str]) -> str:
    """pyttsx3 takes an unknown voice without complaint, and then speaks English."""
    tags = {
        voice.id: [str(tag).lower().replace("_", "-") for tag in voice.languages]
        + voice.id.lower().replace("\\", "_").split("_")
        for voice in voices
    }
    for fits in (str.__eq__, lambda tag, want: tag.startswith(f"{want}-")):
        for want in wanted:
            for voice, known in tags.items():
                if any(fits(tag, want) for tag in known):
                    return str(voice)
    raise LookupError("none is installed")


def _piper(model: str) -> Render:
    from piper import PiperVoice, SynthesisConfig

    voice = PiperVoice.load(model)

    def render(request: dict[str, Any], path: str) -> None:
        config = SynthesisConfig(length_scale=0.9 / request["speed"])
        with wave.open(path, "wb") as file:
            voice.synthesize_wav(request["text"], file, config)

    return render


def serve(model: str | None) -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    render = None
    for line in sys.stdin.buffer:
        sound, error = b"", None
        try:
            render = render or (_piper(model) if model else _pyttsx3())
            with tempfile.TemporaryDirectory() as folder:
                path = Path(folder, "line.wav")
                render(json.loads(line), str(path))
                sound = path.read_bytes()
        except Exception as failure:  # noqa: BLE001 (the parent reports it)
            error = str(failure) or type(failure).__name__
        replies.write(json.dumps({"bytes": len(sound), "error": error}).encode() + b"\n" + sound)
        replies.flush()


if __name__ == "__main__":
    serve(sys.argv[1] if sys.argv[1:] else None)
