"""Typed sentences about a table's own rules, seats, languages and standings.

python -m benchmarks.understanding.table [--set tune] [--verbose]

They are model-written and model-labelled, by a model that had seen no training row, and any that is
a row is left out. A player's own words count as right only if they are taken down exactly.
"""

import argparse
import csv
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

from audio_fixtures.scenes import night_at
from benchmarks.report import print_table, share
from benchmarks.understanding.phrases import NO_COMMAND, Phrase, is_a_row, options_of
from engine.intents import Answer, Call, Request
from engine.night import expectation
from grammars.loading import load_language
from grammars.meaning import Meaning
from grammars.reading.grammar import Grammar
from grammars.text import words
from host.deciding import judge_typed
from host.heard import Heard, Verdict

PLAYERS = ("Ana", "Ben", "Cy", "Dev")


def _spelt(moves: tuple[Meaning, ...]) -> str:
    """As the files' `should` column has it."""
    first = moves[0]
    if first.intent is Request.MOVE_SEAT:
        return f"{first.intent}={first.value} {first.detail} {first.extra}"
    if first.intent is Call.GIVE_SIPS and len({move.detail for move in moves}) == 1:
        moves = tuple(replace(move, intent=Answer.PICK_PLAYER) for move in moves)  # an even split
    values = (move.value for move in moves if move.value and move.intent is not Request.DROP_RULE)
    return "=".join((*dict.fromkeys(move.intent for move in moves), *values))


def _outcome(phrase: Phrase, heard: Heard) -> str:
    asked = heard.verdict is Verdict.CONFIRM
    if not heard.moves:
        return "right" if phrase.should == NO_COMMAND else "missed"
    if words(_spelt(heard.moves)) == words(phrase.should):
        return "asked" if asked else "right"
    return "misasked" if asked else "wrong"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    options = options_of(parser)
    with Path(__file__).with_name(f"table-{options.set}.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        phrases = [Phrase(**row) for row in rows]
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for phrase in (it for it in phrases if not is_a_row(it.phrase, it.lang, PLAYERS)):
        grammar = Grammar(load_language(phrase.lang), expectation(night_at(phrase.moment, PLAYERS)))
        heard = judge_typed(phrase.phrase, grammar, 0)
        result, is_banter = _outcome(phrase, heard), phrase.should == NO_COMMAND
        for row in (phrase.kind, f"all {'banter' if is_banter else 'commands'}, {phrase.lang}"):
            counts[row][result] += 1
        if options.verbose and result not in ("right", "asked"):
            read = _spelt(heard.moves) if heard.moves else heard.reason
            print(result, phrase.phrase, phrase.should, read, sep=" | ")
    columns = {
        "Right at once": ["right"],
        "Or asked back": ["right", "asked"],
        "Wrong": ["wrong"],
        "Asked amiss": ["misasked"],
    }
    print_table(
        ["Typed", *columns],
        (
            [row, *(share(sum(n[it] for it in each), n.total()) for each in columns.values())]
            for row, n in sorted(counts.items())
        ),
    )


if __name__ == "__main__":
    main()
