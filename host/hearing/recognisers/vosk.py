"""Vosk, listening for the live grammar among decoy words.

Its confidence rejects nothing, so the decoys must: a word that is no command needs something
else to be heard as. Its own end of speech comes late, so it is only ever given a cut clip.
"""

import json
import math
from functools import lru_cache
from pathlib import Path

import numpy as np

from grammars.language import words
from grammars.reading.grammar import Grammar
from host.files.models import Damaged
from host.hearing.recognisers.recogniser import Transcript
from host.sound.samples import HEARING_RATE, Samples, at_peak, silence
from host.trouble import Trouble

UNKNOWN = "[unk]"
_ALTERNATIVES = 4
_FAVOUR = 3
_SUREST = 0.99
_DOUBT = 1.0  # in log odds: three to one on is where acting begins


class Vosk:
    def __init__(self, folder: Path, *, decoys: bool = True) -> None:
        import vosk

        if (folder / "graph" / "HCLG.fst").exists():
            raise Trouble(f"The Vosk model {folder} ignores grammars. Use one of the small models.")
        vosk.SetLogLevel(-2)
        try:
            self._model = vosk.Model(str(folder))
        except Exception as error:  # all that it raises is Exception
            raise Damaged(folder) from error
        self._listener = vosk.KaldiRecognizer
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
        if (
            transcripts
            and grammar.is_open(best := transcripts[0].text)
            and not grammar.is_whole(best)
        ):
            transcripts += self._decode(samples)[:1]
        return sorted(transcripts, key=lambda transcript: -transcript.odds)

    def listened_for(self, grammar: Grammar) -> list[str]:
        """Vosk drops a word that it lacks, which would leave half a phrase to be heard."""
        language = grammar.language
        wanted = (*grammar.phrases(), *(language.decoys if self._decoys else ()))
        known = [" ".join(words(phrase)) for phrase in wanted if self.knows(phrase, language.code)]
        unknown = [UNKNOWN] if known and self._decoys and self._in_vocabulary(UNKNOWN) else []
        # It takes a phrase's odds from how often the phrase is listed.
        calls = [" ".join(words(call)) for call in grammar.suggestions()]
        return [*dict.fromkeys(known), *unknown, *[c for c in calls if c in known] * _FAVOUR]

    def _decode(self, samples: Samples, *phrases: str) -> list[Transcript]:
        listener = self._listener(self._model, HEARING_RATE, *phrases)
        listener.SetMaxAlternatives(_ALTERNATIVES)
        clip = np.concatenate([at_peak(samples, 0.5), silence(0.1)])
        listener.AcceptWaveform((clip * 32767).astype(np.int16).tobytes())
        guesses = json.loads(listener.FinalResult()).get("alternatives", [])
        # "confidence" here is a log likelihood, comparable only within one result.
        best = max((guess["confidence"] for guess in guesses), default=0)
        weights = [math.exp(max(guess["confidence"] - best, -30)) for guess in guesses]
        shares = [min(weight / sum(weights), _SUREST) for weight in weights]
        return [
            Transcript(guess["text"].strip(), math.log(share / (1 - share)) - _DOUBT)
            for guess, share in zip(guesses, shares, strict=True)
        ]

    def _find_word(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)
