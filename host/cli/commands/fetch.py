"""Download and check every model ahead of time, for a party with no network."""

from contextlib import closing, suppress

from grammars.language import Language, language_codes, load_language
from host.cli.settings import Settings
from host.files import models
from host.hearing.recognisers.choosing import Recognisers
from host.hearing.recognisers.vosk import Vosk
from host.speaking.announcer import Announcer
from host.trouble import Trouble


def fetch(settings: Settings) -> None:
    models.try_again()
    for language in map(load_language, language_codes()):
        if settings.recogniser != "whisper":
            _mend_vosk(language)
        try:
            report = _ready(language, settings)
        except models.Damaged as damage:
            models.discard(damage.folder)
            report = _ready(language, settings)
        print(f"{language.facts['name']}: {report}", flush=True)
    if settings.voice == "piper":
        with closing(Announcer("piper")) as announcer:
            for code in language_codes():
                announcer.check(code)


def _mend_vosk(language: Language) -> None:
    """Play would pass over a damaged Vosk model for Whisper, so it is looked for here."""
    with suppress(Trouble):
        try:
            Vosk(models.vosk_model(language))
        except models.Damaged as damage:
            models.discard(damage.folder)


def _ready(language: Language, settings: Settings) -> str:
    load, notice = Recognisers(settings).choose(language)
    return f"{type(load()).__name__} is ready. {notice or ''}".rstrip()
