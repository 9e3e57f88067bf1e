"""How a clean call happens to be cut does not change the verdict."""

import numpy as np
import pytest

from audio_fixtures.voices import speak
from grammars.loading import load_language
from grammars.reading.first_question import first_grammar
from host.hearing.attending import judge
from host.hearing.utterance import Utterance
from host.sound.samples import HEARING_RATE

VOICES = ("flite-slt", "flite-rms")
SHIFT = HEARING_RATE // 20
BEFORE, AFTER = round(0.22 * HEARING_RATE), round(0.13 * HEARING_RATE)  # the margins in play


def cuts_heard(whisper, game, call, voice):
    """The verdict on the call, cut 50 ms early, 10 dB fainter, and cut 50 ms late."""
    grammar, sound = first_grammar(game, load_language("en")), speak(call, voice)
    for shift, gain in ((-SHIFT, 1), (0, 10 ** (-10 / 20)), (SHIFT, 1)):
        cut = np.pad(sound * np.float32(gain), (BEFORE + shift, AFTER - shift))
        utterance = Utterance(0, len(sound) / HEARING_RATE, 0, grammar)
        heard = judge(whisper.recognise(cut, grammar), utterance)
        assert heard.move == grammar.read(call).moves[0]
        yield heard.verdict


@pytest.mark.parametrize("voice", VOICES)
@pytest.mark.parametrize("call", ["higher", "lower"])
def test_a_shift_of_50_ms_or_10_db_leaves_a_call_accepted(whisper, call, voice):
    assert set(cuts_heard(whisper, "higher-or-lower", call, voice)) == {"accept"}


@pytest.mark.parametrize(
    ("call", "voice"),
    [
        ("an ace", "flite-slt"),
        ("an ace", "flite-rms"),
        ("an eight", "flite-slt"),
        ("an eight", "flite-rms"),
    ],
)
def test_a_card_whose_article_runs_into_it_is_at_least_asked_back(whisper, call, voice):
    assert set(cuts_heard(whisper, "stacks", call, voice)) <= {"accept", "confirm"}
