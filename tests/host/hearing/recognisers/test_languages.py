"""Real sound at a table of two languages."""

import numpy as np
import pytest

from audio_fixtures import FOLDER
from audio_fixtures.dry_run import DryRun
from benchmarks.corpus import load
from host.hearing.playback import hear_all
from host.hearing.recognisers.choosing import Recognisers
from host.sound.samples import silence


@pytest.fixture(scope="module")
def recogniser():
    return Recognisers("whisper", second_opinion="off")


@pytest.mark.parametrize(
    ("spanish_seat", "clip", "intent"),
    [
        ("Ben", "es/higher-or-lower.mas-alta.kokoro-em_alex", "higher"),
        ("Ben", "en/night.call-an-ambulance.piper-john", "emergency"),
        ("Ben", "en/night.no-alcohol-for-me.flite-slt", "no_alcohol"),
        ("Ben", "en/night.whose-turn.piper-john", "whose_turn"),
        ("Cy", "en/higher-or-lower.lower.piper-ljspeech", "lower"),
        ("Cy", "es/night.llama-a-una-ambulancia.kokoro-em_alex", "emergency"),
        ("Cy", "es/night.sin-alcohol.kokoro-em_alex", "no_alcohol"),
        ("Cy", "es/night.paso.kokoro-em_alex", "pass"),
    ],
)
def test_on_bens_turn_his_call_and_anybodys_care_are_heard(recogniser, spanish_seat, clip, intent):
    run = DryRun("higher-or-lower", "Ana,Ben,Cy")
    run.say(f"{spanish_seat} speaks Spanish")
    sound = np.hstack([silence(1), load(FOLDER / f"clips/commands_{clip}.opus"), silence(1)])
    heard = hear_all([sound], recogniser, run.grammar)
    assert [move.intent for it in heard for move in it.moves] == [intent]
