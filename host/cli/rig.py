"""Put together the ears and the mouth of a night that has sound."""

import os
import threading
from collections.abc import Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

from host.cli.recognisers import recognisers_for
from host.cli.settings import Settings
from host.ears.keyboard import Keyboard
from host.ears.live import LiveEars
from host.ears.recorded import RecordedEars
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


class Rig:
    """Everything that it opens is closed by the stack, whatever ends the night."""

    def __init__(
        self, stack: ExitStack, settings: Settings, languages: Sequence[str], out: Path | None
    ) -> None:
        self._stack = stack
        self._settings = settings
        self._out = out
        self._languages = languages

    def soundtrack(self) -> Soundtrack:
        return self._soundtrack(self._announcer())

    def recorded(self, paths: Sequence[Path], *, overheard: bool) -> tuple[Ears, Mouth]:
        """If `overheard`, the recorded players are played along with the host."""
        recognisers = self._recognisers()
        try:
            if not self._out:
                find_device("output", self._settings.speaker)
            track = self.soundtrack()
        except Trouble as trouble:
            if self._out or self._settings.speaker:
                raise
            log.warning("%s The host's lines are only printed.", trouble.cause)
            return RecordedEars(paths, recognisers), Mouth()
        if overheard:
            return RecordedEars(paths, recognisers, track.overhear), track
        return RecordedEars(paths, recognisers), track

    def live(self, *, patient: bool) -> tuple[Ears, Mouth]:
        """If `patient`, a device that is not there yet is waited for."""
        settings, stack = self._settings, self._stack
        if not patient:
            find_device("input", settings.microphone)  # before any download
        announcer = self._announcer()
        has_cores = (os.cpu_count() or 1) > 1
        spare_core = stack.enter_context(ThreadPoolExecutor(max_workers=1)) if has_cores else None
        recognisers = self._recognisers(spare_core)
        speaker = None if self._out else self._loudspeaker(announcer)
        mouth = speaker or self._soundtrack(announcer)
        card = SoundCard(settings.microphone, settings.speaker, speaker.play if speaker else None)
        stack.enter_context(closing(card)).open(patient=patient)
        threading.Thread(target=recognisers.fetch_the_rest, daemon=True).start()
        worker = stack.enter_context(ThreadPoolExecutor(max_workers=1))
        echo = Echo(cancel=settings.cancel_echo)
        duck = speaker.duck if speaker else lambda _: None
        return LiveEars(card, recognisers, worker, echo, Keyboard(), duck), mouth

    def _announcer(self) -> Announcer:
        return self._stack.enter_context(closing(Announcer(self._settings.voice)))

    def _recognisers(self, spare_core: Executor | None = None) -> Recognisers:
        recognisers = recognisers_for(self._settings, spare_core=spare_core)
        for language in self._languages:
            recognisers.load(language)
        return recognisers

    def _loudspeaker(self, announcer: Announcer) -> Loudspeaker:
        for language in self._languages:
            announcer.check(language)
        return self._stack.enter_context(closing(Loudspeaker(announcer)))

    def _soundtrack(self, announcer: Announcer) -> Soundtrack:
        for language in self._languages:
            announcer.check(language)
        sink = wav_sink(self._out) if self._out else speaker_sink(self._settings.speaker)
        return Soundtrack(announcer, self._stack.enter_context(sink))
