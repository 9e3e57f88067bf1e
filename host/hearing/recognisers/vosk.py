"""Vosk, listening for the live grammar among decoy words.

Its confidence rejects nothing, so the decoys must: a word that is no command needs something
else to be heard as. Its own end of speech comes late, so it is only ever given a cut clip.
"""

import json
import locale
import math
from contextlib import chdir
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from grammars.reading.grammar import Grammar
from grammars.reading.guide import Guide
from grammars.text import words
from host.files.models import Damaged
from host.hearing.recognisers.recogniser import Transcript
from host.hearing.tuning import VOSK
from host.sound.samples import HEARING_RATE, Samples, at_peak, silence
from host.trouble import Trouble

UNKNOWN = "[unk]"


def library() -> Any:
    try:
        import vosk
    except (ImportError, OSError) as error:
        remedy = "Install libatomic1, or use --recogniser whisper."
        raise Trouble(f"Vosk cannot be loaded ({error}).", remedy) from error
    vosk.SetLogLevel(-2)
    return vosk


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


class Vosk:
    def __init__(self, folder: Path, *, decoys: bool = True) -> None:
        self._model = _model(folder)
        self._listener = library().KaldiRecognizer
        self._decoys = decoys
        self._in_vocabulary = lru_cache(maxsize=4096)(self._find_word)

    def knows(self, phrase: str, language: str) -> bool:
        return bool(words(phrase)) and all(map(self._in_vocabulary, words(phrase)))

    def transcribe(self, samples: Samples, grammar: Grammar) -> list[Transcript]:
        phrases = self.listened_for(grammar)
        if not phrases:
            return []  # an empty grammar would crash it
        # A new recogniser each time: SetGrammar is missing on macOS.
        transcripts = self._decode(samples, json.dumps(phrases, ensure_ascii=False))
        best = _known(transcripts[0].text) if transcripts else ""
        if transcripts and Guide(grammar).is_open(best) and not Guide(grammar).is_whole(best):
            transcripts += self._decode(samples)[:1]
        # "[unk] queen" is a sentence and no call, but anything may follow the host's name.
        kept = (
            Transcript(text, transcript.odds)
            for transcript in transcripts
            if (text := _known(transcript.text))
            and (UNKNOWN not in transcript.text or Guide(grammar).is_open(text))
        )
        return sorted(kept, key=lambda transcript: -transcript.odds)

    def listened_for(self, grammar: Grammar) -> list[str]:
        """Vosk drops a word that it lacks, which would leave half a phrase to be heard."""
        language = grammar.language
        wanted = (*Guide(grammar).phrases(), *(language.decoys if self._decoys else ()))
        known = [" ".join(words(phrase)) for phrase in wanted if self.knows(phrase, language.code)]
        unknown = [UNKNOWN] if known and self._decoys and self._in_vocabulary(UNKNOWN) else []
        # It takes a phrase's odds from how often the phrase is listed.
        calls = [" ".join(words(call)) for call in grammar.suggestions()]
        return [*dict.fromkeys(known), *unknown, *[c for c in calls if c in known] * VOSK.favour]

    def _decode(self, samples: Samples, *phrases: str) -> list[Transcript]:
        listener = self._listener(self._model, HEARING_RATE, *phrases)
        listener.SetMaxAlternatives(VOSK.alternatives)
        clip = np.concatenate([at_peak(samples, VOSK.peak), silence(VOSK.trailing_seconds)])
        listener.AcceptWaveform((clip * 32767).astype(np.int16).tobytes())
        locale.setlocale(locale.LC_NUMERIC, "C")  # or its JSON may have decimal commas
        guesses = json.loads(listener.FinalResult()).get("alternatives", [])
        # "confidence" here is a log likelihood, comparable only within one result.
        best = max((guess["confidence"] for guess in guesses), default=0)
        weights = [math.exp(max(guess["confidence"] - best, -30)) for guess in guesses]
        shares = [min(weight / sum(weights), VOSK.surest_share) for weight in weights]
        return [
            Transcript(guess["text"].strip(), math.log(share / (1 - share)) - VOSK.doubt_odds)
            for guess, share in zip(guesses, shares, strict=True)
        ]

    def _find_word(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)


def _known(text: str) -> str:
    return " ".join(word for word in text.split() if word != UNKNOWN)
