"""Host a night, or as an appliance, one night after another."""

from contextlib import ExitStack, closing
from dataclasses import replace

from grammars.wording.script import Script
from host.cli import opening
from host.cli.rig import Rig, Wiring
from host.cli.settings import Settings, load_dares
from host.files.folders import nights_folder
from host.loop import Loop
from host.saves.keeper import Keeper
from host.saves.store import Store
from host.screens.json_events import JsonEvents
from host.screens.plain import Screen
from host.screens.table import has_a_terminal, table_view
from host.sound.recordings import check_recording
from host.trouble import Trouble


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
        ears, mouth = Rig(stack, settings, wiring, night.manner.language).build()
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
