"""The vosk library, with its traps kept in one place."""

import json
import locale
from collections.abc import Sequence
from contextlib import chdir
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from host.files.models import Damaged
from host.hearing.tuning import VOSK
from host.sound.samples import HEARING_RATE, Samples, at_peak, silence
from host.trouble import Trouble

_PEAK = 0.5  # of the 16-bit range
_UNKNOWN = ("[unk]", "<unk>", "<UNK>")  # each model has its own spelling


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
        self.unknown_words = [word for word in _UNKNOWN if self.has_word(word)]
        self._free: Any = None
        self._free_seconds = 0.0  # of sound that it has heard
        self._last: tuple[Samples | None, list[Guess]] = (None, [])  # a clip is often asked twice

    def among(self, phrases: Sequence[str], samples: Samples) -> list[Guess]:
        """The best guesses first, in these phrases' words, though in any order."""
        if not phrases:
            return []  # an empty grammar would crash it
        # A new recogniser each time: SetGrammar is missing on macOS.
        return _decode(self._recogniser(json.dumps(phrases, ensure_ascii=False)), samples)

    def freely(self, samples: Samples) -> list[Guess]:
        """The best guesses first, in any words. This takes several times as long.

        Its recogniser builds a graph as it goes and never frees it. A new one is slow to start,
        so one is kept until it has grown for a while.
        """
        if self._last[0] is samples:
            return self._last[1]
        if not self._free or self._free_seconds > VOSK.renewal_seconds:
            self._free = None  # so that the new one takes over its memory
            self._free, self._free_seconds = self._recogniser(), 0
        self._free_seconds += len(samples) / HEARING_RATE
        self._last = samples, _decode(self._free, samples)
        return self._last[1]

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
    clip = np.concatenate([at_peak(samples, _PEAK), silence(VOSK.trailing_seconds)])
    recogniser.AcceptWaveform((clip * 32767).astype(np.int16).tobytes())
    locale.setlocale(locale.LC_NUMERIC, "C")  # or its JSON may have decimal commas
    return read_result(recogniser.FinalResult())


def read_result(result: str) -> list[Guess]:
    guesses = []
    for alternative in json.loads(result).get("alternatives", []):
        said = alternative["text"].split()
        known = [word for word in said if word[0] not in "[<"]  # [unk], [noise] and the like
        guesses.append(Guess(" ".join(known), alternative["confidence"], known != said))
    return sorted(guesses, key=lambda guess: -guess.likelihood)
