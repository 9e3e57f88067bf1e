"""The vosk library, with its traps kept in one place."""

import json
import locale
from collections.abc import Sequence
from contextlib import chdir
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from host.files.models import Damaged
from host.hearing.tuning import VOSK
from host.sound.samples import HEARING_RATE, Samples, at_peak, silence
from host.trouble import Trouble

UNKNOWN = "[unk]"


@dataclass(frozen=True)
class Guess:
    text: str  # it may be empty
    likelihood: float  # its logarithm, comparable only between guesses at one clip
    has_gaps: bool = False  # there were unknown words in it too


def library() -> Any:
    try:
        import vosk
    except (ImportError, OSError) as error:
        remedy = "Install libatomic1, or use --recogniser whisper."
        raise Trouble(f"Vosk cannot be loaded ({error}).", remedy) from error
    vosk.SetLogLevel(-2)
    return vosk


class Decoder:
    """Its own end of speech comes late, so it is only ever given a cut clip."""

    def __init__(self, folder: Path) -> None:
        self._model = _model(folder)
        self.has_word = lru_cache(maxsize=4096)(self._find_word)

    def among(self, phrases: Sequence[str], samples: Samples) -> list[Guess]:
        """The best guesses first, in these phrases' words, though in any order."""
        if not phrases:
            return []  # an empty grammar would crash it
        # A new recogniser each time: SetGrammar is missing on macOS.
        return _decode(self._recogniser(json.dumps(phrases, ensure_ascii=False)), samples)

    def freely(self, samples: Samples) -> list[Guess]:
        """The best guesses first, in any words. This takes several times as long."""
        return _decode(self._free, samples)

    @cached_property
    def _free(self) -> Any:
        # Kept, because it builds its graph as it goes: a new one is ten times slower.
        return self._recogniser()

    def _recogniser(self, *grammar: str) -> Any:
        recogniser = library().KaldiRecognizer(self._model, HEARING_RATE, *grammar)
        recogniser.SetMaxAlternatives(VOSK.alternatives)
        return recogniser

    def _find_word(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)


def _model(folder: Path) -> Any:
    vosk = library()
    if (folder / "graph" / "HCLG.fst").exists():
        raise Trouble(f"The Vosk model {folder} ignores grammars.", "Use one of the small models.")
    try:
        if str(folder).isascii():
            return vosk.Model(str(folder))
        with chdir(folder):  # on Windows it cannot open a path with any other letters
            return vosk.Model(".")
    except Exception as error:  # all that it raises is Exception
        raise Damaged(folder) from error


def _decode(recogniser: Any, samples: Samples) -> list[Guess]:
    clip = np.concatenate([at_peak(samples, VOSK.peak), silence(VOSK.trailing_seconds)])
    recogniser.AcceptWaveform((clip * 32767).astype(np.int16).tobytes())
    locale.setlocale(locale.LC_NUMERIC, "C")  # or its JSON may have decimal commas
    return read_result(recogniser.FinalResult())


def read_result(result: str) -> list[Guess]:
    guesses = []
    for alternative in json.loads(result).get("alternatives", []):
        said = alternative["text"].split()
        known = [word for word in said if not word.startswith("[")]  # [unk], [noise] and the like
        guesses.append(Guess(" ".join(known), alternative["confidence"], known != said))
    return sorted(guesses, key=lambda guess: -guess.likelihood)
