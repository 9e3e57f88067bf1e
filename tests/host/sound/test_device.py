from types import SimpleNamespace

import numpy as np
import pytest

from host.sound import device
from host.trouble import Trouble


@pytest.fixture
def streams(monkeypatch):
    """A fake PortAudio: the virtual card has one device, and never overflows."""
    opened = []
    devices = [
        {"name": name, "index": index, "max_input_channels": 2, "default_samplerate": 44_100.0}
        for index, name in enumerate(["Built-in", "Jabra USB Audio"])
    ]

    def stream(**wanted):
        opened.append(wanted)
        return SimpleNamespace(start=lambda: None, close=lambda: None)

    fake = SimpleNamespace(
        query_devices=lambda: devices, InputStream=stream, PortAudioError=OSError
    )
    monkeypatch.setattr(device, "portaudio", lambda: fake)
    return opened


def test_a_device_is_chosen_by_part_of_its_name(streams):
    assert device.find_device("input", "usb")["index"] == 1
    with pytest.raises(Trouble, match="Built-in, Jabra"):
        device.find_device("input", "Yeti")


def test_an_overflow_costs_the_oldest_sound_and_no_time(streams):
    card = device.SoundCard("usb", None, None)
    card.open()
    for number in range(2000):
        streams[0]["callback"](np.full((882, 2), number, np.float32), 882, None, "input overflow")
    card.close()
    assert (len(card.blocks), card.blocks[-1][0][0]) == (device.BACKLOG_BLOCKS, 1999)
    assert card.seconds == pytest.approx(40)
