"""Host a night, or as an appliance, one night after another."""

import time
from contextlib import ExitStack, closing

from grammars.wording.script import Script
from host.cli import opening
from host.cli.resuming import resumed
from host.cli.rig import Rig, Wiring
from host.cli.settings import Settings, load_dares
from host.files.folders import nights_folder
from host.loop import Loop
from host.ports import Saves, Screen
from host.saves.autosave import Autosave
from host.saves.store import Saved, Store
from host.screens.json_events import JsonEvents
from host.screens.plain import PlainLines
from host.screens.terminal import has_a_terminal, terminal
from host.sound.recordings import check_recording
from host.trouble import Trouble


def play(plan: opening.Plan, settings: Settings, wiring: Wiring, *, resume: bool = False) -> None:
    _check(wiring)
    night = opening.new_night(plan, settings)
    dares = load_dares()
    with ExitStack() as stack:
        store = stack.enter_context(closing(Store(nights_folder())))
        if resume:
            night, first = resumed(night, store, plan)
        else:
            saved = None if wiring.demo else opening.last_night(store)
            night, first = opening.opened(night, saved, unattended=wiring.appliance)
        ears, mouth = Rig(stack, settings, wiring, night.preferences.language).build()
        screens = [_screen(stack, wiring)]
        saves = Saves() if wiring.demo else Autosave(store)
        while True:
            script = Script(night.house.seed, dares)
            night = Loop(night, script, ears, mouth, screens, saves).run(first)
            if not wiring.appliance or ears.ended:
                return
            tomorrow = opening.new_night(opening.Plan(rules=plan.rules), settings)
            night, first = opening.opened(tomorrow, Saved(night, time.time()), unattended=True)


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
        return PlainLines()
    return stack.enter_context(terminal())
