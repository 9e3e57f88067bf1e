"""Read the rows, and refuse any that is malformed. training/rows/README.md has their format."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from audio_fixtures.scenes import SCENES
from engine.intents import Unlisted
from engine.moves import Value
from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from grammars.reading.model.labels import CARD_LABELS, DOES_NOT_SPEAK, NO_MOVES, SITS_LAST
from grammars.reading.templates import written

FOLDER = Path(__file__).parents[1] / "rows"
RECIPE = 2  # raise it when the tokens, the features or the network change
ANY, BANTER, CALL = "any", "-", "call"
MISHEARD = "misheard"  # the file of rows as the recogniser wrote them down
SEATED, NEWCOMERS = "ABCD", "NMO"
SPEAKER, REST = "me", "rest"
VALUES = ("rank", "ranks", "suit", "game", "language", "number", "duration", "age", "adult")
OWN_WORDS = ("rule", "gist", "title")  # filled from own-words.yaml
PLACEHOLDER = re.compile(r"\{(\w+)\}")
_PLACEHOLDERS = {*SEATED, *NEWCOMERS, CALL, *OWN_WORDS, *VALUES, *(f"{value}2" for value in VALUES)}


@dataclass(frozen=True)
class Part:
    label: str
    about: tuple[str, ...] | None = None  # None: everyone whom the sentence names, or the speaker

    @property
    def intent(self) -> str:
        """Its label, without any variant."""
        return self.label.partition(" ")[0]


@dataclass(frozen=True)
class Row:
    language: str
    scene: str
    sentence: str
    parts: tuple[Part, ...]
    source: str = ""  # its file's name


@cache
def all_labels() -> tuple[str, ...]:
    """Each intent, each of its variants, and those that are no move."""
    language = load_language(CATALOGUE.languages[0])
    found = [*NO_MOVES, *CARD_LABELS, DOES_NOT_SPEAK, SITS_LAST]
    for game in (None, *CATALOGUE.names):
        for intent in language.intents_of(game):
            found += [str(intent)] * (intent.takes is not Value.WORD)
            variants = (m.detail or m.value for _, m in written(language, intent, game))
            found += (f"{intent} {variant}" for variant in variants if variant)
    return tuple(label for label in dict.fromkeys(found) if label not in [*Unlisted])


@cache
def languages() -> tuple[str, ...]:
    """Those that have rows. Any other is understood by its templates alone."""
    return tuple(code for code in CATALOGUE.languages if (FOLDER / code).is_dir())


def read_rows() -> Iterator[Row]:
    """Raises ValueError, naming the file and the line."""
    for path in sorted(FOLDER.glob("*/*.tsv")):
        for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
            if line.strip() and not line.startswith("#"):
                try:
                    yield parse(line, path.parent.name, path.stem)
                except ValueError as error:
                    raise ValueError(f"{path}, line {number}: {error}") from error


def parse(line: str, language: str, source: str = "") -> Row:
    if line.count("\t") != 2:
        raise ValueError("a row is a scene, a sentence and a meaning, with tabs between")
    scene, sentence, meaning = (cell.strip() for cell in line.split("\t"))
    placeholders = set(PLACEHOLDER.findall(sentence))
    if scene not in (ANY, *SCENES, *CATALOGUE.names):
        raise ValueError(f"there is no scene {scene}")
    if unknown := placeholders - _PLACEHOLDERS:
        raise ValueError(f"there is no placeholder {{{min(unknown)}}}")
    if any(sentence.count(a) != sentence.count(b) for a, b in ("()", "[]", "{}")):
        raise ValueError("a bracket is not closed")
    parts = []
    for part in [] if meaning == BANTER else meaning.split(";"):
        label, _, whom = (each.strip() for each in part.partition(":"))
        if label not in (*all_labels(), CALL):
            raise ValueError(f"there is no label {label}")
        if absent := set(whom.split("+")) - {*placeholders, SPEAKER, REST, ""}:
            raise ValueError(f"{min(absent)} is not in the sentence")
        parts.append(Part(label, tuple(whom.split("+")) if whom else None))
    return Row(language, scene, sentence, tuple(parts), source)


def line_of(row: Row) -> str:
    parts = (f"{it.label}:{'+'.join(it.about)}" if it.about else it.label for it in row.parts)
    return "\t".join((row.scene, row.sentence, "; ".join(parts) or BANTER))


def fingerprint() -> str:
    """Of all that the weights were learnt from. Templates are left out: they match exactly."""
    rows = [(row.language, row.scene, row.sentence, row.parts) for row in read_rows()]
    variations = [path.read_text("utf-8-sig") for path in sorted(FOLDER.glob("*/*.yaml"))]
    return hashlib.sha256(ascii((RECIPE, rows, variations)).encode()).hexdigest()
