"""A few sentences in people's own words, for the tests of hearing them."""

from pathlib import Path

from audio_fixtures import FOLDER
from audio_fixtures.voices import KOKORO_VOICES, save, speak

SENTENCES = {
    "seven": "Seven.",
    "never-mind": "Never mind.",
    "no-wait-nine": "No wait, nine.",
    "not-seven": "Not seven.",
    "taken-back": "Seven, never mind.",
    "answer": "I reckon it has to be a queen.",
    "request": "Who is winning at the moment?",
    "hailed": "Bartender, who is winning at the moment?",
    "banter": "My train was at seven this morning.",
    "no-name": "I'm starving.",
}


def sentence_path(name: str) -> Path:
    return FOLDER / "sentences" / f"{name}.opus"


def make_sentences() -> None:
    for name, text in SENTENCES.items():
        save(sentence_path(name), speak(text, KOKORO_VOICES["en"][0]))
