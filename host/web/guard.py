"""What every request must pass, whatever it asks for. docs/pages.md states these limits."""

import socket
import time
from functools import lru_cache
from http import HTTPStatus

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LARGEST_BODY_BYTES = 4096
BURST_REQUESTS, REQUESTS_A_SECOND = 100, 20  # from one address
_ADDRESSES_KEPT = 512
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "content-security-policy": _POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cache-control": "no-store",
}


class _Allowance:
    def __init__(self) -> None:
        self._left, self._at = float(BURST_REQUESTS), time.monotonic()

    def spend(self) -> bool:
        now = time.monotonic()
        self._left = min(self._left + (now - self._at) * REQUESTS_A_SECOND, BURST_REQUESTS)
        self._at, may = now, self._left >= 1
        self._left -= may
        return may


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._allowance_of = lru_cache(_ADDRESSES_KEPT)(lambda _: _Allowance())
        name = socket.gethostname().lower()
        self._own_names = {"localhost", name, f"{name.partition('.')[0]}.local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if status := self._refusal(scope):
            app = PlainTextResponse(status.phrase, status, {"connection": "close"})
        await app(scope, receive, send_guarded)

    def _refusal(self, scope: Scope) -> HTTPStatus | None:
        headers = Headers(scope=scope)
        host, (own_address, _) = headers.get("host", "").lower(), scope["server"]
        if not scope["client"] or not self._allowance_of(scope["client"][0]).spend():
            return HTTPStatus.TOO_MANY_REQUESTS
        # Another name for this address would let that name's site read the pages.
        if host.partition(":")[0] not in (own_address, *self._own_names):
            return HTTPStatus.FORBIDDEN
        if headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            return HTTPStatus.FORBIDDEN
        if "transfer-encoding" in headers:
            return HTTPStatus.LENGTH_REQUIRED
        if int(headers.get("content-length", 0)) > LARGEST_BODY_BYTES:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE
        return None
