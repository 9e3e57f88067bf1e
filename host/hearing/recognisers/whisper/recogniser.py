"""Whisper on CTranslate2: it searches a clip for the grammar's phrases, or writes it down.

A search prompted with the likely phrases finds them in noise, but finds them in anything. A
pass with no prompt keeps it honest. docs/hearing.md explains the chances.
"""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from grammars.language import Language
from grammars.reading.grammar import Grammar
from grammars.reading.guide import Guide
from grammars.reading.hints import call_hints, request_hints, sentence_hints
from grammars.reading.sounds import sounds
from grammars.text import words
from host.files.models import TINY, Damaged, WhisperSize
from host.hearing.recognisers.calibration import Dictation
from host.hearing.recognisers.recogniser import (
    Hypothesis,
    as_rivals,
    chance_from,
    log_odds,
    spoken_seconds,
)
from host.hearing.recognisers.whisper.decoder import Decoder
from host.hearing.recognisers.whisper.dictation import dictate
from host.hearing.recognisers.whisper.evidence import LEAST_RIVAL, Evidence
from host.hearing.recognisers.whisper.features import features
from host.hearing.recognisers.whisper.search import Branch, Goal, Search
from host.hearing.tuning import PASSES, SEARCH
from host.sound.samples import Samples
from host.trouble import printable

DECOYS = 8

_START = "<|startoftranscript|><|{}|><|transcribe|><|notimestamps|>"
_NOISES = (" [", " (", " *")  # how it begins to describe a sound
_UNSAID = (" ¡", " ¿", ' "', " ...", " -", " '")  # written before a word, and never heard


@dataclass(frozen=True)
class _Encoded:
    """What is kept of the last clip, since it is often searched twice and then written down."""

    samples: Samples
    states: Any
    unprompted: dict[str, Decoder] = field(default_factory=dict)  # by language


class Whisper:
    """`size` gives its window and its calibration."""

    def __init__(self, folder: Path, size: WhisperSize = TINY) -> None:
        import ctranslate2
        from tokenizers import Tokenizer

        try:
            # On more threads CTranslate2 is quicker, but in some processes its encoder is wrong.
            self._model = ctranslate2.models.Whisper(str(folder), intra_threads=1)
            self._tokenizer: Any = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # tokenizers raises nothing more exact
            raise Damaged(folder) from error
        self.size = size
        self._view = ctranslate2.StorageView.from_array
        self._last: _Encoded | None = None
        self._search = Search(self._tokenizer)
        self._noises = [self._tokens(mark)[0] for mark in _NOISES]
        self._unsaid = [self._tokens(mark)[0] for mark in _UNSAID]

    def knows(self, phrase: str, language: str) -> bool:
        return True

    def search(self, samples: Samples, grammar: Grammar) -> list[Hypothesis]:
        return hypotheses_from(self.evidence(samples, grammar), grammar)

    def search_for_requests(self, samples: Samples, grammar: Grammar) -> list[Hypothesis]:
        hints = request_hints(grammar)
        return hypotheses_from(self.evidence(samples, grammar, hints), grammar) if hints else []

    def dictate(self, samples: Samples, grammar: Grammar) -> list[Hypothesis]:
        written = self.write_down(samples, grammar)
        return written.hypotheses() if written else []

    def write_down(self, samples: Samples, grammar: Grammar) -> Dictation | None:
        hints = printable(", ".join(sentence_hints(grammar))).replace("<|", "")
        prompt = self._tokens(f"<|startofprev|> {hints}.{_START.format(grammar.language.code)}")
        seconds = spoken_seconds(samples)
        return dictate(self._model, self._tokenizer, self.encode(samples), prompt, seconds)

    def evidence(
        self, samples: Samples, grammar: Grammar, hints: Sequence[str] = ()
    ) -> Iterator[Evidence]:
        """For each of the few phrases that the clip sounds most like.

        The prompt lists the `hints`, or else the answers to the host's question.
        """
        guide, language, seconds = Guide(grammar), grammar.language, spoken_seconds(samples)
        goal = Goal(
            language,
            guide.may_begin,
            guide.is_whole,
            runs_on=lambda text: seconds > PASSES.word_seconds or guide.is_open(text),
            least_chance=SEARCH.least_name_chance if grammar.names.bare else SEARCH.least_chance,
        )
        prompted = self._decoder(samples, _prompt(hints or call_hints(grammar), language), language)
        plain = self._plain(samples, language)
        found = self._search.run(prompted, goal)
        ranked = sorted(found, key=lambda sound: found[sound].cost)[: SEARCH.shortlist]
        shortlist = {s: found[s] for s in ranked if found[s].chance > goal.least_chance}
        checked = self._check(plain, shortlist, goal) if shortlist else {}
        for sound, phrase in shortlist.items():
            yield Evidence(
                phrase.text,
                sound,
                prompted=phrase.chance,
                plain=checked.get(sound, 0.0),
                rival=self._rival(prompted, sound, language),
                noise=float(plain.after(())[self._noises].sum()),
                seconds=seconds,
                size=self.size.name,
                language=language.code,
            )

    def log_chances(self, samples: Samples, grammar: Grammar, phrases: list[str]) -> list[float]:
        """Of each phrase, as it is spelt, under the prompt for the grammar's calls."""
        language = grammar.language
        prompted = self._decoder(samples, _prompt(call_hints(grammar), language), language)
        spelt = (tuple(self._tokens(f" {phrase.capitalize()}")) for phrase in phrases)
        return [
            sum(math.log(prompted.after(tokens[:at])[token]) for at, token in enumerate(tokens))
            for tokens in spelt
        ]

    def encode(self, samples: Samples) -> Any:
        if self._last is None or self._last.samples is not samples:
            shown = features(samples, self.size.window_seconds)
            self._last = _Encoded(samples, self._model.encode(self._view(shown[None])))
        return self._last.states

    def _decoder(self, samples: Samples, prompt: str, language: Language) -> Decoder:
        tokens = self._tokens(prompt + _START.format(language.code))
        return Decoder(self._model, self.encode(samples), tokens, self._unsaid)

    def _plain(self, samples: Samples, language: Language) -> Decoder:
        fresh = self._decoder(samples, "", language)
        assert self._last
        return self._last.unprompted.setdefault(language.code, fresh)

    def _check(self, plain: Decoder, shortlist: dict[str, Branch], goal: Goal) -> dict[str, float]:
        """The shortlist's chances with no prompt, however they are spelt there."""
        language = goal.language
        plain.after(min(shortlist.values()).tokens, ahead=0)
        only_those = replace(
            goal,
            may_begin=lambda text: any(
                sound.startswith(start)
                for start in sounds(language).beginnings(text)
                for sound in shortlist
            ),
            is_whole=lambda text: sounds(language).of(words(text)) in shortlist,
            least_chance=SEARCH.check_least_chance,
        )
        return {
            sound: phrase.chance for sound, phrase in self._search.run(plain, only_those).items()
        }

    def _rival(self, decoder: Decoder, sound: str, language: Language) -> float:
        """The chance of the likeliest first token that cannot begin this sound."""
        opening = decoder.after(())
        likely = (opening > LEAST_RIVAL).nonzero()[0]
        for token in sorted(likely, key=lambda token: -opening[token]):
            if not any(
                map(sound.startswith, sounds(language).beginnings(self._tokenizer.decode([token])))
            ):
                return float(opening[token])
        return LEAST_RIVAL

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)


def hypotheses_from(evidence: Iterable[Evidence], grammar: Grammar) -> list[Hypothesis]:
    is_a_name = Guide(grammar).is_a_name
    odds = {it.phrase: it.odds + SEARCH.name_odds * is_a_name(it.phrase) for it in evidence}
    return as_rivals({phrase: _odds_of_no_more(phrase, odds) for phrase in odds})


def _odds_of_no_more(phrase: str, odds: dict[str, float]) -> float:
    """The search finds "Barkeep" in "Barkeep, undo", and the first of two calls in both."""
    said = words(phrase)
    longer = (it for it in odds if len(words(it)) > len(said) and words(it)[: len(said)] == said)
    return log_odds(chance_from(odds[phrase]) * math.prod(chance_from(-odds[it]) for it in longer))


def _prompt(hints: Sequence[str], language: Language) -> str:
    """The likely phrases, shuffled among decoys so that they do not seem the only words."""
    shuffler = random.Random(0)
    decoys = shuffler.sample(language.decoys, DECOYS)
    phrases = [printable(phrase).replace("<|", "") for phrase in (*hints, *decoys)]
    shuffler.shuffle(phrases)
    return "<|startofprev|>" + "".join(f" {phrase[0].upper()}{phrase[1:]}." for phrase in phrases)
