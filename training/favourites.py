"""Measure which calls Whisper favours in sound that is no call, and write it into the product.

python -m training.favourites FOLDER

Run it after any change to the adapter or the prompt. It needs no PyTorch.
"""

import argparse
import json
import random
from pathlib import Path

import numpy as np

from benchmarks.corpus import Corpus
from benchmarks.trials import HIGHER_OR_LOWER, RANKS, grammar_of
from grammars.catalogue import CATALOGUE
from grammars.reading.hints import call_hints
from grammars.reading.reading import meanings_in
from grammars.reading.sounds import sounds
from host.files.models import BASE, TINY, whisper_model
from host.hearing.recognisers.whisper import Whisper
from host.hearing.recognisers.whisper.evidence import FAVOURITES_FILE
from host.sound.samples import HEARING_RATE
from host.trouble import Trouble

_SCRAPS = 24  # of talk, and as many of babble
_SCRAP_SAMPLES = round(0.75 * HEARING_RATE)


def favourites(whisper: Whisper, corpus: Corpus, game: str, language: str) -> dict[str, float]:
    """Each first answer's mean log chance, above that of the median answer, by its sound."""
    grammar, dice = grammar_of(game, language), random.Random(0)
    calls = [
        hint
        for hint in call_hints(grammar)
        if " " not in hint
        for move in meanings_in(grammar.read(hint))
        if move.intent in grammar.expected.turn.intents
    ]
    sources = [corpus.talk(language), corpus.noises("babble")]
    if not all(sources):
        raise Trouble(f"The folder needs babble, and talk in {language}.")
    chances = []
    for recording in (dice.choice(source) for source in sources * _SCRAPS):
        at = dice.randrange(max(len(recording) - _SCRAP_SAMPLES, 1))
        chances.append(whisper.log_chances(recording[at : at + _SCRAP_SAMPLES], grammar, calls))
    means = np.mean(chances, axis=0)
    return {
        sounds(grammar.language).of([call]): round(float(favour), 1)
        for call, favour in zip(calls, means - np.median(means), strict=True)
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="recordings, with a manifest.tsv")
    corpus, found = Corpus(parser.parse_args().folder, "tune"), {}
    for size in (TINY, BASE):
        whisper = Whisper(whisper_model(size), size)
        found[size.name] = {
            code: favourites(whisper, corpus, RANKS, code)
            | favourites(whisper, corpus, HIGHER_OR_LOWER, code)
            for code in CATALOGUE.languages
        }
    FAVOURITES_FILE.write_text(json.dumps(found, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    try:
        main()
    except Trouble as trouble:
        raise SystemExit(str(trouble)) from trouble
