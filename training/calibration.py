"""Fit the odds that Whisper's evidence is worth, and write them where the product reads them.

python -m training.calibration FOLDER WORK [--trials N]

Run it after any change to the adapter, the prompt or the search. It needs no PyTorch.
"""

import argparse
import json
import math
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from benchmarks.conditions import QUIET
from benchmarks.corpus import Corpus
from benchmarks.report import print_table, share
from benchmarks.trials import Trial
from host.hearing.recognisers.whisper.calibration import Evidence, Weights, calibrated
from host.hearing.tuning import CALIBRATION_FILE
from host.trouble import Trouble
from training.sightings import SYNTHETIC, Sightings, plan, sight

# The chance that a phrase was said at which its odds are zero. Most of the Spanish trials that are
# no command are near misses, as most of a table's words are not, so there the fit is too wary.
ACTING_CHANCE, ACTING_CHANCE_NOT_IN_ENGLISH = 0.55, 0.42

# What is believed before any trial, and how far off that may be. It keeps a fit on a few hundred
# trials from chasing them, and counts for little beside thousands.
_PRIOR = {
    "constant": (0, 5),
    "prompted": (0.75, 0.15),
    "plain": (0.4, 0.15),
    "rival": (-3.3, 1),
    "plain_rival": (0, 0.25),
    "noise": (-2, 1),
    "letters": (0.5, 0.15),
    "later_letters": (0.15, 0.05),
    "several_words": (0, 0.5),
    "not_english": (0, 0.5),
    "unexplained_seconds": (-6, 1),
}
_NEWTON_STEPS = 25
_FAR_ODDS = 1.0

Floats = NDArray[np.float64]


def fit(sightings: Sequence[Sightings]) -> Weights:
    takes = Counter(_word(seen.trial) for seen in sightings)
    # Halfway to weighing words equally: one with a single recording says little about the rest.
    rows = [
        (evidence.terms(), said, takes[_word(seen.trial)] ** -0.5)
        for seen in sightings
        for said, found in ((True, seen.said), (False, seen.unsaid))
        for evidence in found
    ]
    if len({said for _, said, _ in rows}) < 2:
        raise Trouble("The fit needs recordings of calls, and of words that are no command.")
    terms, said, worth = zip(*rows, strict=True)
    table = np.array([[row[name] for name in _PRIOR] for row in terms])
    prior = np.array(list(_PRIOR.values()), float)
    slopes = logistic(table, np.array(said, float), np.array(worth) / np.mean(worth), prior)
    weights = dict(zip(_PRIOR, slopes.tolist(), strict=True))
    weights["constant"] -= _odds(ACTING_CHANCE)
    weights["not_english"] -= _odds(ACTING_CHANCE_NOT_IN_ENGLISH) - _odds(ACTING_CHANCE)
    return {name: round(weight, 3) for name, weight in weights.items()}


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


def _odds(chance: float) -> float:
    return math.log(chance / (1 - chance))


def _word(trial: Trial) -> tuple[str, str]:
    return trial.clip.lang, trial.clip.text if trial.condition else trial.clip.path


def _best(found: list[Evidence], weights: Weights) -> float:
    return max((calibrated(evidence, weights) for evidence in found), default=-np.inf)


def _print(sightings: Sequence[Sightings], weights: Weights) -> None:
    groups: dict[tuple[str, ...], list[Sightings]] = {}
    for seen in sightings:
        trial = seen.trial
        what = "calls" if trial.meant else "other words" if trial.condition else "talk"
        voices = "synthetic" if trial.clip.source == SYNTHETIC else "real"
        how = "quiet" if trial.condition in (QUIET, None) else "spoilt"
        groups.setdefault((what, trial.clip.lang, voices, how), []).append(seen)
    marks: dict[str, Callable[[Sightings], bool]] = {
        "Said, and over zero": lambda seen: _best(seen.said, weights) > 0,
        "Far over": lambda seen: _best(seen.said, weights) > _FAR_ODDS,
        "Unsaid, and over zero": lambda seen: _best(seen.unsaid, weights) > 0,
    }
    print_table(
        ["Before any handicap", *marks],
        (
            [", ".join(name), *(share(sum(map(mark, seen)), len(seen)) for mark in marks.values())]
            for name, seen in sorted(groups.items())
        ),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="recordings, with a manifest.tsv")
    parser.add_argument("work", type=Path, help="where synthetic speech is kept")
    parser.add_argument("--trials", type=int, metavar="N", help="only so many, to save time")
    options = parser.parse_args()
    corpus = Corpus(options.folder, "tune")
    sightings = list(sight(plan(corpus, options.work / "calls")[: options.trials], corpus))
    weights = fit(sightings)
    CALIBRATION_FILE.write_text(json.dumps(weights, indent=2) + "\n", "utf-8")
    _print(sightings, weights)


if __name__ == "__main__":
    try:
        main()
    except Trouble as trouble:
        raise SystemExit(str(trouble)) from trouble
