"""Three hours of play at full speed, then resuming it; and streaming ten hours of sound.

python -m benchmarks.long_night
"""

import argparse
import tempfile
import time
from pathlib import Path

import numpy as np
import psutil
import soundfile

from audio_fixtures import FOLDER
from audio_fixtures.running import running
from benchmarks.corpus import load
from benchmarks.report import print_table
from host.sound.recordings import read_recording
from host.sound.samples import HEARING_RATE, silence

CALL_SECONDS = 12
HOURS = 3
_GAME = [*["higher-or-lower.higher", "higher-or-lower.lower"] * 26, "night.stop", "night.again"]


def _record(path: Path) -> None:
    """Game after game. Two players never have to pick, so any shuffle will do."""
    hiss = np.random.default_rng(0).normal(0, 0.001, CALL_SECONDS * HEARING_RATE)
    with soundfile.SoundFile(path, "w", HEARING_RATE, 1) as file:
        for number in range(HOURS * 3600 // CALL_SECONDS):
            name = _GAME[number % len(_GAME)]
            call = load(max(FOLDER.glob(f"clips/commands_en/{name}.*.opus")))
            file.write(hiss + np.pad(call, (len(hiss) - len(call), 0)))


def night(folder: Path) -> None:
    _record(recording := folder / "night.flac")
    rows = []
    flags = f"play higher-or-lower --players Ana,Ben --audio {recording} --out {folder}/host.wav"
    with running(flags, folder) as barkeep:
        process = psutil.Process(barkeep.process.pid)
        for minutes in (5, 60, 120, 178):
            while barkeep.until("heard", 120)["end"] < minutes * 60:
                continue
            memory = sum(member.memory_info().rss for member in (process, *process.children()))
            games = len(barkeep.named("game_over"))
            rows.append(
                [minutes, games, f"{memory / 1e6:.0f}", process.num_threads(), process.num_fds()]
            )
    print_table(["Minutes", "Games", "Memory with the voice, MB", "Threads", "Open files"], rows)
    for what, flags in (("Resuming it", "--resume"), ("Starting a new night", "--players A,B")):
        began = time.monotonic()
        with running(f"play --text {flags}", folder) as barkeep:
            print(f"{what}: {barkeep.until('prompt')['came'] - began:.2f} s")


def streaming(folder: Path) -> None:
    for minutes in (1, 600):
        with soundfile.SoundFile(path := folder / "long.flac", "w", HEARING_RATE, 1) as file:
            for _ in range(minutes):
                file.write(silence(60))
        process, blocks = psutil.Process(), enumerate(read_recording(path))
        peak = max(process.memory_info().rss for number, _ in blocks if number % 200 == 0)
        print(f"Reading {minutes} minutes peaks at {peak / 1e6:.0f} MB")


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        streaming(Path(scratch))
        night(Path(scratch))
