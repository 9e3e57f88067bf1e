"""What a table does to a call: noise, another talker, echo, shouting, drawling, distance."""

import subprocess
import zlib
from dataclasses import dataclass
from enum import StrEnum, auto
from pathlib import Path

import numpy as np

from benchmarks.corpus import Corpus
from host.files.manifest import Clip
from host.sound.samples import HEARING_RATE, Samples, at_peak, silence

BEFORE_SECONDS, AFTER_SECONDS = 3, 1
_LOUDEST = 2048


class Kind(StrEnum):
    QUIET = auto()
    BABBLE = auto()
    MUSIC = auto()
    TALK = auto()
    ECHO = auto()
    SHOUTED = auto()
    DRAWLED = auto()
    FAINT = auto()


@dataclass(frozen=True)
class Condition:
    name: str
    kind: Kind
    decibels: int = 0  # of the call above the noise


QUIET = Condition("Quiet", Kind.QUIET)
BABBLE = {db: Condition(f"Babble, {db} dB", Kind.BABBLE, db) for db in (12, 6, 0)}
MUSIC = {db: Condition(f"Music, {db} dB", Kind.MUSIC, db) for db in (12, 6)}
TALKER = Condition("One talker, 12 dB below", Kind.TALK, 12)
CONDITIONS = (
    QUIET,
    *BABBLE.values(),
    *MUSIC.values(),
    TALKER,
    Condition("Living-room echo", Kind.ECHO),
    Condition("Shouted, 18 dB into clipping", Kind.SHOUTED),
    Condition("Drawled, at 0.6 speed", Kind.DRAWLED),
    Condition("Faint, peak -45 dBFS", Kind.FAINT),
)


def stage(corpus: Corpus, clip: Clip, condition: Condition) -> Samples | None:
    """The clip as it would be heard. None if the corpus lacks the noise or the room for it."""
    call = at_peak(corpus.sound(clip), 0.5)
    if condition.kind is Kind.DRAWLED:
        call = _slowed(call, 0.6)
    scene = np.concatenate([silence(BEFORE_SECONDS), call, silence(AFTER_SECONDS)])
    match condition.kind:
        case Kind.QUIET | Kind.DRAWLED:
            return scene
        case Kind.SHOUTED:
            return np.clip(at_peak(scene, 8), -1, 1)
        case Kind.FAINT:
            return np.asarray(
                np.round(at_peak(scene, 10 ** (-45 / 20)) * 32768) / 32768, np.float32
            )
        case Kind.ECHO:
            backdrops = corpus.rooms()
        case Kind.TALK:
            backdrops = corpus.talk(clip.lang)
        case Kind.BABBLE | Kind.MUSIC:
            backdrops = corpus.noises(condition.kind)
    if not backdrops:
        return None
    dice = np.random.default_rng(zlib.crc32(f"{clip.text} {Path(clip.path).name}".encode()))
    if condition.kind is Kind.ECHO:
        return at_peak(convolved(scene, backdrops[dice.integers(len(backdrops))]), 0.5)
    return over(scene, call, backdrops, condition.decibels, dice)


def over(
    scene: Samples,
    call: Samples,
    backdrops: list[Samples],
    decibels: int,
    dice: np.random.Generator,
) -> Samples:
    """The scene with one of the backdrops behind it, so far below the call."""
    backdrop = backdrops[dice.integers(len(backdrops))]
    noise = np.resize(np.roll(backdrop, -dice.integers(len(backdrop))), len(scene))
    return at_peak(scene + noise * gain_below(call, noise, decibels), 0.5)


def gain_below(call: Samples, noise: Samples, decibels: float) -> np.float32:
    """What brings the loudest moment of the noise so far below that of the call."""
    return np.float32(np.sqrt(_loudest(call) / _loudest(noise) / 10 ** (decibels / 10)))


def _loudest(samples: Samples) -> float:
    frames = np.resize(samples, (max(len(samples) // _LOUDEST, 1), _LOUDEST))
    return float((frames**2).sum(axis=1).max()) + 1e-12


def convolved(scene: Samples, room: Samples) -> Samples:
    size = 1 << (len(scene) + len(room)).bit_length()
    wet = np.fft.irfft(np.fft.rfft(scene, size) * np.fft.rfft(room, size))
    return np.asarray(wet[: len(scene)], np.float32)


def _slowed(call: Samples, speed: float) -> Samples:
    raw = ["-t", "f32", "-r", str(HEARING_RATE), "-c", "1", "-"]
    command = ["sox", "-V0", *raw, *raw, "tempo", "-s", str(speed)]
    slowed = subprocess.run(command, input=call.tobytes(), capture_output=True, check=True)
    return np.frombuffer(slowed.stdout, np.float32)
