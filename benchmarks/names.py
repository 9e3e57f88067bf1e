"""Seat forty first names in synthetic voices, each as a player would go about it.

python -m benchmarks.names [--recogniser whisper]
"""

import argparse
from collections import Counter

from audio_fixtures.dry_run import DryRun
from audio_fixtures.voices import speak
from benchmarks.report import print_table, share
from benchmarks.stock import StockWhisper, frames
from engine.moves import Name
from engine.night.dialogue import Confirm
from engine.topics import Say
from grammars.loading import load_language
from grammars.reading.names import sound_of
from grammars.text import words
from host.files.models import plain_whisper
from host.hearing.playback import hear_all
from host.hearing.recognisers.choosing import Recognisers
from host.hearing.recognisers.recogniser import Recogniser
from host.sound.samples import silence

_NAMES = """
    Ana Ben Priya Mohammed Wei Olga Carlos Fatima Kofi Yuki Sofia Liam Aisha Dmitri Chloe Rahul
    Elena Omar Grace Diego Nadia Pierre Emma Hassan Lucy Marco Zara Noah Ingrid Tariq Siobhan
    Kwame Anjali Mateo Freya Sanjay Amara Kenji Bianca Stefan
"""
NAMES = _NAMES.split()
VOICES = ("piper-ljspeech", "piper-john", "flite-rms", "flite-slt")
TRIES = 3


def _seat(name: str, voice: str, recogniser: Recogniser) -> tuple[int, str | None]:
    """How many times the name was said, and what they were seated as."""
    run = DryRun()
    for tries, phrase in enumerate((f"I'm {name}", f"My name is {name}", name), 1):
        for heard in hear_all([silence(0.3), speak(phrase, voice)], recogniser, run.grammar):
            if given := heard.given(run.night.table.roster, ahead=0):
                run.take(given)
        question = run.grammar.expected.turn.question
        asked = run.night.question
        guess = asked.moves[0] if isinstance(asked, Confirm) else None
        offered = guess.name if isinstance(guess, Name) else None
        if question.topic == Say.NICKNAME or (offered and _is_them(offered, name)):
            run.say("yes")
            return tries, run.night.names[-1]
        if run.night.seats and _is_them(run.night.names[-1], name):
            return tries, name
        if run.night.seats or offered:
            run.say("no")
        if run.grammar.expected.turn.question.topic == Say.NICKNAME:
            run.say("yes")
            return tries, run.night.names[-1]
    return TRIES, None


def _is_them(seated: str, name: str) -> bool:
    """Names are said back, so Hannah's Anna will do, and Ken's Ben will not."""
    return sound_of(seated) == sound_of(name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--recogniser", default="auto")
    recogniser = Recognisers(parser.parse_args().recogniser, second_opinion="on").load("en")
    stock, listed = StockWhisper(plain_whisper()), load_language("en").names
    counts: dict[str, Counter[str]] = {}
    for voice in VOICES:
        for number, name in enumerate(NAMES):
            tries, seated = _seat(name, voice, recogniser)
            themselves = bool(seated and _is_them(seated, name) and tries <= 2)
            count = Counter(of=1, themselves=int(themselves), somehow=int(bool(seated)))
            if number % len(VOICES) == VOICES.index(voice):
                heard = stock.hear(frames(speak(f"I'm {name}", voice)), DryRun().grammar)
                right = any(_is_them(word, name) for h in heard for word in words(h.text))
                count.update(stock_of=1, stock=int(right))
            for row in (voice, "On the list" if name in listed else "Not on the list", "All"):
                counts.setdefault(row, Counter()).update(count)
    print_table(
        [
            "Synthetic voices",
            "Themselves in two tries",
            "Somehow in three",
            "Stock Whisper, one try",
        ],
        (
            [
                row,
                *(share(n[what], n["of"]) for what in ("themselves", "somehow")),
                share(n["stock"], n["stock_of"]),
            ]
            for row, n in sorted(counts.items())
        ),
    )


if __name__ == "__main__":
    main()
