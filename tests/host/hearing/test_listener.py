import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from audio_fixtures import FOLDER
from benchmarks.corpus import load
from grammars.loading import load_language
from grammars.reading.first_question import first_grammar
from host.heard import Verdict
from host.hearing.listener import Listener
from host.hearing.playback import hear_all, pieces
from host.sound.samples import at_peak, silence

CALLS, RANKS = (first_grammar(game, load_language("en")) for game in ("higher-or-lower", "stacks"))


def clip(name, voice="piper-ljspeech", part="commands"):
    return load(FOLDER / f"clips/{part}_en/{name}.{voice}.opus")


SEVEN, HIGHER, LOWER = (
    clip("stacks.seven"),
    clip("higher-or-lower.higher"),
    clip("higher-or-lower.lower"),
)
TALK = clip("higher-or-lower.could-you-lower-the", "piper-john", "chatter")


def accepted(whisper, grammar, *sounds):
    verdicts = hear_all([np.hstack(sounds)], whisper, grammar)
    return [h.move.value or h.move.intent for h in verdicts if h.verdict is Verdict.ACCEPT]


def over(backdrop):
    scene = np.hstack([silence(3), SEVEN, silence(2)])
    return scene + np.resize(backdrop, len(scene))


@pytest.mark.parametrize(
    "scene",
    [
        over(np.float32(np.random.default_rng(0).normal(0, 0.02, 99_999))),
        over(at_peak(TALK[3200:-1600], 0.1)),
        np.clip(SEVEN * 12, -1, 1),
        at_peak(SEVEN, 0.003),
        np.hstack([TALK, silence(0.4), SEVEN]),
        np.hstack([SEVEN, SEVEN / 40]),
    ],
    ids=["noise", "over a talker", "shouted", "faint", "straight after talk", "with a late echo"],
)
def test_a_call_is_heard_once(whisper, scene):
    assert accepted(whisper, RANKS, scene) == ["7"]


def test_two_calls_in_one_breath_are_asked_about(whisper):
    (heard,) = hear_all([np.hstack([HIGHER[:-1600], LOWER[3200:]])], whisper, CALLS)
    assert heard.verdict is Verdict.CONFIRM
    assert [move.intent for move in heard.reading.moves] == ["higher", "lower"]


def test_a_call_is_judged_by_the_grammar_that_was_live_when_it_began(whisper):
    listener = Listener(whisper)
    listener.feed(SEVEN[:6000], RANKS)
    listener.feed(np.hstack([SEVEN[6000:], silence(0.5)]), CALLS)
    assert listener.verdict().move.value == "7"


def test_a_slow_machine_drops_stale_calls_and_never_the_newest(whisper):
    sound = np.hstack([HIGHER, silence(1)] * 5 + [LOWER, silence(3)])
    stuck = threading.Event()
    with ThreadPoolExecutor(1) as worker:
        worker.submit(stuck.wait)
        listener, heard = Listener(whisper, worker), []
        for piece in pieces([sound]):
            listener.feed(piece, CALLS)
            assert listener.verdict() is None
        stuck.set()
        while listener.busy:
            worker.submit(lambda: None).result()
            heard += iter(listener.verdict, None)
    assert [h.move.intent for h in heard if h.move] == ["higher", "lower"]
    assert accepted(whisper, CALLS, sound) == ["higher"] * 5 + ["lower"], (
        "a recording drops nothing"
    )


@pytest.mark.parametrize(("then", "hurried"), [(LOWER, True), (TALK, False)], ids=["call", "talk"])
def test_a_slow_machine_hurries_for_a_newer_call_and_not_for_talk(whisper, then, hurried):
    asked, stuck = [], threading.Event()

    class Watched:
        def recognise(self, samples, grammar, is_hurried, **how):
            asked.append(is_hurried())
            return whisper.recognise(samples, grammar, is_hurried, **how)

    with ThreadPoolExecutor(1) as worker:
        worker.submit(stuck.wait)
        listener = Listener(Watched(), worker)
        for piece in pieces([np.hstack([HIGHER / 10, silence(1), then, silence(1)])]):
            listener.feed(piece, CALLS)
            listener.verdict()
        stuck.set()
    assert asked == [hurried]
