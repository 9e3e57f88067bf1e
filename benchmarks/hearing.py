"""Take a folder of recordings through the listening path, beside another release's.

python -m benchmarks.hearing FOLDER [--baseline CHECKOUT] [--half tune] [--plot FILE]
"""

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from benchmarks.conditions import BABBLE, MUSIC, QUIET, TALKER
from benchmarks.corpus import HALVES, Corpus
from benchmarks.listeners import Checkout, Listener, Stock, sit
from benchmarks.report import print_table, share
from benchmarks.trials import RANKS, Outcome, Trial, share_by_word, trials
from host.cli.choices import RECOGNISERS
from host.trouble import Trouble

OURS = "Barkeep"
Rows = dict[str, list[Outcome]]


def _row(trial: Trial) -> str:
    awaited = "ranks" if trial.game == RANKS else "higher or lower"
    if trial.after_the_question:
        return "Talk that starts just after the question"
    if not trial.condition:
        return f"Talk, listening for {awaited}"
    if not trial.meant:
        return "Lone words that are no command"
    return f"{trial.clip.lang}, {awaited}: {trial.condition.name}"


def _right(outcomes: list[Outcome]) -> float:
    return share_by_word(outcomes, lambda outcome: outcome.is_right)


def _percent(outcomes: list[Outcome], counts: Callable[[Outcome], bool]) -> str:
    return f"{share_by_word(outcomes, counts):.1%}" if outcomes else ""


def _falsely(outcomes: list[Outcome]) -> str:
    if not outcomes:
        return ""
    taken = sum(len(outcome.accepted) for outcome in outcomes)
    if outcomes[0].trial.condition:
        return f"{_percent(outcomes, lambda o: o.is_wrong)} ({taken} of {len(outcomes)})"
    if outcomes[0].trial.after_the_question:
        drew = sum(outcome.questions > 0 for outcome in outcomes)
        return f"{taken} of {len(outcomes)}, and {share(drew, len(outcomes))} drew a question"
    minutes = sum(outcome.seconds for outcome in outcomes) / 60
    asked = 60 * sum(outcome.questions for outcome in outcomes) / minutes
    return f"{60 * taken / minutes:.1f} an hour ({taken} in {minutes:.0f} min), {asked:.1f} asked"


def _print(results: dict[str, Rows]) -> None:
    marks: dict[str, Callable[[Outcome], bool]] = {
        "right": lambda outcome: outcome.is_right,
        "wrong": lambda outcome: outcome.is_wrong,
        "asked": lambda outcome: outcome.questions > 0,
        "no reply": lambda outcome: outcome.is_unanswered,
    }
    ours, cells = results[OURS], [(name, mark) for name in results for mark in marks]
    calls = [row for row in ours if ours[row][0].trial.meant]
    print_table(
        ["Calls", "Clips", *(f"{name}: {mark}" for name, mark in cells)],
        (
            [row, len(ours[row]), *(_percent(results[n][row], marks[mark]) for n, mark in cells)]
            for row in calls
        ),
    )
    print_table(
        ["Taken for a command", *results],
        ([row, *(_falsely(r[row]) for r in results.values())] for row in ours if row not in calls),
    )


def _plot(results: dict[str, Rows], path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(8, 5.2), layout="constrained")
    conditions = (QUIET, *BABBLE.values(), *MUSIC.values(), TALKER)
    width = 0.8 / len(results)
    panels = figure.subplots(2, sharex=True)
    for axes, (code, language) in zip(panels, (("en", "English"), ("es", "Spanish")), strict=True):
        for place, (name, rows) in enumerate(results.items()):
            heard = (rows[f"{code}, ranks: {condition.name}"] for condition in conditions)
            right = {at + place * width: 100 * _right(row) for at, row in enumerate(heard) if row}
            bars = axes.bar(list(right), list(right.values()), width, label=name)
            axes.bar_label(bars, fmt="%.0f", fontsize=8)
        axes.set(ylabel=f"{language}: ranks right (%)", ylim=(0, 108))
        axes.spines[["top", "right"]].set_visible(False)
    middles = [at + (0.8 - width) / 2 for at in range(len(conditions))]
    panels[-1].set_xticks(middles, [c.name.replace(", ", ",\n") for c in conditions])
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside upper center", ncols=3)
    figure.savefig(path, dpi=100)


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="recordings, with a manifest.tsv")
    parser.add_argument("--baseline", type=Path, metavar="CHECKOUT", help="of another release")
    parser.add_argument("--recogniser", choices=RECOGNISERS, default="auto")
    parser.add_argument("--second-opinion", choices=("on", "off"), default="on")
    parser.add_argument("--half", choices=HALVES, default="report", help="of the speakers")
    parser.add_argument("--per-word", type=int, default=10, metavar="N", help="clips at most")
    parser.add_argument("--only", default="", help="only the rows whose names hold these;words")
    parser.add_argument("--stock-every", type=int, default=0, metavar="N", help="add the recipe")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="store verdicts, to use again")
    parser.add_argument("--plot", type=Path, help="draw the noisy rows in this PNG")
    parser.add_argument("--verbose", action="store_true", help="name each clip that goes wrong")
    return parser.parse_args()


def main() -> None:
    options = _options()
    corpus, wanted = Corpus(options.folder, options.half), options.only.split(";")
    chosen = [t for t in trials(corpus, options.per_word) if any(w in _row(t) for w in wanted)]
    ours = Checkout(
        Path(__file__).parents[1], options.recogniser, ("--second-opinion", options.second_opinion)
    )
    sittings: dict[str, tuple[Listener, list[Trial]]] = {OURS: (ours, chosen)}
    if options.baseline:
        sittings["Baseline"] = Checkout(options.baseline.resolve(), options.recogniser), chosen
    if options.stock_every:
        sittings["Stock"] = Stock(options.recogniser), chosen[:: options.stock_every]
    results: dict[str, Rows] = {name: defaultdict(list) for name in sittings}
    with tempfile.TemporaryDirectory() as scratch:
        (kept := options.keep or Path(scratch)).mkdir(parents=True, exist_ok=True)
        for name, (listener, its_trials) in sittings.items():
            for outcome in sit(listener, its_trials, corpus, kept):
                results[name][_row(outcome.trial)].append(outcome)
                if options.verbose and not outcome.is_right:
                    print(name, _row(outcome.trial), outcome.trial.clip.path, outcome.accepted)
    _print(results)
    if options.plot:
        _plot(results, options.plot)


if __name__ == "__main__":
    try:
        main()
    except Trouble as trouble:
        raise SystemExit(str(trouble)) from trouble
