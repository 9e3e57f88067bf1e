"""Where the loop and the server meet. The loop leaves views here, and fetches messages.

Neither ever waits for the other.
"""

import queue
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future

from engine.events import Event
from grammars.wording.script import Line
from host.ports import PhoneLink, Screen
from host.seats.message import Message, Outcome
from host.view import Moment, TableView
from host.viewer import Viewer
from host.web.keys import Code, key_to
from host.web.network import LOOPBACK, addresses
from host.web.showing import Showing, showing

MOST_WAITING = 40  # messages
_NETWORK_SECONDS = 10  # between looks at it: a Pi may start before its Wi-Fi does

Pending = Future[Outcome]


class Site(Screen, PhoneLink):
    def __init__(self, port: int, *, lan: bool, address: str | None = None) -> None:
        self.lan = lan
        self.showing = Showing()
        self.code = Code()
        self.on_change: Callable[[], object] = lambda: None  # called on the loop's thread
        self._port, self._chosen_address = port, address
        self._addresses: list[str] = []
        self._looked_at = -float("inf")
        self._urls: tuple[str, str | None] = ("", None)
        self._view: TableView | None = None  # that was last shown
        self._conditions: tuple[bool, list[str]] | None = None  # under which it was
        self._waiting: queue.Queue[tuple[Message, Pending]] = queue.Queue(MOST_WAITING)
        self._screen = Screen()
        self._wake: Callable[[], None] = lambda: None

    def attach(self, screen: Screen, wake: Callable[[], None]) -> None:
        """The `screen` is told the pages' addresses, and `wake` is called for each message."""
        self._screen, self._wake = screen, wake

    def post(self, message: Message) -> Pending:
        """For the server's thread. Raises queue.Full. Cancel the outcome to withdraw it."""
        outcome = Pending()
        self._waiting.put_nowait((message, outcome))
        self._wake()
        return outcome

    def deliver(self, take: Callable[[Message], Outcome]) -> None:
        """One at a time, so that the microphone has its turn between them."""
        if self._waiting.empty():
            return
        message, outcome = self._waiting.get()
        if outcome.set_running_or_notify_cancel():
            outcome.set_result(take(message))
        if not self._waiting.empty():
            self._wake()

    def invite(self) -> tuple[str, str] | None:
        if not self._addresses:
            return None
        self.code = Code.new()
        return f"{self._addresses[0]}:{self._port}", self.code.digits

    def reply(self, viewer: Viewer, events: Sequence[Event], lines: Sequence[Line]) -> None:
        """The views wait until the voice has its lines, unless the pages have yet to be opened."""
        if viewer.night.phones.secret != self.showing.secret:
            self.glance(viewer, Moment(viewer.night.now))

    def prompt(self, viewer: Viewer, moment: Moment) -> None:
        self.glance(viewer, moment)

    def glance(self, viewer: Viewer, moment: Moment) -> None:
        if self.lan and time.monotonic() - self._looked_at > _NETWORK_SECONDS:
            self._addresses, self._looked_at = addresses(self._chosen_address), time.monotonic()
        # The viewer makes the table's view anew whenever anything has happened.
        view, conditions = viewer.table(), (moment.listening, self._addresses)
        if view is self._view and conditions == self._conditions:
            return
        self._view, self._conditions = view, conditions
        urls = self._urls_for(viewer.night.phones.secret)
        self.showing = showing(viewer, moment, urls[1], self._addresses[1:])
        self.on_change()
        if urls != self._urls:
            self._urls = urls
            self._screen.pages(*urls)

    def _urls_for(self, secret: str) -> tuple[str, str | None]:
        root = f"http://{next(iter(self._addresses), LOOPBACK)}:{self._port}"
        join_url = f"{root}/join/{key_to('join', secret)}/" if self._addresses else None
        return f"{root}/table/{key_to('table', secret)}/", join_url
