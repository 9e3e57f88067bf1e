"""Make up lessons: a voice as it was recorded, and as a loud table would leave it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import soxr

from benchmarks.conditions import convolved, gain_below
from host.hearing.finding.echo import Echo
from host.sound.samples import HEARING_RATE, Samples, at_peak, silence
from host.sound.spectrum import HOP
from training.material import Material

_SECONDS_A_LESSON = 12
_SENTENCE_SHARE, _SPANISH_SENTENCE_SHARE = 0.1, 0.12
_REAL_WORD_SHARE, _SYNTHETIC_WORD_SHARE, _SPANISH_WORD_SHARE = 0.18, 0.24, 0.65
# Else it learns that whatever lies at a clip's edge is noise, and finds lone calls in sentences.
_MID_SENTENCE_SHARE = 0.3
_NOISE_LEFT = 0.06  # in the clean clip: a quiet room is not digital silence
_SURVIVES = 0.2  # of its energy; to restore a voice with less left would be to make it up


class Pair(NamedTuple):
    clean: Samples
    spoilt: Samples


class Table:
    def __init__(self, material: Material, dice: np.random.Generator) -> None:
        self._material = material
        self._dice = dice

    def lesson(self, longest_seconds: float) -> list[Pair]:
        """Clips of one length."""
        lengths = (1.5, longest_seconds) if self._chance(_SENTENCE_SHARE) else (0.7, 1.2)
        seconds = self._dice.uniform(*lengths)
        size = int(seconds * HEARING_RATE)
        return [self._spoil(self._voice(size)) for _ in range(round(_SECONDS_A_LESSON / seconds))]

    def _voice(self, size: int) -> Samples:
        """With margins such as a cut has in play."""
        speech = self._speech(size)
        fade = np.minimum(np.arange(len(speech)) / (HOP / 2), 1).astype(np.float32)
        spare = size - len(speech)
        before = int(spare * self._dice.uniform(0.3, 0.85))
        return at_peak(np.pad(speech * fade * fade[::-1], (before, spare - before)), 0.5)

    def _speech(self, size: int) -> Samples:
        """A word, or a stretch of a sentence."""
        draw = self._dice.random() if size < 1.5 * HEARING_RATE else 1
        if draw < _REAL_WORD_SHARE:
            return _loudest_stretch(self._sped(self._any(self._material.real_words), 0.15), size)
        if draw < _REAL_WORD_SHARE + _SYNTHETIC_WORD_SHARE:
            language = "es" if self._chance(_SPANISH_WORD_SHARE) else "en"
            word = self._any(self._material.synthetic_words[language])
            return _loudest_stretch(self._sped(word, 0.18), size)
        sentences = self._sentences()
        if self._chance(_MID_SENTENCE_SHARE):
            return max((self._stretch(sentences, size, 0.15) for _ in range(2)), key=np.var)
        room = size - int(self._dice.uniform(0.2, 0.4) * HEARING_RATE)
        # The better of two draws, so that long recordings count for more, and silences less.
        sentence = self._sped(max((self._any(sentences) for _ in range(2)), key=len), 0.15)
        return max((self._between_dips(sentence, room) for _ in range(2)), key=np.var)

    def _sentences(self) -> list[Samples]:
        return self._material.sentences["es" if self._chance(_SPANISH_SENTENCE_SHARE) else "en"]

    def _between_dips(self, sentence: Samples, most: int) -> Samples:
        """Words part where the level dips, more often than not."""
        if len(sentence) <= most:
            return sentence
        start = self._dice.integers(len(sentence) - most)
        hops = sentence[start : start + most // HOP * HOP].reshape(-1, HOP)
        levels, reach = hops.std(axis=1), min(len(hops) // 4, 25)
        return hops[levels[:reach].argmin() : len(hops) - levels[::-1][:reach].argmin()].ravel()

    def _spoil(self, voice: Samples) -> Pair:
        if self._chance(0.25):
            voice = self._coloured(voice)
        if self._chance(0.1):  # a headset, or a telephone
            narrow = soxr.resample(voice, HEARING_RATE, 8000)
            voice = np.resize(soxr.resample(narrow, 8000, HEARING_RATE), len(voice))
        noise = self._noise(voice)
        if self._chance(0.1):
            noise += self._in_a_room(voice, -3, 12) - voice
        clean, spoilt = voice + _NOISE_LEFT * noise, voice + noise
        if self._chance(0.04):
            spoilt = self._over_the_host(spoilt)
        elif self._chance(0.08):  # a shout
            spoilt = np.clip(at_peak(spoilt, 10 ** (self._dice.uniform(9, 21) / 20)), -1, 1)
        return Pair(clean, spoilt)

    def _noise(self, voice: Samples) -> Samples:
        draw = self._dice.random()
        for make, share, decibels_below in (
            (self._talker, 0.28, (7, 17)),
            (self._babble, 0.3, (3, 14)),
            (self._music, 0.14, (3, 14)),
            (self._clatter, 0.04, (5, 18)),
        ):
            if (draw := draw - share) < 0:
                noise = self._coloured(make(len(voice)))
                return noise * gain_below(voice, noise, self._dice.uniform(*decibels_below))
        return np.zeros_like(voice)

    def _talker(self, size: int) -> Samples:
        sentences = self._sentences()
        talk = max((self._stretch(sentences, size) for _ in range(2)), key=np.var)
        return self._in_a_room(talk, -10, 6) if self._chance(0.4) else talk

    def _babble(self, size: int) -> Samples:
        if self._chance(0.3):
            return self._stretch(self._material.babble, size, 0.25)
        sentences, lead = self._material.sentences["en"], HEARING_RATE // 4
        crowd = (self._stretch(sentences, size + lead) for _ in range(self._dice.integers(3, 16)))
        voices = [at_peak(talk, self._dice.uniform(0.3, 1)) for talk in crowd]
        return self._in_a_room(np.sum(voices, axis=0), -20, 3)[lead:]

    def _music(self, size: int) -> Samples:
        tunes = (self._stretch(self._material.music, size, 0.5) for _ in range(2))
        return at_peak(next(tunes), 1) + at_peak(next(tunes), self._dice.random() ** 3)

    def _clatter(self, size: int) -> Samples:
        return self._stretch(self._material.clatter, size, 0.3)

    def _over_the_host(self, sound: Samples) -> Samples:
        """Through the real canceller, at some point in its learning."""
        learnt = silence(self._dice.uniform(0.3, 1.5))
        near = np.concatenate([learnt, at_peak(sound, 0.3), silence(0.1)])
        played = self._stretch(self._material.host, len(near), 0.1)
        delay = int(self._dice.integers(HOP, 12 * HOP))
        echo = self._coloured(self._in_a_room(np.pad(played, (delay, 0))[: len(near)], -3, 15))
        heard = near + echo * gain_below(near, echo, self._dice.uniform(-3, 12))
        cleaned = Echo(cancel=True).clean(heard, played, HEARING_RATE)[len(learnt) :][: len(sound)]
        survives = (cleaned**2).sum() > _SURVIVES * (near**2).sum()
        return cleaned if survives and len(cleaned) == len(sound) else sound

    def _in_a_room(self, sound: Samples, least_db: float, most_db: float) -> Samples:
        """The decibels are those of the direct sound above its echoes."""
        room = self._any(self._material.rooms)
        echoes = self._sped(room[np.abs(room).argmax() :][:HEARING_RATE], 0.2).copy()
        echoes[: HOP // 4] = 0
        echoes *= 10 ** (-self._dice.uniform(least_db, most_db) / 20) / np.linalg.norm(echoes)
        return sound + convolved(sound, echoes)

    def _coloured(self, sound: Samples) -> Samples:
        """As through some microphone or loudspeaker."""
        size = 1 << len(sound).bit_length()
        knots = np.linspace(0, 1, 7)
        decibels = self._dice.normal(0, 3, len(knots)) + self._dice.normal(0, 6) * knots
        curve = np.interp(np.linspace(0, 1, size // 2 + 1) ** 0.5, knots, 10 ** (decibels / 20))
        return np.fft.irfft(np.fft.rfft(sound, size) * curve)[: len(sound)].astype(np.float32)

    def _stretch(self, sounds: Sequence[Samples], size: int, spread: float = 0.0) -> Samples:
        sound = self._any(sounds)
        piece = sound.take(self._dice.integers(len(sound)) + np.arange(2 * size), mode="wrap")
        return (self._sped(piece, spread) if spread else piece)[:size]

    def _sped(self, sound: Samples, spread: float) -> Samples:
        speed = np.exp(self._dice.uniform(-spread, spread))
        return np.asarray(soxr.resample(sound, speed * HEARING_RATE, HEARING_RATE, "LQ"))

    def _any(self, sounds: Sequence[Samples]) -> Samples:
        return sounds[int(self._dice.integers(len(sounds)))]

    def _chance(self, share: float) -> bool:
        return self._dice.random() < share


def _loudest_stretch(sound: Samples, size: int) -> Samples:
    energy = np.cumsum(np.pad(sound, (1, 0)) ** 2)
    start = (energy[size:] - energy[:-size]).argmax() if len(sound) > size else 0
    return sound[start : start + size]
