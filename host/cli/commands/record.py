"""Prompt a person through a game's commands, and keep the clips with a manifest."""

import re
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from pathlib import Path

import soundfile

from grammars.language import Language
from grammars.loading import load_language
from grammars.reading.templates import game_commands
from grammars.text import unaccented
from host.cli.settings import Settings
from host.files.manifest import NAME, Clip, add_to_manifest, read_manifest
from host.hearing.finding.candidates import Candidate, Cutter, Fate
from host.hearing.finding.echo import Echo
from host.machine import can_run_silero
from host.sound.device import SoundCard
from host.sound.samples import HEARING_RATE, Samples
from host.trouble import Trouble, printable

PATIENCE_SECONDS = 10


def record(game: str, folder: Path, speaker: str, settings: Settings) -> None:
    language = load_language(settings.spoken_language)
    if (folder / NAME).exists():
        read_manifest(folder)  # so that a bad one is refused before anybody has spoken
    speaker, saved = " ".join(printable(speaker).split()), 0
    with closing(SoundCard(settings.microphone, None, None)) as card:
        card.open()
        calls = _calls(card)
        for phrase in game_commands(language, game):
            print(f'Say "{phrase}"', flush=True)
            if (samples := next(calls)) is None:
                print("Nothing was heard, so that one is skipped.", flush=True)
                continue
            try:
                add_to_manifest(folder, _save(samples, folder, phrase, speaker, language))
                saved += 1
            except (OSError, soundfile.SoundFileError) as error:
                raise Trouble(f"Cannot write in {folder}: {error}. Choose another.") from error
    print(f"{saved} clips are in {folder}.")


def _calls(card: SoundCard) -> Iterator[Samples | None]:
    """Each thing that is said, or None when the wait for it runs out."""
    cutter, echo, asked_at = Cutter(), Echo(cancel=False), 0.0
    spoken: list[Candidate] = []
    while True:
        card.arrived.wait(1)
        card.arrived.clear()
        while card.blocks:
            found = cutter.feed(echo.clean(*card.blocks.popleft()))
            whole = (call for call in found if call.by_voice or not can_run_silero())
            spoken += [call for call in whole if call.start >= asked_at]
        call = next((call for call in spoken if call.fate is Fate.SETTLED), None)
        if call or cutter.seconds - asked_at > PATIENCE_SECONDS:
            spoken, asked_at = [], cutter.seconds
            yield call.samples if call else None


def _save(samples: Samples, folder: Path, phrase: str, speaker: str, language: Language) -> Clip:
    part = f"commands_{language.code}"
    stem = "-".join(unaccented(word)[:20] for word in re.split(r"\s+", f"{speaker} {phrase}"))
    paths = (f"{part}/{stem}-{take}.flac" for take in count(1))
    path = next(path for path in paths if not (folder / path).exists())
    (folder / part).mkdir(parents=True, exist_ok=True)
    soundfile.write(folder / path, samples, HEARING_RATE)
    return Clip(path, part, language.code, phrase, speaker, "barkeep record", "the speaker's")
