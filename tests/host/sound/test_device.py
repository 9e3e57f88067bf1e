"""A fake PortAudio: the virtual card is one device, takes any rate and never overflows."""

import sys
from contextlib import ExitStack, closing
from functools import partial
from types import SimpleNamespace

import numpy as np
import pytest

from host.sound import bluetooth, device
from host.sound.portaudio import find_device, find_pair
from host.sound.relay import LONGEST_SECONDS, Relay
from host.sound.sinks import speaker_sink
from host.trouble import Trouble

# Name, host API, kind and the one rate that it takes. Windows's MME cuts a name at 31 letters.
MME = 0
DEVICES = [
    ("Built-in", 0, "input", 44_100),
    ("Microphone (Jabra SPEAK 510 USB", 0, "input", 16_000),
    ("Speakers (Realtek)", 0, "output", 44_100),
    ("Microphone (Jabra SPEAK 510 USB)", 1, "input", 48_000),
    ("Speakers (Realtek)", 1, "output", 48_000),
    ("HDMI", 2, "output", 48_000),
]


class FakePortAudio:
    PortAudioError = OSError
    default = SimpleNamespace(hostapi=0)

    def __init__(self):
        self.streams = []
        self.Stream = partial(Stream, self.streams, "both")
        self.InputStream = partial(Stream, self.streams, "input")
        self.OutputStream = partial(Stream, self.streams, "output")

    def query_devices(self):
        return [
            {"name": name, "index": index, "hostapi": api, "default_samplerate": float(rate)}
            | {"max_input_channels": 0, "max_output_channels": 0, f"max_{kind}_channels": 2}
            | {f"default_low_{kind}_latency": 0.09 if api == MME else 0.003}
            for index, (name, api, kind, rate) in enumerate(DEVICES)
        ]

    def query_hostapis(self):
        pairs = [(0, 2), (3, 4), (-1, 5)]
        return [{"default_input_device": i, "default_output_device": o} for i, o in pairs]

    def run(self, seconds, microphone=(0, 0)):
        """All that reaches the speaker in that time."""
        played = []
        for _ in range(round(seconds / device.BLOCK_SECONDS)):
            for stream in self.streams:
                heard = np.full((stream.blocksize, 2), microphone, np.float32)
                outgoing = np.empty_like(heard)
                buffers = {"input": [heard], "output": [outgoing], "both": [heard, outgoing]}
                stream.callback(*buffers[stream.kind], len(heard), None, "input overflow")
                played += [outgoing[:, 0]] if stream.kind != "input" else []
        return np.hstack(played or [[]])


class Stream(ExitStack):
    closed = False

    def __init__(self, streams, kind, samplerate, device, blocksize=0, callback=None, **more):
        super().__init__()
        chosen = [DEVICES[index] for index in np.ravel(device)]
        if len({api for _, api, _, _ in chosen}) > 1:
            raise OSError("Illegal combination of I/O devices")
        if any(rate != samplerate for *_, rate in chosen):
            raise OSError("Invalid sample rate")
        self.kind, self.blocksize, self.callback, self.written = kind, blocksize, callback, []
        self.write, self.close = self.written.append, partial(streams.remove, self)
        self.latency = more.get("latency")
        streams.append(self)

    def start(self):
        pass


@pytest.fixture
def portaudio(monkeypatch, tmp_path):
    fake = FakePortAudio()
    monkeypatch.setitem(sys.modules, "sounddevice", fake)
    monkeypatch.setattr(bluetooth, "_LINKS", tmp_path)
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(device, "FROZEN_SECONDS", 60)
    return fake


def tone():
    """A player of an endless 440 Hz."""
    done = 0

    def play(frames, rate):
        nonlocal done
        done += frames
        return np.sin(2 * np.pi * 440 * np.arange(done - frames, done) / rate).astype(np.float32)

    return play


def opened(microphone, speaker, player):
    card = device.SoundCard(microphone, speaker, player)
    card.open()
    return closing(card)


def test_a_device_is_chosen_by_part_of_its_name(portaudio):
    assert find_device("input", "usb")["index"] == 1
    with pytest.raises(Trouble, match="Built-in, Microphone"):
        find_device("input", "Yeti")


@pytest.mark.parametrize(
    ("microphone", "speaker", "indexes"),
    [(None, None, [0, 2]), ("510 USB)", None, [3, 4]), ("510 USB)", "realtek", [3, 4])],
)
def test_the_pair_comes_from_one_host_api(portaudio, microphone, speaker, indexes):
    assert [found["index"] for found in find_pair(microphone, speaker)] == indexes
    with opened(microphone, speaker, tone()):
        assert [stream.kind for stream in portaudio.streams] == ["both"]


@pytest.mark.parametrize(
    ("microphone", "speaker", "heard_rate", "played_rate"),
    [("jabra", "realtek", 16_000, 44_100), ("built-in", "hdmi", 44_100, 48_000)],
    ids=["no common rate", "no common host API"],
)
def test_devices_that_cannot_share_a_stream_both_work(
    portaudio, microphone, speaker, heard_rate, played_rate
):
    with opened(microphone, speaker, tone()) as card:
        last_second = portaudio.run(3, microphone=(0.5, 0.5))[-played_rate:]
    power = np.abs(np.fft.rfft(last_second)) ** 2
    assert power[440] > 0.999 * power.sum(), "at its pitch, with no gap"
    heard, played, rate = card.blocks[-1]
    assert (heard[0], played.any(), rate) == (0.5, True, heard_rate)
    assert card.seconds == pytest.approx(3)
    assert not portaudio.streams


@pytest.mark.parametrize("taken", [950, 970], ids=["slower", "faster"])
def test_a_relay_between_clocks_that_drift_stays_short_and_seldom_skips(taken):
    relay, blocks = Relay(48_000, 48_000), []
    for number in range(3000):
        relay.put(np.full(960, number + 1, np.float32))
        blocks.append(relay.take(taken))
    assert 3000 - blocks[-1][-1] < LONGEST_SECONDS / 0.02 + 1
    assert np.mean([block.all() for block in blocks]) > 0.98


def test_an_overflow_costs_the_oldest_sound_and_no_time(portaudio):
    with opened("usb", None, None) as card:
        portaudio.run(39)
        portaudio.run(1, microphone=(1, 1))
    assert (len(card.blocks), card.blocks[-1][0][0]) == (device.BACKLOG_BLOCKS, 1)
    assert card.seconds == pytest.approx(40)


def test_a_microphone_with_one_channel_inverted_is_heard(portaudio):
    voice = tone()(320, 16_000)
    with opened("usb", None, None) as card:
        portaudio.run(0.1, microphone=np.stack([voice, -voice], axis=1))
    assert all(np.allclose(heard, voice) for heard, _, _ in card.blocks)


@pytest.mark.parametrize(
    ("platform", "link", "wait"),
    [("linux", "hci0", 0), ("linux", "hci0:11", 1.5), ("darwin", "none", 1.5)],
)
def test_a_speaker_that_may_be_bluetooth_is_woken_before_the_first_word(
    portaudio, monkeypatch, tmp_path, platform, link, wait
):
    (tmp_path / link).mkdir()
    monkeypatch.setattr(sys, "platform", platform)
    with opened(None, None, tone()):
        sound = portaudio.run(2)
    with speaker_sink(None) as sink:
        sink(tone()(22_050, 22_050))
    for played in (sound, np.vstack(portaudio.streams[0].written)[:, 0]):
        first_word = np.argmax(np.abs(played) > 0.01)
        assert first_word / 44_100 == pytest.approx(wait, abs=0.03)
        assert np.count_nonzero(played[:first_word]) >= 0.99 * first_word - 100, "never silent"


@pytest.mark.parametrize(("microphone", "latency"), [(None, 0.09), ("510 USB)", 0.04)])
def test_no_device_is_asked_to_be_quicker_than_it_says_it_can_be(portaudio, microphone, latency):
    with opened(microphone, None, tone()):
        assert portaudio.streams[0].latency == (latency, latency)
