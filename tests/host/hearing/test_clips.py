"""The fixture clips, unchosen, through the real recogniser."""

import json

import pytest

from audio_fixtures import FOLDER
from audio_fixtures.moments import grammar_for
from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from grammars.reading.first_question import first_grammar
from host.files.manifest import read_manifest
from host.heard import Verdict
from host.hearing.playback import hear_all
from host.sound.recordings import read_recording

CLIPS = FOLDER / "clips"
EXPECTED = json.loads((CLIPS / "expected.json").read_bytes())


def outcomes(whisper, clips):
    for clip in clips:
        game, intent, value = EXPECTED[clip.path]
        language = load_language(clip.lang)
        grammar = (
            grammar_for(CATALOGUE.intents[intent], game, clip.lang)
            if intent
            else first_grammar(game, language)
        )
        verdicts = hear_all(read_recording(CLIPS / clip.path), whisper, grammar)
        moves = [(h.move.intent, h.move.value) for h in verdicts if h.verdict is Verdict.ACCEPT]
        yield (
            "right"
            if moves == ([(intent, value)] if intent else [])
            else "wrong"
            if moves
            else "missed"
        )


LEAST_RIGHT = {
    "piper-ljspeech": 0.85,
    "piper-john": 0.85,
    "flite-slt": 0.85,
    "kokoro-ef_dora": 0.6,
    "kokoro-em_alex": 0.6,
    "kokoro-em_santa": 0.6,
}
MANIFEST = read_manifest(CLIPS)


def test_no_clip_is_left_out():
    on_disk = {path.relative_to(CLIPS).as_posix() for path in CLIPS.rglob("*.opus")}
    assert on_disk == {clip.path for clip in MANIFEST}
    assert {clip.speaker for clip in MANIFEST} == set(LEAST_RIGHT)


@pytest.mark.parametrize("voice", LEAST_RIGHT)
def test_every_command_and_near_miss(whisper, voice):
    clips = [c for c in MANIFEST if c.speaker == voice and not c.part.startswith("chatter")]
    heard = list(outcomes(whisper, clips))
    assert heard.count("right") >= LEAST_RIGHT[voice] * len(heard)
    assert heard.count("wrong") <= 0.05 * len(heard)


def test_chatter_with_commands_in_it_moves_nothing(whisper):
    chatter = [clip for clip in MANIFEST if clip.part.startswith("chatter")]
    assert list(outcomes(whisper, chatter)) == ["right"] * len(chatter)
