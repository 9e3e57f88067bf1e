"""A private PulseAudio server, so that the real PortAudio path runs with no hardware."""

import os
import subprocess
import tempfile
import threading
import time
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import numpy as np

from audio_fixtures.running import PATIENCE_SECONDS
from host.sound.samples import HEARING_RATE, Samples

RAW = ("--raw", "--format=float32le", f"--rate={HEARING_RATE}", "--channels=1")
_BLOCK = HEARING_RATE // 100
_AUDIBLE_PEAK = 0.001


class VirtualCard:
    """Players speak into the sink "room"; the host speaks into the sink "speaker"."""

    def __init__(self, folder: Path, *, looped: bool, form: str) -> None:
        (folder / "alsa.conf").write_text(
            "pcm.default { type pulse }\nctl.default { type pulse }\n"
        )
        script = [
            f"load-module module-native-protocol-unix socket={folder}/sock auth-anonymous=1",
            # Without norewinds, the first block comes nearly two seconds late.
            f"load-module module-null-sink sink_name=speaker norewinds=1 {form}",
            f"load-module module-null-sink sink_name=room norewinds=1 {form}",
            "set-default-sink speaker",
            "set-default-source room.monitor",
        ]
        if looped:
            loop = "source=speaker.monitor sink=room latency_msec=40 adjust_time=0"
            script.append(f"load-module module-loopback {loop}")
        (folder / "start.pa").write_text("\n".join(script) + "\n")
        self._folder = folder
        self.environment = {
            "PULSE_SERVER": f"unix:{folder}/sock",
            "PULSE_RUNTIME_PATH": str(folder),
            "ALSA_CONFIG_PATH": str(folder / "alsa.conf"),
        }
        self._environment = {**os.environ, **self.environment, "HOME": str(folder)}
        self.plug_in()

    def plug_in(self) -> None:
        flags = ("--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes")
        command = ["pulseaudio", "-n", *flags, "-F", str(self._folder / "start.pa")]
        self.server = subprocess.Popen(command, env=self._environment, stderr=subprocess.DEVNULL)
        give_up = time.monotonic() + PATIENCE_SECONDS
        while self.server.poll() is None and time.monotonic() < give_up:
            info = subprocess.run(["pactl", "info"], env=self._environment, capture_output=True)
            if b"room.monitor" in info.stdout:
                return
            time.sleep(0.05)  # the server gives no sign that it is ready, so it is asked
        raise RuntimeError("PulseAudio did not start")

    def unplug(self) -> None:
        self.server.kill()
        self.server.wait()
        (self._folder / "sock").unlink(missing_ok=True)

    def speak(self, sound: Samples) -> None:
        """A player says this. It returns when they have finished.

        The server is handed two seconds at once, or on a busy machine the words would stutter.
        """
        command = ["pacat", "-d", "room", "--latency-msec=2000", *RAW]
        subprocess.run(command, input=sound.tobytes(), env=self._environment, check=True)

    def tap(self, sink: str) -> "subprocess.Popen[bytes]":
        """A process whose output is all that goes into a sink."""
        command = ["parec", "-d", f"{sink}.monitor", "--latency-msec=10", *RAW]
        return subprocess.Popen(command, env=self._environment, stdout=subprocess.PIPE)

    def until_sound(self, sink: str, seconds: float) -> None:
        """Return once this much more sound has gone into a sink, not counting its pauses."""
        left = seconds * HEARING_RATE
        with closing(self._audible_blocks(sink)) as blocks:
            while left > 0:
                left -= _BLOCK * next(blocks)

    def until_quiet(self, sink: str, seconds: float) -> None:
        """Return once a sink has carried this much unbroken silence."""
        quiet = 0
        with closing(self._audible_blocks(sink)) as blocks:
            while quiet < seconds * HEARING_RATE:
                quiet = 0 if next(blocks) else quiet + _BLOCK

    def _audible_blocks(self, sink: str) -> Generator[bool, None, None]:
        """Whether each block that goes into a sink from now on can be heard."""
        with self.tap(sink) as tap:
            assert tap.stdout
            watchdog = threading.Timer(PATIENCE_SECONDS, tap.kill)
            watchdog.start()
            try:
                while len(raw := tap.stdout.read(4 * _BLOCK)) == 4 * _BLOCK:
                    yield bool(np.abs(np.frombuffer(raw, np.float32)).max() > _AUDIBLE_PEAK)
            finally:
                watchdog.cancel()
                tap.kill()
        raise TimeoutError(f"what was waited for never came from {sink}")


@contextmanager
def virtual_card(*, looped: bool = False, form: str = "rate=48000") -> Iterator[VirtualCard]:
    """With `looped`, the microphone hears the loudspeaker at full strength."""
    with tempfile.TemporaryDirectory(prefix="card-") as folder:
        card = VirtualCard(Path(folder), looped=looped, form=form)
        try:
            yield card
        finally:
            card.unplug()
