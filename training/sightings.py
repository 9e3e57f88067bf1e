"""What the calibration is fitted on: each phrase that Whisper finds, and whether it was said."""

import csv
import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle
from pathlib import Path

import soundfile

from audio_fixtures.voices import KOKORO_VOICES, speak
from benchmarks.conditions import CONDITIONS, QUIET, Kind
from benchmarks.corpus import Corpus
from benchmarks.trials import Trial, grammar_of, trials
from grammars.reading.reading import meanings_in
from host.files.manifest import Clip
from host.files.models import whisper_model
from host.hearing.playback import hear_all
from host.hearing.recognisers.whisper import Whisper
from host.hearing.recognisers.whisper.calibration import Evidence, calibrated
from host.sound.samples import HEARING_RATE

SYNTHETIC = "synthetic"  # as the source of a clip

_PER_WORD = 6
_TALK_EVERY = 5
# The faint row is left out: Whisper is shown every clip at one level.
_SPOILT = [c for c in CONDITIONS if c.kind not in (Kind.QUIET, Kind.FAINT)]
_PLAINER_VOICES = {"en": ("piper-john", "flite-slt", "piper-ljspeech", "flite-rms")}


@dataclass(frozen=True)
class Sightings:
    """All the phrases that were found in one trial."""

    trial: Trial
    said: list[Evidence]
    unsaid: list[Evidence]


def plan(corpus: Corpus, kept: Path) -> list[Trial]:
    """Every clip in quiet, and once in another condition. Synthetic ones go in `kept`."""
    real, spoilt = list(trials(corpus, _PER_WORD)), cycle(_SPOILT)
    planned = [trial for trial in real if not trial.condition and not trial.after_the_question]
    planned = planned[::_TALK_EVERY]
    for trial in (*(t for t in real if t.condition == QUIET), *_synthetic(kept)):
        planned += [trial, replace(trial, condition=next(spoilt))]
    random.Random(0).shuffle(planned)  # so that the first few are a fair sample
    return planned


def sight(planned: list[Trial], corpus: Corpus) -> Iterator[Sightings]:
    found: list[Evidence] = []

    def note(evidence: Evidence) -> float:
        found.append(evidence)
        return calibrated(evidence)

    whisper = Whisper(whisper_model(), note)
    for trial in planned:
        if (sound := trial.sound(corpus)) is not None:
            found.clear()
            list(hear_all([sound], whisper, trial.grammar))
            said = [evidence for evidence in found if _means_it(evidence.phrase, trial)]
            unsaid = [evidence for evidence in found if evidence not in said]
            yield Sightings(trial, said, unsaid)


def _means_it(phrase: str, trial: Trial) -> bool:
    return set(meanings_in(trial.grammar.read(phrase))) == {trial.meant}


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
