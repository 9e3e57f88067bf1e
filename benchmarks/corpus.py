"""A folder of recordings, split by speaker into a half to tune on and a half to report."""

import hashlib
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np

from host.files.manifest import Clip, read_manifest
from host.sound.recordings import read_recording
from host.sound.samples import Samples

HALVES = ("report", "tune", "all")
_REPORTED_ROOMS = "living_room"


@cache
def load(path: Path) -> Samples:
    return np.concatenate(list(read_recording(path)))


class Corpus:
    def __init__(self, folder: Path, half: str, keep: Callable[[Clip], bool] = bool) -> None:
        self.folder = folder
        self._half = half
        self._clips = list(filter(keep, read_manifest(folder)))

    def speech(self, part: str) -> list[Clip]:
        clips = (clip for clip in self._clips if clip.part == part)
        return [clip for clip in clips if self._is_ours(tuned_on=_tunes(clip))]

    def sound(self, clip: Clip) -> Samples:
        return load(self.folder / clip.path)

    def talk(self, language: str) -> list[Samples]:
        return [self.sound(clip) for clip in self.speech(f"chatter_{language}")]

    def noises(self, kind: str) -> list[Samples]:
        """Such as babble or music. Each half of the speakers gets its own half of each."""
        noises = [self.sound(c) for c in self._clips if c.part == "noise" and kind in c.path]
        halves = [np.array_split(noise, 2)[self._half == "report"] for noise in noises]
        return noises if self._half == "all" else halves

    def rooms(self) -> list[Samples]:
        """Impulse responses: living rooms to report on, and the rest to tune on."""
        rooms = (clip for clip in self._clips if clip.part == "rooms")
        return [
            self.sound(c) for c in rooms if self._is_ours(tuned_on=_REPORTED_ROOMS not in c.path)
        ]

    def _is_ours(self, *, tuned_on: bool) -> bool:
        return self._half == "all" or tuned_on == (self._half == "tune")


def _tunes(clip: Clip) -> bool:
    return hashlib.sha256((clip.speaker or clip.path).encode()).digest()[0] % 2 == 0
