"""What a listener is tried on, and how it is marked."""

import zlib
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from statistics import fmean

import numpy as np

from benchmarks.conditions import BABBLE, CONDITIONS, QUIET, TALKER, Condition, stage
from benchmarks.corpus import Corpus
from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from grammars.meaning import Meaning
from grammars.reading.first_question import first_grammar
from grammars.reading.grammar import Grammar
from grammars.reading.reading import meanings_in
from host.files.manifest import Clip
from host.hearing.tuning import LISTENING
from host.sound.samples import HEARING_RATE, Samples, silence

RANKS, HIGHER_OR_LOWER = "stacks", "higher-or-lower"  # games, for the first thing that they ask
_FEWEST_WORDS = 6  # a row with fewer takes more clips of each
_TALK_START_SECONDS = 5


@dataclass(frozen=True)
class Trial:
    game: str
    clip: Clip
    condition: Condition | None  # None for talk, which is heard as it was recorded
    meant: Meaning | None = None
    after_the_question: bool = False  # for talk: only its start is heard, while an answer is due

    @property
    def grammar(self) -> Grammar:
        return grammar_of(self.game, self.clip.lang)

    def sound(self, corpus: Corpus) -> Samples | None:
        if self.condition:
            return stage(corpus, self.clip, self.condition)
        kept = _TALK_START_SECONDS * HEARING_RATE if self.after_the_question else None
        return np.concatenate([silence(self.lead_seconds), corpus.sound(self.clip)[:kept]])

    @property
    def lead_seconds(self) -> float:
        """Of silence, between the host's question and talk."""
        return 0 if self.condition else 1 if self.after_the_question else LISTENING.window_seconds


@dataclass(frozen=True)
class Outcome:
    trial: Trial
    seconds: float
    accepted: list[str]  # each as `Meaning.spelt` gives it
    questions: int

    @property
    def is_right(self) -> bool:
        return self.accepted == self._meant

    @property
    def is_wrong(self) -> bool:
        return any(move not in self._meant for move in self.accepted)

    @property
    def is_unanswered(self) -> bool:
        return not self.accepted and not self.questions

    @property
    def _meant(self) -> list[str]:
        return [move.spelt] if (move := self.trial.meant) else []


@cache
def grammar_of(game: str, language: str) -> Grammar:
    return first_grammar(game, load_language(language))


def trials(corpus: Corpus, per_word: int) -> Iterator[Trial]:
    for language in CATALOGUE.languages:
        clips = corpus.speech(f"commands_{language}")
        for game, conditions in (RANKS, CONDITIONS), (HIGHER_OR_LOWER, (QUIET, BABBLE[6], TALKER)):
            answers = {clip: _answer(clip, game) for clip in clips}
            calls = _some_of_each_word(filter(answers.get, clips), per_word)
            yield from (Trial(game, c, how, answers[c]) for how in conditions for c in calls)
        lone = (clip for clip in clips if not grammar_of(RANKS, language).read(clip.text))
        yield from (Trial(RANKS, clip, QUIET) for clip in _some_of_each_word(lone, per_word))
        talk = corpus.speech(f"chatter_{language}")
        for game in (RANKS, HIGHER_OR_LOWER):
            yield from (Trial(game, clip, None) for clip in talk)
        yield from (Trial(HIGHER_OR_LOWER, clip, None, after_the_question=True) for clip in talk)


def share_by_word(outcomes: Iterable[Outcome], counts: Callable[[Outcome], bool]) -> float:
    """Each word weighs the same, however many recordings there are of it."""
    by_word = defaultdict(list)
    for outcome in outcomes:
        by_word[outcome.trial.clip.text].append(counts(outcome))
    return fmean(map(fmean, by_word.values()))


def _answer(clip: Clip, game: str) -> Meaning | None:
    """What the clip says, if that is one answer to the game's first question."""
    grammar = grammar_of(game, clip.lang)
    moves = meanings_in(grammar.read(clip.text))
    is_answer = len(moves) == 1 and moves[0].intent in grammar.expected.turn.intents
    return moves[0] if is_answer else None


def _some_of_each_word(clips: Iterable[Clip], per_word: int) -> list[Clip]:
    """Drawn by a hash of the path, so that the same ones come every time and nobody picks them."""
    by_word = defaultdict(list)
    for clip in sorted(clips, key=lambda clip: zlib.crc32(clip.path.encode())):
        by_word[clip.text].append(clip)
    most = per_word * max(_FEWEST_WORDS // max(len(by_word), 1), 1)
    return [clip for takes in by_word.values() for clip in takes[:most]]
