"""Speech for a night that is not live, laid end to end in a WAV file or on the speaker.

The night's clock stands still while the host speaks, except during a count, whose calls land
on the tape exactly as far apart as they fall on the clock.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile
import soxr

from engine.night import Manner
from grammars.wording.script import Line
from host.sound.device import find_device, portaudio
from host.sound.samples import HEARING_RATE, SPEAKING_RATE, Samples, silence
from host.speaking.announcer import Announcer
from host.speaking.mouth import Mouth
from host.trouble import Trouble, log

LATE_SECONDS = 0.1
Sink = Callable[[Samples], None]


class Tape(Mouth):
    def __init__(self, announcer: Announcer, sink: Sink) -> None:
        self._announcer = announcer
        self._sink = sink
        self._clock: float | None = None  # where the end of the tape falls on the night's clock
        self._heard_to = 0.0
        self._players = soxr.ResampleStream(HEARING_RATE, SPEAKING_RATE, 1)

    def say(self, lines: Sequence[Line], manner: Manner, now: float, *, counting: bool) -> None:
        self._heard_to = now
        behind = 0.0 if self._clock is None else now - self._clock
        if counting and behind < -LATE_SECONDS and all(line.beat for line in lines):
            return
        for second in range(int(max(behind, 0)) + 1):
            self._sink(silence(min(behind - second, 1), SPEAKING_RATE))
        self._clock = now - min(behind, 0) if counting else now
        for line in lines:
            sound = self._announcer.perform(line, manner)
            if line.beat:
                sound = sound[:SPEAKING_RATE]
            self._sink(sound)
            self._clock += len(sound) / SPEAKING_RATE if counting else 0

    def overhear(self, block: Samples) -> None:
        """Put the players on the tape too, so that the demo sounds like a game."""
        self._heard_to += len(block) / HEARING_RATE
        sound = self._players.resample_chunk(block)
        if self._clock is not None and self._heard_to > self._clock:
            self._sink(sound)
            self._clock = self._heard_to


@contextmanager
def wav_sink(path: Path) -> Iterator[Sink]:
    try:
        raw = path.open("wb", buffering=0)
        file = soundfile.SoundFile(raw.fileno(), "w", SPEAKING_RATE, 1, format="WAV", closefd=False)
    except (OSError, soundfile.SoundFileError) as error:
        raise Trouble(f"Cannot write {path}: {error}. Choose another file for --out.") from error

    def write(samples: Samples) -> None:
        try:
            file.write(np.clip(samples, -1, 1))
        except soundfile.SoundFileError as error:
            raise Trouble(f"Cannot write {path}: {error} Free some space.") from error

    with raw, file:
        yield write


@contextmanager
def speaker_sink(name: str | None) -> Iterator[Sink]:
    sd, device = portaudio(), find_device("output", name)
    rate, channels = device["default_samplerate"], min(2, device["max_output_channels"])
    try:
        stream = sd.OutputStream(rate, device=device["index"], channels=channels, dtype="float32")
    except sd.PortAudioError as error:
        raise Trouble(f"Cannot open the speaker ({error}). Run barkeep doctor.") from error
    resampler = soxr.ResampleStream(SPEAKING_RATE, rate, 1)

    def play(samples: Samples) -> None:
        try:
            if not stream.closed:
                stream.write(
                    np.repeat(resampler.resample_chunk(samples)[:, None], channels, axis=1)
                )
        except sd.PortAudioError:
            log.warning("The speaker has gone. The rest is printed only.")
            stream.close()

    with stream:
        yield play
