"""Calls heard, reply time, processor time and a dare's drift, through the virtual sound card.

python -m benchmarks.live FOLDER [MEASURE...]

The measures are clean, over, higher, sentence, reply, unsure, piper, stock, load, slow and dare.
The first four need the `fixtures` extra and flite, for their synthetic voices.
"""

import argparse
import threading
import time
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path

import numpy as np
import psutil

from audio_fixtures.dry_run import DryRun
from audio_fixtures.players import to_the_end
from audio_fixtures.virtual_card import virtual_card
from audio_fixtures.voices import KOKORO_VOICES, speak
from benchmarks.corpus import Corpus
from benchmarks.live_calls import HIGHER_OR_LOWER, heard_live, synthetic_calls
from benchmarks.report import spread
from benchmarks.stock import FRAME, StockWhisper
from benchmarks.taps import blocks, loud_moments, reply_times, table, throttled
from benchmarks.understanding.phrases import NO_COMMAND, unseen_phrases
from engine.intents import Call
from grammars.loading import load_language
from grammars.reading.first_question import first_grammar
from grammars.reading.reading import Understood
from host.files.models import plain_whisper, whisper_model
from host.hearing.recognisers.passes import needs_a_second_opinion
from host.hearing.recognisers.whisper import Whisper
from host.sound.samples import HEARING_RATE, Samples, at_peak, silence

CALLS = 30
LOAD_SECONDS = 30
STACKS = "play stacks --players Ana,Ben,Cy --deck KH --second-opinion on"
RANKS = first_grammar("stacks", load_language("en"))


def _calls(corpus: Corpus, count: int) -> list[Samples]:
    readings = ((clip, RANKS.read(clip.text)) for clip in corpus.speech("commands_en"))
    clips = [
        clip
        for clip, reading in readings
        if isinstance(reading, Understood) and reading.moves[0].intent is Call.RANK
    ]
    return [at_peak(corpus.sound(clip), 0.5) for clip in clips[:: max(len(clips) // count, 1)]][
        :count
    ]


def _talk(corpus: Corpus, seconds: float) -> Samples:
    talk = [at_peak(sound, 0.12) for sound in corpus.talk("en")[::4]]
    return np.hstack(talk)[: int(seconds * HEARING_RATE)]


def reply(corpus: Corpus, voice: str = "pyttsx3") -> None:
    with table(f"{STACKS} --voice {voice}") as (card, barkeep):
        with loud_moments(card, "speaker") as speaker:
            began = time.monotonic()
            barkeep.until("prompt")
        print(f"Start to first word, {voice}: {speaker[0] - began:.2f} s")
        calls = _calls(corpus, CALLS if voice == "pyttsx3" else CALLS // 2)
        print(f"Reply, {voice}: {spread(reply_times(card, barkeep, calls))}")


def unsure(corpus: Corpus) -> None:
    """The first few calls that go to the second model."""
    tiny, margin = Whisper(whisper_model()), silence(0.1)
    clips = (np.hstack([margin, call]) for call in _calls(corpus, 10 * CALLS))
    calls = (it for it in clips if needs_a_second_opinion(tiny.search(it, RANKS), it, RANKS))
    chosen = list(islice(calls, CALLS // 3))
    with table(STACKS) as (card, barkeep):
        barkeep.until("prompt")
        print(f"Reply, with a second opinion: {spread(reply_times(card, barkeep, chosen))}")


def higher(_: Corpus) -> None:
    calls = [sound for word, sound in synthetic_calls() if word == "higher"][: CALLS * 2 // 3]
    with table(HIGHER_OR_LOWER) as (card, barkeep):
        barkeep.until("prompt")
        print(f'Reply to "higher": {spread(reply_times(card, barkeep, calls))}')


def sentence(_: Corpus) -> None:
    phrases = unseen_phrases("report", "en")
    calls = [p.phrase for p in phrases if p.moment == "hol-call" and p.should != NO_COMMAND]
    said = [speak(*line) for line in zip(calls[: CALLS * 2 // 3], cycle(KOKORO_VOICES["en"]))]
    with table(HIGHER_OR_LOWER) as (card, barkeep):
        barkeep.until("prompt")
        print(f"Reply to {len(said)} sentences: {spread(reply_times(card, barkeep, said))}")


def clean(_: Corpus) -> None:
    print(f"Clean calls, with the echo looped back: {heard_live(over_the_host=False)}")


def over(_: Corpus) -> None:
    print(f"Calls said over the host: {heard_live(over_the_host=True)}")


def stock(corpus: Corpus) -> None:
    """Only as far as its verdict, which flatters it: it has yet to say anything."""
    recipe, times = StockWhisper(plain_whisper()), list[float]()
    with virtual_card() as card, loud_moments(card, "room") as room, card.tap("room") as tap:
        verdicts = recipe.hear(blocks(tap, FRAME), RANKS)
        waits = (time.monotonic() - room[-1] for _ in verdicts)
        threading.Thread(target=times.extend, args=(waits,)).start()
        for call in _calls(corpus, CALLS // 2):
            card.speak(call)
            time.sleep(1.2)
        tap.kill()
    print(f"Stock recipe, to its verdict: {spread(times)}")


def load(corpus: Corpus) -> None:
    hiss = np.random.default_rng(0).normal(0, 0.001, LOAD_SECONDS * HEARING_RATE).astype(np.float32)
    with table(STACKS) as (card, barkeep):
        barkeep.until("prompt")
        process = psutil.Process(barkeep.process.pid)
        for room, sound in (("quiet room", hiss), ("constant talk", _talk(corpus, LOAD_SECONDS))):
            process.cpu_percent()
            card.speak(sound)
            print(f"One core's time, {room}: {process.cpu_percent():.1f}%")
        print(f"Memory, both models: {_memory(process)}")
    with table(f"{STACKS} --second-opinion off") as (card, barkeep):
        barkeep.until("prompt")
        card.speak(_talk(corpus, LOAD_SECONDS / 2))
        print(f"Memory, one model: {_memory(psutil.Process(barkeep.process.pid))}")


def _memory(process: psutil.Process) -> str:
    family = (process, *process.children())
    return " + ".join(f"{it.memory_info().rss / 1e6:.0f}" for it in family) + " MB"


def slow(corpus: Corpus) -> None:
    calls, talk = _calls(corpus, 12), np.array_split(_talk(corpus, 48), 12)
    times = []
    with (
        table(f"{STACKS} --second-opinion off") as (card, barkeep),
        loud_moments(card, "room") as room,
    ):
        barkeep.until("prompt")
        psutil.Process(barkeep.process.pid).cpu_affinity([0])
        with throttled(barkeep.process, 0.2):
            for call, before in zip(calls, talk, strict=True):
                card.speak(np.hstack([before, np.zeros(4000, np.float32), call]))
                with suppress(TimeoutError):
                    times.append(barkeep.until("heard", 6, intent="rank")["came"] - room[-1])
                barkeep.type("undo\nwhose turn")
                barkeep.until("heard", intent="whose_turn")
                barkeep.until("prompt")
    print(f"On a fifth of a core, {len(calls)} calls each after 4 s of talk: {spread(times)}")


def dare(corpus: Corpus) -> None:
    run, lines = DryRun("higher-or-lower", "Ana,Ben,Cy", seed=3), list[str]()
    for _ in range(3):
        for line in to_the_end(run):
            run.say(line)
            lines.append(line)
        run.say("again")
        lines.append("again")
    with table("play higher-or-lower --players Ana,Ben,Cy --seed 3") as (card, barkeep):
        barkeep.type("\n".join(lines[:-2]).replace("go\n", "stop\n") + "\nundo\n" + lines[-3])
        barkeep.until("prompt", seconds=120, expects=["go"])
        with loud_moments(card, "speaker") as speaker:
            time.sleep(1)
            speaker.clear()
            barkeep.type("go")
            ended = barkeep.until("say", seconds=200, text="Time!")["came"]
            time.sleep(1)
    seconds = next(at for at in speaker if at > ended) - speaker[0]
    print(f"A dare of {barkeep.named('dare')[-1]['seconds']} s, from go to time: {seconds:.3f} s")


def main() -> None:
    each = (clean, over, higher, sentence, unsure, stock, load, slow, dare)
    measures = {measure.__name__: measure for measure in each}
    names = ("reply", "piper", *measures)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="recordings, with a manifest.tsv")
    parser.add_argument("measures", nargs="*", default=names, help="by default, all of them")
    options = parser.parse_args()
    if unknown := set(options.measures) - set(names):
        parser.error(f"there is no measure called {min(unknown)}")
    corpus = Corpus(options.folder, "report")
    with table(STACKS) as (_, barkeep):
        barkeep.until("prompt", 300)  # downloads and auditions happen once, and are not timed
    for name in options.measures:
        if name in measures:
            measures[name](corpus)
        else:
            reply(corpus, "piper" if name == "piper" else "pyttsx3")


if __name__ == "__main__":
    main()
