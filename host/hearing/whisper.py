"""Whisper tiny on CTranslate2, scoring the grammar's phrases instead of transcribing.

A pass prompted with the likely phrases finds them in noise, but finds them in anything. A
pass with no prompt keeps it honest. docs/hearing.md says how the figures here were chosen.
"""

import math
import random
from pathlib import Path

import numpy as np

from grammars.grammar import Grammar
from grammars.language import words
from host.hearing.recogniser import Transcript
from host.hearing.spectrum import log_mel
from host.hearing.whisper_pass import Pass
from host.hearing.whisper_search import Quarry, Search
from host.models import Damaged
from host.samples import HEARING_RATE, Samples, at_peak, silence

WINDOW_SECONDS = 8  # 30 is ten times slower
LEAD_SECONDS = 0.3
PEAK = 0.1
DECOYS = 14

_WORTH_CHECKING = 0.01
_UNSEEN = 2e-4
_WORD_SECONDS = 1.3  # the longest that one word's clip runs, margins included
_MOST_OPEN_TOKENS = 14


class Whisper:
    def __init__(self, folder: Path) -> None:
        import ctranslate2
        from tokenizers import Tokenizer

        try:
            self._model = ctranslate2.models.Whisper(str(folder), intra_threads=1)
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # tokenizers raises nothing more exact
            raise Damaged(folder) from error
        self._view = ctranslate2.StorageView.from_array
        self._search = Search(self._tokenizer)

    def knows(self, phrase: str, language: str) -> bool:
        return True

    def transcribe(self, samples: Samples, grammar: Grammar) -> list[Transcript]:
        seconds, language = len(samples) / HEARING_RATE, grammar.language
        prompted, plain = self._passes(samples, grammar)
        long = seconds > _WORD_SECONDS
        anything = Quarry(
            language,
            grammar.may_begin,
            is_whole=grammar.is_whole,
            runs_on=lambda text: long or grammar.is_open(text),
            most_calls=4,
        )
        found = self._search.run(prompted, anything)
        shortlist = {sound: hit for sound, hit in found.items() if hit[1] > _WORTH_CHECKING}
        those = Quarry(
            language,
            lambda text: any(s.startswith(b) for b in language.beginnings(text) for s in shortlist),
            is_whole=lambda text: language.sound(words(text)) in shortlist,
            runs_on=anything.runs_on,
            most_calls=4,
        )
        checked = self._search.run(plain, those) if shortlist else {}
        self.debug = (shortlist, checked, plain, prompted)
        transcripts = [
            Transcript(text, _odds(chance, checked.get(sound, ("", 0.0))[1], len(sound), seconds))
            for sound, (text, chance) in shortlist.items()
        ]
        return sorted(transcripts, key=lambda transcript: -transcript.odds)

    def _passes(self, samples: Samples, grammar: Grammar) -> tuple[Pass, Pass]:
        encoded = self._model.encode(self._view(_features(samples)))
        task = ("startoftranscript", grammar.language.code, "transcribe", "notimestamps")
        previous, *start = (self._tokenizer.token_to_id(f"<|{t}|>") for t in ("startofprev", *task))
        prompt = self._tokenizer.encode(_prompt(grammar), add_special_tokens=False).ids
        return Pass(self._model, encoded, [previous, *prompt, *start]), Pass(
            self._model, encoded, start
        )


def _features(samples: Samples) -> Samples:
    window = silence(WINDOW_SECONDS)
    lead = int(LEAD_SECONDS * HEARING_RATE)
    clip = at_peak(samples, PEAK)[: len(window) - lead]
    window[lead : lead + len(clip)] = clip
    bels = log_mel(window)
    return np.ascontiguousarray((np.maximum(bels, bels.max() - 8)[None] + 4) / 4)


def _prompt(grammar: Grammar) -> str:
    """The likely phrases, shuffled among decoys so that they do not seem the only words."""
    language, shuffler = grammar.language, random.Random(0)
    phrases = [
        *grammar.hints(),
        language.stock("hails")[0],
        *shuffler.sample(language.decoys, DECOYS),
    ]
    shuffler.shuffle(phrases)
    return "".join(f" {phrase[0].upper()}{phrase[1:]}." for phrase in phrases)


def _odds(prompted: float, plain: float, letters: int, seconds: float) -> float:
    return (math.log(prompted) + math.log(plain + _UNSEEN)) / 2 + 2.4
