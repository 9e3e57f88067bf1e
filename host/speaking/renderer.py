"""The speech process: a JSON request a line in; a JSON reply and a sound file's bytes out.

pyttsx3 hangs, prints, and on macOS needs a main thread, so it gets a process to itself, as
does Piper. The process ends when its input does.
"""

import json
import os
import sys
import tempfile
import wave
from collections.abc import Callable
from pathlib import Path
from typing import Any

WORDS_A_MINUTE = 185
# Named, since macOS's other driver, avspeech, cannot write a file.
_DRIVERS = {"darwin": "nsss", "win32": "sapi5"}
_MACOS_STANDARD = ("Samantha", "Paulina", "Mónica")
_MACOS_NOVELTIES = ("com.apple.speech.synthesis.voice.", "com.apple.eloquence.")
Render = Callable[[dict[str, Any], str], None]


def _pyttsx3() -> Render:
    import pyttsx3

    driver = _DRIVERS.get(sys.platform, "espeak")
    engine = pyttsx3.init(driver)
    errors: list[Exception] = []
    engine.connect("error", lambda exception, **_: errors.append(exception))
    voices = engine.getProperty("voices")
    users_own = None if driver == "espeak" else engine.getProperty("voice")

    def render(request: dict[str, Any], path: str) -> None:
        # While the driver counts as busy, commands wait for its loop. Otherwise the loop's own
        # end is run before the loop begins, and on macOS it then never ends.
        engine.proxy.setBusy(True)
        engine.setProperty("voice", _best_voice(voices, request["voices"], users_own))
        engine.setProperty("rate", round(WORDS_A_MINUTE * request["speed"]))
        engine.save_to_file(request["text"], path)
        if driver == "espeak":
            # runAndWait cancels the line if espeak's thread is at work, if only on setting the
            # rate. The bare loop cancels nothing, and ends once the file has been written.
            engine.proxy.startLoop(useDriverLoop=True)
        else:
            engine.runAndWait()
        if errors:
            raise errors.pop()

    return render


def _best_voice(voices: list[Any], wanted: list[str], users_own: str | None) -> str:
    """pyttsx3 takes an unknown voice without complaint, and then speaks English."""
    ranked = [
        (
            voice.id != users_own,
            voice.name not in _MACOS_STANDARD,
            voice.id.startswith(_MACOS_NOVELTIES),
            tag != want,
            preference,
            position,
        )
        for position, voice in enumerate(voices)
        for tag in _language_tags(voice)
        for preference, want in enumerate(wanted)
        if tag == want or tag.startswith(f"{want}-")
    ]
    if not ranked:
        raise LookupError("none is installed")
    return str(voices[min(ranked)[-1]].id)


def _language_tags(voice: Any) -> list[str]:
    stated = [str(tag).lower().replace("_", "-") for tag in voice.languages]
    return stated or voice.id.lower().split("_")  # Windows has it in the id: TTS_MS_EN-US_ZIRA


def _piper(model: str) -> Render:
    from piper import PiperVoice, SynthesisConfig
    from piper.phonemize_espeak import ESPEAK_DATA_DIR

    voice = PiperVoice.load(model, espeak_data_dir=".")
    os.chdir(ESPEAK_DATA_DIR)  # on Windows, its espeak cannot open a path that is not ASCII

    def render(request: dict[str, Any], path: str) -> None:
        config = SynthesisConfig(length_scale=0.9 / request["speed"])
        with wave.open(path, "wb") as file:
            voice.synthesize_wav(request["text"], file, config)

    return render


def serve(model: str | None) -> None:
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    # pyttsx3 prints the file's path, and hangs if the locale cannot spell it.
    sys.stdout = os.fdopen(1, "w", errors="replace")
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
