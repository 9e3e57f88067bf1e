"""A folder of recordings, split by speaker into a half to tune on and a half to report."""

import hashlib
from functools import cache
from pathlib import Path

import numpy as np

from host.files.manifest import Clip, read_manifest
from host.sound.recordings import read_recording
from host.sound.samples import Samples

HALVES = ("report", "tune", "all")


@cache
def load(path: Path) -> Samples:
    return np.concatenate(list(read_recording(path)))


class Corpus:
    def __init__(self, folder: Path, half: str) -> None:
        self.folder = folder
        self._half = half
        self._clips = read_manifest(folder)

    def speech(self, part: str) -> list[Clip]:
        return [clip for clip in self._clips if clip.part == part and self._in_half(clip)]

    def sound(self, clip: Clip) -> Samples:
        return load(self.folder / clip.path)

    def backdrops(self, kind: str) -> list[Samples]:
        """Babble, music or talk. Each half of the speakers gets its own half of a noise."""
        if kind == "talk":
            return [self.sound(clip) for clip in self.speech("chatter_en")]
        noises = [self.sound(clip) for clip in self._named("noise", kind)]
        halves = [np.array_split(noise, 2)[self._half == "report"] for noise in noises]
        return noises if self._half == "all" else halves

    def room(self, name: str) -> Samples | None:
        return next((self.sound(clip) for clip in self._named("rooms", name)), None)

    def _named(self, part: str, word: str) -> list[Clip]:
        return [clip for clip in self._clips if clip.part == part and word in clip.path]

    def _in_half(self, clip: Clip) -> bool:
        tunes = hashlib.sha256((clip.speaker or clip.path).encode()).digest()[0] % 2 == 0
        return self._half == "all" or tunes == (self._half == "tune")
