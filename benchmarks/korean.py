"""Do Vosk's scoring and early ending work? Measured on the Korean model, with espeak-ng's voices.

python -m benchmarks.korean [--minutes N]

With --minutes, it instead writes down so much speech freely, and prints its memory as it goes.
"""

import argparse
import random
from collections.abc import Callable, Iterable, Iterator
from functools import partial

import numpy as np
import psutil

from audio_fixtures.korean import KOREAN, MODEL, VOICES
from audio_fixtures.voices import speak
from benchmarks.report import print_table, share
from benchmarks.stock import StockVosk, frames
from grammars.reading.first_question import first_grammar
from host.heard import Heard, Verdict
from host.hearing.listener import Listener
from host.hearing.recognisers.passes import Passes
from host.hearing.recognisers.second_opinion import second_model
from host.hearing.recognisers.vosk import Vosk
from host.sound.samples import HEARING_RATE, Samples, silence

GRAMMAR = first_grammar("stacks", KOREAN)
# None of these is a decoy.
OTHER_WORDS = (
    "의자 책상 전화 우산 기차 시장 병원 은행 사과 연필 여권 아침 저녁 일본 아들 여섯 에어컨 겨울"
)
Hearer = Callable[[Samples], Iterable[tuple[Heard, float]]]


def _ours(recogniser: Passes, sound: Samples) -> Iterable[tuple[Heard, float]]:
    listener = Listener(recogniser)
    for frame in frames(sound):
        listener.feed(frame, GRAMMAR)
        yield from ((heard, listener.cutter.seconds) for heard in iter(listener.verdict, None))


def _row(hear: Hearer) -> list[str]:
    right, false, waits, calls, others = 0, 0, [], GRAMMAR.suggestions(), OTHER_WORDS.split()
    for voice in VOICES:
        for word in (*filter(None, calls), *others):
            said = np.hstack([silence(0.5), speak(word, voice)])
            verdicts = hear(np.hstack([said, silence(2)]))
            taken = [(h.text, at) for h, at in verdicts if h.verdict is Verdict.ACCEPT]
            false += word in others and bool(taken)
            if [text for text, _ in taken] == [word]:
                right += 1
                waits.append(taken[0][1] - len(said) / HEARING_RATE)
    counts = share(right, len(calls) * len(VOICES)), share(false, len(others) * len(VOICES))
    return [*counts, f"{np.median(waits) * 1000:.0f} ms"]


def _memory(minutes: int) -> Iterator[list[str]]:
    """The most that it holds in each sixth of the time."""
    vosk, dice, heard = Vosk(MODEL), random.Random(0), 0.0
    said = [speak(word, voice) for voice in VOICES for word in OTHER_WORDS.split()]
    for sixth in range(1, 7):
        most = 0
        while heard < sixth * minutes * 10:
            sentence = np.hstack(dice.sample(said, 4))
            vosk.dictate(sentence, GRAMMAR)
            heard += len(sentence) / HEARING_RATE
            most = max(most, psutil.Process().memory_info().rss)
        yield [f"{heard / 60:.0f}", f"{most / 1e6:.0f} MB"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, metavar="N")
    if minutes := parser.parse_args().minutes:
        print_table(["Minutes of speech", "Most memory"], _memory(minutes))
        return
    stock, vosk = StockVosk(MODEL), Vosk(MODEL)
    hearers: dict[str, Hearer] = {
        "Barkeep": partial(_ours, Passes(vosk)),
        "With a second opinion": partial(_ours, Passes(vosk, second_model(at_any_speed=True))),
        "Stock Vosk": lambda sound: ((h, h.end) for h in stock.hear(frames(sound), GRAMMAR)),
    }
    head = ["Korean model", "Calls right", "Other words taken", "Sound waited for, median"]
    print_table(head, ([name, *_row(hear)] for name, hear in hearers.items()))


if __name__ == "__main__":
    main()
