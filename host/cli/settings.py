"""The settings file."""

import math
import os
import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from engine.care import Limits
from grammars.catalogue import CATALOGUE
from host.cli import choices
from host.files.folders import config_folder
from host.files.text import find_file, read_text
from host.trouble import Trouble, quoted

FORMAT = 1
MOST_DOTS = 64  # in a line, outside quotes and comments
_QUOTED_OR_COMMENT = re.compile(
    r'''(?s)"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*"?'''
    r"""|'''.*?(?:'{3,5}|\Z)|'[^'\n]*'?|#[^\n]*"""
)
_BOOLEAN = re.compile(r"(?im)^([ \t]*[\w.-]+[ \t]*=[ \t]*)(true|false)\b")
_CURLY_QUOTES = re.compile(r'(?m)^( *[\w.-]+ *= *)[“”]([^“”"\n]*)[“”"]')
_WINDOWS_PATH = re.compile(r'(?im)^ *model *= *"(?:[a-z]:|~)\\(?!\\)[^"\n]*')


@dataclass(frozen=True)
class Settings:
    language: str | None = None  # None: the system's
    cards: str | None = None  # None: each game's default
    pours: str | None = None  # None: full, with an offer of light ones
    recogniser: str = "auto"
    second_opinion: str = "auto"
    model: Path | None = None
    voice: str = "pyttsx3"
    microphone: str | None = None
    speaker: str | None = None
    strict: bool = False
    cancel_echo: bool = True
    web: bool = False
    web_lan: bool = False
    web_port: int = 8765
    web_address: str | None = None  # None: the likeliest of this machine's
    limits: Limits = field(default_factory=Limits)
    rules: Mapping[str, str] = field(default_factory=dict)

    def overridden(self, **flags: object) -> "Settings":
        """These settings, under whichever flags were given."""
        given = {key: _check(key, value) for key, value in flags.items() if value is not None}
        return replace(self, **given)

    @property
    def spoken_language(self) -> str:
        return self.language or choices.system_language()


def load_settings() -> Settings:
    path = find_file(config_folder(), "settings.toml")
    if not path:
        return Settings()
    text = _as_meant(read_text(path))
    if line := _too_deep(text):
        raise Trouble(f'{path}, line {line}: too many dots. Write each setting as name = "value".')
    try:
        document = tomllib.loads(text)
        str(document)  # a number may be too long for Python to write in a message
    except (ValueError, RecursionError) as error:
        raise Trouble(f'{path}: {error}. Write each setting as name = "value".') from error
    settings, seen = Settings(), set()
    for section, key, value in _entries(document):
        try:
            if (section.lower(), key.lower()) in seen:
                raise Trouble(f"{quoted(key)} is set twice. Keep one.")
            seen.add((section.lower(), key.lower()))
            settings = _with(settings, section.lower(), key, value)
        except Trouble as trouble:
            raise Trouble(f"{path}, line {_line_of(text, section, key)}: {trouble}") from trouble
    return settings


def _as_meant(text: str) -> str:
    """Mend what people and their editors write, and TOML refuses or misreads."""
    text = _BOOLEAN.sub(lambda found: found[1] + found[2].lower(), text)
    text = _CURLY_QUOTES.sub(r'\1"\2"', text)
    return _WINDOWS_PATH.sub(lambda found: found[0].replace("\\", "/"), text)


def _too_deep(text: str) -> int | None:
    """The first line with far too many parts to a key. tomllib's memory grows as their square."""
    bare = _QUOTED_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    lines = enumerate(bare.split("\n"), 1)
    return next((number for number, line in lines if line.count(".") > MOST_DOTS), None)


def _entries(document: dict[str, Any]) -> Iterator[tuple[str, str, object]]:
    # The format comes first: a newer file's other keys would only mislead.
    for key, value in sorted(document.items(), key=lambda entry: entry[0].lower() != "format"):
        if key.lower() in ("limits", "rules") and isinstance(value, dict):
            # [rules.GAME] comes last, to win over a bare name.
            for name, setting in sorted(value.items(), key=lambda e: isinstance(e[1], dict)):
                if key.lower() == "rules" and isinstance(setting, dict):
                    yield from ((key, f"{name}.{rule}", word) for rule, word in setting.items())
                else:
                    yield key, name, setting
        else:
            yield "", key, value


def _with(settings: Settings, section: str, key: str, value: object) -> Settings:
    if section == "rules":
        word = ("yes" if value else "no") if isinstance(value, bool) else str(value)
        return replace(settings, rules={**settings.rules, **choices.house_rule(key, word)})
    if section == "limits":
        key = choices.one_of("limit", key, (limit.name for limit in fields(Limits)))
        return replace(settings, limits=replace(settings.limits, **{key: _amount(key, value)}))
    key = choices.one_of("setting", key, ("format", *(entry.name for entry in fields(Settings))))
    if key in ("limits", "rules"):
        raise Trouble(f"{key} is a section. Write [{key}] on a line of its own.")
    if key == "format":
        _check_format(value)
        return settings
    return settings.overridden(**{key: value})


def _check_format(value: object) -> None:
    number = _number(value)
    if number > FORMAT:
        raise Trouble(f"This Barkeep reads format {FORMAT}, not {quoted(value)}. Upgrade it.")
    if FORMAT not in (number, value):
        raise Trouble(f"There is no format {quoted(value)}. Write format = {FORMAT}.")


def _check(key: str, value: object) -> Any:
    if key in ("strict", "cancel_echo", "web", "web_lan"):
        return choices.one_of(f"value for {key}", str(value), ("true", "false")) == "true"
    if key == "web_port":
        return choices.parse_port(value)
    if key == "web_address":
        return choices.parse_address(value)
    if key == "second_opinion" and isinstance(value, bool):
        return "on" if value else "off"
    if not isinstance(value, str | Path) or "\0" in str(value):
        raise Trouble(f"{key} takes text in quotes, not {quoted(value)}.")
    valid = {
        "language": CATALOGUE.languages,
        "cards": choices.CARD_MODES,
        "pours": choices.POURS,
        "recogniser": choices.RECOGNISERS,
        "second_opinion": choices.SECOND_OPINIONS,
        "voice": choices.VOICES,
    }
    if key in valid:
        return choices.one_of(key.replace("_", " "), str(value), valid[key])
    return Path(os.path.expanduser(value)) if key == "model" else value  # noqa: PTH111


def _amount(key: str, value: object) -> float:
    least = 1 if key.endswith("_a_drink") else 0
    if least <= (amount := _number(value)) <= 1000:
        return amount
    raise Trouble(f"{key} takes a number from {least} to 1000, not {quoted(value)}.")


def _number(value: object) -> float:
    """In quotes or not. What is no number is NaN, which is in no range."""
    try:
        return float(str(value))
    except ValueError:
        return math.nan


def _line_of(text: str, section: str, key: str) -> int:
    game, _, key = key.rpartition(".")
    start = max(text.find(f"[{section}.{game}]"), text.find(f"[{section}]"), 0) if section else 0
    naming = re.compile(rf"""(?m)^[^#\n]*?(?<![\w-]){re.escape(key)}["']?\s*[=\].]""")
    found = naming.search(text, start)
    return text.count("\n", 0, found.end() if found else 0) + 1
