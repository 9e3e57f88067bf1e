"""Load a language's folder: language.yaml, night.yaml, a file for each game, names and dares."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import product
from pathlib import Path
from typing import Any

import yaml
from hassil import parse_sentence, sample_expression

from engine.commands import Move

_HERE = Path(__file__).parent
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_SLOT = re.compile(r"\{(\w+)\}")
WORD = re.compile(r"[^\W_]+(?:['’][^\W_]+)*")  # noqa: RUF001 (phones type curly apostrophes)


@dataclass(frozen=True)
class Wordings:
    lines: tuple[str, ...]
    brief: tuple[str, ...] = ()  # for a table that knows the game
    must: bool = False  # never cut short
    beat: bool = False  # on time, or not at all
    cancels: bool = False  # what was still to be said is no longer true
    sound: str | None = None


def words(text: str) -> list[str]:
    text = unicodedata.normalize("NFC", text).lower()
    return [word.replace("’", "'") for word in WORD.findall(text)]  # noqa: RUF001


def unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if letter.isalnum())


@cache
def expand(template: str) -> tuple[str, ...]:
    """Every phrase of a hassil template, with its {slots} left in."""
    expression = parse_sentence(f"({template})").expression
    phrases = sample_expression(expression, expand_lists=False)
    return tuple(dict.fromkeys(" ".join(phrase.split()) for phrase in phrases))


class Language:
    def __init__(self, folder: Path) -> None:
        self.code = folder.name
        self.folder = folder
        self._files: dict[str, Any] = {}
        self._phrases: dict[tuple[str, str | None], list[tuple[str, Move]]] = {}
        self.facts: dict[str, Any] = self._file("language")
        self._same_sound = {a: unicodedata.normalize("NFC", b) for a, b in self.table("same_sound")}
        self.spellings = {
            self.by_ear(spelling): self.by_ear(word)
            for word, spellings in self.table("spellings")
            for spelling in spellings
        }

    def table(self, key: str) -> list[tuple[str, Any]]:
        return list(self.facts.get(key, {}).items())

    def stock(self, key: str) -> tuple[str, ...]:
        """Phrases that belong to no intent, such as the fillers."""
        return expand(self.facts[key]) if key in self.facts else ()

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(self._text("names.txt").split())

    @cached_property
    def dares(self) -> tuple[str, ...]:
        return tuple(self._text("dares.txt").splitlines())

    @cached_property
    def decoys(self) -> tuple[str, ...]:
        return tuple(self.facts["decoys"].split())

    def by_ear(self, word: str) -> str:
        word = unaccented(word)
        for spelling, sound in self._same_sound.items():
            word = word.replace(spelling, sound)
        return word

    def sound(self, said: list[str]) -> str:
        """One key for all the ways in which these words might be spelt and spaced."""
        return "".join(self.spellings.get(word, word) for word in map(self.by_ear, said))

    def beginnings(self, text: str) -> list[str]:
        """The sounds that this text may be the start of. Its last word may be unfinished."""
        *whole, last = words(text) or [""]
        head, tail = self.sound(whole), self.by_ear(last)
        spelt = (word for way, word in self.spellings.items() if way.startswith(tail))
        return [head + ending for ending in (tail, *spelt)]

    def templates(self, intent: str, game: str | None) -> list[str]:
        section = self._lookup("hears", intent, game) or []
        return [phrase for template in section for phrase in expand(template)]

    def intents(self, game: str | None) -> list[str]:
        return list(self._file(game or "night").get("hears", {}))

    def phrases(self, intent: str, game: str | None) -> list[tuple[str, Move]]:
        """An intent's phrases, but for those that hold somebody's name."""
        if (intent, game) not in self._phrases:
            self._phrases[intent, game] = [
                (phrase, Move(intent, value))
                for template in self.templates(intent, game)
                if "{player}" not in template and "{name}" not in template
                for phrase, value in self._fill(template)
            ]
        return self._phrases[intent, game]

    def word(self, kind: str, value: str) -> str:
        """What the host calls a rank, a suit or a game."""
        if kind in self.facts["forms"]:
            return str(self.facts["forms"][kind][value])
        return expand(self.facts["lists"][kind][value])[0]

    def seat_phrases(self, seat: int) -> list[str]:
        """ "Player two": a way to pick someone whose name cannot be heard."""
        return [phrase.format(seat=self.number(seat + 1)) for phrase in self.stock("seat")]

    def number(self, number: int) -> str:
        spelt = self.facts["numbers"].split()
        return str(spelt[number - 1] if 0 < number <= len(spelt) else number)

    def wordings(self, topic: str, game: str | None) -> Wordings:
        entry = self._lookup("says", topic, game)
        if entry is None:
            raise KeyError(f"{self.code} has no line for {topic!r}")
        if isinstance(entry, list):
            return Wordings(tuple(entry))
        lines, brief = tuple(entry["lines"]), tuple(entry.get("brief", ()))
        return Wordings(**{**entry, "lines": lines, "brief": brief})

    def rules(self, game: str) -> str:
        return str(self._file(game)["rules"])

    def house_rule(self, game: str, name: str) -> str:
        return str(self._file(game)["house_rules"][name])

    def commands(self, game: str, most: int = 13) -> list[str]:
        """The plainest phrase for each of a game's moves, but for `most` of any one kind."""
        commands: list[str] = []
        for intent in self.intents(game):
            plainest = {move: phrase for phrase, move in reversed(self.phrases(intent, game))}
            moves = dict.fromkeys(move for _, move in self.phrases(intent, game))
            commands += [plainest[move] for move in moves][:: -(-len(moves) // most)]
        return commands

    def _fill(self, template: str) -> list[tuple[str, str | None]]:
        """Fill a template's slots every way. Their values are joined: "Q" and "H" give "QH"."""
        choices = [
            [
                (phrase, "" if slot.startswith("any_") else value)
                for value, spoken in self.facts["lists"][slot.removeprefix("any_")].items()
                for phrase in expand(spoken)
            ]
            for slot in _SLOT.findall(template)
        ]
        blank = _SLOT.sub("{}", template)
        return [
            (blank.format(*(said for said, _ in fill)), "".join(v for _, v in fill) or None)
            for fill in product(*choices)
        ]

    def _lookup(self, section: str, key: str, game: str | None) -> Any:
        own = self._file(game).get(section, {}).get(key) if game else None
        return own or self._file("night").get(section, {}).get(key)

    def _file(self, name: str) -> Any:
        if name not in self._files:
            self._files[name] = yaml.load(self._text(f"{name}.yaml"), _LOADER) or {}
        return self._files[name]

    def _text(self, name: str) -> str:
        path = self.folder / name
        return path.read_text(encoding="utf-8") if path.exists() else ""


def language_codes() -> list[str]:
    return sorted(path.parent.name for path in _HERE.glob("*/language.yaml"))


@cache
def load_language(code: str) -> Language:
    return Language(_HERE / code)
