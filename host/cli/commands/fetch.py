"""Download and check every model ahead of time, for a party with no network."""

from contextlib import closing

from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from host.cli.recognisers import recognisers_for
from host.cli.settings import Settings
from host.files import models
from host.speaking.announcer import Announcer
from host.trouble import Trouble


def fetch(settings: Settings) -> None:
    models.try_again()
    recognisers = recognisers_for(settings, mend=True)
    for language in map(load_language, CATALOGUE.languages):
        choice = recognisers.choose(language)
        report = f"{type(choice.load()).__name__} is ready. {choice.notice}"
        print(f"{language.facts.name}: {report}".rstrip(), flush=True)
    try:
        if recognisers.load_second():
            print("Second opinion: Whisper base is ready.", flush=True)
    except Trouble as trouble:
        print(f"No second opinion. {trouble}", flush=True)
    if settings.voice == "piper":
        with closing(Announcer("piper")) as announcer:
            for code in CATALOGUE.languages:
                announcer.check(code)
