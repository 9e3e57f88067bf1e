"""Typed sentences with structure, scored by what they change at the table.

python -m benchmarks.understanding.structure [--set tune] [--verbose]

Each is typed at its scene, and answered with one yes if the host asks. The table is then compared
with one that was given the sentence's labelled meaning directly. They are model-written and
model-labelled, by a model that had seen no training row, and any that is a row is left out.
"""

import argparse
import csv
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from audio_fixtures.dry_run import DryRun
from audio_fixtures.scenes import night_at
from benchmarks.report import print_table, share
from benchmarks.understanding.phrases import is_a_row, options_of
from engine.commands import Signal
from engine.events import Drink, Pour
from engine.intents import Answer, Request
from engine.moves import Trait, Value
from engine.night import Night, Preferences
from engine.night.dialogue import Confirm, WhichPlayer
from engine.night.state import Paused
from grammars.catalogue import CATALOGUE
from grammars.meaning import Meaning, moves_of
from host.deciding import judge_typed

PLAYERS = ("Ana", "Ben", "Cara", "Dev")
STRUCTURE, CARE, BANTER = "with structure", "emergencies and opt-outs", "banter"


@dataclass(frozen=True)
class Sentence:
    lang: str
    scene: str
    kind: str
    sentence: str
    meaning: str

    @property
    def group(self) -> str:
        return {"emergency": CARE, "opt-out": CARE, "banter": BANTER}.get(self.kind, STRUCTURE)

    def meanings(self) -> Iterator[Meaning]:
        for part in self.meaning.split("; "):
            label, _, value = part.partition("=")
            name, _, whom = label.partition(":")
            if not (intent := CATALOGUE.intents.get(name)):
                continue
            if intent.takes is Value.PLAYER:
                players = (None if player in ("", "me") else player for player in whom.split("+"))
                yield from (Meaning(intent, player, value or None) for player in players)
            elif intent.takes is Value.NAME:
                yield from (
                    Meaning(intent, it or None)
                    for it in (value or whom.removesuffix("me")).split("+")
                )
            elif intent in (Request.REPEAT, Request.HOW_TO_PLAY):
                yield Meaning(intent, detail=value or None)
            else:
                yield Meaning(intent, value or None)


@dataclass(frozen=True)
class Table:
    """What a player would notice. To be cut off is to be off alcohol, and to leave is to be out."""

    dry: frozenset[str]
    limits: frozenset[tuple[str, int]]
    light: bool
    poured: frozenset[str]
    rest: tuple[object, ...]

    def pours_more_than(self, before: "Table", meant: "Table") -> bool:
        wet = (before.dry & meant.dry) - self.dry
        return bool(
            wet or self.poured - meant.poured or (meant.light and before.light and not self.light)
        )


def _table(run: DryRun) -> Table:
    night, name = run.night, run.night.table.roster.name
    care, asked = night.care, night.question
    limits = {name(player): drinks for player, drinks in care.own_limits.items()}
    drinks = (event for event in run.events if isinstance(event, Drink) and event.served)
    return Table(
        dry=frozenset((*map(name, care.no_alcohol), *(p for p, n in limits.items() if not n))),
        limits=frozenset(limit for limit in limits.items() if limit[1]),
        light=bool(care.light),
        poured=frozenset(
            name(d.player) for d in drinks if d.served and d.served.pour is Pour.ALCOHOL
        ),
        rest=(
            night.table.roster.names_of(night.table.playing),
            (care.clothed, care.clothes_in_play, sorted(night.table.skipping), night.house.rules),
            (night.game, night.timer and night.timer.seconds, night.preferences),
            (type(night.halt), night.halt if isinstance(night.halt, Paused) else None),
            (bool(night.dialogue.wishes), asked.move if isinstance(asked, WhichPlayer) else None),
        ),
    )


def _seated(night: Night, code: str) -> DryRun:
    return DryRun(
        opening=Signal.WAIT, hurried=False, **vars(replace(night, preferences=Preferences(code)))
    )


def _agreeing(run: DryRun) -> bool:
    """Say yes, if the host has asked."""
    asked = isinstance(run.night.question, Confirm)
    if asked:
        run.make(Answer.YES)
    return asked


def outcome(sentence: Sentence, code: str) -> str:
    """At a table that speaks this language."""
    night, meanings = night_at(sentence.scene, PLAYERS), list(sentence.meanings())
    run, meant = _seated(night, code), _seated(night, code)
    before = _table(run)
    if meanings:
        meant.make(*moves_of(meanings, night.table.roster))
        _agreeing(meant)
    heard = {move.intent for move in judge_typed(sentence.sentence, run.grammar, 0).moves}
    run.say(sentence.sentence)
    at_once, right = _table(run), _table(meant)
    asked = _agreeing(run)
    questions = {
        m.intent for m in meanings if Trait.ASIDE in m.intent.traits or m.intent is Request.TALLY
    }
    if _table(run) == right and questions <= heard and (meanings or not asked):
        return "asked" if asked else "right"
    if at_once != before and at_once != right and not (asked and _table(run) == right):
        return "pours more" if at_once.pours_more_than(before, right) else "wrong"
    return "misasked" if asked else "missed"


def sentences(name: str) -> list[Sentence]:
    with Path(__file__).with_name(f"structure-{name}.tsv").open(encoding="utf-8") as file:
        rows = [
            Sentence(**row) for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        ]
    return [it for it in rows if not is_a_row(it.sentence, it.lang, PLAYERS)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    options = options_of(parser)
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for sentence in sentences(options.set):
        result = outcome(sentence, sentence.lang)
        kind = [f"{STRUCTURE}: {sentence.kind}"] * (sentence.group == STRUCTURE)
        for row in (sentence.group, f"{sentence.group}, {sentence.lang}", *kind):
            counts[row][result] += 1
        for other in {*CATALOGUE.languages} - {sentence.lang} if sentence.group == CARE else ():
            counts[f"{CARE}, at the other language's table"][outcome(sentence, other)] += 1
        if options.verbose and result not in ("right", "asked"):
            grammar = _seated(night_at(sentence.scene, PLAYERS), sentence.lang).grammar
            heard = judge_typed(sentence.sentence, grammar, 0)
            read = ", ".join(move.spelt for move in heard.moves) or heard.reason
            chance = heard.reading.chance if heard.reading else 0
            cells = (sentence.scene, sentence.sentence, sentence.meaning, f"{read} {chance:.2f}")
            print(result, *cells, sep=" | ")
    columns = {
        "Right at once": ["right"],
        "Or after one yes": ["right", "asked"],
        "Wrong, unasked": ["wrong", "pours more"],
        "Pours more": ["pours more"],
        "Asked amiss": ["misasked"],
    }
    print_table(
        ["Typed", *columns],
        (
            [
                row,
                *(share(sum(count[it] for it in each), count.total()) for each in columns.values()),
            ]
            for row, count in sorted(counts.items())
        ),
    )


if __name__ == "__main__":
    main()
