"""Which ears, mouth and screen the flags ask for.

Sound, the terminal and the pages are slow to import, so a night imports only those that it uses.
"""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from host.cli.settings import Settings
from host.ears.keyboard import Keyboard
from host.ears.typed import TypedEars
from host.machine import check_runtime
from host.ports import Ears, Mouth, Screen
from host.screens.console import can_draw
from host.screens.json_events import JsonEvents
from host.screens.plain import PlainLines
from host.trouble import Trouble

if TYPE_CHECKING:
    from host.web.site import Site


@dataclass(frozen=True)
class Wiring:
    text: bool = False
    audio: tuple[Path, ...] = ()
    out: Path | None = None
    json: bool = False
    plain: bool = False
    appliance: bool = False
    demo: bool = False  # the recorded players are heard too, and nothing is saved

    def check(self) -> None:
        if self.text and self.audio:
            raise Trouble("--text and --audio both replace the microphone. Choose one.")
        if self.out or not self.text:
            check_runtime()
        for path in self.audio:
            from host.sound.recordings import check_recording

            check_recording(path)
            if self.out and self.out.exists() and self.out.samefile(path):
                raise Trouble(f"--out would overwrite the recording {path}. Choose another file.")

    def ears_and_mouth(
        self, stack: ExitStack, settings: Settings, languages: Sequence[str]
    ) -> tuple[Ears, Mouth]:
        if self.text and not self.out:
            return TypedEars(Keyboard()), Mouth()
        from host.cli.rig import Rig

        rig = Rig(stack, settings, languages, self.out)
        if self.text:
            return TypedEars(Keyboard()), rig.soundtrack()
        if self.audio:
            return rig.recorded(self.audio, overheard=self.demo)
        return rig.live(patient=self.appliance)

    def site(self, stack: ExitStack, settings: Settings) -> "Site | None":
        if not (settings.web or settings.web_lan):
            return None
        from host.web.server import serving

        pages = serving(settings.web_port, lan=settings.web_lan, address=settings.web_address)
        return stack.enter_context(pages)

    def screen(self, stack: ExitStack) -> Screen:
        if self.json:
            return JsonEvents()
        if self.plain or self.audio or not can_draw():
            return PlainLines()
        from host.screens.terminal import terminal

        return stack.enter_context(terminal(mute=self.text))
