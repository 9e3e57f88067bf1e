"""How a line sounds: which voice, how fast and how loud, and the effect before it."""

from functools import lru_cache
from importlib.util import find_spec

import numpy as np
from numpy.typing import NDArray

from engine.night import Preferences
from grammars.language import Language
from grammars.loading import load_language
from grammars.wording.script import Line
from host.files.models import piper_voice
from host.sound.samples import SPEAKING_RATE, Samples, silence
from host.speaking.effects import effect
from host.speaking.voice import Voice
from host.trouble import Trouble, log

NORMAL_PEAK, VOLUME_STEP, SPEED_STEP = 0.45, 1.3, 1.12
BREATH_SECONDS = 0.12


class Announcer:
    def __init__(self, voice: str = "pyttsx3") -> None:
        self._plain = Voice()
        self._wants_piper = voice == "piper"
        self._natural: dict[str, Voice | None] = {}
        self._speech = lru_cache(maxsize=128)(self._compactly)

    def check(self, language: str) -> None:
        """Raise Trouble now if this language cannot be spoken."""
        self._speech("1", language, 1.0)

    def perform(self, line: Line, preferences: Preferences) -> Samples:
        # A count has one second for each number, however slow the voice has been asked to be.
        speed = SPEED_STEP ** (max(preferences.speed, 0) if line.beat else preferences.speed)
        try:
            kept = self._speech(line.spoken or line.text, line.language, speed)
            speech: Samples = kept.astype(np.float32)
        except Trouble as trouble:
            log.warning("%s", trouble)
            speech = silence(0)
        parts = [speech, silence(line.pause or BREATH_SECONDS, SPEAKING_RATE)]
        if line.sound:
            parts.insert(0, effect(line.sound))
        return np.concatenate(parts) * np.float32(NORMAL_PEAK * VOLUME_STEP**preferences.volume)

    def close(self) -> None:
        for voice in (self._plain, *self._natural.values()):
            if voice:
                voice.close()

    def _compactly(self, text: str, code: str, speed: float) -> NDArray[np.float16]:
        """For keeping. No ear can tell, and the lines take half the memory."""
        return self._render(text, code, speed).astype(np.float16)

    def _render(self, text: str, code: str, speed: float) -> Samples:
        language = load_language(code)
        try:
            if natural := self._natural_voice(language):
                return natural.render(text, language, speed)
        except Trouble as trouble:
            log.warning("%s Speaking with pyttsx3 instead.", trouble)
            if failed := self._natural[code]:
                failed.close()
            self._natural[code] = None
        return self._plain.render(text, language, speed)

    def _natural_voice(self, language: Language) -> Voice | None:
        if self._wants_piper and language.code not in self._natural:
            self._natural[language.code] = None
            if not find_spec("piper"):
                raise Trouble("Piper is not installed: it comes with barkeep-host[piper].")
            self._natural[language.code] = Voice(piper_voice(language))
        return self._natural.get(language.code)
