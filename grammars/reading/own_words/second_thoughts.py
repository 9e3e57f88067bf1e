"""What is left of a sentence once its speaker has changed their mind, or said "not that"."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from grammars.language import Language
from grammars.reading.own_words.tokens import UNKNOWN, Token, clauses
from grammars.text import unaccented, words

Tokens = Sequence[Token]
_LONGEST_CALL = 3
_SHORT = 2
_NEGATION_REACH = 4


@dataclass(frozen=True)
class Turnabout:
    before: Tokens
    after: Tokens
    retracts: bool  # "never mind" does, even with nothing after it; "actually" does not
    is_unclear: bool  # its one word may as well deny what follows: "mayor, no menor"

    @property
    def mended(self) -> Tokens:
        """If only a value follows, what came before with that in it: "skip Ana, no, Ben"."""
        mark = self.after[0].mark if len(self.after) == 1 else None
        places = [n for n, token in enumerate(self.before) if token.mark == mark]
        if mark in (None, UNKNOWN) or not places:
            return []
        return [*self.before[: places[-1]], *self.after, *self.before[places[-1] + 1 :]]


class SecondThoughts:
    def __init__(self, language: Language) -> None:
        facts = language.facts
        self._retractions = _keys(facts.retractions)
        self._changes = _keys(facts.changes_of_mind)
        self._turns = self._retractions | self._changes
        self._denials = _keys(facts.denials)
        self._negations = _keys(facts.negations)
        self._late_denials = _keys(facts.late_denials)

    def turnabouts(self, tokens: Tokens) -> list[Turnabout]:
        """Each way to cut the sentence at a run of words such as "no, wait", the last first."""
        found, start = [], 0
        while start < len(tokens):
            end, retracts = start, False
            while length := _length(tokens[end:], self._turns):
                retracts |= _key(tokens[end : end + length]) in self._retractions
                end += length
            # "No way it's lower" and "wait till you see this" run on, and turn nothing round.
            stops = end == len(tokens) or tokens[end - 1].ends_clause
            denial = tokens[start : start + _length(tokens[start:], self._denials)]
            denies = len(denial) > 1 and _unbroken(denial) and self._denies(tokens, start + 1)
            denies &= (
                not (start and tokens[start - 1].ends_clause) and end - start > 1
            )  # "no digo que"
            if (
                end > start
                and not denies
                and (stops or end - start > 1 or len(tokens) - end <= _SHORT)
            ):
                unclear = not stops and _key(tokens[start:end]) in self._denials
                retracts &= stops or end - start > 1
                found.append(Turnabout(tokens[:start], tokens[end:], retracts, unclear))
            start = end + 1
        return found[::-1]

    def denied(self, tokens: Tokens) -> Iterator[tuple[Tokens, Tokens]]:
        """Each few words that a "not" may be about, and the sentence without either."""
        for at in range(len(tokens)):
            if (length := _length(tokens[at:], self._denials)) and self._denies(tokens, at + 1):
                start = at + length
                for end in range(min(start + _LONGEST_CALL, len(tokens)), start, -1):
                    if _unbroken(tokens[start:end]):
                        yield tokens[start:end], [*tokens[:at], *tokens[end:]]
            ends_clause = tokens[at].ends_clause or at == len(tokens) - 1
            if (
                ends_clause
                and tokens[at].plain in self._late_denials
                and _unbroken(tokens[: at + 1])
            ):
                yield tokens[:at], tokens[at + 1 :]

    def negated(self, tokens: Tokens) -> Iterator[Token]:
        """Those that follow a negation closely, in the same clause."""
        for clause in clauses(tokens):
            for at, token in enumerate(clause):
                if token.plain in self._negations and self._denies(clause, at + 1):
                    yield from clause[at + 1 : at + 1 + _NEGATION_REACH]

    def _denies(self, tokens: Tokens, end: int) -> bool:
        """Not the "no" of "no, seven", nor the "not" of "why not seven"."""
        if any(_key(tokens[max(end - n, 0) : end]) in self._changes for n in (2, 3) if n <= end):
            return False
        return not (tokens[end - 1].ends_clause and tokens[end - 1].plain in self._turns)


def _unbroken(tokens: Tokens) -> bool:
    return not any(token.ends_clause for token in tokens[:-1])


def _key(tokens: Tokens) -> str:
    return " ".join(token.plain for token in tokens)


def _keys(phrases: Iterable[str]) -> frozenset[str]:
    return frozenset(" ".join(map(unaccented, words(phrase))) for phrase in phrases)


def _length(tokens: Tokens, phrases: frozenset[str]) -> int:
    """Of the longest of these phrases that the tokens begin with."""
    return next((n for n in range(min(len(tokens), 5), 0, -1) if _key(tokens[:n]) in phrases), 0)


second_thoughts = cache(SecondThoughts)
