"""What the adapter may learn from: free to use, and never what the benchmark reports on."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

import numpy as np

from audio_fixtures.voices import speak
from benchmarks.corpus import Corpus
from host.files.manifest import Clip
from host.sound.samples import Samples
from host.trouble import Trouble

# The benchmark's words. Were they learnt, it would flatter the words that are not.
HELD_OUT = re.compile(
    r"\b(ace|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|jack|queen"
    r"|king|up|down|high(er)?|low(er)?|under|as|uno|dos|tres|cuatro|cinco|seis|siete|ocho|nueve"
    r"|diez|once|doce|trece|jota|reina|rey|más|menos|mayor|menor|alt[ao]|baj[ao]|arriba|abajo)\b",
    re.IGNORECASE,
)
_FREE = re.compile(r"(CC0|CC BY(-SA)?|MIT|BSD|Apache|public domain)(?!-N)\b", re.IGNORECASE)
# Kokoro has three Spanish voices. Blended with its others, they make many more.
_SPANISH_VOICES = [
    f"kokoro-{voice}"
    for voices in (
        "ef_dora+pf_dora em_alex+im_nicola em_santa+pm_alex if_sara im_nicola ef_dora+af_nova",
        "em_alex+am_onyx ef_dora+hf_beta em_santa+hm_omega ef_dora+ff_siwis em_alex+am_echo",
        "ef_dora+jf_alpha em_alex+bm_lewis ef_dora+bf_isabella em_santa+am_liam ef_dora+af_sky",
        "em_alex+hm_psi",
    )
    for voice in voices.split()
]
_ENGLISH_VOICES = [
    *(f"kokoro-{voice}" for voice in ("af_nova", "am_echo", "bf_lily", "bm_lewis", "af_river")),
    *("piper-ljspeech", "flite-awb", "piper-john", "flite-rms", "espeak-en-gb", "flite-kal16"),
]
_ACCENTED_VOICES = ("piper-ljspeech", "piper-john", "espeak-es-419")
_HOST_VOICES = {"en": "espeak-en-us", "es": "espeak-es"}
_HOST_LINES = 16


@dataclass(frozen=True)
class Material:
    real_words: list[Samples]  # English, each alone
    synthetic_words: dict[str, list[Samples]]  # by language
    sentences: dict[str, list[Samples]]
    host: list[Samples]
    babble: list[Samples]
    music: list[Samples]
    clatter: list[Samples]
    rooms: list[Samples]


def may_learn_from(clip: Clip) -> bool:
    return bool(_FREE.match(clip.licence)) and not HELD_OUT.search(clip.text)


def spanish(kind: str) -> list[str]:
    return Path(__file__).with_name(f"spanish-{kind}.txt").read_text("utf-8").splitlines()[1:]


def gather(folder: Path, kept: Path, every: int = 1) -> Material:
    """The tuning half of a folder, and one synthetic line in `every`, which is kept in `kept`."""
    corpus = Corpus(folder, "tune", may_learn_from)

    def recorded(*parts: str) -> list[Samples]:
        return [corpus.sound(clip) for part in parts for clip in corpus.speech(part)]

    def synthetic(texts: list[str], language: str, voices: Sequence[str]) -> list[Samples]:
        return [_said(*line, language, kept) for line in [*zip(texts, cycle(voices))][::every]]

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
    lines = {"en": [clip.text for clip in corpus.speech("reading_en")], "es": spanish("sentences")}
    english_words = sorted({word for word in " ".join(lines["en"]).lower().split() if word[2:]})
    spanish_words = " ".join(spanish("words")).split()
    return Material(
        real_words=real.pop("words"),
        synthetic_words={
            "en": synthetic(english_words, "en", _ENGLISH_VOICES),
            "es": synthetic(spanish_words, "es", _SPANISH_VOICES)
            + synthetic(spanish_words, "es", _ACCENTED_VOICES),
        },
        sentences={
            "en": real.pop("sentences"),
            "es": recorded("chatter_es")
            + synthetic(lines["es"], "es", _SPANISH_VOICES)
            + synthetic(lines["es"], "es", _ACCENTED_VOICES),
        },
        host=[
            sound
            for language, voice in _HOST_VOICES.items()
            for sound in synthetic(
                lines[language][:_HOST_LINES], language, (voice, "piper-ljspeech")
            )
        ],
        **real,
    )


def _said(text: str, voice: str, language: str, kept: Path) -> Samples:
    path = kept / (re.sub(r"\W+", "-", f"{language} {voice} {text}") + ".npy")
    if not path.exists():
        np.save(draft := path.with_suffix(".partial.npy"), speak(text, voice, language))
        draft.replace(path)
    return np.asarray(np.load(path))
