"""Prompts: the dares, questions and categories that the host reads out, from any pack.

The engine never looks into a prompt's text, but to count the players that it names.
"""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

from engine.players import Players

PLACEHOLDER = re.compile(r"\{player([23]?)\}")
MOST_SIPS = 5
USUAL_DARE_SECONDS = 30


class PromptKind(StrEnum):
    LIKELY = "likely"
    NEVER = "never"
    TRUTH = "truth"
    DARE = "dare"
    DUEL = "duel"
    CATEGORY = "category"
    RHYME = "rhyme"
    RULE = "rule"
    DRINK = "drink"
    PROMPT = "prompt"


class Spice(StrEnum):
    MILD = "mild"
    CHEEKY = "cheeky"


# For one player, and so in that player's language.
PERSONAL_KINDS = (PromptKind.TRUTH, PromptKind.DARE, PromptKind.DRINK)
BARE_KINDS = (PromptKind.CATEGORY, PromptKind.RHYME)  # a few words, which one player starts on
_FEWEST_PLAYERS = {**dict.fromkeys((*PERSONAL_KINDS, *BARE_KINDS), 1), PromptKind.DUEL: 2}


@dataclass(frozen=True)
class Prompt:
    text: str
    kind: PromptKind
    spice: Spice = Spice.MILD
    language: str | None = None  # None: any
    sips: int = 1
    seconds: int | None = None  # for a dare. None: as long as usual
    pack: str | None = None  # its file's name. None: Barkeep's own

    @cached_property
    def id(self) -> str:
        """The same in any night and any pack, for as long as it reads the same."""
        spelt = f"{self.kind} {self.text}".encode(errors="replace")
        return hashlib.blake2s(spelt, digest_size=8).hexdigest()

    @property
    def dare_seconds(self) -> int:
        return self.seconds or USUAL_DARE_SECONDS

    @property
    def is_cheeky(self) -> bool:
        return self.spice is Spice.CHEEKY

    @cached_property
    def players_needed(self) -> int:
        named = (int(number or 1) for number in PLACEHOLDER.findall(self.text))
        return max((*named, _FEWEST_PLAYERS.get(self.kind, 0)))


@dataclass(frozen=True)
class Cue:
    """A prompt as it is read out: with a player for each placeholder, in their order."""

    prompt: Prompt
    players: Players = ()
    named: bool = True  # the host says whom it is for, even if its text does not


@dataclass(frozen=True)
class PromptWanted:
    """What a game asks the night for."""

    kinds: Mapping[PromptKind, int]  # each with how often it should come
    players: Players  # the first is the one to be picked
    for_anyone: bool = False  # so it is in the table's language, whatever its kind
    after: Prompt | None = None  # neither it nor its kind comes next, if that can be helped


@dataclass(frozen=True)
class Prompts:
    """Every pack's, and the ids of those that have been used, tonight or on any other night."""

    all: tuple[Prompt, ...] = field(default=(), repr=False)
    used: frozenset[str] = field(default=frozenset(), repr=False)
    asked_for: frozenset[tuple[PromptKind, ...]] = frozenset()  # since the latest game began
