"""Host a night, or as an appliance, one night after another."""

import time
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path

from engine.night.memory import with_last_night
from engine.night.state import Seating
from engine.prompts import Prompts
from grammars.wording.script import Script
from host.cli import opening
from host.cli.resuming import resumed
from host.cli.settings import Settings
from host.cli.wiring import Wiring
from host.files.folders import nights_folder
from host.loop import Loop
from host.packs.library import all_prompts
from host.ports import Saves
from host.saves.autosave import Autosave
from host.saves.night_file import Saved
from host.saves.store import Store


def play(plan: opening.Plan, settings: Settings, wiring: Wiring, *, resume: bool = False) -> None:
    wiring.check()
    night = opening.new_night(plan, settings)
    with ExitStack() as stack:
        store = stack.enter_context(closing(Store(nights_folder())))
        autosave = Autosave(store)
        if resume:
            night, first = resumed(night, store, plan)
        else:
            saved = None if wiring.demo or plan.players else autosave.on_offer()
            night, first = opening.opened(night, saved, unattended=wiring.appliance)
        earlier = night.phase.earlier if resume and isinstance(night.phase, Seating) else None
        prompts = all_prompts(plan.packs, [*map(Path, earlier.house.packs if earlier else ())])
        night = replace(night, prompts=Prompts(prompts, autosave.prompts_used()))
        languages = tuple(dict.fromkeys((*(earlier or night).languages, *plan.languages.values())))
        site = wiring.site(stack, settings)  # a port that is taken is told before any download
        ears, mouth = wiring.ears_and_mouth(stack, settings, languages)
        screens = [wiring.screen(stack)]
        if site:
            site.attach(screens[0], ears.wake)
            screens.insert(0, site)
        saves = Saves() if wiring.demo else autosave
        while True:
            script = Script(night.house.seed)
            night = Loop(night, script, ears, mouth, screens, saves, site).run(first)
            if not wiring.appliance or ears.ended:
                return
            standing = opening.Plan(rules=plan.rules, languages=plan.languages)
            tomorrow = replace(opening.new_night(standing, settings), prompts=night.prompts)
            tomorrow = with_last_night(tomorrow, night)  # which the disk may not have taken
            night, first = opening.opened(tomorrow, Saved(night, time.time()), unattended=True)
