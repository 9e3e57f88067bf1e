"""The host's lines, printed as they are said."""

from collections.abc import Sequence

from engine.events import Event
from grammars.wording.script import Line
from host.heard import Heard
from host.ports import Screen
from host.trouble import printable
from host.viewer import Viewer


class PlainLines(Screen):
    def reply(self, viewer: Viewer, events: Sequence[Event], lines: Sequence[Line]) -> None:
        if lines:
            print(printable(" ".join(line.text for line in lines)), flush=True)

    def pages(self, url: str, join_url: str | None) -> None:
        print(f"The table page: {url}", flush=True)
        if join_url:
            print(f"To join by phone: {join_url}", flush=True)

    def heard(self, heard: Heard) -> None:
        if heard.reading and not heard.typed:
            print(f"> {printable(heard.text)}", flush=True)
