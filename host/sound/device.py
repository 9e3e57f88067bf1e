"""The microphone and the loudspeaker, kept open together and reopened when they fail.

One duplex stream keeps the echo's delay constant. Devices that cannot share one, for want of a
common rate or host API, get a stream each.
"""

import atexit
import math
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from host.sound import bluetooth
from host.sound.downmix import Downmix
from host.sound.portaudio import Device, Kind, channels, find_device, find_pair, portaudio
from host.sound.relay import Relay
from host.sound.samples import Samples
from host.trouble import Trouble, log, quoted

BLOCK_SECONDS = 0.02
LATENCY_SECONDS = 0.04
FROZEN_SECONDS = 1.0
_WATCH_SECONDS = 0.2
WAKING_SECONDS = 3.0  # an idle PulseAudio sink may hold a new stream up for two
RETRY_SECONDS = 0.5
BEHIND_SECONDS = 0.15
BACKLOG_BLOCKS = 500
USUAL_RATES = (48_000, 44_100, 16_000)

Source = Callable[[int, int], Samples]  # frames and rate in, that many samples out


class SoundCard:
    """`blocks` gathers what was heard and what was played meanwhile. Without a `source`, it
    only listens."""

    def __init__(self, microphone: str | None, speaker: str | None, source: Source | None) -> None:
        self._microphone, self._speaker = microphone, speaker
        self._source = source
        self._streams: list[Any] = []
        self._heard_at = self._played_at = self._due_at = 0.0
        self._downmix = Downmix(1)
        self._lead_in = self._awake_at = 0.0
        self._least_lag = math.inf  # of the stream's clock behind the wall's, since it started
        self._speaking = False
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

    @property
    def is_open(self) -> bool:
        return bool(self._streams)

    def close(self) -> None:
        self._closing.set()
        if self._watcher.is_alive():
            self._watcher.join(timeout=2)
        if self._watcher.is_alive():
            # A frozen sound server blocks every call, the one made at exit too.
            atexit.unregister(portaudio()._exit_handler)

    def _open(self) -> None:
        if self._source:
            devices: tuple[Device, ...] = find_pair(self._microphone, self._speaker)
        else:
            devices = (find_device("input", self._microphone),)
        self._downmix = Downmix(channels(devices[0], "input"))
        self._lead_in = bluetooth.lead_in_seconds()
        self._awake_at = self.seconds + self._lead_in
        refusal = None
        for attempt in self._attempts(*devices):
            try:
                attempt()
                for stream in self._streams:
                    stream.start()
                self._least_lag, self._speaking = math.inf, False
            except portaudio().PortAudioError as error:
                refusal = error
                self._shut()
            else:
                self._heard_at = self._played_at = time.monotonic()
                self._due_at = self._heard_at + WAKING_SECONDS
                return
        names = " with ".join(quoted(device["name"]) for device in devices)
        raise Trouble(f"Cannot open {names} ({refusal}). Run barkeep doctor.")

    def _attempts(
        self, microphone: Device, speaker: Device | None = None
    ) -> Iterator[Callable[[], None]]:
        if not speaker:
            yield from (partial(self._alone, microphone, rate) for rate in _rates(microphone))
            return
        for rate in _rates(microphone, speaker):
            yield partial(self._together, microphone, speaker, rate)
        for rates in product(_rates(microphone), _rates(speaker)):
            yield partial(self._apart, microphone, speaker, *rates)

    def _alone(self, microphone: Device, rate: int, relay: Relay | None = None) -> None:
        def listen(heard: Samples, *_: object) -> None:
            sound = self._exchange(heard, rate)
            if relay:
                relay.put(sound)
            else:
                self._played_at = self._heard_at

        self._add(portaudio().InputStream, rate, listen, {"input": microphone})

    def _together(self, microphone: Device, speaker: Device, rate: int) -> None:
        def listen_and_play(heard: Samples, outgoing: Samples, *_: object) -> None:
            self._play(self._exchange(heard, rate), outgoing)

        both: dict[Kind, Device] = {"input": microphone, "output": speaker}
        self._add(portaudio().Stream, rate, listen_and_play, both)

    def _apart(self, microphone: Device, speaker: Device, in_rate: int, out_rate: int) -> None:
        """The microphone's stream still draws the speech, so it is known before its echo is."""
        relay = Relay(in_rate, out_rate)

        def play(outgoing: Samples, *_: object) -> None:
            self._play(relay.take(len(outgoing)), outgoing)

        self._alone(microphone, in_rate, relay)
        self._add(portaudio().OutputStream, out_rate, play, {"output": speaker})

    def _add(self, stream: Any, rate: int, callback: object, devices: dict[Kind, Device]) -> None:
        def of_each(setting: Callable[[Device, Kind], object]) -> object:
            """sounddevice takes a pair for a duplex stream, and otherwise one."""
            values = tuple(setting(device, kind) for kind, device in devices.items())
            return values if values[1:] else values[0]

        self._streams.append(
            stream(
                samplerate=rate,
                blocksize=int(rate * BLOCK_SECONDS),
                device=of_each(lambda device, _: device["index"]),
                channels=of_each(channels),
                latency=of_each(_latency),
                callback=callback,
            )
        )

    def _exchange(self, heard: Samples, rate: int) -> Samples:
        """Take a block from the microphone, and give the one to play meanwhile."""
        if self._source and self.seconds >= self._awake_at:
            played = self._source(len(heard), rate)
        else:
            played = np.zeros(len(heard), np.float32)
        self.blocks.append((self._downmix.mono(heard), played, rate))
        self.seconds += len(heard) / rate
        self._heard_at = time.monotonic()
        self._least_lag = min(self._least_lag, self._heard_at - self.seconds)
        self._speaking = bool(played[0])
        self.arrived.set()
        return played

    def _play(self, sound: Samples, outgoing: Samples) -> None:
        outgoing[:] = (sound + bluetooth.hiss(len(sound)) if self._lead_in else sound)[:, None]
        self._played_at = time.monotonic()

    def _watch(self) -> None:
        # A dead server ends the stream without a word and a frozen one leaves it "active":
        # the only sign of either is that the blocks stop.
        looked_at = running_since = time.monotonic()
        while not self._closing.wait(_WATCH_SECONDS):
            # They stop too while this whole process is held up, and that is not the device's fault.
            if time.monotonic() - looked_at > 3 * _WATCH_SECONDS:
                running_since = time.monotonic()
            looked_at = time.monotonic()
            last_block_at = max(min(self._heard_at, self._played_at), self._due_at, running_since)
            if time.monotonic() - last_block_at > FROZEN_SECONDS:
                log.warning("The sound device has gone. The game is paused until it is back.")
                self._reopen()
                if not self._closing.is_set():
                    log.warning("The sound device is back.")
                    self.returns += 1
            elif (
                self._speaking and self._heard_at - self.seconds > self._least_lag + BEHIND_SECONDS
            ):
                self._catch_up()
        self._shut()

    def _catch_up(self) -> None:
        """A sound server keeps what a stalled stream missed, and the microphone stays that late.

        In time the host would not know its own echo. Starting again drops the backlog, and is done
        while the host speaks, when the table has least to lose.
        """
        with suppress(portaudio().PortAudioError):  # if it fails, the blocks stop
            for stream in self._streams:
                stream.abort()
            self._least_lag, self._speaking = math.inf, False
            for stream in self._streams:
                stream.start()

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
        while self._streams:
            self._streams.pop().close()


def _rates(*devices: Device) -> list[int]:
    own = (int(device["default_samplerate"]) for device in devices)
    return list(dict.fromkeys([*own, *USUAL_RATES]))


def _latency(device: Device, kind: Kind) -> float:
    """Never less than the device says that it needs. Windows's MME needs 90 ms, or it stutters."""
    return max(LATENCY_SECONDS, float(device[f"default_low_{kind}_latency"]))
