"""What a table does to a call: noise, another talker, echo, shouting, drawling, distance."""

import subprocess
import zlib
from dataclasses import dataclass

import numpy as np

from benchmarks.corpus import Corpus
from host.files.manifest import Clip
from host.sound.samples import HEARING_RATE, Samples, at_peak, silence

BEFORE_SECONDS, AFTER_SECONDS = 3, 1
_LOUDEST = 2048


@dataclass(frozen=True)
class Condition:
    name: str
    kind: str
    decibels: int = 0
    language: str = "en"


CONDITIONS = (
    Condition("Quiet", "quiet"),
    *(Condition(f"Babble, {db} dB", "babble", db) for db in (12, 6, 0)),
    *(Condition(f"Music, {db} dB", "music", db) for db in (12, 6, 0)),
    Condition("One talker, 12 dB below", "talk", 12),
    Condition("Living-room echo", "echo"),
    Condition("Shouted into clipping", "clipped"),
    Condition("Drawled", "drawled"),
    Condition("Faint microphone", "faint"),
    Condition("Spanish, quiet", "quiet", language="es"),
    Condition("Spanish, babble, 12 dB", "babble", 12, "es"),
)


def stage(corpus: Corpus, clip: Clip, condition: Condition, take: int = 0) -> Samples | None:
    """The clip as it would be heard. None if the corpus lacks the noise or the room for it."""
    call = at_peak(corpus.sound(clip), 0.5)
    if condition.kind == "drawled":
        call = _slowed(call, 0.6)
    scene = np.concatenate([silence(BEFORE_SECONDS), call, silence(AFTER_SECONDS)])
    match condition.kind:
        case "quiet" | "drawled":
            return scene
        case "clipped":
            return np.clip(at_peak(scene, 8), -1, 1)
        case "faint":
            return np.asarray(
                np.round(at_peak(scene, 10 ** (-45 / 20)) * 32768) / 32768, np.float32
            )
        case "echo":
            room = corpus.room("living_room")
            return None if room is None else at_peak(_convolved(scene, room), 0.5)
    backdrops = corpus.backdrops(condition.kind)
    if not backdrops:
        return None
    dice = np.random.default_rng([zlib.crc32(clip.path.encode()), take])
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
    gain = np.sqrt(_loudest(call) / _loudest(noise) / 10 ** (decibels / 10))
    return at_peak(scene + noise * np.float32(gain), 0.5)


def _loudest(samples: Samples) -> float:
    frames = np.resize(samples, (max(len(samples) // _LOUDEST, 1), _LOUDEST))
    return float((frames**2).sum(axis=1).max()) + 1e-12


def _convolved(scene: Samples, room: Samples) -> Samples:
    size = len(scene) + len(room)
    wet = np.fft.irfft(np.fft.rfft(scene, size) * np.fft.rfft(room, size))
    return np.asarray(wet[: len(scene)], np.float32)


def _slowed(call: Samples, speed: float) -> Samples:
    raw = ["-t", "f32", "-r", str(HEARING_RATE), "-c", "1", "-"]
    command = ["sox", "-V0", *raw, *raw, "tempo", "-s", str(speed)]
    slowed = subprocess.run(command, input=call.tobytes(), capture_output=True, check=True)
    return np.frombuffer(slowed.stdout, np.float32)
