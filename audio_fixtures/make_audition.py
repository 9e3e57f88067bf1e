"""Record each language's audition, and mark Whisper on it. The voices take turns, unheard."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from itertools import cycle
from pathlib import Path

import numpy as np
import yaml

from audio_fixtures import FOLDER
from audio_fixtures.korean import AUDITION as KOREAN_AUDITION
from audio_fixtures.korean import KOREAN
from audio_fixtures.korean import VOICES as KOREAN_VOICES
from audio_fixtures.voices import KOKORO_VOICES, save, speak
from grammars.language import Language
from grammars.loading import load_language
from host.files.folders import CLIPS
from host.files.models import whisper_model
from host.hearing.recognisers.audition import Audition, Cue
from host.hearing.recognisers.whisper import Whisper
from host.sound.samples import Samples, at_peak, silence

BEFORE_SECONDS, AFTER_SECONDS, SETTLING_SECONDS = 0.6, 0.9, 3
BABBLE_DB, BABBLERS = 12, 8


def make_auditions() -> None:
    script = yaml.safe_load((FOLDER / "audition.yaml").read_bytes())
    for language, voices, path in _auditions():
        rows = [(kind, *row) for kind, of in script[language.code].items() for row in of]
        turns = cycle(voices)
        cues, sounds, end = list[Cue](), list[Samples](), 0
        for in_babble in (False, True):
            for number, (kind, game, said, *meant) in enumerate(rows):
                before = SETTLING_SECONDS if in_babble and not number else BEFORE_SECONDS
                speech = speak(said, voice := next(turns), language.code)
                sounds.append(np.hstack([silence(before), speech, silence(AFTER_SECONDS)]))
                end += len(sounds[-1])
                cues.append(
                    Cue(kind, game, said, meant[0] if meant else None, voice, in_babble, end)
                )
            next(turns)  # so that nothing is said twice in one voice
        quiet, loud = np.hstack(sounds[: len(rows)]), np.hstack(sounds[len(rows) :])
        talk = [speak(cue.said, cue.voice, language.code) for cue in cues if cue.kind == "talk"]
        save(path, np.hstack([quiet, loud + _babble(np.hstack(talk), len(loud))]))
        _write_sheet(path, cues, [])


def mark_whisper() -> None:
    """To be run again whenever Whisper's weights, or the way in which it is used, change."""
    whisper = Whisper(whisper_model())
    for language, _, path in _auditions():
        audition = Audition(language, path)
        marks = list(audition.run(whisper, audition.sheet.cues))
        _write_sheet(path, audition.sheet.cues, marks)
        print(f"{language.facts.name}: Whisper {audition.scores(marks)}.", flush=True)


def _auditions() -> Iterator[tuple[Language, tuple[str, ...], Path]]:
    for code, voices in KOKORO_VOICES.items():
        yield load_language(code), voices, CLIPS / f"audition-{code}.opus"
    yield KOREAN, KOREAN_VOICES, KOREAN_AUDITION


def _babble(talk: Samples, length: int) -> Samples:
    shifts = np.random.default_rng(0).integers(len(talk), size=BABBLERS)
    crowd = np.sum([np.roll(talk, shift) for shift in shifts], axis=0)
    return at_peak(np.resize(crowd, length), 0.5 * 10 ** (-BABBLE_DB / 20))


def _write_sheet(recording: Path, cues: list[Cue], whisper: list[float]) -> None:
    rows = ",\n".join(json.dumps(asdict(cue), ensure_ascii=False) for cue in cues)
    sheet = f'{{"whisper": {json.dumps(whisper)},\n"cues": [\n{rows}\n]}}\n'
    recording.with_suffix(".json").write_text(sheet, encoding="utf-8")
