"""The microphone and the loudspeaker, as one duplex stream that is reopened when it fails.

One stream keeps the echo's delay constant, and keeps a Bluetooth speaker from dozing off.
"""

import atexit
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import numpy as np

from host.sound.samples import Samples, to_mono
from host.trouble import Trouble, log, quoted

BLOCK_SECONDS = 0.02
LATENCY_SECONDS = 0.04
FROZEN_SECONDS = 1.0
RETRY_SECONDS = 0.5
BACKLOG_BLOCKS = 500

Player = Callable[[int, int], Samples]  # frames and rate in, that many samples out


def portaudio() -> Any:
    try:
        import sounddevice
    except OSError as error:
        raise Trouble(
            "PortAudio is missing.",
            "Install it (apt install libportaudio2, or brew install portaudio), "
            "or play with --text.",
        ) from error
    return sounddevice


def find_device(kind: str, name: str | None) -> dict[str, Any]:
    """An "input" or "output" device by part of its name, or the default one."""
    sd, what = portaudio(), "microphone" if kind == "input" else "speaker"
    devices = [device for device in sd.query_devices() if device[f"max_{kind}_channels"]]
    if name:
        named = [device for device in devices if name.casefold() in device["name"].casefold()]
        if not named:
            known = ", ".join(device["name"] for device in devices) or "none"
            raise Trouble(f"No {what} has {quoted(name)} in its name. Choose from: {known}.")
        return dict(min(named, key=lambda device: device["name"].casefold() != name.casefold()))
    with suppress(sd.PortAudioError):
        return dict(sd.query_devices(kind=kind))
    if not devices:
        raise Trouble(f"No {what} was found.", "Plug one in, or play with --text.")
    return dict(devices[0])


class SoundCard:
    """`blocks` gathers what was heard and what was played meanwhile. Without a `player`, it
    only listens."""

    def __init__(self, microphone: str | None, speaker: str | None, player: Player | None) -> None:
        self._names = {"input": microphone, "output": speaker}
        self._player = player
        self._stream: Any = None
        self._last_block = 0.0
        self._closing = threading.Event()
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self.blocks: deque[tuple[Samples, Samples, int]] = deque(maxlen=BACKLOG_BLOCKS)
        self.arrived = threading.Event()
        self.seconds = 0.0  # stands still while the device is away, and so pauses the game
        self.returns = 0

    def open(self, *, patient: bool = False) -> None:
        portaudio()
        try:
            self._open()
        except Trouble as trouble:
            if not patient:
                raise
            log.warning("%s Waiting for it.", trouble)
            self._reopen()
        self._watcher.start()

    def close(self) -> None:
        self._closing.set()
        if self._watcher.is_alive():
            self._watcher.join(timeout=2)
        if self._watcher.is_alive():
            # A frozen sound server blocks every call, the one made at exit too.
            atexit.unregister(portaudio()._exit_handler)

    def _open(self) -> None:
        sd = portaudio()
        kinds = ["input", "output"] if self._player else ["input"]
        devices = [find_device(kind, self._names[kind]) for kind in kinds]
        indexes = [device["index"] for device in devices]
        channels = [
            min(2, d[f"max_{kind}_channels"]) for d, kind in zip(devices, kinds, strict=True)
        ]
        rates = [int(device["default_samplerate"]) for device in devices]
        refusal = None
        for rate in dict.fromkeys([*rates, 48_000, 44_100, 16_000]):
            try:
                self._stream = (sd.Stream if self._player else sd.InputStream)(
                    samplerate=rate,
                    blocksize=int(rate * BLOCK_SECONDS),
                    device=indexes if self._player else indexes[0],
                    channels=channels if self._player else channels[0],
                    latency=LATENCY_SECONDS,
                    callback=lambda heard, *rest, rate=rate: self._exchange(rate, heard, rest[0]),
                )
                self._stream.start()
            except sd.PortAudioError as error:
                refusal = error
                self._shut()
            else:
                self._last_block = time.monotonic() + FROZEN_SECONDS
                return
        names = " with ".join(quoted(device["name"]) for device in devices)
        raise Trouble(f"Cannot open {names} ({refusal}). Run barkeep doctor.")

    def _exchange(self, rate: int, heard: Samples, speaker: Samples) -> None:
        played = np.zeros(len(heard), np.float32)
        if self._player:
            played = self._player(len(heard), rate)
            speaker[:] = played[:, None]
        self.blocks.append((to_mono(heard), played, rate))
        self.seconds += len(heard) / rate
        self._last_block = time.monotonic()
        self.arrived.set()

    def _watch(self) -> None:
        # A dead server ends the stream without a word and a frozen one leaves it "active":
        # the only sign of either is that the blocks stop.
        while not self._closing.wait(0.2):
            if time.monotonic() - self._last_block > FROZEN_SECONDS:
                log.warning("The sound device has gone. The game is paused until it is back.")
                self._reopen()
                if not self._closing.is_set():
                    log.warning("The sound device is back.")
                    self.returns += 1
        self._shut()

    def _reopen(self) -> None:
        sd = portaudio()
        self._shut()
        while not self._closing.wait(RETRY_SECONDS):
            with suppress(Trouble, sd.PortAudioError):
                # PortAudio lists devices only when it starts.
                with suppress(sd.PortAudioError):
                    sd._terminate()
                sd._initialize()
                self._open()
                return

    def _shut(self) -> None:
        if self._stream is not None:
            self._stream.close()
        self._stream = None
