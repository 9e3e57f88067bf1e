"""Rules that players make up or a prompt sets, such as "no swearing"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from engine.news import News
from engine.players import Player, Roster, name_key
from engine.prompts import Cue
from engine.topics import Say

LONGEST_WORDS = 120  # characters, in a rule or in a table's own words for a card
MOST_MADE_RULES = 20
_ALIKE = 0.7  # as "swear" is to "swearing"


@dataclass(frozen=True)
class MadeRule:
    words: str | None = None  # None: they were never taken down
    maker: Player | None = None
    cue: Cue | None = None  # if it came from a prompt,
    lifted_at: int | None = None  # and the number of the prompt for which it no longer holds

    @property
    def called(self) -> News:
        if self.cue:
            return Say.RULE_IN_A_CUE(self.cue)
        if self.words is None and self.maker:
            return Say.SOMEBODYS_RULE(self.maker)
        return Say.RULE_IN_WORDS(self.words or "")


def recited(rules: Sequence[MadeRule]) -> News:
    return Say.MADE_RULES(tuple(rule.called for rule in rules)) if rules else Say.NO_MADE_RULES()


def rules_called(said: str, rules: Sequence[MadeRule], roster: Roster) -> list[MadeRule]:
    """Those that best fit some words from them, or their maker's name. A poor fit is none."""
    sought = _words(said)

    def fit(rule: MadeRule) -> tuple[int, int]:
        """In letters, so that a "the" in common counts for little. The very words break a tie."""
        alike = sum(map(len, sought)) - sum(map(len, words_not_in(rule, said, roster)))
        return alike, sum(len(word) for word in sought if word in _words(rule.words or ""))

    if exactly := [rule for rule in rules if name_key(rule.words or "") == name_key(said)]:
        return exactly[-1:]
    best = max(map(fit, rules), default=(0, 0))
    is_enough = 2 * best[0] > sum(map(len, sought))
    return [rule for rule in dict.fromkeys(rules) if fit(rule) == best and is_enough]


def words_not_in(rule: MadeRule, said: str, roster: Roster) -> list[str]:
    """Those that are like none of the rule's, nor its maker's name."""
    known = _words(f"{rule.words or ''} {roster.name(rule.maker) if rule.maker else ''}")
    return [word for word in _words(said) if not any(_is_alike(word, it) for it in known)]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", name_key(text))


def _is_alike(one: str, other: str) -> bool:
    return one[0] == other[0] and SequenceMatcher(None, one, other).ratio() >= _ALIKE
