"""Server-sent events: each page is sent its newest view, and a heartbeat while that stands."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import suppress

from starlette.responses import StreamingResponse

HEARTBEAT_SECONDS = 5  # static/link.js gives up on a connection that misses two


class Streams:
    """Use it on the server's thread alone."""

    def __init__(self) -> None:
        self._changed = asyncio.Event()
        self._closed = False

    def notify(self) -> None:
        changed, self._changed = self._changed, asyncio.Event()
        changed.set()

    def close(self) -> None:
        """Each ends, once it has sent the last view."""
        self._closed = True
        self.notify()

    def response(self, members: Callable[[], str | None]) -> StreamingResponse:
        """`members` gives those of a JSON object, or None once the page may see no more."""
        return StreamingResponse(self._events(members), media_type="text/event-stream")

    async def _events(self, members: Callable[[], str | None]) -> AsyncIterator[str]:
        """Nothing queues for a slow page. Nor is one sent anything for another's private change."""
        sent, beat_at = None, 0.0
        while True:
            changed, is_last = self._changed, self._closed
            if (view := members()) is None:
                return
            if view != sent or time.monotonic() >= beat_at:
                data = "{}" if view == sent else f'{{"now":{time.monotonic():.3f},{view}}}'
                sent, beat_at = view, time.monotonic() + HEARTBEAT_SECONDS
                yield f"data: {data}\n\n"
            if is_last:
                return
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), beat_at - time.monotonic())
