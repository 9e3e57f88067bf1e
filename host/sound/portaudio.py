"""PortAudio, and finding the microphone and the speaker among its devices."""

from itertools import product
from typing import Any, Literal

from host.trouble import Trouble, quoted

Device = dict[str, Any]
Kind = Literal["input", "output"]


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


def find_device(kind: Kind, name: str | None) -> Device:
    """A device by part of its name, or the default one."""
    return _candidates(kind, name)[0]


def find_pair(microphone: str | None, speaker: str | None) -> tuple[Device, Device]:
    """Windows lists each device once for every host API, and a stream cannot span two of them."""
    pairs = product(_candidates("input", microphone), _candidates("output", speaker))
    return min(pairs, key=lambda pair: pair[0]["hostapi"] != pair[1]["hostapi"])


def channels(device: Device, kind: Kind) -> int:
    return min(2, int(device[f"max_{kind}_channels"]))


def _candidates(kind: Kind, name: str | None) -> list[Device]:
    """The best first."""
    sd, what = portaudio(), "microphone" if kind == "input" else "speaker"
    devices = [device for device in sd.query_devices() if channels(device, kind)]
    if name:
        named = [device for device in devices if name.casefold() in device["name"].casefold()]
        if not named:
            known = ", ".join(dict.fromkeys(device["name"] for device in devices)) or "none"
            raise Trouble(f"No {what} has {quoted(name)} in its name. Choose from: {known}.")
        return sorted(named, key=lambda device: device["name"].casefold() != name.casefold())
    if not devices:
        raise Trouble(f"No {what} was found.", "Plug one in, or play with --text.")
    indexes = [api[f"default_{kind}_device"] for api in sd.query_hostapis()]
    indexes.insert(0, indexes[sd.default.hostapi])
    defaults = [device for index in indexes for device in devices if device["index"] == index]
    return defaults or devices
