"""Say what each recording is heard as."""

from collections.abc import Sequence
from pathlib import Path

from grammars.loading import load_language
from grammars.reading.first_question import first_grammar
from host.cli.recognisers import recognisers_for
from host.cli.settings import Settings
from host.heard import Heard, Verdict
from host.hearing.playback import hear_all
from host.screens.json_events import emit_heard
from host.sound.recordings import check_recording, read_recording
from host.trouble import printable


def hear(files: Sequence[str], game: str, settings: Settings, *, json: bool) -> None:
    for file in files:
        check_recording(Path(file))
    language = load_language(settings.spoken_language)
    recogniser = recognisers_for(settings).load(language.code)
    grammar = first_grammar(game, language)
    for file in files:
        nothing, ignored = True, Heard(Verdict.IGNORE, 0, 0)
        for heard in hear_all(read_recording(Path(file)), recogniser, grammar):
            if heard.verdict is not Verdict.IGNORE:
                nothing = False
                _report(heard, file, json=json)
            ignored = max(ignored, heard, key=lambda it: (it.reason != "chatter", bool(it.text)))
        if nothing:  # the most telling of the reasons, and the words that were passed over
            _report(ignored, file, json=json)


def _report(heard: Heard, file: str, *, json: bool) -> None:
    if json:
        emit_heard(heard, file=file)
    elif move := heard.move:
        print(printable(f"{file}: {heard.verdict} {move.spelt} at {heard.start:.2f} s"), flush=True)
    elif heard.verdict is Verdict.CONFIRM:
        print(printable(f"{file}: a voice at {heard.start:.2f} s, not made out"), flush=True)
    else:
        print(printable(f"{file}: no command"), flush=True)
