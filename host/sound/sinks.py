"""Where speech that is not live goes: a WAV file, or the speaker."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile
import soxr

from host.sound import bluetooth
from host.sound.portaudio import channels, find_device, portaudio
from host.sound.samples import SPEAKING_RATE, Samples
from host.trouble import Trouble, log

Sink = Callable[[Samples], None]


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
    rate, width = device["default_samplerate"], channels(device, "output")
    try:
        stream = sd.OutputStream(rate, device=device["index"], channels=width, dtype="float32")
    except sd.PortAudioError as error:
        raise Trouble(f"Cannot open the speaker ({error}).", "Run barkeep doctor.") from error
    resampler = soxr.ResampleStream(SPEAKING_RATE, rate, 1)

    def play(samples: Samples) -> None:
        try:
            if not stream.closed:
                stream.write(np.repeat(resampler.resample_chunk(samples)[:, None], width, axis=1))
        except sd.PortAudioError:
            log.warning("The speaker has gone. The rest is printed only.")
            stream.close()

    with stream:
        play(bluetooth.hiss(round(bluetooth.lead_in_seconds() * SPEAKING_RATE)))
        yield play
