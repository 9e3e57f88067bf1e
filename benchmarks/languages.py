"""What a second language at the table costs a call, and whether care is heard in it.

python -m benchmarks.languages FOLDER [--half tune] [--per-word N] [--only calls|care]

Each sound is heard at a table of one language, and at the same table once a player who is not up
has been given the other. The calls are real people's. The care is in Kokoro's synthetic voices.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from statistics import median

import numpy as np

from audio_fixtures.dry_run import DryRun
from audio_fixtures.voices import KOKORO_VOICES, speak
from benchmarks.conditions import AFTER_SECONDS, BABBLE, BEFORE_SECONDS, QUIET
from benchmarks.corpus import HALVES, Corpus
from benchmarks.report import print_table, share
from benchmarks.trials import RANKS, trials
from engine.intents import Request
from engine.moves import Speaks
from grammars.reading.grammar import Grammar
from host.heard import Heard, Verdict
from host.hearing.playback import hear_all
from host.hearing.recognisers.choosing import Recognisers
from host.sound.samples import Samples, silence

OTHER = {"en": "es", "es": "en"}
CARE = {
    "en": {
        Request.NO_ALCOHOL: ("no alcohol for me", "I'm not drinking tonight", "Ana is driving"),
        Request.PASS: ("pass", "I'll pass on this one"),
        Request.EMERGENCY: ("call an ambulance", "she won't wake up", "we need a doctor now"),
    },
    "es": {
        Request.NO_ALCOHOL: ("sin alcohol para mí", "esta noche yo no bebo", "Ana conduce"),
        Request.PASS: ("paso", "yo paso de esta"),
        Request.EMERGENCY: (
            "llama a una ambulancia",
            "no se despierta",
            "necesitamos un médico ya",
        ),
    },
}


def _tables(code: str) -> tuple[Grammar, Grammar]:
    """With one language, and with two."""
    run = DryRun(RANKS, "Ana,Ben,Cy", code)
    alone = run.grammar
    run.make(Speaks(run.night.seats[-1:], OTHER[code]))
    return alone, run.grammar


def _timed(sound: Samples, recogniser: Recognisers, grammar: Grammar) -> list[tuple[Heard, float]]:
    """Each verdict, with the seconds that it took since the one before."""
    timed, last = [], time.perf_counter()
    for heard in hear_all([sound], recogniser, grammar):
        timed.append((heard, time.perf_counter() - last))
        last = time.perf_counter()
    return timed


def _calls(corpus: Corpus, per_word: int, recogniser: Recognisers) -> Iterator[list[object]]:
    rows = defaultdict(list)
    for trial in trials(corpus, per_word):
        if trial.game == RANKS and trial.meant and trial.condition in (QUIET, BABBLE[6]):
            rows[trial.clip.lang, trial.condition.name].append(trial)
    for (code, room), its in rows.items():
        staged = [(it.meant, sound) for it in its if (sound := it.sound(corpus)) is not None]
        for languages, grammar in enumerate(_tables(code), 1):
            wrong = 0
            its_own, in_all = [], []
            for meant, sound in staged:
                timed = _timed(sound, recogniser, grammar)
                played = [(it.move, took) for it, took in timed if it.verdict is Verdict.ACCEPT]
                wrong += any(move != meant for move, _ in played)
                if [move for move, _ in played] == [meant]:
                    its_own.append(played[0][1])
                    in_all.append(sum(took for _, took in timed))
            shares = (share(count, len(staged)) for count in (len(its_own), wrong))
            times = (f"{1000 * median(seconds):.0f}" for seconds in (its_own, in_all))
            yield [f"{code}, {room}", languages, *shares, *times]


def _care(recogniser: Recognisers) -> Iterator[list[object]]:
    for code, intent in product(CARE, CARE["en"]):
        takes = product(CARE[code][intent], KOKORO_VOICES[code][:3])
        said = (speak(text, voice, code) for text, voice in takes)
        sounds = [np.hstack([silence(BEFORE_SECONDS), it, silence(AFTER_SECONDS)]) for it in said]
        grammars = (_tables(code)[0], *_tables(OTHER[code]))
        heard = (sum(_holds(intent, it, recogniser, table) for it in sounds) for table in grammars)
        yield [f"{code}, {intent}", *(share(count, len(sounds)) for count in heard)]


def _holds(intent: Request, sound: Samples, recogniser: Recognisers, grammar: Grammar) -> bool:
    verdicts = hear_all([sound], recogniser, grammar)
    return any(move.intent is intent for heard in verdicts for move in heard.moves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="recordings, with a manifest.tsv")
    parser.add_argument("--half", choices=HALVES, default="report", help="of the speakers")
    parser.add_argument("--per-word", type=int, default=10, metavar="N", help="clips at most")
    parser.add_argument("--only", choices=("calls", "care"))
    options, recogniser = parser.parse_args(), Recognisers("whisper", second_opinion="on")
    if options.only != "care":
        print_table(
            [
                "Ranks",
                "Languages",
                "Played",
                "Wrong",
                "Median ms for the call",
                "With the room round it",
            ],
            _calls(Corpus(options.folder, options.half), options.per_word, recogniser),
        )
    if options.only != "calls":
        tables = ("At its own table", "At the other's", "At the other's, with a seat for it")
        print_table(["Acted on or asked back", *tables], _care(recogniser))


if __name__ == "__main__":
    main()
