"""A recogniser made of a speech model's passes, and perhaps of a second model's opinion.

The search looks only for the grammar's phrases. It is quick, and good at a call in noise.
Dictation writes down any words. Each is run only if the other leaves something to find.
"""

from concurrent.futures import Executor
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

from grammars.reading.grammar import Grammar
from grammars.reading.guide import Guide
from grammars.text import words
from host.hearing.recognisers.calibration import pooled_odds, unexplained_seconds
from host.hearing.recognisers.recogniser import (
    Hurried,
    Hypothesis,
    as_rivals,
    distinct_words,
    left_by,
    ranked,
    scaled,
    spoken_seconds,
    unhurried,
)
from host.hearing.tuning import CUTTING, PASSES
from host.sound.samples import Samples


class SpeechModel(Protocol):
    def search(self, samples: Samples, grammar: Grammar) -> list[Hypothesis]:
        """Which of the grammar's phrases may have been said, the likeliest first."""

    def search_for_requests(self, samples: Samples, grammar: Grammar) -> list[Hypothesis]:
        """The same, with the requests in mind instead of the answers to the host's question."""

    def dictate(self, samples: Samples, grammar: Grammar) -> list[Hypothesis]:
        """What may have been said, in any words at all, the likeliest first."""

    def knows(self, phrase: str, language: str) -> bool: ...


@dataclass(frozen=True)
class Passes:
    model: SpeechModel
    second: SpeechModel | None = None  # asked about a call of which the first is unsure
    spare_core: Executor | None = None  # on which that is done, while the first model goes on

    def knows(self, phrase: str, language: str) -> bool:
        return self.model.knows(phrase, language)

    def recognise(
        self,
        samples: Samples,
        grammar: Grammar,
        hurried: Hurried = unhurried,
        *,
        freely: bool = True,
    ) -> list[Hypothesis]:
        clip = _Clip(self, samples, grammar, hurried, freely)
        if not freely:
            return clip.calls()
        if spoken_seconds(samples) < CUTTING.brief_seconds:
            phrases = clip.phrases()
            if _is_all_that_was_said(phrases, samples, grammar):
                return phrases
            return _merged(phrases, clip.versions, grammar)
        if clip.versions and (hurried() or _is_talk(clip.versions[0].text, grammar)):
            return clip.versions
        return _merged(clip.phrases(), clip.versions, grammar)


@dataclass(frozen=True)
class _Clip:
    """One sound on its way through the passes. None of them is run twice."""

    passes: Passes
    samples: Samples
    grammar: Grammar
    hurried: Hurried
    freely: bool

    @cached_property
    def versions(self) -> list[Hypothesis]:
        return self.passes.model.dictate(self.samples, self.grammar)

    @cached_property
    def requests(self) -> list[Hypothesis]:
        found = self.passes.model.search_for_requests(self.samples, self.grammar)
        return [it for it in found if not Guide(self.grammar).is_an_answer(it.text)]

    def calls(self) -> list[Hypothesis]:
        samples, grammar, second = self.samples, self.grammar, self.passes.second
        phrases = self.passes.model.search(samples, grammar)
        if not second or not needs_a_second_opinion(phrases, samples, grammar) or self.hurried():
            return phrases
        opinions = on_answers(phrases, self._opinion_of(second), grammar)
        others = {it.text: it.odds for it in phrases if not Guide(grammar).is_an_answer(it.text)}
        code = grammar.language.code
        return as_rivals(others | {it: pooled_odds(*both, code) for it, both in opinions.items()})

    def phrases(self) -> list[Hypothesis]:
        """The calls, and the requests too unless a call is sure."""
        calls, guide = self.calls(), Guide(self.grammar)
        if (calls and calls[0].chance >= PASSES.sure_chance) or self.hurried() or not self.requests:
            return calls
        best = {guide.sense(it.text): it for it in reversed(ranked([*calls, *self.requests]))}
        return as_rivals({it.text: it.odds for it in best.values()})

    def _opinion_of(self, second: SpeechModel) -> list[Hypothesis]:
        """With a core to spare, the passes that may be needed next are run meanwhile."""
        if not self.passes.spare_core:
            return second.search(self.samples, self.grammar)
        opinion = self.passes.spare_core.submit(second.search, self.samples, self.grammar)
        for later_pass in ("requests", "versions"):
            if self.freely and not opinion.done() and not self.hurried():
                getattr(self, later_pass)  # which keeps its result
        return opinion.result()


def needs_a_second_opinion(phrases: list[Hypothesis], samples: Samples, grammar: Grammar) -> bool:
    """Is it a call that may be an answer? The second model is asked about nothing else."""
    if not phrases or phrases[0].chance >= PASSES.sure_chance:
        return False
    answers = (it for it in phrases if Guide(grammar).is_an_answer(it.text))
    is_possible = any(it.chance >= PASSES.hopeless_chance for it in answers)
    return is_possible and spoken_seconds(samples) < CUTTING.brief_seconds


def on_answers(
    first: list[Hypothesis], second: list[Hypothesis], grammar: Grammar
) -> dict[str, tuple[float, float]]:
    """Each answer that either model found, in whatever words, and the chance that each gives it."""
    guide = Guide(grammar)
    senses = {it.text: guide.sense(it.text) for it in (*first, *second)}
    texts: dict[object, str] = {}
    for text in filter(guide.is_an_answer, senses):
        texts.setdefault(senses[text], text)

    def chance(sense: object, found: list[Hypothesis]) -> float:
        return sum(it.chance for it in found if senses[it.text] == sense)

    return {text: (chance(sense, first), chance(sense, second)) for sense, text in texts.items()}


def _is_talk(text: str, grammar: Grammar) -> bool:
    """Is it too long for a phrase, and neither an introduction nor said to the host?"""
    is_for_the_host = grammar.names.bare or Guide(grammar).is_open(text)
    return len(words(text)) >= PASSES.talk_words and not is_for_the_host


def _is_all_that_was_said(phrases: list[Hypothesis], samples: Samples, grammar: Grammar) -> bool:
    if not phrases or phrases[0].chance < PASSES.sure_chance:
        return False
    text = phrases[0].text
    return not unexplained_seconds(text, spoken_seconds(samples)) and not Guide(grammar).is_heckled(
        text
    )


def _merged(
    phrases: list[Hypothesis], versions: list[Hypothesis], grammar: Grammar
) -> list[Hypothesis]:
    """The search's phrases and dictation's versions as rivals.

    The search knows a short phrase better, and has weighed the words that sound like it. But it
    finds "seven" in "not seven", so a version that says more has the first claim.
    So has any version where the search has found two answers, as it may in any two words.
    """
    guide, phrase = Guide(grammar), phrases[0].text if phrases else ""
    versions = [it for it in versions if not _is_searched_better(it.text, guide)]
    is_heckled = guide.is_heckled(phrase)
    longer = [it for it in versions if is_heckled or _says_more(it.text, phrase)]
    others = [it for it in versions if it not in longer]
    found = [*longer, *scaled(phrases, left_by(longer))]
    return ranked([*found, *scaled(others, left_by(found))])


def _is_searched_better(text: str, guide: Guide) -> bool:
    length = distinct_words(text)
    is_a_call = length <= PASSES.call_words and guide.is_an_answer(text)
    return is_a_call or (length == 1 and guide.is_whole(text) and not guide.is_a_name(text))


def _says_more(version: str, phrase: str) -> bool:
    """Does it hold the phrase and more, or is it too long to be the same sounds spelt otherwise?"""
    said, listed = {*words(version)}, {*words(phrase)}
    return said > listed or len(said) > len(listed) + 1
