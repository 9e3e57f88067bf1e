"""Whisper tiny on CTranslate2, scoring the grammar's phrases instead of transcribing.

A pass prompted with the likely phrases finds them in noise, but finds them in anything. A
pass with no prompt keeps it honest. docs/hearing.md explains the odds.
"""

import math
import random
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from engine.intents import Answer, Call
from grammars.language import Language
from grammars.reading.grammar import Grammar
from grammars.reading.guide import Guide
from grammars.reading.hints import call_hints, request_hints, sentence_hints
from grammars.reading.reading import meanings_in
from grammars.reading.sounds import sounds
from grammars.text import words
from host.files.models import Damaged
from host.hearing.recognisers.recogniser import Dictated, Hurried, Transcript, unhurried
from host.hearing.recognisers.whisper.calibration import LEAST_RIVAL, Evidence, calibrated
from host.hearing.recognisers.whisper.decoder import BrokenOff, Decoder, Tokens
from host.hearing.recognisers.whisper.dictation import dictate
from host.hearing.recognisers.whisper.features import features
from host.hearing.recognisers.whisper.search import Branch, Goal, Search, starts_again
from host.hearing.tuning import FAVOURITES, SEARCH
from host.sound.samples import HEARING_RATE, Samples
from host.trouble import printable

DECOYS = 8

_START = "<|startoftranscript|><|{}|><|transcribe|><|notimestamps|>"
_NOISES = (" [", " (", " *")  # how it begins to describe a sound
_UNSAID = (" ¡", " ¿", ' "', " ...", " -", " '")  # written before a word, and never heard


class Whisper:
    def __init__(self, folder: Path, weigh: Callable[[Evidence], float] = calibrated) -> None:
        import ctranslate2
        from tokenizers import Tokenizer

        try:
            self._model = ctranslate2.models.Whisper(str(folder), intra_threads=1)
            self._tokenizer: Any = Tokenizer.from_file(str(folder / "tokenizer.json"))
        except Exception as error:  # tokenizers raises nothing more exact
            raise Damaged(folder) from error
        self._weigh = weigh
        self._view = ctranslate2.StorageView.from_array
        self._last: tuple[Samples | None, Any] = (None, None)
        self._search = Search(self._tokenizer)
        self._noises = [self._tokens(mark)[0] for mark in _NOISES]
        self._unsaid = [self._tokens(mark)[0] for mark in _UNSAID]

    def knows(self, phrase: str, language: str) -> bool:
        return True

    def transcribe(
        self, samples: Samples, grammar: Grammar, hurried: Hurried = unhurried
    ) -> list[Transcript]:
        seconds = len(samples) / HEARING_RATE
        encoded, start = self._encoded(samples), _START.format(grammar.language.code)
        plain = Decoder(self._model, encoded, self._tokens(start), self._unsaid)

        def prompted_with(hints: list[str], hurried: Hurried) -> list[Transcript]:
            prompted = self._prompted(samples, hints, grammar.language, hurried)
            listed = self._listed(prompted, plain, grammar, seconds)
            return [*listed, *self._unlisted(prompted, grammar, seconds)]

        transcripts = prompted_with(call_hints(grammar), unhurried)
        unsure = all(transcript.odds < SEARCH.sure_odds for transcript in transcripts)
        if unsure and (requests := request_hints(grammar)):
            with suppress(BrokenOff):
                transcripts += prompted_with(requests, hurried)
        return sorted(transcripts, key=lambda transcript: -transcript.odds)

    def dictate(self, samples: Samples, grammar: Grammar) -> list[Dictated]:
        hints = printable(", ".join(sentence_hints(grammar))).replace("<|", "")
        prompt = self._tokens(f"<|startofprev|> {hints}.{_START.format(grammar.language.code)}")
        seconds = len(samples) / HEARING_RATE
        return dictate(self._model, self._tokenizer, self._encoded(samples), prompt, seconds)

    def log_chances(self, samples: Samples, grammar: Grammar, phrases: list[str]) -> list[float]:
        """Of each phrase, as it is spelt, under the prompt for the grammar's calls."""
        prompted = self._prompted(samples, call_hints(grammar), grammar.language, unhurried)
        spelt = (tuple(self._tokens(f" {phrase.capitalize()}")) for phrase in phrases)
        return [
            sum(math.log(prompted.after(tokens[:at])[token]) for at, token in enumerate(tokens))
            for tokens in spelt
        ]

    def _prompted(
        self, samples: Samples, hints: list[str], language: Language, hurried: Hurried
    ) -> Decoder:
        prompt = f"<|startofprev|>{_prompt(hints, language)}{_START.format(language.code)}"
        encoded = self._encoded(samples)
        return Decoder(self._model, encoded, self._tokens(prompt), self._unsaid, hurried)

    def _encoded(self, samples: Samples) -> Any:
        """The last is kept, since one clip is often both searched and written down."""
        heard, encoded = self._last
        if heard is not samples:
            encoded = self._model.encode(self._view(features(samples)[None]))
            self._last = samples, encoded
        return encoded

    def _listed(
        self, prompted: Decoder, plain: Decoder, grammar: Grammar, seconds: float
    ) -> Iterator[Transcript]:
        guide = Guide(grammar)
        goal = Goal(
            grammar.language,
            guide.may_begin,
            guide.is_whole,
            runs_on=lambda text: seconds > SEARCH.word_seconds or guide.is_open(text),
            least_chance=SEARCH.least_name_chance if grammar.names.bare else SEARCH.least_chance,
            least_share=SEARCH.least_share,
        )
        found = self._search.run(prompted, goal)
        ranked = sorted(found, key=lambda sound: found[sound].cost)[: SEARCH.shortlist]
        shortlist = {s: found[s] for s in ranked if found[s].chance > goal.least_chance}
        checked = self._check(plain, shortlist, goal) if shortlist else {}
        for sound, phrase in shortlist.items():
            evidence = Evidence(
                phrase.text,
                prompted=phrase.chance,
                plain=checked.get(sound, 0.0),
                prompted_rival=self._rival(prompted, sound, grammar.language),
                plain_rival=self._rival(plain, sound, grammar.language),
                noise=float(plain.after(())[self._noises].sum()),
                letters=len(sound),
                seconds=seconds,
                language=grammar.language.code,
            )
            yield Transcript(phrase.text, self._weigh(evidence) + _bonus(phrase, sound, grammar))

    def _unlisted(self, prompted: Decoder, grammar: Grammar, seconds: float) -> list[Transcript]:
        """Decode freely, where a stranger's name or any words to the host may have been said."""
        guide = Guide(grammar)
        tokens: Tokens = ()
        text, surprise, closers = "", 0.0, self._search.closers
        while len(tokens) < SEARCH.tokens_a_second * seconds:
            if not guide.is_open(text) and not guide.may_open(text):
                return []
            chances = prompted.after(tokens, ahead=SEARCH.unlisted_ahead_tokens)
            token = int(chances.argmax())
            runs_on = seconds > SEARCH.word_seconds or guide.may_open(text)
            if token >= closers[-1] or (token in closers and not runs_on):
                break
            longer = self._tokenizer.decode((*tokens, token)).strip()
            if starts_again(text, longer):
                break
            tokens, text, surprise = (*tokens, token), longer, surprise - math.log(chances[token])
        if not tokens or not guide.is_unlisted(text):
            return []
        meant = text if guide.is_whole(text) else guide.nearest(text) or text
        return [Transcript(meant, SEARCH.unlisted_odds - surprise / len(tokens))]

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
            least_share=SEARCH.check_least_share,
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


def _bonus(phrase: Branch, sound: str, grammar: Grammar) -> float:
    """Odds that the calibration knows nothing of: for a name, and for or against a rank."""
    intents = [move.intent for move in meanings_in(grammar.read(phrase.text, hailed=True))]
    if intents == [Call.RANK]:
        return -SEARCH.favourite_odds * FAVOURITES.get(grammar.language.code, {}).get(sound, 0)
    return SEARCH.name_bonus_odds * (intents[:1] == [Answer.NAME])


def _prompt(hints: list[str], language: Language) -> str:
    """The likely phrases, shuffled among decoys so that they do not seem the only words."""
    shuffler = random.Random(0)
    decoys = shuffler.sample(language.decoys, DECOYS)
    phrases = [printable(phrase).replace("<|", "") for phrase in (*hints, *decoys)]
    shuffler.shuffle(phrases)
    return "".join(f" {phrase[0].upper()}{phrase[1:]}." for phrase in phrases)
