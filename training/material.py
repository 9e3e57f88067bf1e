"""What the adapter may learn from: free to use, and never what the benchmark reports on."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

import numpy as np

from audio_fixtures.voices import speak
from benchmarks.corpus import Corpus
from host.files.manifest import Clip
from host.sound.samples import Samples
from host.trouble import Trouble

# The benchmark's words. Were they learnt from real voices, it would flatter the words that are not.
HELD_OUT = re.compile(
    r"\b(ace|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|jack|queen"
    r"|king|up|down|high(er)?|low(er)?|under|as|uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve"
    r"|diez|once|doce|trece|jota|reina|rey|más|menos|mayor|menor|alt[ao]|baj[ao]|arriba|abajo)\b",
    re.IGNORECASE,
)
_FREE = re.compile(r"(CC0|CC BY(-SA)?|MIT|BSD|Apache|public domain)(?!-N)\b", re.IGNORECASE)
_SPANISH_VOICES = ("kokoro-ef_dora", "kokoro-em_alex", "kokoro-em_santa")
_ACCENTED_VOICES = ("piper-ljspeech", "piper-john")
_HOST_VOICES = {"en": "espeak-en-us", "es": "espeak-es"}
_HOST_LINES = 16


@dataclass(frozen=True)
class Material:
    words: list[Samples]  # English, each alone
    sentences: dict[str, list[Samples]]  # by language
    host: list[Samples]
    babble: list[Samples]
    music: list[Samples]
    clatter: list[Samples]
    rooms: list[Samples]


def may_learn_from(clip: Clip) -> bool:
    return bool(_FREE.match(clip.licence)) and not HELD_OUT.search(clip.text)


def gather(folder: Path, kept: Path) -> Material:
    """The tuning half of a folder, and synthetic speech, which is stored in `kept`."""
    corpus = Corpus(folder, "tune", may_learn_from)
    spanish = Path(__file__).with_name("spanish.txt").read_text("utf-8").splitlines()[1:]
    lines = {"en": [clip.text for clip in corpus.speech("reading_en")], "es": spanish}

    def recorded(*parts: str) -> list[Samples]:
        return [corpus.sound(clip) for part in parts for clip in corpus.speech(part)]

    def synthetic(texts: list[str], language: str, *voices: str) -> Iterator[Samples]:
        for text, voice in zip(texts, cycle(voices)):
            path = kept / (re.sub(r"\W+", "-", f"{voice} {text}") + ".npy")
            if not path.exists():
                np.save(kept / "partial.npy", speak(text, voice, language))
                (kept / "partial.npy").replace(path)
            yield np.load(path)

    real = {
        "words": recorded("commands_en"),
        "sentences": recorded("reading_en", "chatter_en"),
        "babble": corpus.noises("babble"),
        "music": corpus.noises("music"),
        "clatter": corpus.noises("kitchen") + corpus.noises("human"),
        "rooms": corpus.rooms(),
    }
    if lacking := [name for name, sounds in real.items() if not sounds]:
        raise Trouble(f"{folder} has no {lacking[0]} under a licence that allows training.")
    sentences = {
        "en": real.pop("sentences"),
        "es": [
            *recorded("chatter_es"),
            *synthetic(spanish, "es", *_SPANISH_VOICES),
            *synthetic(spanish, "es", *_ACCENTED_VOICES),
        ],
    }
    host = [
        line
        for language, voice in _HOST_VOICES.items()
        for line in synthetic(lines[language][:_HOST_LINES], language, voice, "piper-ljspeech")
    ]
    return Material(sentences=sentences, host=host, **real)
