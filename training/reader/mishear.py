"""Speak a sample of the rows, and keep what the recogniser makes of them as rows of their own.

python -m training.reader.mishear LANGUAGE [--sample N]

It needs the training extra. The voices are synthetic, and none is one that a benchmark uses.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher

import numpy as np

from audio_fixtures.voices import speak
from benchmarks.conditions import over
from engine.moves import Value
from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from grammars.reading.grammar import Grammar
from grammars.reading.model.reader import tokeniser
from grammars.reading.padding import padding
from grammars.text import unaccented, words
from host.files.models import whisper_model
from host.hearing.recognisers.whisper import Whisper
from host.sound.samples import Samples, silence
from training.reader.examples import Maker, expected_at
from training.reader.rows import CALL, FOLDER, MISHEARD, Row, line_of, read_rows
from training.reader.varying import Filled

VOICES = {
    "en": ("piper-ljspeech", "piper-john"),
    "es": ("kokoro-if_sara", "kokoro-im_nicola", "kokoro-pf_dora", "kokoro-pm_alex+im_nicola"),
}
SAMPLE = 750
_MOST_LETTERS = 50
_VERSIONS = 2  # of each hearing
_BABBLE_DB, _BABBLERS = 12, 5
_LEAST_LIKENESS = 0.7  # of the letters. Any less, and the words no longer bear the meaning
_MARGIN = silence(0.25)


def rows_from(row: Row, said: Filled, transcript: str) -> Iterator[Row]:
    """The transcript with its placeholders put back, if it is a mishearing that keeps them all."""
    language = load_language(row.language)
    text = padding(language).unhailed(transcript) or transcript
    alike = SequenceMatcher(None, unaccented(said.text), unaccented(text)).ratio()
    same = [*map(unaccented, words(text))] == [*map(unaccented, words(said.text))]
    if same or alike < _LEAST_LIKENESS or set(text) & set("()[]{}|<>;"):
        return
    heard = iter(tokeniser(language).tokens(text, said.players))
    sentence, done = "", 0
    for placeholder, start, end in said.spans:
        meant = tokeniser(language).tokens(said.text[start:end], said.players)[0]
        values = {it for it in meant.values.items() if it[0] is not Value.NAME}
        found = (t for t in heard if values & t.values.items() or t.written == meant.written)
        if not (token := next(found, None)):
            return
        sentence, done = f"{sentence}{text[done : token.start]}{{{placeholder}}}", token.end
    yield replace(row, sentence=sentence + text[done:])


def _hearings(sound: Samples, others: list[Samples], dice: np.random.Generator) -> list[Samples]:
    """In quiet, and over the last few sentences all said at once."""
    quiet = np.hstack([_MARGIN, sound, _MARGIN])
    if len(others) < _BABBLERS:
        return [quiet]
    babble = np.sum([np.resize(other, len(quiet)) for other in others[-_BABBLERS:]], axis=0)
    return [quiet, over(quiet, sound, [babble], _BABBLE_DB, dice)]


def misheard(code: str, sample: int) -> Iterator[Row]:
    maker, dice, recogniser = (
        Maker({}, 0),
        np.random.default_rng(0),
        Whisper(whisper_model()),
    )
    rows = [
        row
        for row in map(maker.vary.phrased, read_rows())
        if row.language == code and row.source != MISHEARD and f"{{{CALL}}}" not in row.sentence
        if " " in row.sentence and len(row.sentence) <= _MOST_LETTERS
    ]
    sounds: list[Samples] = []
    for row in maker.dice.sample(rows, sample):
        said = maker.vary.filled(row, spoken=True)
        sound = speak(said.text, maker.dice.choice(VOICES[code]), code)
        grammar = Grammar(load_language(code), expected_at(maker.scene(row)))
        for hearing in _hearings(sound, sounds, dice):
            for version in recogniser.dictate(hearing, grammar)[:_VERSIONS]:
                yield from rows_from(row, said, version.text)
        sounds = [*sounds[-_BABBLERS:], sound]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=CATALOGUE.languages)
    parser.add_argument("--sample", type=int, default=SAMPLE, metavar="N")
    options = parser.parse_args()
    lines = dict.fromkeys(map(line_of, misheard(options.language, options.sample)))
    head = f"# What Whisper made of {options.sample} rows, said in synthetic voices."
    path = FOLDER / options.language / f"{MISHEARD}.tsv"
    path.write_text("\n".join((head, *lines, "")), "utf-8")


if __name__ == "__main__":
    main()
