"""The fixture clips, unchosen, through the real recogniser."""

import json

import pytest

from audio_fixtures import FOLDER
from audio_fixtures.moments import grammar_for
from engine.catalogue import intent_named
from engine.commands import Move
from grammars.language import load_language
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
            grammar_for(intent_named(intent), game, clip.lang)
            if intent
            else first_grammar(game, language)
        )
        verdicts = hear_all(read_recording(CLIPS / clip.path), whisper, grammar)
        moves = [heard.move for heard in verdicts if heard.verdict is Verdict.ACCEPT]
        yield (
            "right"
            if moves == ([Move(intent, value)] if intent else [])
            else "wrong"
            if moves
            else "missed"
        )


# Whisper tiny finds espeak's Spanish much harder than people's: see docs/hearing.md.
FLOORS = [
    ("piper-ljspeech", "en", 0.85),
    ("piper-john", "en", 0.85),
    ("flite-slt", "en", 0.8),
    ("espeak-es", "es", 0.5),
    ("espeak-es-419+f3", "es", 0.5),
]


def test_no_clip_is_left_out():
    clips = read_manifest(CLIPS)
    assert {CLIPS / clip.path for clip in clips} == set(CLIPS.rglob("*.opus"))
    commands = {(clip.speaker, clip.lang) for clip in clips if clip.part.startswith("commands")}
    assert commands == {(voice, language) for voice, language, _ in FLOORS}


@pytest.mark.parametrize(("voice", "language", "least_right"), FLOORS)
def test_every_command_and_near_miss(whisper, voice, language, least_right):
    clips = [
        c for c in read_manifest(CLIPS) if (c.speaker, c.part) == (voice, f"commands_{language}")
    ]
    heard = list(outcomes(whisper, clips))
    assert heard.count("right") >= least_right * len(heard)
    assert heard.count("wrong") <= 0.05 * len(heard)


def test_chatter_with_commands_in_it_moves_nothing(whisper):
    chatter = [clip for clip in read_manifest(CLIPS) if clip.part.startswith("chatter")]
    assert list(outcomes(whisper, chatter)) == ["right"] * len(chatter)
