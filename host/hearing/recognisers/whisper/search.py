"""Find the grammar's likeliest phrases in a clip, without scoring them all.

The search grows text a token at a time, best first, and drops whatever no phrase begins with.
Spellings that sound the same ("Two", "2", "to") pool their chances and are followed once.
"""

import heapq
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from grammars.language import Language
from grammars.reading.sounds import sounds
from grammars.text import words
from host.hearing.recognisers.whisper.decoder import Decoder, Tokens
from host.hearing.tuning import SEARCH

_CLOSERS = (".", "!", "?", "...", "<|endoftext|>")


@dataclass(frozen=True)
class Goal:
    """What a search is looking for, and how hard."""

    language: Language
    may_begin: Callable[[str], bool]
    is_whole: Callable[[str], bool]
    runs_on: Callable[[str], bool]  # may more follow a full stop after this?
    least_chance: float


@dataclass(order=True)
class Branch:
    cost: float  # the chance, negated for the heap
    text: str = field(compare=False)
    tokens: Tokens = field(compare=False)

    @property
    def chance(self) -> float:
        return -self.cost


class Search:
    def __init__(self, tokenizer: Any) -> None:
        self._tokenizer = tokenizer
        self.closers = [tokenizer.token_to_id(closer) for closer in _CLOSERS]

    def run(self, decoder: Decoder, goal: Goal) -> dict[str, Branch]:
        """Each phrase found, by its sound, with the chance that it was said and then no more."""
        found: dict[str, Branch] = {}
        frontier, least = [Branch(-1.0, "", ())], goal.least_chance
        last_call = decoder.calls + SEARCH.most_decodes
        while frontier and frontier[0].chance > least:
            branch = heapq.heappop(frontier)
            if decoder.calls >= last_call and not decoder.has_seen(branch.tokens):
                continue
            chances = branch.chance * decoder.after(branch.tokens)
            if branch.text[-1:].isalnum() and goal.is_whole(branch.text):
                sound = sounds(goal.language).of(words(branch.text))
                phrase = found.setdefault(sound, Branch(0.0, branch.text.strip(), branch.tokens))
                # In so short a window, Whisper often says it again instead of stopping.
                phrase.cost -= float(chances[[*self.closers, branch.tokens[0]]].sum())
                least = max(least, SEARCH.least_share * phrase.chance)
            for child in self._children(branch, chances, goal, least):
                heapq.heappush(frontier, child)
        return found

    def _children(
        self, branch: Branch, chances: np.ndarray, goal: Goal, least: float
    ) -> Iterator[Branch]:
        pooled: dict[tuple[str, bool], Branch] = {}
        likely = np.flatnonzero(chances[: self.closers[-1]] > least * SEARCH.least_share)
        for token in sorted(likely, key=lambda token: -chances[token])[: SEARCH.width_tokens]:
            tokens = (*branch.tokens, int(token))
            text = self._tokenizer.decode(tokens)
            in_word = text[-1:].isalnum()
            if starts_again(branch.text, text) or not (
                in_word or _may_pause(branch.text, text, goal)
            ):
                continue
            key = sounds(goal.language).of(words(text)), in_word
            if key in pooled:
                pooled[key].cost -= float(chances[token])
            elif goal.may_begin(text):
                pooled[key] = Branch(-float(chances[token]), text, tokens)
        yield from pooled.values()


def starts_again(before: str, text: str) -> bool:
    """In so short a window, Whisper follows a full stop with the same words over again."""
    return before.endswith(_CLOSERS) and before.lower().lstrip().startswith(
        text[len(before) :].lower().strip()
    )


def _may_pause(before: str, text: str, goal: Goal) -> bool:
    stop = text.endswith(_CLOSERS)
    return before[-1:].isalnum() and (goal.runs_on(before) if stop else text[-1:] in ",-'")
