"""The pages in the system's Chromium, each on a device of its own."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, Self

from playwright import sync_api

from audio_fixtures.running import PATIENCE_SECONDS

TELEVISION, PHONE = (1280, 720), (360, 640)
_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--no-proxy-server"]


class Browser:
    def __init__(self, chromium: sync_api.Browser) -> None:
        self._chromium = chromium
        self._errors: list[str] = []

    @classmethod
    @contextmanager
    def launched(cls, playwright: sync_api.Playwright) -> Iterator[Self]:
        sync_api.expect.set_options(timeout=1000 * PATIENCE_SECONDS)
        program = shutil.which("chromium")
        with closing(playwright.chromium.launch(executable_path=program, args=_FLAGS)) as chromium:
            yield cls(chromium)

    def open(self, url: str, size: tuple[int, int] = TELEVISION, **options: Any) -> sync_api.Page:
        options = {"reduced_motion": "reduce", "has_touch": size == PHONE, **options}
        device = self._chromium.new_context(
            viewport={"width": size[0], "height": size[1]}, **options
        )
        device.set_default_timeout(1000 * PATIENCE_SECONDS)
        page = device.new_page()
        page.on("pageerror", lambda error: self._errors.append(str(error)))
        page.on("console", self._note)
        page.goto(url)
        return page

    def seat(self, url: str, name: str) -> sync_api.Page:
        page = self.open(url, PHONE)
        page.get_by_role("button", name=name, exact=True).tap()
        sync_api.expect(page.locator("#name")).to_have_text(name)
        return page

    def close_all(self) -> list[str]:
        """Returns the errors that the pages have logged, but for a host that was not there."""
        for device in self._chromium.contexts:
            device.close()
        errors, self._errors = self._errors, []
        return errors

    def _note(self, message: sync_api.ConsoleMessage) -> None:
        if message.type == "error" and "Failed to load resource" not in message.text:
            self._errors.append(message.text)
