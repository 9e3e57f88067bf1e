"""A page of a running Barkeep, over real HTTP and with no browser."""

import json
import queue
import socket
import threading
import time
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from typing import Any
from urllib.parse import urlsplit

from audio_fixtures.running import PATIENCE_SECONDS

View = dict[str, Any]
ON_LOOPBACK = "--web-lan --web-port 0 --web-address 127.0.0.1"


class Page:
    """`source` is the address that it comes from. Linux has all of 127.0.0.x."""

    def __init__(self, url: str, source: str = "127.0.0.1") -> None:
        self.url, self._source = urlsplit(url), source
        self._stream: socket.socket | None = None
        self._unread: queue.Queue[View] = queue.Queue()
        self.token = ""
        self.views: list[View] = []  # each with the moment it came, as "came"

    def connection(self) -> HTTPConnection:
        return HTTPConnection(self.url.netloc, None, PATIENCE_SECONDS, (self._source, 0))

    def request(
        self, path: str = "", body: bytes | None = None, headers: Mapping[str, str] = {}
    ) -> tuple[int, str, dict[str, str]]:
        """The status, the text and the headers. A `path` with no / before it is the page's own."""
        with closing(self.connection()) as connection:
            path = path if path.startswith("/") else self.url.path + path
            connection.request("GET" if body is None else "POST", path, body, headers)
            reply = connection.getresponse()
            return reply.status, reply.read().decode(), dict(reply.headers)

    def send(self, path: str = "move", **fields: object) -> str | None:
        """Returns why it was refused, if it was."""
        reply = json.loads(
            self.request(path, json.dumps({"token": self.token, **fields}).encode())[1]
        )
        self.token = reply.get("token", self.token)
        return reply["refusal"] and str(reply["refusal"])

    def sit(self, name: str) -> View:
        assert not self.send("seat", name=name)
        self.watch()
        return self.until(lambda view: view["seat"] or view["waiting"])

    def tap(self, *keys: str) -> str | None:
        return self.send(prompt=self.views[-1]["seat"]["prompt"], taps=keys)

    def watch(self) -> None:
        self.close()
        connection = self.connection()
        connection.request("GET", f"{self.url.path}events?token={self.token}")
        self._stream, reply = connection.sock, connection.getresponse()

        def read() -> None:
            with reply, closing(connection), suppress(OSError, HTTPException):
                for line in reply:
                    if line.startswith(b'data: {"'):
                        came = time.monotonic()
                        self.views.append(view := {**json.loads(line[6:]), "came": came})
                        self._unread.put(view)

        threading.Thread(target=read, daemon=True).start()

    def until(self, is_awaited: Callable[[View], object] = bool) -> View:
        """The next such view. Raises queue.Empty if none comes."""
        while not is_awaited(view := self._unread.get(timeout=PATIENCE_SECONDS)):
            pass
        return view

    def close(self) -> None:
        if self._stream:
            with suppress(OSError):
                self._stream.shutdown(socket.SHUT_RDWR)
