"""Who sits the trials: any checkout of Barkeep, through `barkeep hear`, or a stock recipe."""

import hashlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Protocol

import soundfile

from benchmarks import stock
from benchmarks.corpus import Corpus
from benchmarks.trials import Outcome, Trial, grammar_of
from grammars.loading import load_language
from grammars.meaning import Meaning
from host.files.models import plain_whisper, vosk_model
from host.heard import Verdict
from host.sound.samples import HEARING_RATE, Samples
from host.trouble import Trouble

_BATCH = 150  # trials, for each time that a model is loaded
_PRODUCT = ("engine", "grammars", "host")

Verdicts = list[tuple[str, str]]  # each with the move that it is about


class Listener(Protocol):
    def sources(self) -> list[Path]:
        """The files that decide what it hears."""

    def hear(self, sounds: list[Samples], game: str, language: str) -> list[Verdicts]: ...


@dataclass(frozen=True)
class Checkout:
    folder: Path
    recogniser: str
    more_flags: tuple[str, ...] = ()

    def sources(self) -> list[Path]:
        files = (path for part in _PRODUCT for path in (self.folder / part).rglob("*.*"))
        return sorted(path for path in files if path.suffix != ".pyc")

    def hear(self, sounds: list[Samples], game: str, language: str) -> list[Verdicts]:
        with tempfile.TemporaryDirectory() as home:
            heard: dict[str, Verdicts] = {f"{home}/{n}.wav": [] for n in range(len(sounds))}
            for file, sound in zip(heard, sounds, strict=True):
                soundfile.write(file, sound, HEARING_RATE, "FLOAT")
            flags = ["--json", "--game", game, "--lang", language, "--recogniser", self.recogniser]
            done = subprocess.run(
                [sys.executable, "-B", "-m", "host", "hear", *flags, *self.more_flags, *heard],
                cwd=self.folder,
                env={**os.environ, "BARKEEP_HOME": home},
                capture_output=True,
                check=False,
            )
        if done.returncode:
            raise Trouble(f"Barkeep in {self.folder} failed: {done.stderr.decode().strip()}")
        for event in map(json.loads, done.stdout.splitlines()):
            heard[event["file"]].append(
                (event["verdict"], Meaning(event["intent"], event["value"]).spelt)
            )
        return list(heard.values())


@dataclass(frozen=True)
class Stock:
    recogniser: str

    def sources(self) -> list[Path]:
        return [Path(stock.__file__)]

    def hear(self, sounds: list[Samples], game: str, language: str) -> list[Verdicts]:
        recipe = (
            stock.StockVosk(vosk_model(load_language(language)))
            if self.recogniser == "vosk"
            else stock.StockWhisper(plain_whisper())
        )
        grammar = grammar_of(game, language)
        heard = (recipe.hear(stock.frames(sound), grammar) for sound in sounds)
        return [[(h.verdict, h.move.spelt) for h in verdicts if h.move] for verdicts in heard]


def sit(listener: Listener, trials: Sequence[Trial], corpus: Corpus, kept: Path) -> list[Outcome]:
    """Verdicts are stored in `kept`, and stand until the listener's files or the sound change."""
    code = _digest(repr(listener), *(path.read_bytes() for path in listener.sources()))
    store = kept / f"{code}.json"
    known: dict[str, Verdicts] = json.loads(store.read_bytes()) if store.exists() else {}
    outcomes = []
    for question, batch in _batches(trials):
        staged = [(t, sound) for t in batch if (sound := t.sound(corpus)) is not None]
        keys = [_digest(*question, sound.tobytes()) for _, sound in staged]
        if new := {k: sound for k, (_, sound) in zip(keys, staged, strict=True) if k not in known}:
            known.update(zip(new, listener.hear(list(new.values()), *question), strict=True))
            store.with_suffix(".partial").write_text(json.dumps(known), "utf-8")
            store.with_suffix(".partial").replace(store)
        for key, (trial, sound) in zip(keys, staged, strict=True):
            accepted = [move for verdict, move in known[key] if verdict == Verdict.ACCEPT]
            questions = sum(verdict == Verdict.CONFIRM for verdict, _ in known[key])
            seconds = len(sound) / HEARING_RATE - trial.lead_seconds
            outcomes.append(Outcome(trial, seconds, accepted, questions))
    return outcomes


def _batches(trials: Sequence[Trial]) -> Iterator[tuple[tuple[str, str], list[Trial]]]:
    def question(trial: Trial) -> tuple[str, str]:
        return trial.game, trial.clip.lang

    for asked, group in groupby(sorted(trials, key=question), question):
        alike = list(group)
        yield from ((asked, alike[at : at + _BATCH]) for at in range(0, len(alike), _BATCH))


def _digest(*parts: str | bytes) -> str:
    whole = b"\0".join(part.encode() if isinstance(part, str) else part for part in parts)
    return hashlib.sha256(whole).hexdigest()[:16]
