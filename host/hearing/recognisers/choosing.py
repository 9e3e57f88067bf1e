"""Which recogniser hears each language: Vosk, or Whisper where Vosk cannot."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from grammars.language import Language, language_codes, load_language
from grammars.reading.grammar import Grammar
from host.cli.settings import Settings
from host.files.models import Damaged, vosk_model, whisper_model
from host.hearing.recognisers import sound_check
from host.hearing.recognisers.recogniser import Recogniser, Transcript
from host.hearing.recognisers.vosk import Vosk
from host.hearing.recognisers.whisper import Whisper
from host.sound.samples import Samples
from host.trouble import Trouble, log

Loader = Callable[[], Recogniser]


class Recognisers:
    """A recogniser for any language, so that the table can switch in mid-night."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._open: Callable[[Callable[[Path], Recogniser], Path], Recogniser]
        self._open = cache(lambda kind, folder: kind(folder))
        self._chosen: dict[str, Recogniser | None] = {}
        if (folder := settings.model) and not (_is_vosk(folder) or _is_whisper(folder)):
            raise Trouble(f"{folder} holds no Vosk or Whisper model. Name the unpacked folder.")

    def load(self, code: str) -> Recogniser:
        loader, notice = self.choose(load_language(code))
        if notice:
            log.warning("%s", notice)
        recogniser = self._chosen[code] = loader()
        return recogniser

    def fetch_the_rest(self) -> None:
        """Get the other languages' models now, while there may be a network."""
        for code in language_codes():
            with suppress(Trouble):
                if code not in self._chosen:
                    self.choose(load_language(code))

    def choose(self, language: Language) -> tuple[Loader, str | None]:
        """A model that is on disk and has passed its sound check, and why if it is not Vosk."""
        wanted, named = self._settings.recogniser, self._settings.model
        if wanted == "whisper" or (named and _is_whisper(named) and wanted == "auto"):
            return self._whisper(language), None
        try:
            theirs = named and _is_vosk(named) and language.code == self._settings.spoken_language
            folder = named if named and theirs else vosk_model(language)
            loader = partial(self._open, Vosk, folder)
            if sound_check.passes(folder, language, loader):
                return loader, None
            why = f"The Vosk model {folder} failed its sound check."
        except Trouble as trouble:
            if wanted == "vosk":
                raise
            why = str(trouble).partition(". ")[0] + "."
        return self._whisper(language), f"{why} Listening with Whisper instead."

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

    def _whisper(self, language: Language) -> Loader:
        named = self._settings.model
        folder = whisper_model(named if named and _is_whisper(named) else None)
        loader = partial(self._open, Whisper, folder)
        if not sound_check.passes(folder, language, loader):
            raise Damaged(folder, "failed its sound check")
        return loader


def _is_vosk(folder: Path) -> bool:
    return (folder / "am").is_dir() or (folder / "final.mdl").exists()


def _is_whisper(folder: Path) -> bool:
    return (folder / "model.bin").exists() or (folder / "model.safetensors").exists()
