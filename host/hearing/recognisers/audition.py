"""Try a model on the recording that ships for its language, once, and remember how it did.

The recording comes with a cue sheet, which also holds Whisper's scores on it, so that a Vosk model
can be compared with Whisper on a machine that has never fetched Whisper.
"""

import hashlib
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import mean

import cattrs
import numpy as np

from grammars.language import Language
from grammars.reading.first_question import first_grammar
from host.files.folders import CLIPS, models_folder
from host.heard import Heard, Verdict
from host.hearing.listener import Listener
from host.hearing.playback import pieces
from host.hearing.recognisers.passes import Passes, SpeechModel
from host.hearing.tuning import AUDITION
from host.sound.recordings import read_recording

Marks = list[float]  # for each cue: 1 is right, 0 is wrong or missed, and asking back is half


@dataclass(frozen=True)
class Cue:
    kind: str  # calls, sentences, names, near misses or talk
    game: str | None  # None while names are taken
    said: str
    means: str | None  # the intent and its value, or None for what is no command
    voice: str
    in_babble: bool
    end: int  # the sample at which the next cue begins


@dataclass(frozen=True)
class Sheet:
    cues: list[Cue]  # the first few are clean calls
    whisper: Marks


@dataclass(frozen=True)
class Scores:
    heard: float  # of the commands
    ignored: float  # of the rest

    def __str__(self) -> str:
        return f"heard {self.heard:.0%} of the commands and ignored {self.ignored:.0%} of the rest"

    @property
    def net(self) -> float:
        return self.heard - AUDITION.false_weight * (1 - self.ignored)

    def come_near(self, other: "Scores") -> bool:
        return (
            self.heard >= other.heard - AUDITION.margin_share
            and self.net >= other.net - AUDITION.margin_share
        )


class Audition:
    def __init__(self, language: Language, recording: Path) -> None:
        self._language = language
        self._recording = recording
        self._text = recording.with_suffix(".json").read_text(encoding="utf-8")
        self.sheet = cattrs.structure(json.loads(self._text), Sheet)

    @property
    def whispers_scores(self) -> Scores:
        return self.scores(self.sheet.whisper)

    def scores(self, marks: Marks) -> Scores:
        marked = list(zip(self.sheet.cues, marks, strict=True))
        heard = mean(mark for cue, mark in marked if cue.means)
        return Scores(heard, mean(mark for cue, mark in marked if not cue.means))

    def hears_at_all(self, model: Path, load: Callable[[], SpeechModel]) -> bool:
        """A damaged model, or another language's, fails on the first few calls."""
        marks = self._remembered(model, load, self.sheet.cues[: AUDITION.first_cues])
        return sum(marks) >= AUDITION.first_share * sum(self.sheet.whisper[: len(marks)])

    def marks(self, model: Path, load: Callable[[], SpeechModel]) -> Marks:
        return self._remembered(model, load, self.sheet.cues)

    def run(self, model: SpeechModel, cues: Sequence[Cue]) -> Iterator[float]:
        from tqdm import tqdm

        sound, start = np.hstack(list(read_recording(self._recording))), 0
        listener = Listener(Passes(model))
        grammar_of = cache(lambda game: first_grammar(game, self._language))
        title = f"Trying the {self._language.facts.name} model"
        for cue in tqdm(cues, title, leave=False, unit="clip", disable=None):
            verdicts: list[Heard] = []
            for piece in pieces([sound[start : cue.end]]):
                listener.feed(piece, grammar_of(cue.game))
                verdicts += iter(listener.verdict, None)
            yield _mark(cue, verdicts)
            start = cue.end

    def _remembered(self, model: Path, load: Callable[[], SpeechModel], cues: list[Cue]) -> Marks:
        """It is tried again when any of the model's files changes, or the audition does.

        To hear nothing at all is not remembered, since the fault may not be the model's.
        """
        files = sorted(path for path in model.rglob("*") if path.is_file())
        stamps = [(str(path), path.stat().st_size, path.stat().st_mtime_ns) for path in files]
        digest = hashlib.sha256(ascii((stamps, self._text)).encode()).hexdigest()[:16]
        record = models_folder() / "auditions" / f"{self._language.code}-{digest}-{len(cues)}"
        with suppress(OSError, ValueError):
            kept = record.read_text(encoding="utf-8").split()
            return [float(mark) for mark, _ in zip(kept, cues, strict=True)]
        marks = list(self.run(load(), cues))
        if not any(marks):
            return marks
        with suppress(OSError):
            record.parent.mkdir(parents=True, exist_ok=True)
            record.write_text(" ".join(map(str, marks)), encoding="utf-8")
        return marks


def audition_for(language: Language) -> Audition | None:
    recording = CLIPS / f"audition-{language.code}.opus"
    return Audition(language, recording) if recording.exists() else None


def _mark(cue: Cue, verdicts: list[Heard]) -> float:
    def meanings(verdict: Verdict) -> list[str]:
        moves = (heard.move for heard in verdicts if heard.verdict is verdict)
        return [move.spelt for move in moves if move]

    accepted, asked = meanings(Verdict.ACCEPT), meanings(Verdict.CONFIRM)
    if accepted:
        return float(accepted == [cue.means])
    if cue.means:
        return 0.5 * (cue.means in asked)
    return 0.5 if asked else 1.0
