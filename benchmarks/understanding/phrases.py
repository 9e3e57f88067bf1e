"""The test phrases, and the moments of a night at which they are said.

They are model-written and model-labelled, by a model that had not seen the training rows. Methods
and thresholds are chosen on tune.tsv, and report.tsv is only for figures. Neither is trained on.
"""

import argparse
import csv
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from audio_fixtures.scenes import night_at
from engine.intents import Answer, Request
from engine.night import expectation
from grammars.loading import load_language
from grammars.meaning import Meaning
from grammars.reading.grammar import Grammar
from grammars.reading.model.reader import tokeniser
from grammars.text import SLOT, expand, unaccented
from training.reader.rows import read_rows

SETS = ("report", "tune")
NO_COMMAND = "IGNORE"
_TABLE = ("Laura", "David", "Carlos")


@dataclass(frozen=True)
class Phrase:
    lang: str
    moment: str
    kind: str
    phrase: str
    should: str  # INTENT, INTENT=VALUE or IGNORE

    @property
    def grammar(self) -> Grammar:
        counting_heads = self.should.startswith(Answer.HEAD_COUNT)  # only an empty table is asked
        return _grammar("empty" if counting_heads else self.moment, self.lang)

    @property
    def lot(self) -> int:
        """A fixed number by which to draw a sample, and a voice."""
        return zlib.crc32(self.phrase.encode())

    def is_meant(self, move: Meaning) -> bool:
        intent, _, value = self.should.partition("=")
        about_the_rules = move.intent is Request.HOW_TO_PLAY  # its game may go without saying
        return move.intent.value == intent and ((move.value or "") == value or about_the_rules)


def unseen_phrases(name: str, code: str) -> list[Phrase]:
    """In the order of their lots, less any that is word for word a training row."""
    with Path(__file__).with_name(f"{name}.tsv").open(encoding="utf-8") as file:
        phrases = [Phrase(**row) for row in csv.DictReader(file, delimiter="\t")]
    unseen = (p for p in phrases if p.lang == code and not is_a_row(p.phrase, code, _TABLE))
    return sorted(unseen, key=lambda phrase: phrase.lot)


def is_a_row(text: str, code: str, players: tuple[str, ...]) -> bool:
    """Either as it is, or with a placeholder for each name and value."""
    tokens = tokeniser(load_language(code)).tokens(text, players)
    masked = "".join("0" if token.values else unaccented(token.written) for token in tokens)
    return not _rows().isdisjoint((unaccented(text), masked))


@cache
def _rows() -> set[str]:
    sentences = (row.sentence for row in read_rows())
    phrases = (p for it in sentences for p in (expand(it) if set(it) & set("([|") else [it]))
    return {unaccented(SLOT.sub("0", phrase)) for phrase in phrases}


@cache
def _grammar(scene: str, code: str) -> Grammar:
    return Grammar(load_language(code), expectation(night_at(scene, _TABLE)))


def options_of(parser: argparse.ArgumentParser) -> argparse.Namespace:
    """The command line, with the two flags that every benchmark of sentences has."""
    parser.add_argument("--set", choices=SETS, default="report")
    parser.add_argument("--verbose", action="store_true", help="name each sentence that goes wrong")
    options = parser.parse_args()
    if options.verbose and options.set != "tune":
        parser.error("only the tuning set's mistakes may be looked at")
    return options
