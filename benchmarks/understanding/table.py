"""Sentences about a table's own rules, seats, languages and standings, typed or by ear.

python -m benchmarks.understanding.table [--set tune] [--voiced N] [--verbose]

With --voiced, so many commands of each language are said in Kokoro's voices instead, after the
host's name, and Whisper hears them.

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
from benchmarks.understanding.voiced import by_ear
from engine.card_rules import OWN_WORDS
from engine.intents import Answer, Call, Request
from engine.night import expectation
from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from grammars.meaning import Meaning
from grammars.reading.grammar import Grammar
from grammars.text import words
from host.deciding import judge_typed
from host.heard import Heard, Verdict
from host.hearing.recognisers.choosing import Recognisers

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


def _outcome(phrase: Phrase, replies: list[Heard]) -> str:
    """What stands in the end. The host's name alone gets no reply."""
    if not replies:
        return "right" if phrase.should == NO_COMMAND else "no reply"
    heard = next((it for it in replies if it.verdict is Verdict.ACCEPT), replies[-1])
    if not heard.moves:
        return "right" if phrase.should == NO_COMMAND else "missed"
    asked, read = heard.verdict is Verdict.CONFIRM, _spelt(heard.moves)
    if words(read) == words(phrase.should):
        return "asked" if asked else "right"
    if asked and _before_own_words(read) == _before_own_words(phrase.should):
        return "other words"
    return "misasked" if asked else "wrong"


def _before_own_words(spelt: str) -> str:
    intent = spelt.partition("=")[0]
    return intent if intent == Request.MAKE_RULE else spelt.partition(OWN_WORDS)[0]


def _unseen_phrases(name: str) -> list[Phrase]:
    with Path(__file__).with_name(f"table-{name}.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        phrases = [Phrase(**row) for row in rows]
    return [it for it in phrases if not is_a_row(it.phrase, it.lang, PLAYERS)]


def _some_commands(phrases: list[Phrase], each_language: int) -> list[Phrase]:
    commands = sorted((it for it in phrases if it.should != NO_COMMAND), key=lambda it: it.lot)
    by_language = ([it for it in commands if it.lang == code] for code in CATALOGUE.languages)
    return [phrase for its in by_language for phrase in its[:each_language]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--voiced", type=int, default=0, metavar="N")
    options = options_of(parser)
    phrases, whisper = _unseen_phrases(options.set), Recognisers("whisper", second_opinion="on")
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for phrase in _some_commands(phrases, options.voiced) if options.voiced else phrases:
        grammar = Grammar(load_language(phrase.lang), expectation(night_at(phrase.moment, PLAYERS)))
        if options.voiced:
            verdicts = [*by_ear(phrase, grammar, whisper, by_name=True)]
        else:
            verdicts = [judge_typed(phrase.phrase, grammar, 0)]
        result = _outcome(phrase, [it for it in verdicts if it.reading and not it.is_hail])
        part = "banter" if phrase.should == NO_COMMAND else "commands"
        for row in (phrase.kind, f"all {part}, {phrase.lang}"):
            counts[row][result] += 1
        if options.verbose and result not in ("right", "asked"):
            read = (f"{it.text}: {_spelt(it.moves) if it.moves else it.reason}" for it in verdicts)
            print(result, phrase.phrase, phrase.should, *read, sep=" | ")
    columns = {
        "Right at once": ["right"],
        "Or asked back": ["right", "asked"],
        "Asked with other words": ["other words"],
        "Asked amiss": ["misasked"],
        "Wrong": ["wrong"],
        "No reply": ["no reply"],
    }
    print_table(
        ["Spoken" if options.voiced else "Typed", *columns],
        (
            [row, *(share(sum(n[it] for it in each), n.total()) for each in columns.values())]
            for row, n in sorted(counts.items())
        ),
    )


if __name__ == "__main__":
    main()
