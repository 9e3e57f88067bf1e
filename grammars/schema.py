"""A language's YAML files as typed records. docs/extending.md explains each key."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Literal, NewType, TypeVar

import yaml
from cattrs import BaseValidationError, Converter, transform_error
from cattrs.gen import make_dict_structure_fn

from grammars.text import expand, unaccented, words

Phrases = NewType("Phrases", tuple[str, ...])  # written as one template, and held expanded
Record = TypeVar("Record")
Lists = Mapping[str, Mapping[str, str]]  # for each slot, how each of its values is said
Counts = Mapping[str, Mapping[str, str]]  # for each unit, its forms for some numbers and "other"
_NONE = Phrases(())
_LONGEST_OPENING = 40  # characters


class LanguageFault(Exception):
    """A mistake in a language's files. The message names the file and the key."""


@dataclass(frozen=True)
class Wordings:
    lines: tuple[str, ...]
    brief: tuple[str, ...] = ()  # for a table that knows the game, in the flow of play
    stands_alone: bool = False  # the brief forms need no move before them
    must: bool = False  # never cut short
    beat: bool = False  # on time, or not at all
    cancels: bool = False  # what was still to be said is no longer true
    pause: float = 0  # seconds after it, for the table to do as it says
    sound: Literal["card", "hit", "miss", "time", "drumroll"] | None = None


@dataclass(frozen=True)
class PiperVoice:
    path: str = ""
    sha256: str | None = None


@dataclass(frozen=True)
class VoskModel:
    name: str = ""
    sha256: str | None = None


@dataclass(frozen=True)
class ScreenWords:
    say: str = "Say"
    heard: str = "Heard"
    a_card: str = "a card"
    your_name: str = "your name"
    cards: str = "Cards"
    private: str = "(kept off the screen)"
    private_question: str = "(a question, kept off the screen)"
    emergency: str = "Emergency"
    players: str = "players"
    house_rules: str = "House rules"
    default: str = "default"


@dataclass(frozen=True)
class Conjunction:
    word: str = ""
    other: str = ""  # "Ana e Inés"
    before: str = "(?!)"  # a pattern for the words that take the other form


@dataclass(frozen=True)
class KindWords:
    """For one kind of prompt."""

    names: Phrases = _NONE  # in a pack's `kind` column
    openings: Phrases = _NONE  # by which a text is known to be of this kind
    frame: str = "{text}"

    def opens(self, text: str) -> bool:
        return bool(self.openings) and _spaced(text[:_LONGEST_OPENING]).startswith(self._openings)

    def is_named_in(self, text: str) -> bool:
        return any(_spaced(name) in _spaced(text) for name in self.names)

    @cached_property
    def _openings(self) -> tuple[str, ...]:
        return tuple(map(_spaced, self.openings))


def _spaced(text: str) -> str:
    """Its plain words, each with a space on either side, so that only whole ones match."""
    return f" {' '.join(map(unaccented, words(text)))} "


@dataclass(frozen=True)
class PromptWords:
    player: Phrases = _NONE  # in a placeholder
    any_language: Phrases = _NONE
    columns: Mapping[str, Phrases] = field(default_factory=dict)
    spices: Mapping[str, Phrases] = field(default_factory=dict)
    kinds: Mapping[str, KindWords] = field(default_factory=dict)
    drinking: str = "(?!)"  # a pattern for a text that calls a drink itself


@dataclass(frozen=True)
class LanguageFile:
    name: str
    voices: tuple[str, ...]
    piper: PiperVoice = PiperVoice()
    vosk: VoskModel = VoskModel()

    hails: Phrases = _NONE
    fillers: Phrases = _NONE
    tails: Phrases = _NONE
    corrections: Phrases = _NONE
    corrections_before_a_comma: Phrases = _NONE  # with no comma they are fillers
    retorts: Phrases = _NONE
    denials: Phrases = _NONE  # beside a name that was read back wrongly: "not Ben, Ana"
    joiners: Phrases = _NONE
    me: Phrases = _NONE
    alone: Phrases = _NONE
    introduction: Phrases = _NONE
    hints: Phrases = _NONE
    seat: Phrases = _NONE
    spellings: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    same_sound: Mapping[str, str] = field(default_factory=dict)
    decoys: str = ""
    things: str = ""
    nicknames: tuple[str, ...] = ()
    lists: Lists = field(default_factory=dict)
    units: Mapping[str, str] = field(default_factory=dict)
    roughly: Mapping[str, str] = field(default_factory=dict)
    fractions: Mapping[str, str] = field(default_factory=dict)
    more_numbers: Mapping[str, str] = field(default_factory=dict)  # beside Unicode's spellings
    extra: Phrases = _NONE  # may stand before a unit: "two more minutes"
    decimal_point: Phrases = _NONE

    screen: ScreenWords = ScreenWords()
    all_of: Conjunction = Conjunction()
    any_of: Conjunction = Conjunction()
    full_card: str = "{rank} {suit}"
    forms: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    counts: Counts = field(default_factory=dict)
    numbered_name: str = "{}"  # round the ordinal, in "Henry the second"
    signs: Mapping[str, str] = field(default_factory=dict)  # in an address that is spelt out
    name_suffixes: Mapping[str, str] = field(default_factory=dict)
    prompts: PromptWords = field(default_factory=PromptWords)


@dataclass(frozen=True)
class RuleWording:
    """What a table may say about a rule, and the host's line for it."""

    hears: tuple[str, ...]
    says: str


@dataclass(frozen=True)
class HouseRuleEntry:
    about: str  # for `barkeep rules`
    asks: tuple[str, ...]  # questions that its present value answers
    values: Mapping[str, RuleWording]  # "other" stands for all that are numbers and not listed


@dataclass(frozen=True)
class SharedFile:
    """The sections that the night's file and a game's both have."""

    house_rules: Mapping[str, HouseRuleEntry] = field(default_factory=dict)  # that games share
    details: Mapping[str, Mapping[str, tuple[str, ...]]] = field(default_factory=dict)
    hears: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    says: Mapping[str, Wordings] = field(default_factory=dict)
    shows: Mapping[str, str] = field(default_factory=dict)  # the labels of a board


@dataclass(frozen=True)
class NightFile(SharedFile):
    actions: Mapping[str, Wordings] = field(default_factory=dict)  # what a yes would do


@dataclass(frozen=True)
class GameFile(SharedFile):
    overrides: Mapping[str, Wordings] = field(default_factory=dict)  # of the night's lines
    title: str = ""
    score: str = ""  # what its score counts, as a label
    names: Phrases = _NONE
    rules: str = ""
    questions: Mapping[str, RuleWording] = field(default_factory=dict)
    # Where the table may choose what each rank does: its phrases for giving a card a rule or
    # switching it off, and each rule's names. The question with a rule's key explains it.
    card_phrases: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    card_names: Mapping[str, Phrases] = field(default_factory=dict)
    lists: Lists = field(default_factory=dict)
    counts: Counts = field(default_factory=dict)


def load(path: Path, record: type[Record]) -> Record:
    """A file that is not there reads as an empty one, and `check` says what that lacks."""
    try:
        # The base loader leaves everything text, so a bare yes or no is not a boolean.
        document = yaml.load(path.read_bytes(), _LOADER) if path.exists() else None
        return _converter().structure(document or {}, record)
    except yaml.YAMLError as error:
        raise LanguageFault(f"{path}: {' '.join(str(error).split())}") from error
    except BaseValidationError as error:
        raise LanguageFault(f"{path}: {transform_error(error)[0].replace('$.', '')}") from error


_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@cache
def _converter() -> Converter:
    converter = Converter(forbid_extra_keys=True)
    converter.register_structure_hook(str, _text)
    converter.register_structure_hook(bool, lambda word, _: ("false", "true").index(word) == 1)
    converter.register_structure_hook(Phrases, lambda template, _: expand(_text(template)))
    converter.register_structure_hook_func(lambda kind: kind == tuple[str, ...], _texts)
    wordings = make_dict_structure_fn(Wordings, converter)
    converter.register_structure_hook(
        Wordings, lambda entry, _: wordings(entry if isinstance(entry, dict) else {"lines": entry})
    )
    return converter


def _text(value: object, _: object = None) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def _texts(value: object, _: object) -> tuple[str, ...]:
    return tuple(map(_text, value if isinstance(value, list) else [value]))
