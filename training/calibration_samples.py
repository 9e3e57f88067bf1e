"""What the calibration is fitted on: clips as they are cut in play, and what was said in each."""

import csv
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle
from pathlib import Path

import numpy as np
import soundfile

from audio_fixtures.voices import KOKORO_VOICES, speak
from benchmarks.conditions import BABBLE, BEFORE_SECONDS, CONDITIONS, QUIET, Kind, over
from benchmarks.corpus import Corpus
from benchmarks.trials import RANKS, Trial, grammar_of, trials
from benchmarks.understanding.phrases import NO_COMMAND, unseen_phrases
from grammars.catalogue import CATALOGUE
from grammars.meaning import Meaning
from grammars.reading.grammar import Grammar
from grammars.reading.reading import Understood, meanings_in
from grammars.text import words
from host.files.manifest import Clip
from host.hearing.finding.candidates import Cutter, Fate
from host.hearing.playback import pieces
from host.hearing.recognisers.recogniser import LONGEST_SECONDS
from host.hearing.recognisers.whisper import Whisper
from host.sound.samples import HEARING_RATE, Samples, silence

SYNTHETIC = "synthetic"  # as the source of a clip

_PER_WORD = 6
_TALK_EVERY = 8
_SENTENCES = 100  # drawn in each language, of which the commands are spoken
_MARGIN = silence(0.18)
# The faint row is left out: Whisper is shown every clip at one level.
_SPOILT = [c for c in CONDITIONS if c.kind not in (Kind.QUIET, Kind.FAINT)]
_PLAINER_VOICES = {"en": ("piper-john", "flite-slt", "piper-ljspeech", "flite-rms")}


@dataclass(frozen=True)
class Cut:
    """One candidate of a trial."""

    trial: Trial
    samples: Samples
    holds_the_call: bool

    def says(self, phrase: str) -> bool:
        meant = set(meanings_in(self.trial.grammar.read(phrase)))
        return self.holds_the_call and meant == {self.trial.meant}


def plan(corpus: Corpus, kept: Path) -> list[Trial]:
    """Every clip in quiet, and once in another condition. Synthetic ones go in `kept`."""
    real, spoilt = list(trials(corpus, _PER_WORD)), cycle(_SPOILT)
    planned = [trial for trial in real if not trial.condition and not trial.after_the_question]
    planned = planned[::_TALK_EVERY]
    for trial in (*(t for t in real if t.condition == QUIET), *_synthetic(kept)):
        planned += [trial, replace(trial, condition=next(spoilt))]
    random.Random(0).shuffle(planned)  # so that the first few are a fair sample
    return planned


def cuts(planned: list[Trial], corpus: Corpus, longest_seconds: float = 2) -> Iterator[Cut]:
    """By default, those that are short enough to be searched for a phrase."""
    for trial in planned:
        if (sound := trial.sound(corpus)) is None:
            continue
        cutter = Cutter()
        found = [it for piece in pieces([sound, silence(1)]) for it in cutter.feed(piece)]
        call = BEFORE_SECONDS + int(np.abs(corpus.sound(trial.clip)).argmax()) / HEARING_RATE
        spans: list[tuple[float, float]] = []
        for it in found:
            is_new = all(abs(it.start - start) + abs(it.end - end) > 0.3 for start, end in spans)
            if it.fate is Fate.SETTLED and it.end - it.start < longest_seconds and is_new:
                spans.append((it.start, it.end))
                holds_the_call = it.start - 0.2 < call < it.end + 0.4  # a drawl moves its peak
                yield Cut(trial, it.samples, holds_the_call)


def dictations(whisper: Whisper, corpus: Corpus) -> Iterator[tuple[float, bool]]:
    """Of each best version that reads as a move: its clarity, and whether that move was meant."""
    talk = [it for it in trials(corpus, 1) if not it.condition and it.game == RANKS]
    scraps = [(it.samples, it.trial.grammar, ()) for it in cuts(talk, corpus, LONGEST_SECONDS)]
    for sound, grammar, meant in (*_spoken_commands(corpus), *scraps):
        if written := whisper.write_down(sound, grammar):
            reading = grammar.read(written.texts[0], hailed=bool(meant), freely=True)
            if isinstance(reading, Understood) and reading.chance > 1 / 2:
                yield written.clarity, reading.moves == meant


def _spoken_commands(corpus: Corpus) -> Iterator[tuple[Samples, Grammar, tuple[Meaning, ...]]]:
    """Sentences of the tuning set in synthetic voices, in quiet and in babble."""
    levels = cycle(BABBLE)
    for language in CATALOGUE.languages:
        voices = KOKORO_VOICES[language]
        for phrase in unseen_phrases("tune", language)[:_SENTENCES]:
            meant = meanings_in(phrase.grammar.read(phrase.phrase, hailed=True, freely=True))
            if phrase.should != NO_COMMAND and meant and len(words(phrase.phrase)) > 1:
                said = speak(phrase.phrase, voices[phrase.lot % len(voices)], language)
                quiet, dice = np.hstack([_MARGIN, said, _MARGIN]), np.random.default_rng(phrase.lot)
                loud = over(quiet, said, corpus.noises("babble"), next(levels), dice)
                yield from ((sound, phrase.grammar, meant) for sound in (quiet, loud))


def _synthetic(kept: Path) -> Iterator[Trial]:
    """Calls and near misses of which there is no real recording, each in two voices."""
    kept.mkdir(parents=True, exist_ok=True)
    lifelike = {language: cycle(voices) for language, voices in KOKORO_VOICES.items()}
    second = lifelike | {language: cycle(voices) for language, voices in _PLAINER_VOICES.items()}
    lines = Path(__file__).with_name("calls.tsv").read_text("utf-8").splitlines()
    for row in csv.DictReader(lines, delimiter="\t"):
        language, game = row["lang"], row["game"]
        for text in row["text"].split("|"):
            reading = grammar_of(game, language).read(text)
            for voice in (next(lifelike[language]), next(second[language])):
                path = kept.resolve() / f"{voice} {text}.wav"
                if not path.exists():
                    soundfile.write(path, speak(text, voice, language), HEARING_RATE)
                clip = Clip(str(path), f"commands_{language}", language, text, voice, SYNTHETIC)
                yield Trial(game, clip, QUIET, next(iter(meanings_in(reading)), None))
