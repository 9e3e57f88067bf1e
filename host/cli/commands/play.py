"""Host a night: put together the ears, the mouth and the screen that the flags ask for."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from pathlib import Path

from grammars.wording.script import Script
from host.cli import opening
from host.cli.settings import Settings, load_dares
from host.ears.ears import Ears
from host.ears.keyboard import Keyboard
from host.ears.live import LiveEars
from host.ears.recorded import RecordedEars
from host.ears.typed import TypedEars
from host.files.folders import nights_folder
from host.hearing.finding.echo import Echo
from host.hearing.recognisers.choosing import Recognisers
from host.loop import Loop
from host.saves.keeper import Keeper
from host.saves.store import Store
from host.screens.json_events import JsonEvents
from host.screens.plain import Screen
from host.screens.table import has_a_terminal, table_view
from host.sound.device import SoundCard, find_device
from host.sound.recordings import check_recording
from host.speaking.announcer import Announcer
from host.speaking.loudspeaker import Loudspeaker
from host.speaking.mouth import Mouth
from host.speaking.tape import Tape, speaker_sink, wav_sink
from host.trouble import Trouble, log


@dataclass(frozen=True)
class Wiring:
    text: bool = False
    audio: tuple[Path, ...] = ()
    out: Path | None = None
    json: bool = False
    plain: bool = False
    appliance: bool = False
    demo: bool = False  # the recorded players are heard too, and nothing is saved


def play(
    table: opening.Table,
    settings: Settings,
    wiring: Wiring,
    *,
    resume: bool = False,
    language: str | None = None,
) -> None:
    _check(wiring)
    night = opening.new_night(table, settings)
    dares = load_dares()
    with ExitStack() as stack:
        store = stack.enter_context(closing(Store(nights_folder())))
        if resume:
            night, first = opening.resumed(night, store, language)
        else:
            night, first = opening.opened(night, store, unattended=wiring.appliance)
        ears, mouth = _Rig(stack, settings, wiring, night.manner.language).build()
        screen = _screen(stack, wiring)
        keeper = Keeper(None if wiring.demo else store)
        while True:
            night = Loop(night, Script(night.seed, dares), ears, mouth, screen, keeper).run(first)
            if not wiring.appliance or ears.ended:
                return
            tomorrow = opening.new_night(opening.Table(rules=table.rules), settings)
            night, first = opening.asleep(replace(tomorrow, last_table=night.seats))


def _check(wiring: Wiring) -> None:
    if wiring.text and wiring.audio:
        raise Trouble("--text and --audio both replace the microphone. Choose one.")
    for path in wiring.audio:
        check_recording(path)
        if wiring.out and wiring.out.exists() and wiring.out.samefile(path):
            raise Trouble(f"--out would overwrite the recording {path}. Choose another file.")


def _screen(stack: ExitStack, wiring: Wiring) -> Screen:
    if wiring.json:
        return JsonEvents()
    if wiring.plain or wiring.audio or not has_a_terminal():
        return Screen()
    return stack.enter_context(table_view())


class _Rig:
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
            return ears, self._tape(self._announcer()) if wiring.out else Mouth()
        return self._recorded() if wiring.audio else self._live()

    def _recorded(self) -> tuple[Ears, Mouth]:
        recognisers = self._recognisers()
        try:
            if not self._wiring.out:
                find_device("output", self._settings.speaker)
            tape = self._tape(self._announcer())
        except Trouble as trouble:
            if self._wiring.out or self._settings.speaker:
                raise
            log.warning("%s. The host's lines are only printed.", str(trouble).partition(". ")[0])
            return RecordedEars(self._wiring.audio, recognisers), Mouth()
        if self._wiring.demo:
            return RecordedEars(self._wiring.audio, recognisers, tape.overhear), tape
        return RecordedEars(self._wiring.audio, recognisers), tape

    def _live(self) -> tuple[Ears, Mouth]:
        settings, wiring, stack = self._settings, self._wiring, self._stack
        if not wiring.appliance:
            find_device("input", settings.microphone)  # before any download
        announcer = self._announcer()
        recognisers = self._recognisers()
        speaker = stack.enter_context(closing(Loudspeaker(announcer)))
        mouth = self._tape(announcer) if wiring.out else speaker
        announcer.check(self._language)
        card = SoundCard(
            settings.microphone, settings.speaker, None if wiring.out else speaker.play
        )
        stack.enter_context(closing(card)).open(patient=wiring.appliance)
        worker = stack.enter_context(ThreadPoolExecutor(max_workers=1))
        echo = Echo(cancel=settings.cancel_echo)
        return LiveEars(card, recognisers, worker, echo, Keyboard(), speaker.duck), mouth

    def _announcer(self) -> Announcer:
        return self._stack.enter_context(closing(Announcer(self._settings.voice)))

    def _recognisers(self) -> Recognisers:
        recognisers = Recognisers(self._settings)
        recognisers.load(self._language)
        recognisers.fetch_the_rest()
        return recognisers

    def _tape(self, announcer: Announcer) -> Tape:
        announcer.check(self._language)
        out = self._wiring.out
        sink = wav_sink(out) if out else speaker_sink(self._settings.speaker)
        return Tape(announcer, self._stack.enter_context(sink))
