import numpy as np
import pytest

from host.hearing.finding.bursts import HOP, HOP_SECONDS, BurstFinder
from host.sound.samples import HEARING_RATE


def noise(*stretches):
    """Each stretch is its seconds and its level in decibels."""
    levels = [np.full(round(seconds * HEARING_RATE), 10 ** (db / 20)) for seconds, db in stretches]
    return np.float32(np.random.default_rng(0).normal(0, np.hstack(levels)))


def feed(finder, sound):
    found = (finder.feed(sound[at : at + HOP]) for at in range(0, len(sound) - HOP, HOP))
    return [burst for burst in found if burst]


def spans(sound):
    return [(b.start * HOP_SECONDS, b.end * HOP_SECONDS) for b in feed(BurstFinder(), sound)]


def near(*span):
    return pytest.approx(span, abs=0.08)


@pytest.mark.parametrize("room_db", [-70, -40, -28])
@pytest.mark.parametrize("gain", [1, 0.05])
def test_a_word_is_cut_at_its_edges_whatever_the_room_and_the_gain(room_db, gain):
    assert spans(noise((4, room_db), (0.4, -20), (1, room_db)) * gain)[-1] == near(4, 4.4)


def test_the_cut_is_as_deep_as_the_room_allows():
    quiet, loud = (feed(BurstFinder(), noise((4, db), (0.4, -20), (1, db))) for db in (-70, -30))
    assert quiet[-1].cut_db < loud[-1].cut_db - 12


def test_a_steady_room_has_no_bursts():
    assert spans(noise((8, -30))) == []


def test_a_breath_keeps_a_phrase_whole_and_a_pause_parts_it():
    def two_words(gap):
        return spans(noise((4, -70), (0.3, -20), (gap, -70), (0.3, -10), (1, -70)))

    assert two_words(0.1) == [near(4, 4.7)]
    assert two_words(0.5) == [near(4, 4.3), near(4.8, 5.1)]


def test_a_speech_is_too_long_to_be_a_call():
    assert spans(noise((4, -70), (5, -20), (1, -70))) == []


def test_a_call_over_a_talker_is_the_core_of_the_stretch():
    finder = BurstFinder()
    burst = feed(finder, noise((4, -70), (0.6, -34), (0.3, -20), (0.4, -34), (0.2, -70)))[-1]
    assert tuple(hop * HOP_SECONDS for hop in finder.core(burst.start, burst.end)) == near(4.6, 4.9)


@pytest.mark.parametrize("forgotten", [True, False])
def test_the_next_call_need_not_outshout_one_that_is_forgotten(forgotten):
    finder = BurstFinder()
    (first,) = feed(finder, noise((4, -70), (0.4, -10), (1.5, -70)))
    if forgotten:
        finder.forget(first.start, first.end)
    assert bool(feed(finder, noise((0.4, -30), (1, -70)))) == forgotten
