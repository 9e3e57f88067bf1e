"""Which recogniser hears each language: Vosk, or Whisper where Vosk cannot."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from grammars.language import Language, language_codes, load_language
from grammars.reading.grammar import Grammar
from host.files.models import Damaged, discard, vosk_model, whisper_model
from host.hearing.recognisers import sound_check, vosk
from host.hearing.recognisers.recogniser import Recogniser, Transcript
from host.hearing.recognisers.whisper import Whisper
from host.sound.samples import Samples
from host.trouble import Trouble, log

Kind = Callable[[Path], Recogniser]


@dataclass(frozen=True)
class Choice:
    """A model that is on disk and has been tried out. It takes no memory until it is loaded."""

    load: Callable[[], Recogniser]
    notice: str = ""  # why it is not Vosk


class Recognisers:
    """A recogniser for any language, so that the table can switch in mid-night.

    `wanted` is auto, vosk or whisper. `model` is the user's own; a Vosk model has one language,
    `model_language`. With `mend`, a damaged model of Barkeep's is fetched again.
    """

    def __init__(
        self,
        wanted: str = "auto",
        model: Path | None = None,
        model_language: str | None = None,
        *,
        mend: bool = False,
    ) -> None:
        self._own_vosk = {model_language: model} if model and _is_vosk(model) else {}
        self._own_whisper = model if model and _is_whisper(model) else None
        if model and not (self._own_vosk or self._own_whisper):
            raise Trouble(f"{model} holds no Vosk or Whisper model.", "Name the unpacked folder.")
        self._wanted = "whisper" if wanted == "auto" and self._own_whisper else wanted
        self._mend = mend
        self._open: Callable[[Kind, Path], Recogniser] = cache(lambda kind, folder: kind(folder))
        self._chosen: dict[str, Recogniser | None] = {}

    def load(self, code: str) -> Recogniser:
        choice = self.choose(load_language(code))
        if choice.notice:
            log.warning("%s", choice.notice)
        recogniser = self._chosen[code] = choice.load()
        return recogniser

    def fetch_the_rest(self) -> None:
        """Get the other languages' models now, while there may be a network."""
        for code in language_codes():
            with suppress(Trouble):
                if code not in self._chosen:
                    self.choose(load_language(code))

    def choose(self, language: Language) -> Choice:
        if self._wanted == "whisper":
            return self._mended(self._whisper, language)
        try:
            return self._mended(self._vosk, language)
        except Trouble as trouble:
            if self._wanted == "vosk":
                raise
            notice = f"{trouble.cause} Listening with Whisper instead."
        return Choice(self._mended(self._whisper, language).load, notice)

    def transcribe(self, samples: Samples, grammar: Grammar) -> list[Transcript]:
        recogniser = self._for(grammar.language.code)
        return recogniser.transcribe(samples, grammar) if recogniser else []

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

    def _mended(self, choose: Callable[[Language], Choice], language: Language) -> Choice:
        if self._mend:
            try:
                choose(language).load()
            except Damaged as damage:
                discard(damage.folder)
        return choose(language)

    def _vosk(self, language: Language) -> Choice:
        folder = self._own_vosk.get(language.code) or vosk_model(language)
        vosk.library()  # it may have broken since the model was tried
        load = partial(self._open, vosk.Vosk, folder)
        if sound_check.passes(folder, language, load):
            return Choice(load)
        notice = f"The Vosk model {folder} failed its sound check. Listening with Whisper instead."
        return Choice(self._mended(self._whisper, language).load, notice)

    def _whisper(self, language: Language) -> Choice:
        folder = whisper_model(self._own_whisper)
        load = partial(self._open, Whisper, folder)
        if not sound_check.passes(folder, language, load):
            raise Damaged(folder, "failed its sound check")
        return Choice(load)


def _is_vosk(folder: Path) -> bool:
    return (folder / "am").is_dir() or (folder / "final.mdl").exists()


def _is_whisper(folder: Path) -> bool:
    return (folder / "model.bin").exists() or (folder / "model.safetensors").exists()
