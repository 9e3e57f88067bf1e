"""What is at each address. Without the key in it there is nothing, but for a code's form."""

import asyncio
import html
import io
import json
import queue
import unicodedata
from collections.abc import Awaitable, Callable
from http import HTTPStatus
from pathlib import Path
from string import Template
from typing import Any
from urllib.parse import parse_qs

import segno
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from engine.night.phone_rights import Refusal
from engine.players import LONGEST_NAME
from grammars.catalogue import CATALOGUE
from host.heard import LONGEST_LINE
from host.seats.message import Message
from host.trouble import printable
from host.web.keys import Page, key_to, matches, phone_of, token_or_new
from host.web.site import Site
from host.web.streams import Streams
from host.web.words import page_words

PATIENCE_SECONDS = 5  # for a body to arrive, and for the loop to take a message
_STATIC = Path(__file__).with_name("static")
# Windows would take these from its registry, where they are often wrong.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_ASSETS = {path.name: path for path in _STATIC.iterdir() if path.suffix in _TYPES}

Endpoint = Callable[[Request], Awaitable[Response]]


class Routes:
    def __init__(self, site: Site, streams: Streams) -> None:
        self._site, self._streams = site, streams

    def app(self) -> Starlette:
        routes = [
            *self._page("table", "table.html"),
            self._keyed("table", "events", self._table_events),
            self._keyed("table", "code.svg", self._qr_code),
            self._keyed("table", "{file}", _asset),
        ]
        if self._site.lan:
            routes += [
                *self._page("join", "seat.html"),
                self._keyed("join", "events", self._seat_events),
                self._keyed("join", "seat", self._take_a_seat, "POST"),
                self._keyed("join", "move", self._move, "POST"),
                self._keyed("join", "{file}", _asset),
                Route("/", self._code_form, methods=["GET", "POST"]),
                Route("/code.css", self._code_style),
            ]
        return Starlette(routes=routes)

    def _page(self, page: Page, file: str) -> list[Route]:
        async def markup(_: Request) -> Response:
            return HTMLResponse((_STATIC / file).read_bytes())

        async def words(_: Request) -> Response:
            every = json.dumps({code: page_words(code) for code in CATALOGUE.languages})
            return Response(f"export default {every};", media_type=_TYPES[".js"])

        return [self._keyed(page, "", markup), self._keyed(page, "words.js", words)]

    def _keyed(self, page: Page, path: str, endpoint: Endpoint, method: str = "GET") -> Route:
        async def behind_its_key(request: Request) -> Response:
            if not self._opens(page, request):
                raise HTTPException(HTTPStatus.NOT_FOUND)
            return await endpoint(request)

        return Route(f"/{page}/{{key}}/{path}", behind_its_key, methods=[method])

    def _opens(self, page: Page, request: Request) -> bool:
        secret = self._site.showing.secret
        return bool(secret) and matches(request.path_params["key"], key_to(page, secret))

    async def _table_events(self, _: Request) -> Response:
        return self._streams.response(lambda: self._site.showing.for_the_table())

    async def _qr_code(self, _: Request) -> Response:
        if not (url := self._site.showing.join_url):
            raise HTTPException(HTTPStatus.NOT_FOUND)
        picture = io.BytesIO()
        segno.make_qr(url).save(picture, kind="svg", light="white", omitsize=True)
        return Response(picture.getvalue(), media_type=_TYPES[".svg"])

    async def _seat_events(self, request: Request) -> Response:
        phone, secret = phone_of(request.query_params.get("token", "")), self._site.showing.secret

        def members() -> str | None:
            showing = self._site.showing
            return showing.for_a_phone(phone) if showing.secret == secret else None

        return self._streams.response(members)

    async def _take_a_seat(self, request: Request) -> Response:
        sent = await _json(request)
        token, name = token_or_new(_text(sent, "token")), " ".join(_text(sent, "name").split())
        if not 0 < len(name) <= LONGEST_NAME:
            raise HTTPException(HTTPStatus.BAD_REQUEST)
        outcome = await self._outcome_of(Message(phone_of(token), name=name))
        return JSONResponse({**outcome, "token": token})

    async def _move(self, request: Request) -> Response:
        sent = await _json(request)
        phone, line, taps = (
            phone_of(_text(sent, "token")),
            _text(sent, "line"),
            sent.get("taps", []),
        )
        are_keys = isinstance(taps, list) and all(isinstance(tap, str) for tap in taps)
        if not are_keys or bool(taps) == bool(line.strip()):
            raise HTTPException(HTTPStatus.BAD_REQUEST)
        message = Message(phone, _text(sent, "prompt"), taps=tuple(taps), line=line)
        return JSONResponse(await self._outcome_of(message))

    async def _outcome_of(self, message: Message) -> dict[str, str | None]:
        """A message that the loop is too busy for is withdrawn, and never played late."""
        try:
            pending = asyncio.wrap_future(self._site.post(message))
            outcome = await asyncio.wait_for(pending, PATIENCE_SECONDS)
        except (queue.Full, TimeoutError) as error:
            raise HTTPException(HTTPStatus.SERVICE_UNAVAILABLE) from error
        if isinstance(outcome, Refusal):
            return {"refusal": outcome, "answer": None}
        return {"refusal": None, "answer": outcome}

    async def _code_form(self, request: Request) -> Response:
        showing, code, is_a_try = self._site.showing, self._site.code, request.method == "POST"
        if not code.is_good:
            raise HTTPException(HTTPStatus.NOT_FOUND)
        fields = parse_qs((await _body(request)).decode(errors="replace"))
        if is_a_try and code.accepts(fields.get("code", [""])[0]):
            return RedirectResponse(
                f"/join/{key_to('join', showing.secret)}/", HTTPStatus.SEE_OTHER
            )
        words = page_words(showing.language)
        note = words["wrong_code" if code.is_good else "code_spent"] if is_a_try else ""
        facts = {**words, "language": showing.language, "note": note}
        form = Template((_STATIC / "code.html").read_text("utf-8"))
        return HTMLResponse(form.substitute({key: html.escape(it) for key, it in facts.items()}))

    async def _code_style(self, _: Request) -> Response:
        if not self._site.code.digits:
            raise HTTPException(HTTPStatus.NOT_FOUND)
        return _file(_ASSETS["base.css"])


async def _asset(request: Request) -> Response:
    if not (path := _ASSETS.get(request.path_params["file"])):
        raise HTTPException(HTTPStatus.NOT_FOUND)
    return _file(path)


def _file(path: Path) -> Response:
    return Response(path.read_bytes(), media_type=_TYPES[path.suffix])


async def _body(request: Request) -> bytes:
    try:
        return await asyncio.wait_for(request.body(), PATIENCE_SECONDS)
    except (TimeoutError, ClientDisconnect) as error:
        raise HTTPException(HTTPStatus.REQUEST_TIMEOUT) from error


async def _json(request: Request) -> dict[str, Any]:
    try:
        return dict(json.loads(await _body(request)))
    except (ValueError, TypeError, RecursionError) as error:
        raise HTTPException(HTTPStatus.BAD_REQUEST) from error


def _text(sent: dict[str, Any], field: str) -> str:
    value = sent.get(field) or ""
    if not isinstance(value, str) or len(value) > LONGEST_LINE:
        raise HTTPException(HTTPStatus.BAD_REQUEST)
    return unicodedata.normalize("NFC", printable(value))
