"""People's own words, typed and by ear, beside exact matching.

python -m benchmarks.understanding [--set tune] [--voiced N --noise FOLDER] [--verbose]

With --voiced, so many phrases of each language are also said in Kokoro's voices. FOLDER holds
recordings, with a manifest.tsv, from which the babble is taken.
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.corpus import Corpus
from benchmarks.report import print_table, share
from benchmarks.understanding.phrases import NO_COMMAND, Phrase, options_of, unseen_phrases
from benchmarks.understanding.voiced import by_ear
from engine.intents import Request
from grammars.catalogue import CATALOGUE
from grammars.meaning import Meaning
from grammars.reading.grammar import Grammar
from grammars.reading.reading import Understood
from host.cli.choices import RECOGNISERS
from host.deciding import judge_typed
from host.heard import Heard, Verdict
from host.hearing.recognisers.choosing import Recognisers
from host.hearing.recognisers.recogniser import Hurried, Hypothesis, Recogniser, unhurried
from host.sound.samples import Samples

Hearer = Callable[[Phrase], Iterable[Heard]]
COMMANDS = "all commands"


class GrammarOnly(Recognisers):
    """The baseline: it writes nothing down freely."""

    def recognise(
        self,
        samples: Samples,
        grammar: Grammar,
        hurried: Hurried = unhurried,
        *,
        freely: bool = True,
    ) -> list[Hypothesis]:
        return super().recognise(samples, grammar, hurried, freely=False)


def _typed(phrase: Phrase) -> list[Heard]:
    return [judge_typed(phrase.phrase, phrase.grammar, 0)]


def _typed_exactly(phrase: Phrase) -> list[Heard]:
    reading = phrase.grammar.read(phrase.phrase, typed=True)
    doubtful = isinstance(reading, Understood) and reading.doubtful
    return [Heard(Verdict.CONFIRM if doubtful else Verdict.ACCEPT, 0, 0, reading)]


def _by_ear(recogniser: Recogniser, babble: list[Samples], phrase: Phrase) -> Iterable[Heard]:
    needs_hail = phrase.should.partition("=")[0] in phrase.grammar.expected.need_hail
    return by_ear(phrase, phrase.grammar, recogniser, by_name=needs_hail, babble=babble)


def outcome(phrase: Phrase, verdicts: Sequence[Heard]) -> str:
    """What stands in the end: a call that was undone does not, nor a question that has lapsed."""
    played: list[Meaning] = []
    asked = None
    for heard in verdicts:
        if not heard.move or heard.is_hail:
            continue
        asked = heard.move if heard.verdict is Verdict.CONFIRM else None
        if not asked and heard.move.intent is Request.UNDO and played:
            played.pop()
        elif not asked:
            played.append(heard.move)
    if not all(map(phrase.is_meant, played)):
        return "wrong"
    if phrase.should == NO_COMMAND:
        return "misasked" if asked else "right"
    if played:
        return "right"
    return "missed" if not asked else "asked" if phrase.is_meant(asked) else "misasked"


def _measure(phrases: list[Phrase], hear: Hearer, verbose: bool) -> dict[str, Counter[str]]:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for phrase in phrases:
        verdicts = list(hear(phrase))
        result = outcome(phrase, verdicts)
        totals = (COMMANDS, f"{COMMANDS}, in {phrase.grammar.expected.game or 'no game'}")
        for row in (phrase.kind, *totals * (phrase.should != NO_COMMAND)):
            counts[row][result] += 1
        if verbose and result != "right":
            heard = [
                f"{h.verdict} {h.move and h.move.intent} {(h.move and h.move.value) or ''}"
                f" {h.reading.chance if h.reading else 0:.2f} {h.text * (not h.typed)}"
                for h in verdicts
            ]
            print(result, phrase.moment, phrase.phrase, phrase.should, heard)
    return counts


def _print(title: str, ours: dict[str, Counter[str]], exact: dict[str, Counter[str]]) -> None:
    def cell(count: Counter[str], *results: str) -> str:
        return share(sum(count[result] for result in results), count.total())

    head = ["Right", "Or asked back", "Wrong", "Asked amiss", "Exact: right or asked", "Wrong"]
    print_table(
        [title, *head],
        (
            [
                row,
                cell(count, "right"),
                cell(count, "right", "asked"),
                cell(count, "wrong"),
                cell(count, "misasked"),
                cell(exact[row], "right", "asked"),
                cell(exact[row], "wrong"),
            ]
            for row, count in sorted(ours.items())
        ),
    )


def _print_speed(phrases: list[Phrase]) -> None:
    def milliseconds(hear: Hearer, phrase: Phrase) -> float:
        began = time.process_time()
        hear(phrase)
        return 1000 * (time.process_time() - began)

    in_order = sorted(phrases, key=lambda phrase: phrase.moment)  # as a night would meet them
    for name, hear in (("Own words", _typed), ("Exact", _typed_exactly)):
        median, slow = np.percentile([milliseconds(hear, p) for p in in_order], [50, 95])
        print(f"{name}: median {median:.1f} ms a sentence, 95th percentile {slow:.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", choices=CATALOGUE.languages)
    parser.add_argument("--voiced", type=int, default=0, metavar="N")
    parser.add_argument("--noise", type=Path, metavar="FOLDER")
    parser.add_argument("--recogniser", choices=RECOGNISERS, default="auto")
    options = options_of(parser)
    rooms: dict[str, list[Samples]] = {"quiet": []} if options.voiced else {}
    if options.voiced and options.noise:
        rooms["babble"] = Corpus(options.noise, options.set).noises("babble")
    recognisers = [it(options.recogniser, second_opinion="on") for it in (Recognisers, GrammarOnly)]
    for code in [options.language] if options.language else CATALOGUE.languages:
        phrases = unseen_phrases(options.set, code)
        ours = _measure(phrases, _typed, options.verbose)
        _print(f"{code}, typed", ours, _measure(phrases, _typed_exactly, verbose=False))
        _print_speed(phrases)
        for room, babble in rooms.items():
            sample = phrases[: options.voiced]
            freely, exactly = (partial(_by_ear, each, babble) for each in recognisers)
            ours = _measure(sample, freely, options.verbose)
            _print(f"{code}, {room}", ours, _measure(sample, exactly, verbose=False))


if __name__ == "__main__":
    main()
