"""A hundred synthetic calls of "higher" and "lower", each said once to the real process."""

import random
import time
from collections import Counter
from contextlib import suppress
from itertools import product

from audio_fixtures.voices import KOKORO_VOICES, speak
from benchmarks.report import share
from benchmarks.taps import table
from host.sound.samples import Samples

CALLS = 100
VOICES = (
    *KOKORO_VOICES["en"],
    *("piper-ljspeech", "piper-john", "piper-cori", "flite-slt", "flite-rms"),
)
PATIENCE_SECONDS = 3
# Each call is taken back, so that every one is on this seven.
HIGHER_OR_LOWER = "play higher-or-lower --players Ana,Ben,Cy --deck 7H,9H --second-opinion on"

Call = tuple[str, Samples]


def synthetic_calls() -> list[Call]:
    takes = list(product((1.0, 1.2, 0.9), VOICES, ("higher", "lower")))[:CALLS]
    return [(word, speak(word, voice, slowness=slowness)) for slowness, voice, word in takes]


def heard_live(*, over_the_host: bool) -> str:
    calls = synthetic_calls()
    tally = _at_one_table(over_the_host, calls)
    played = share(tally.pop("played", 0), len(calls))
    return ", ".join([f"{played} played at once", *(f"{n} {how}" for how, n in tally.items())])


def _at_one_table(over_the_host: bool, calls: list[Call]) -> Counter[str]:
    dice, tally = random.Random(0), Counter[str]()
    with table(HIGHER_OR_LOWER, looped=True) as (card, barkeep):
        barkeep.until("say", 120)
        for word, sound in calls:
            if over_the_host:
                time.sleep(dice.uniform(0.7, 2))  # the first call falls in the host's first line
            else:
                barkeep.until("prompt")
                time.sleep(dice.uniform(0.3, 0.6))
            before = len(barkeep.named("heard"))
            card.speak(sound)
            with suppress(TimeoutError):
                barkeep.until("heard", PATIENCE_SECONDS, verdict="accept")
            heard = [(e["verdict"], e["intent"]) for e in barkeep.named("heard")[before:]]
            tally[_outcome(word, heard)] += 1
            line, intent = (
                ("rules", "how_to_play") if over_the_host else ("whose turn", "whose_turn")
            )
            barkeep.type(f"undo\n{line}")
            barkeep.until("heard", intent=intent)
    return tally


def _outcome(word: str, heard: list[tuple[str, str | None]]) -> str:
    if accepted := [intent for verdict, intent in heard if verdict == "accept"]:
        return "played" if accepted == [word] else "wrong"
    if ("confirm", word) in heard:
        return "asked back"
    return "asked for again" if any(verdict == "confirm" for verdict, _ in heard) else "unanswered"
