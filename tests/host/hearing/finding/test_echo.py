import numpy as np
import pytest

from audio_fixtures import FOLDER
from audio_fixtures.voices import speak
from benchmarks.corpus import load
from host.hearing.finding.candidates import Cutter, Fate
from host.hearing.finding.echo import Echo, likeness
from host.hearing.finding.echo_path import EchoPath
from host.hearing.tuning import ECHOES
from host.sound.samples import HEARING_RATE, silence
from host.sound.spectrum import HOP

BLOCK = 320
PLAYER = load(FOLDER / "clips/commands_en/higher-or-lower.lower.piper-ljspeech.opus")


@pytest.fixture(scope="module")
def host():
    return speak("Ana turns a seven. Ben, is the next card higher or lower?", "espeak-en-us")


def microphone(echo, heard, played):
    """What is left to hear, and the settled candidates in it that are not the host's."""
    heard, played = (np.pad(s, (0, 7 * HEARING_RATE - len(s))) for s in (heard, played))
    blocks = (slice(at, at + BLOCK) for at in range(0, len(heard), BLOCK))
    cleaned = np.hstack([echo.clean(heard[at], played[at], HEARING_RATE) for at in blocks])
    found = list(Cutter().feed(cleaned))
    return cleaned, [c for c in found if c.fate is Fate.SETTLED and not echo.is_own_voice(c)]


@pytest.mark.parametrize("cancel", [True, False])
@pytest.mark.parametrize("delay", [0.05, 0.4])
def test_the_host_does_not_hear_itself(host, cancel, delay):
    assert microphone(Echo(cancel=cancel), np.hstack([silence(delay), host]), host)[1] == []


@pytest.mark.parametrize("cancel", [True, False])
def test_a_player_is_heard_once_the_host_has_finished(host, cancel):
    heard = np.hstack([silence(0.1), host, silence(0.3), PLAYER])
    _, calls = microphone(Echo(cancel=cancel), heard, host)
    assert calls
    assert all(call.start > len(host) / HEARING_RATE for call in calls)


def test_while_nothing_plays_the_microphone_is_left_alone():
    cleaned, _ = microphone(Echo(cancel=True), PLAYER, silence(0))
    assert cleaned[: len(PLAYER)] == pytest.approx(PLAYER)


def test_likeness_sees_through_a_loudspeakers_colour_and_level(host):
    tinny = np.diff(host[8000:20000]) / 10
    assert likeness(tinny, host) > ECHOES.alike > likeness(PLAYER[3200:-1600], host)


@pytest.mark.parametrize("at", [0.7, 1.3, 2.1])
def test_a_player_who_talks_over_the_first_line_comes_through_whole(host, at):
    player = np.hstack([silence(at), PLAYER, silence(7)])[: 7 * HEARING_RATE]
    echo = np.hstack([silence(0.15), host, silence(7)])[: len(player)]
    cleaned, calls = microphone(Echo(cancel=True), echo + player, host)
    word = np.abs(player) > 0.01
    assert calls
    assert np.corrcoef(cleaned[word], player[word])[0, 1] > 0.95


def test_the_echo_is_subtracted_again_soon_after_its_delay_jumps(host):
    played = np.hstack([host, host])[: 6 * HEARING_RATE]
    heard = np.hstack([silence(0.1), played[: 3 * HEARING_RATE], silence(0.03)])
    heard = np.hstack([heard, played[3 * HEARING_RATE :]])[: len(played)] / 2
    path = EchoPath()
    frames = zip(heard.reshape(-1, HOP), played.reshape(-1, HOP), strict=True)
    left = np.hstack([path.subtract(*frame) for frame in frames])
    for second in (2, 4):
        stretch = slice(second * HEARING_RATE, (second + 1) * HEARING_RATE)
        assert left[stretch].std() < 0.2 * heard[stretch].std()
