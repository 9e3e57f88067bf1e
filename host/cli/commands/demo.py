"""Play a recorded game through the real recogniser."""

import json
from dataclasses import replace

from host.cli.commands.play import play
from host.cli.opening import Plan
from host.cli.settings import Settings
from host.cli.wiring import Wiring
from host.files.folders import CLIPS
from host.trouble import Trouble


def demo(settings: Settings, wiring: Wiring) -> None:
    recording = CLIPS / f"demo-{settings.spoken_language}.opus"
    if not recording.exists():
        raise Trouble(f"There is no demo in {settings.spoken_language}. Try --lang en.")
    notes = json.loads(recording.with_suffix(".json").read_text(encoding="utf-8"))
    plan = Plan(notes["game"], tuple(notes["players"]), notes["seed"])
    # The recorded players do not know this table's house rules.
    settings = replace(settings, rules={}, cards=None, strict=False, pours=None)
    settings = replace(settings, web_lan=False)  # a phone would put them off their turns
    settings = replace(settings, second_opinion="off")  # they answered a host that had none
    play(plan, settings, replace(wiring, audio=(recording,), demo=True))
