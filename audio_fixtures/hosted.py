"""A dry run behind the real server, so that pages can be tried at any moment of a night."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from audio_fixtures.dry_run import DryRun
from engine.commands import Input
from engine.events import Event
from engine.phones import Phones
from host.web.server import serving
from host.web.site import Site

SECRET = "known to the tests"


class Hosted(DryRun):
    url: str
    join_url: str | None

    def __init__(self, site: Site, *scene: Any, **night: Any) -> None:
        self.site, self.busy = site, threading.RLock()
        self._waiting, self._is_closed = threading.Semaphore(0), False
        site.attach(self, self._waiting.release)
        super().__init__(*scene, site=site, phones=Phones(SECRET, may_join=site.lan), **night)
        self._deliverer = threading.Thread(target=self._deliver)
        self._deliverer.start()

    def pages(self, url: str, join_url: str | None) -> None:
        self.url, self.join_url = url, join_url

    def close(self) -> None:
        self._is_closed = True
        self._waiting.release()
        self._deliverer.join()

    def _deliver(self) -> None:
        while self._waiting.acquire() and not self._is_closed:
            self._play(None)

    def _play(self, cue: str | Input | None, *, hurried: bool = True) -> list[Event]:
        with self.busy:
            events = super()._play(cue, hurried=hurried)
            self._ears.cue = None
            self._loop.listen()  # the real loop comes round again at once, and shows the pages
            return events


@contextmanager
def hosted(*scene: Any, lan: bool = True, **night: Any) -> Iterator[Hosted]:
    """It takes a DryRun's arguments."""
    with serving(0, lan=lan, address="127.0.0.1") as site:
        run = Hosted(site, *scene, **night)
        try:
            yield run
        finally:
            run.close()
