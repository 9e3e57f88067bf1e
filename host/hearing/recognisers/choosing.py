"""Which recogniser hears each language: Vosk, or Whisper where that does better."""

from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TypeVar

from grammars.catalogue import CATALOGUE
from grammars.language import Language
from grammars.loading import load_language
from grammars.reading.grammar import Grammar
from host.files.models import Damaged, OutOfReach, discard, own_whisper, vosk_model, whisper_model
from host.hearing.recognisers.audition import Scores, audition_for
from host.hearing.recognisers.languages import in_any_language
from host.hearing.recognisers.passes import Passes, SpeechModel
from host.hearing.recognisers.recogniser import Hurried, Hypothesis, Recogniser, unhurried
from host.hearing.recognisers.second_opinion import TooSlow, second_model
from host.hearing.recognisers.vosk import Vosk, library
from host.hearing.recognisers.whisper import Whisper
from host.sound.samples import Samples
from host.trouble import Trouble, log

Got = TypeVar("Got")


@dataclass(frozen=True)
class Choice:
    """A model that is on disk and has been tried out. It takes no memory until it is loaded."""

    load: Callable[[], SpeechModel]
    scores: Callable[[], dict[str, Scores]] = dict  # in the audition, by recogniser
    notice: str = ""  # why it is not Vosk, or should not be


class Recognisers:
    """A recogniser for any language, so that the table can switch in mid-night.

    `wanted` is auto, vosk or whisper. `model` is the user's own; a Vosk model has one language,
    `model_language`. `second_opinion` is auto, on or off. With `mend`, a damaged model of
    Barkeep's is fetched again. On a `spare_core`, the second opinion is formed beside the first.
    """

    def __init__(
        self,
        wanted: str = "auto",
        model: Path | None = None,
        model_language: str | None = None,
        *,
        second_opinion: str = "auto",
        mend: bool = False,
        spare_core: Executor | None = None,
    ) -> None:
        self._own_vosk = {model_language: model} if model and _is_vosk(model) else {}
        self._own_whisper = model if model and _is_whisper(model) else None
        if model and not (self._own_vosk or self._own_whisper):
            raise Trouble(f"{model} holds no Vosk or Whisper model.", "Name the unpacked folder.")
        self._wanted = "whisper" if wanted == "auto" and self._own_whisper else wanted
        # The two models' opinions are weighed for Barkeep's own Whisper, and not for a larger one.
        is_their_own = second_opinion == "auto" and self._own_whisper
        self._second_opinion = "off" if is_their_own else second_opinion
        self._mend = mend
        self._spare_core = spare_core
        self._open_whisper = cache(Whisper)  # one serves every language
        self._chosen: dict[str, Recogniser | None] = {}

    def load(self, code: str) -> Recogniser:
        choice = self.choose(load_language(code))
        if choice.notice:
            log.warning("%s", choice.notice)
        recogniser = self._chosen[code] = Passes(choice.load(), self._second, self._spare_core)
        return recogniser

    def load_second(self) -> SpeechModel | None:
        """The model for a second opinion, or None if that is turned off. Raises Trouble."""
        if self._second_opinion == "off":
            return None
        return self._mended(partial(second_model, at_any_speed=self._second_opinion == "on"))

    @cached_property
    def _second(self) -> SpeechModel | None:
        """Settled once, so that the host hears alike all night and in every language."""
        try:
            return self.load_second()
        except Trouble as trouble:
            if self._second_opinion == "on" or not isinstance(trouble, TooSlow | OutOfReach):
                log.warning("Playing with no second opinion. %s", trouble)
            return None

    def fetch_the_rest(self) -> None:
        """Download the other languages' models, while there may be a network.

        It loads nothing, so it may run beside play. A model is tried out when it is first needed.
        """
        for code in CATALOGUE.languages:
            if self._wanted != "whisper" and code not in (*self._chosen, *self._own_vosk):
                with suppress(Trouble):
                    self._fetch(load_language(code))

    def _fetch(self, language: Language) -> None:
        try:
            vosk_model(language)
        except Trouble:
            if self._wanted == "auto":
                whisper_model()

    def choose(self, language: Language) -> Choice:
        if self._wanted == "whisper":
            return self._tried(self._whisper, language)
        try:
            return self._tried(self._vosk, language)
        except Trouble as trouble:
            if self._wanted == "vosk":
                raise
            return self._instead(language, trouble.cause)

    def recognise(
        self,
        samples: Samples,
        grammar: Grammar,
        hurried: Hurried = unhurried,
        *,
        freely: bool = True,
    ) -> list[Hypothesis]:
        def in_one_language(its: Grammar) -> list[Hypothesis]:
            recogniser = self._for(its.language.code)
            return recogniser.recognise(samples, its, hurried, freely=freely) if recogniser else []

        return in_any_language(in_one_language, grammar) if freely else in_one_language(grammar)

    def knows(self, phrase: str, language: str) -> bool:
        recogniser = self._for(language)
        return not recogniser or recogniser.knows(phrase, language)

    def _for(self, code: str) -> Recogniser | None:
        if code not in self._chosen:
            try:
                self.load(code)
            except Trouble as trouble:
                log.warning("%s", trouble)
                self._chosen[code] = None
        return self._chosen[code]

    def _mended(self, get: Callable[[], Got]) -> Got:
        """With `mend`, a model that proves damaged is thrown away, and so is fetched again."""
        try:
            return get()
        except Damaged as damage:
            if not self._mend:
                raise
            discard(damage.folder)
            return get()

    def _tried(self, choose: Callable[[Language], Choice], language: Language) -> Choice:
        if self._mend:
            self._mended(lambda: choose(language).load())
        return choose(language)

    def _instead(self, language: Language, why: str) -> Choice:
        notice = f"{why} Listening with Whisper instead."
        return replace(self._tried(self._whisper, language), notice=notice)

    def _vosk(self, language: Language) -> Choice:
        folder = self._own_vosk.get(language.code) or vosk_model(language)
        library()  # it may have broken since the model was tried
        load = cache(partial(Vosk, folder))
        if not (audition := audition_for(language)):
            return Choice(load)
        if not audition.hears_at_all(folder, load):
            return self._instead(language, f"The Vosk model {folder} failed its audition.")
        its, whispers = audition.scores(audition.marks(folder, load)), audition.whispers_scores
        choice = Choice(load, lambda: {"Vosk": its, "Whisper": whispers})
        if self._wanted == "vosk" or its.come_near(whispers):
            return choice
        why = (
            f"In its audition Vosk {its}, against {whispers.heard:.0%} and {whispers.ignored:.0%}."
        )
        try:
            return replace(self._instead(language, why), scores=choice.scores)
        except Trouble as trouble:
            return replace(choice, notice=f"Whisper would hear better than Vosk. {trouble}")

    def _whisper(self, language: Language) -> Choice:
        folder = own_whisper(self._own_whisper) if self._own_whisper else whisper_model()
        load = partial(self._open_whisper, folder)
        if not (audition := audition_for(language)):
            return Choice(load)
        if not audition.hears_at_all(folder, load):
            raise Damaged(folder, "failed its audition")
        # There is nothing left to fall back on, so the rest is heard only when somebody asks.
        if self._own_whisper:
            return Choice(load, lambda: {"Whisper": audition.scores(audition.marks(folder, load))})
        return Choice(load, lambda: {"Whisper": audition.whispers_scores})


def _is_vosk(folder: Path) -> bool:
    return (folder / "am").is_dir() or (folder / "final.mdl").exists()


def _is_whisper(folder: Path) -> bool:
    return (folder / "model.bin").exists() or (folder / "model.safetensors").exists()
