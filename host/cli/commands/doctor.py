"""Check everything that play needs, and give the remedy for each fault."""

import math
import os
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial

import numpy as np
import soxr

from engine.night import Preferences
from engine.topics import Say
from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from grammars.wording.facts import Context
from grammars.wording.script import Script
from host.cli.recognisers import recognisers_for
from host.cli.settings import Settings, load_settings
from host.files.folders import config_folder, nights_folder
from host.hearing.finding.echo import likeness
from host.hearing.recognisers.vocabulary import missing_phrases
from host.hearing.tuning import ECHOES
from host.machine import can_run_silero
from host.packs.library import all_prompts
from host.sound.device import SoundCard
from host.sound.portaudio import find_pair, portaudio
from host.sound.samples import HEARING_RATE, silence
from host.speaking.announcer import Announcer
from host.speaking.loudspeaker import Loudspeaker
from host.trouble import Trouble, printable

Finding = tuple[str, str]  # a mark, and what was found
_LISTEN_SECONDS = 7


def doctor(**flags: object) -> bool:
    """Print the findings. False if play would fail."""
    healthy = _report("Settings", _settings)
    settings = (load_settings() if healthy else Settings()).overridden(**flags)
    _report("Processor", _processor)
    has_devices = _report("Devices", partial(_devices, settings))
    with closing(Announcer(settings.voice)) as announcer:
        for code in CATALOGUE.languages:
            name, needed = load_language(code).facts.name, code == settings.spoken_language
            healthy &= _report(f"{name} voice", partial(_voice, announcer, code), needed=needed)
            healthy &= _report(f"{name} model", partial(_model, settings, code), needed=needed)
        _report("Second opinion", partial(_second_opinion, settings), needed=False)
        healthy &= has_devices and _report("Sound", partial(_sound, settings, announcer))
    if settings.web or settings.web_lan:
        healthy &= _report("Pages", partial(_pages, settings))
    _report("Saved nights", _saving)
    print("Ready to play." if healthy else "Play would fail. Mend what is marked FAIL.")
    return healthy


def _report(title: str, check: Callable[[], Iterator[Finding]], *, needed: bool = True) -> bool:
    try:
        for mark, finding in check():
            print(f"{mark:5} {title}: {printable(finding)}", flush=True)
    except Trouble as trouble:
        print(f"{'FAIL' if needed else 'note':5} {title}: {printable(str(trouble))}", flush=True)
        return not needed
    return True


def _settings() -> Iterator[Finding]:
    load_settings()
    all_prompts()
    yield "ok", str(config_folder() / "settings.toml")


def _processor() -> Iterator[Finding]:
    if not can_run_silero():
        yield "note", "It has no AVX2, so a call is heard only if it is louder than the talk."


def _devices(settings: Settings) -> Iterator[Finding]:
    for device in portaudio().query_devices():
        channels = f"{device['max_input_channels']} in, {device['max_output_channels']} out"
        yield "", f"{device['name']} ({channels}, {device['default_samplerate']:.0f} Hz)"
    microphone, speaker = find_pair(settings.microphone, settings.speaker)
    yield "ok", f"the microphone is {microphone['name']}"
    yield "ok", f"the speaker is {speaker['name']}"


def _voice(announcer: Announcer, code: str) -> Iterator[Finding]:
    announcer.check(code)
    yield "ok", "it speaks"


def _model(settings: Settings, code: str) -> Iterator[Finding]:
    choice = recognisers_for(settings).choose(load_language(code))
    if choice.notice:
        yield "note", choice.notice
    recogniser = choice.load()
    for name, scores in choice.scores().items():
        yield "", f"in the audition, {name} {scores}"
    yield "ok", f"{type(recogniser).__name__} is ready"
    for word, phrases in missing_phrases(recogniser, load_language(code)).items():
        yield "note", f'It lacks the word "{word}", and cannot hear: {"; ".join(phrases)}'


def _second_opinion(settings: Settings) -> Iterator[Finding]:
    yield "ok", "Whisper base is ready" if recognisers_for(settings).load_second() else "it is off"


def _sound(settings: Settings, announcer: Announcer) -> Iterator[Finding]:
    language = load_language(settings.spoken_language)
    with (
        closing(Loudspeaker(announcer)) as speaker,
        closing(SoundCard(settings.microphone, settings.speaker, speaker.play)) as card,
    ):
        card.open()
        lines = Script(0).lines([Say.TESTING()], Context(language))
        speaker.say(lines, Preferences(language.code), 0, counting=False)
        give_up = time.monotonic() + _LISTEN_SECONDS
        while speaker.busy and time.monotonic() < give_up:
            time.sleep(0.1)
        time.sleep(0.7)
    if not card.blocks:
        raise Trouble("The device opens but sends nothing. Replug it, or restart the sound server.")
    heard, played = (
        soxr.resample(
            np.hstack([block[side] for block in card.blocks]), card.blocks[0][2], HEARING_RATE
        )
        for side in (0, 1)
    )
    if not heard.any():
        yield "note", "The microphone sends pure silence. Check its mute and its permission."
        return
    yield "ok", f"the microphone's level peaks at {20 * math.log10(np.abs(heard).max()):.0f} dBFS"
    if likeness(heard, np.hstack([silence(0.6), played])) > ECHOES.alike / 2:
        yield "ok", "the microphone heard the speaker"
    else:
        yield "note", "The microphone did not hear the test line. If you did not, turn it up."


def _pages(settings: Settings) -> Iterator[Finding]:
    from host.web.network import addresses, listening

    listening(settings.web_port, lan=settings.web_lan).close()
    yield "ok", f"port {settings.web_port} is free"
    if not settings.web_lan:
        return
    if not (found := addresses(settings.web_address)):
        yield "note", "This machine is on no network, so no phone can join."
        return
    yield "ok", f"phones are sent to {found[0]}"
    if found[1:]:
        yield "note", f"If they cannot reach it, set web_address to one of: {', '.join(found[1:])}"
    yield "note", "Guest Wi-Fi keeps phones apart from this machine, and so may a firewall."


def _saving() -> Iterator[Finding]:
    folder = nights_folder()
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if nearest.is_dir() and os.access(nearest, os.W_OK):
        yield "ok", str(folder)
    else:
        yield "note", f"{folder} cannot be written. Set BARKEEP_HOME to a folder that can."
