"""SAPI: a file is written before Speak returns, and EndStream comes with the next messages."""

import os
import sys
import tempfile  # noqa: F401 (while it can still see the real platform)
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import soundfile

TOKENS = r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices\Tokens"
messages = []


def token(name, language, pitch):
    return SimpleNamespace(
        Id=rf"{TOKENS}\TTS_MS_{name}_11.0",
        GetDescription=lambda: name,
        GetAttribute={"Language": language}.get,
        pitch=pitch,
    )


VOICES = [
    token("EN-US_DAVID", "409", 200),
    token("EN-US_ZIRA", "409", 300),
    token("ES-MX_SABINA", "80A", 400),
]


class SpVoice:
    AudioOutputStream = None
    GetVoices = VOICES.copy

    def __init__(self):
        self.Voice = next(v for v in VOICES if os.environ["SYSTEM_VOICE"] in v.Id)

    def Speak(self, text):
        seconds = np.arange(len(text) * 800) / 16_000
        tone = np.sin(2 * np.pi * self.Voice.pitch * seconds) / 2
        with self.AudioOutputStream.path.open("wb") as file:
            soundfile.write(file, tone, 16_000, format="WAV")
        messages.append(lambda: self.sink._ISpeechVoiceEvents_EndStream(1, 0))


class SpFileStream:
    def Open(self, path, _mode):
        self.path = Path(path)

    def close(self):
        del self.path


def pump_messages():
    while messages:
        messages.pop(0)()


client = SimpleNamespace(
    CreateObject=lambda name: SpVoice() if name.lower() == "sapi.spvoice" else SpFileStream(),
    GetEvents=lambda voice, sink: setattr(voice, "sink", sink),
)
sys.modules |= {
    "comtypes": SimpleNamespace(client=client),
    "comtypes.client": client,
    "comtypes.gen": SimpleNamespace(SpeechLib=SimpleNamespace(SSFMCreateForWrite=3)),
    "pythoncom": SimpleNamespace(PumpWaitingMessages=pump_messages),
}
sys.platform = "win32"
