"""Put together the ears and the mouth that the flags ask for."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from host.cli.settings import Settings
from host.ears.keyboard import Keyboard
from host.ears.live import LiveEars
from host.ears.recorded import RecordedEars
from host.ears.typed import TypedEars
from host.hearing.finding.echo import Echo
from host.hearing.recognisers.choosing import Recognisers
from host.ports import Ears, Mouth
from host.sound.device import SoundCard
from host.sound.portaudio import find_device
from host.sound.sinks import speaker_sink, wav_sink
from host.speaking.announcer import Announcer
from host.speaking.loudspeaker import Loudspeaker
from host.speaking.soundtrack import Soundtrack
from host.trouble import Trouble, log


@dataclass(frozen=True)
class Wiring:
    """The flags that say where commands come from, and where the replies go."""

    text: bool = False
    audio: tuple[Path, ...] = ()
    out: Path | None = None
    json: bool = False
    plain: bool = False
    appliance: bool = False
    demo: bool = False  # the recorded players are heard too, and nothing is saved


class Rig:
    """Everything that it opens is closed by the stack, whatever ends the night."""

    def __init__(self, stack: ExitStack, settings: Settings, wiring: Wiring, language: str) -> None:
        self._stack = stack
        self._settings = settings
        self._wiring = wiring
        self._language = language

    def build(self) -> tuple[Ears, Mouth]:
        wiring = self._wiring
        if wiring.text:
            ears = TypedEars(Keyboard(), piped=not os.isatty(0))
            return ears, self._soundtrack(self._announcer()) if wiring.out else Mouth()
        return self._recorded() if wiring.audio else self._live()

    def _recorded(self) -> tuple[Ears, Mouth]:
        recognisers = self._recognisers()
        try:
            if not self._wiring.out:
                find_device("output", self._settings.speaker)
            track = self._soundtrack(self._announcer())
        except Trouble as trouble:
            if self._wiring.out or self._settings.speaker:
                raise
            log.warning("%s The host's lines are only printed.", trouble.cause)
            return RecordedEars(self._wiring.audio, recognisers), Mouth()
        if self._wiring.demo:
            return RecordedEars(self._wiring.audio, recognisers, track.overhear), track
        return RecordedEars(self._wiring.audio, recognisers), track

    def _live(self) -> tuple[Ears, Mouth]:
        settings, wiring, stack = self._settings, self._wiring, self._stack
        if not wiring.appliance:
            find_device("input", settings.microphone)  # before any download
        announcer = self._announcer()
        recognisers = self._recognisers()
        speaker = None if wiring.out else self._loudspeaker(announcer)
        mouth = speaker or self._soundtrack(announcer)
        card = SoundCard(settings.microphone, settings.speaker, speaker.play if speaker else None)
        stack.enter_context(closing(card)).open(patient=wiring.appliance)
        worker = stack.enter_context(ThreadPoolExecutor(max_workers=1))
        echo = Echo(cancel=settings.cancel_echo)
        duck = speaker.duck if speaker else lambda _: None
        return LiveEars(card, recognisers, worker, echo, Keyboard(), duck), mouth

    def _announcer(self) -> Announcer:
        return self._stack.enter_context(closing(Announcer(self._settings.voice)))

    def _recognisers(self) -> Recognisers:
        settings = self._settings
        recognisers = Recognisers(settings.recogniser, settings.model, settings.spoken_language)
        recognisers.load(self._language)
        recognisers.fetch_the_rest()
        return recognisers

    def _loudspeaker(self, announcer: Announcer) -> Loudspeaker:
        announcer.check(self._language)
        return self._stack.enter_context(closing(Loudspeaker(announcer)))

    def _soundtrack(self, announcer: Announcer) -> Soundtrack:
        announcer.check(self._language)
        out = self._wiring.out
        sink = wav_sink(out) if out else speaker_sink(self._settings.speaker)
        return Soundtrack(announcer, self._stack.enter_context(sink))
