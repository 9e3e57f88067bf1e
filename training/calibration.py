"""Fit the chances that Whisper's evidence is worth, and write them where the product reads them.

python -m training.calibration FOLDER WORK [--trials N]

Run it after any change to an adapter, the prompt or the search. It needs no PyTorch.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from benchmarks.corpus import Corpus
from benchmarks.report import print_table, share
from host.files.models import BASE, TINY, whisper_model
from host.hearing.recognisers import calibration
from host.hearing.recognisers.calibration import (
    DICTATION_RULE,
    POOLING_RULE,
    WEIGHTS,
    Terms,
    weighed,
)
from host.hearing.recognisers.passes import needs_a_second_opinion, on_answers
from host.hearing.recognisers.recogniser import Hypothesis, chance_from
from host.hearing.recognisers.whisper import Whisper
from host.hearing.recognisers.whisper.recogniser import hypotheses_from
from host.trouble import Trouble
from training.calibration_samples import Cut, cuts, dictations, plan

# What is believed of a term before any trial, and how far off that may be. It keeps a fit on a few
# hundred trials from chasing them, and counts for little beside thousands.
_PRIOR = {
    "prompted": (0.5, 0.15),
    "plain": (0.4, 0.15),
    "rival": (-2, 1),
    "noise": (-2, 1),
    "favourite": (-0.3, 0.1),
    "letters": (0.3, 0.15),
    "later_letters": (0.15, 0.05),
    "several_words": (0, 0.5),
    "not_english": (0, 0.5),
    "unexplained_seconds": (-4, 1),
}
_ANYTHING = (0, 5)
# Nearly all the Spanish lone words that are no command are near misses, as a table's are not.
_NEAR_MISS_WORTH = 0.5
_NEWTON_STEPS = 25
_BANDS = (0, 0.1, 0.35, 0.55, 0.8, 0.95, 1)

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Sample:
    terms: Terms
    was_said: bool
    word: object = None  # that the trial holds
    worth: float = 1


def fit(samples: Sequence[Sample]) -> Terms:
    if len({it.was_said for it in samples}) < 2:
        raise Trouble("The fit needs recordings of calls, and of words that are no command.")
    takes = Counter(it.word for it in samples)
    # Halfway to weighing words equally: one with a single recording says little about the rest.
    worth = np.array([it.worth * takes[it.word] ** -0.5 for it in samples])
    names = list(samples[0].terms)
    table = np.array([[it.terms[name] for name in names] for it in samples], float)
    prior = np.array([_PRIOR.get(name, _ANYTHING) for name in names], float)
    said = np.array([it.was_said for it in samples], float)
    slopes = logistic(table, said, worth / worth.mean(), prior)
    return {name: round(float(slope), 3) for name, slope in zip(names, slopes, strict=True)}


def logistic(table: Floats, said: Floats, worth: Floats, prior: Floats) -> Floats:
    """The slope of each column, by Newton's method. `prior` has a mean and a spread for each."""
    means, spreads = prior.T
    slopes, ridge = np.zeros_like(means), np.diag(spreads**-2)
    for _ in range(_NEWTON_STEPS):
        chances = 0.5 + 0.5 * np.tanh(table @ slopes / 2)
        gradient = table.T @ (worth * (chances - said)) + ridge @ (slopes - means)
        curvature = (table.T * worth * chances * (1 - chances)) @ table + ridge
        slopes -= np.linalg.solve(curvature, gradient)
    return np.asarray(slopes)


def _sample(cut: Cut, phrase: str, terms: Terms) -> Sample:
    clip, was_said = cut.trial.clip, cut.says(phrase)
    word = clip.lang, clip.text if cut.trial.condition else clip.path
    is_a_near_miss = (
        clip.lang != "en" and cut.holds_the_call and not cut.trial.meant and cut.trial.condition
    )
    return Sample(terms, was_said, word, _NEAR_MISS_WORTH if is_a_near_miss else 1)


def _searched(whisper: Whisper, clips: Sequence[Cut]) -> list[list[Hypothesis]]:
    """Fit one size's weights, and give what it then makes of each clip."""
    found = [list(whisper.evidence(cut.samples, cut.trial.grammar)) for cut in clips]
    each = list(zip(clips, found, strict=True))
    _refit(whisper.size.name, (_sample(cut, e.phrase, e.terms()) for cut, its in each for e in its))
    return [hypotheses_from(evidence, cut.trial.grammar) for cut, evidence in each]


def _opinions(cut: Cut, first: list[Hypothesis], second: list[Hypothesis]) -> Iterator[Sample]:
    for text, (ours, theirs) in on_answers(first, second, cut.trial.grammar).items():
        yield _sample(cut, text, calibration.pooling_terms(ours, theirs, cut.trial.clip.lang))


def _refit(rule: str, found: Iterable[Sample]) -> None:
    samples = list(found)
    WEIGHTS[rule] = fit(samples)
    chances = [chance_from(weighed(it.terms, WEIGHTS[rule])) for it in samples]
    bands = np.digitize(chances, _BANDS[1:-1])
    said = np.array([it.was_said for it in samples])
    print_table(
        [rule, *(f"{least:.0%} to {most:.0%}" for least, most in pairwise(_BANDS))],
        [
            [
                "Said",
                *(
                    share(said[bands == n].sum(), (bands == n).sum())
                    for n in range(len(_BANDS) - 1)
                ),
            ]
        ],
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="recordings, with a manifest.tsv")
    parser.add_argument("work", type=Path, help="where synthetic speech is kept")
    parser.add_argument("--trials", type=int, metavar="N", help="only so many, to save time")
    options = parser.parse_args()
    corpus = Corpus(options.folder, "tune")
    tiny, base = (Whisper(whisper_model(size), size) for size in (TINY, BASE))
    clips = list(cuts(plan(corpus, options.work / "calls")[: options.trials], corpus))
    heard = zip(clips, _searched(tiny, clips), strict=True)
    unsure = [
        (cut, first)
        for cut, first in heard
        if needs_a_second_opinion(first, cut.samples, cut.trial.grammar)
    ]
    again = zip(unsure, _searched(base, [cut for cut, _ in unsure]), strict=True)
    _refit(
        POOLING_RULE, (it for (cut, first), second in again for it in _opinions(cut, first, second))
    )
    written = dictations(tiny, corpus)
    _refit(
        DICTATION_RULE, (Sample(calibration.dictation_terms(it), right) for it, right in written)
    )
    calibration.WEIGHTS_FILE.write_text(json.dumps(WEIGHTS, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    try:
        main()
    except Trouble as trouble:
        raise SystemExit(str(trouble)) from trouble
