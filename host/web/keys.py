"""The secrets of the pages: a key in each address, a token for each phone, and a spoken code."""

import base64
import hashlib
import hmac
import re
import secrets
import time
from dataclasses import dataclass
from typing import Literal

Page = Literal["table", "join"]
CODE_DIGITS, CODE_SECONDS, CODE_TRIES = 6, 120, 5
_KEY_BYTES = 10  # sixteen letters, which can still be typed on a television
_TOKEN = re.compile("[0-9a-f]{32}")


def key_to(page: Page, secret: str) -> str:
    """Neither page's key tells anything of the other's."""
    digest = hmac.digest(secret.encode(), page.encode(), "sha256")
    return base64.b32encode(digest[:_KEY_BYTES]).decode().lower()


def matches(given: str, wanted: str) -> bool:
    return hmac.compare_digest(given.lower().encode(errors="replace"), wanted.encode())


def token_or_new(token: str) -> str:
    """A phone keeps its token from night to night, and with it the care that it has set."""
    return token if _TOKEN.fullmatch(token) else secrets.token_hex(16)


def phone_of(token: str) -> str:
    """The id by which the night knows a phone. A saved night gives nobody its token."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]


@dataclass
class Code:
    """It buys the key to join, for any number of phones."""

    digits: str = ""
    ends_at: float = 0.0
    tries_left: int = 0  # that are wrong

    @classmethod
    def new(cls) -> "Code":
        digits = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
        return cls(digits, time.monotonic() + CODE_SECONDS, CODE_TRIES)

    @property
    def is_good(self) -> bool:
        return self.tries_left > 0 and time.monotonic() < self.ends_at

    def accepts(self, typed: str) -> bool:
        is_right = self.is_good and matches(re.sub(r"[\s-]", "", typed), self.digits)
        self.tries_left -= not is_right
        return is_right
