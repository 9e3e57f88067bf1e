"""Host a night, or as an appliance, one night after another."""

import time
from contextlib import ExitStack, closing

from engine.night.memory import with_last_night
from grammars.wording.script import Script
from host.cli import opening
from host.cli.resuming import resumed
from host.cli.settings import Settings, load_dares
from host.cli.wiring import Wiring
from host.files.folders import nights_folder
from host.loop import Loop
from host.ports import Saves
from host.saves.autosave import Autosave
from host.saves.night_file import Saved
from host.saves.store import Store


def play(plan: opening.Plan, settings: Settings, wiring: Wiring, *, resume: bool = False) -> None:
    wiring.check()
    night = opening.new_night(plan, settings)
    dares = load_dares()
    with ExitStack() as stack:
        store = stack.enter_context(closing(Store(nights_folder())))
        autosave = Autosave(store)
        if resume:
            night, first = resumed(night, store, plan)
        else:
            saved = None if wiring.demo or plan.players else autosave.on_offer()
            night, first = opening.opened(night, saved, unattended=wiring.appliance)
        ears, mouth = wiring.ears_and_mouth(stack, settings, night.preferences.language)
        screens = [wiring.screen(stack)]
        saves = Saves() if wiring.demo else autosave
        while True:
            script = Script(night.house.seed, dares)
            night = Loop(night, script, ears, mouth, screens, saves).run(first)
            if not wiring.appliance or ears.ended:
                return
            tomorrow = opening.new_night(opening.Plan(rules=plan.rules), settings)
            tomorrow = with_last_night(tomorrow, night)  # which the disk may not have taken
            night, first = opening.opened(tomorrow, Saved(night, time.time()), unattended=True)
