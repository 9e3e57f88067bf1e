"""The test phrases, and the moments of a night at which they are said.

They are model-written, by a writer who had not seen the examples. tune.tsv was used to choose
methods and thresholds, and report.tsv only for figures. Nothing may be learnt from either.
"""

import csv
import zlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from audio_fixtures.dry_run import DryRun
from engine.commands import Certainty
from engine.intents import Answer, Call, Request
from grammars.catalogue import CATALOGUE
from grammars.language import Language
from grammars.loading import load_language
from grammars.meaning import Meaning
from grammars.reading.grammar import Grammar
from grammars.reading.own_words.tokens import UNKNOWN, tokeniser
from grammars.text import SLOT, expand, unaccented
from host.cli.choices import parse_deck

SETS = ("report", "tune")
NO_COMMAND = "IGNORE"
_TABLE = "Laura,David,Carlos"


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


@dataclass(frozen=True)
class Moment:
    game: str | None = None
    deck: str = ""
    said: tuple[str, ...] = ()  # in English, to get there
    real_cards: bool | None = None
    players: str = _TABLE
    timed: bool = False  # a countdown is left running
    doubt: bool = False  # the host has asked a call back


_HIGHER_OR_LOWER, _FIVES = "higher-or-lower", "5H 5S"
_GUESSES = ("red", "higher", "inside")
_MOMENTS = {
    "empty": Moment(players=""),
    "seating": Moment(players="", said=("Laura", "David")),
    "choosing": Moment(),
    "between": Moment(
        "spit", said=("one round", "ready", "i'm out", "Laura", "Laura"), players="Laura,David"
    ),
    "paused": Moment(_HIGHER_OR_LOWER, said=("pause",)),
    "confirm": Moment(_HIGHER_OR_LOWER, doubt=True),
    "dare": Moment(_HIGHER_OR_LOWER, said=("give us a dare",)),
    "counting": Moment(_HIGHER_OR_LOWER, said=("give us a dare", "go"), timed=True),
    "hol-call": Moment(_HIGHER_OR_LOWER),
    "hol-card": Moment(_HIGHER_OR_LOWER, real_cards=True),
    "hol-pick": Moment(_HIGHER_OR_LOWER, _FIVES, ("higher",)),
    "stacks-guess": Moment("stacks"),
    "stacks-chance": Moment("stacks", "9H", ("two", "three")),
    "stacks-answer": Moment("stacks", said=("seven",), real_cards=True),
    "color-draw": Moment("same-color"),
    "color-pair": Moment("same-color", real_cards=True),
    "spit-ready": Moment("spit", players="Laura,David"),
    "spit-playing": Moment("spit", said=("ready",), players="Laura,David"),
    "spit-slam": Moment("spit", said=("ready", "i'm out"), players="Laura,David"),
    "kings-draw": Moment("kings-cup"),
    "kings-who": Moment("kings-cup", "4H", ("draw",)),
    "bus-color": Moment("ride-the-bus"),
    "bus-height": Moment("ride-the-bus", said=("red",) * 3),
    "bus-between": Moment("ride-the-bus", said=(*("red",) * 3, *("higher",) * 3)),
    "bus-suit": Moment("ride-the-bus", said=tuple(call for call in _GUESSES for _ in range(3))),
}


def unseen_phrases(name: str, code: str) -> list[Phrase]:
    """In the order of their lots, less any that is word for word an example."""
    with Path(__file__).with_name(f"{name}.tsv").open(encoding="utf-8") as file:
        phrases = [Phrase(**row) for row in csv.DictReader(file, delimiter="\t")]
    examples = _examples(load_language(code))
    playable = (p for p in phrases if _MOMENTS[p.moment].game in (None, *CATALOGUE.names))
    unseen = (p for p in playable if p.lang == code and not _shapes(p.phrase, code) & examples)
    return sorted(unseen, key=lambda phrase: phrase.lot)


def _examples(language: Language) -> set[str]:
    files = language.examples.values()
    lines = (line for file in files for lines in file.values() for line in lines.splitlines())
    return {unaccented(SLOT.sub("0", phrase)) for line in lines for phrase in expand(line)}


def _shapes(text: str, code: str) -> set[str]:
    """As it is, and with a 0 for whatever could fill a slot, as an example has."""
    tokens = tokeniser(load_language(code)).tokens(text, tuple(_TABLE.split(",")))
    masked = (unaccented(t.written) if t.mark in (None, UNKNOWN) else "0" for t in tokens)
    return {unaccented(text), "".join(masked)}


@cache
def _grammar(name: str, code: str) -> Grammar:
    moment = _MOMENTS[name]
    top = parse_deck(moment.deck)
    run = DryRun(moment.game, moment.players, real_cards=moment.real_cards, top=top)
    for line in moment.said:
        (run.start if moment.timed else run.say)(line)
    if moment.doubt:
        run.make(Call.HIGHER, certainty=Certainty.UNSURE)
    return Grammar(load_language(code), run.grammar.expected)
