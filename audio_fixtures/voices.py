"""Synthetic voices: Kokoro's, Piper's, flite's and espeak-ng's."""

import re
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
import soxr

from audio_fixtures import kokoro
from host.sound.recordings import read_recording
from host.sound.samples import HEARING_RATE, Samples, at_peak

KOKORO_VOICES = {
    language: tuple(f"kokoro-{name}" for name in names.split())
    for language, names in {
        "en": "af_heart am_michael bf_emma bm_george af_sarah am_puck af_bella am_fenrir"
        " af_kore bm_fable af_aoede am_eric",
        "es": "ef_dora em_alex em_santa ef_dora+em_alex em_alex+em_santa ef_dora+if_sara",
    }.items()
}
_PIPER = {
    "ljspeech": "en/en_US/ljspeech/medium/en_US-ljspeech-medium",
    "john": "en/en_US/john/medium/en_US-john-medium",
    "cori": "en/en_GB/cori/high/en_GB-cori-high",
}


def speak(text: str, voice: str, language: str = "en", slowness: float = 1.0) -> Samples:
    """`voice` is a maker and its name for the voice, as in kokoro-af_heart or espeak-es."""
    maker, _, name = voice.partition("-")
    text = re.sub(r"\w", lambda first: first[0].upper(), text, count=1)
    text += "" if text.endswith((".", "!", "?")) else "."
    if maker == "kokoro":
        sound = kokoro.render(text, name, language, slowness)
    elif maker == "piper":
        sound = _piper_speak(text, name, language, slowness)
    else:
        with tempfile.TemporaryDirectory() as folder:
            wav = f"{folder}/line.wav"
            stretch = f"duration_stretch={slowness}"
            flite = ["flite", "-voice", name, "--setf", stretch, "-t", text, "-o", wav]
            espeak = ["espeak-ng", "-v", name, "-s", f"{150 / slowness:.0f}", "-w", wav, text]
            subprocess.run(flite if maker == "flite" else espeak, check=True)
            sound = np.hstack(list(read_recording(Path(wav))))
    loud = np.flatnonzero(np.abs(sound) > 0.003 * np.abs(sound).max())
    return at_peak(sound[loud[0] : loud[-1]], 0.5)


def opus_file(path: Path) -> Any:
    """A new recording, open for writing, at about 24 kilobits a second."""
    path.parent.mkdir(parents=True, exist_ok=True)
    return soundfile.SoundFile(
        path, "w", HEARING_RATE, 1, "OPUS", format="OGG", compression_level=0.93
    )


def save(path: Path, sound: Samples) -> None:
    with opus_file(path) as file:
        file.write(sound)


def _piper_speak(text: str, name: str, language: str, slowness: float) -> Samples:
    from piper import SynthesisConfig

    voice = _piper(name, language)
    config = SynthesisConfig(length_scale=1.1 * slowness, noise_scale=0.3, noise_w_scale=0.3)
    sound = np.hstack([chunk.audio_float_array for chunk in voice.synthesize(text, config)])
    return np.asarray(soxr.resample(sound, voice.config.sample_rate, HEARING_RATE), np.float32)


@cache
def _piper(name: str, language: str) -> Any:
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    files = (_PIPER[name] + suffix for suffix in (".onnx", ".onnx.json"))
    voice = PiperVoice.load(*(hf_hub_download("rhasspy/piper-voices", file) for file in files))
    if language != "en":
        voice.config.espeak_voice = "es-419"
    return voice
