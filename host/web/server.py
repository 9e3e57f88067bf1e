"""Run uvicorn on a thread of Barkeep's own process."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from host.web.guard import Guard
from host.web.network import listening
from host.web.routes import Routes
from host.web.site import Site
from host.web.streams import Streams

MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 200, 32
_CLOSING_SECONDS = 1


class _Connection(H11Protocol):
    """Past a limit the oldest is dropped. It is probably a phone's from before it slept.

    uvicorn's own limit leaves each one open, and enough would leave no file to save the night in.
    """

    _numbers = count()
    number = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.number = next(self._numbers)
        ours = (it for it in self.connections if isinstance(it, _Connection))
        every = sorted(
            (it for it in ours if not it.transport.is_closing()), key=lambda it: it.number
        )
        its_own = [it for it in every if it.address == self.address]
        for oldest in its_own[:-MOST_FROM_ONE_ADDRESS] or every[:-MOST_CONNECTIONS]:
            oldest.transport.abort()

    @property
    def address(self) -> str | None:
        return self.client[0] if self.client else None


@contextmanager
def serving(port: int, *, lan: bool, address: str | None = None) -> Iterator[Site]:
    """Raises Trouble if the port cannot be had."""
    with listening(port, lan=lan) as listener:
        site, streams = Site(listener.getsockname()[1], lan=lan, address=address), Streams()
        config = uvicorn.Config(
            Guard(Routes(site, streams).app()),
            http=_Connection,
            ws="none",
            lifespan="off",
            log_config=None,
            log_level="critical",  # the terminal is the table's
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=_CLOSING_SECONDS,
        )
        server, loop = uvicorn.Server(config), asyncio.new_event_loop()
        site.on_change = lambda: loop.call_soon_threadsafe(streams.notify)
        run = server.serve([listener])
        thread = threading.Thread(target=loop.run_until_complete, args=[run], daemon=True)
        thread.start()
        try:
            yield site
        finally:
            loop.call_soon_threadsafe(streams.close)
            server.should_exit = True
            thread.join(2 * _CLOSING_SECONDS)
            if not thread.is_alive():
                loop.close()
