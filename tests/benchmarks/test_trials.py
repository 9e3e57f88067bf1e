import numpy as np
import pytest
import soundfile

from audio_fixtures import FOLDER
from benchmarks.conditions import BABBLE, BEFORE_SECONDS, QUIET, stage
from benchmarks.corpus import Corpus
from benchmarks.listeners import Checkout, sit
from benchmarks.trials import RANKS, Outcome, share_by_word, trials
from host.files.manifest import Clip, write_manifest
from host.sound.samples import HEARING_RATE


def folder_of(folder, words):
    clips = [
        Clip(f"{word}-{speaker}.wav", "commands_en", "en", word, f"speaker {speaker}")
        for word, speakers in words.items()
        for speaker in range(speakers)
    ]
    write_manifest(folder, [*clips, Clip("babble.wav", "noise", "-", "", "")])
    return clips


def quiet_ranks(corpus, per_word):
    chosen = trials(corpus, per_word)
    return [t for t in chosen if t.meant and (t.game, t.condition) == (RANKS, QUIET)]


def test_the_halves_share_no_speaker_and_no_stretch_of_noise(tmp_path):
    clips = folder_of(tmp_path, {"five": 20, "six": 20})
    soundfile.write(tmp_path / "babble.wav", np.linspace(0, 0.9, 16000), HEARING_RATE, "FLOAT")
    tune, report = Corpus(tmp_path, "tune"), Corpus(tmp_path, "report")
    ours, theirs = ({c.speaker for c in half.speech("commands_en")} for half in (tune, report))
    assert ours ^ theirs == {clip.speaker for clip in clips}
    assert tune.noises("babble")[0].max() < report.noises("babble")[0].min()


def test_a_word_with_many_recordings_weighs_no_more(tmp_path):
    folder_of(tmp_path, {"five": 9, "six": 1})
    outcomes = [Outcome(t, 1, ["rank 5"], 0) for t in quiet_ranks(Corpus(tmp_path, "all"), 9)]
    assert len(outcomes) == 10
    assert share_by_word(outcomes, lambda outcome: outcome.is_right) == 0.5
    assert share_by_word(outcomes, lambda outcome: outcome.is_wrong) == 0.5


def test_noise_is_laid_as_far_below_the_call_as_the_row_says(tmp_path):
    (clip,) = folder_of(tmp_path, {"five": 1})
    for name, hertz in ((clip.path, 500), ("babble.wav", 1000)):
        tone = 0.1 * np.sin(2 * np.pi * hertz * np.arange(HEARING_RATE) / HEARING_RATE)
        soundfile.write(tmp_path / name, tone, HEARING_RATE)
    scene = stage(Corpus(tmp_path, "all"), clip, BABBLE[6])
    spectrum = np.abs(np.fft.rfft(scene[BEFORE_SECONDS * HEARING_RATE :][:HEARING_RATE]))
    assert 20 * np.log10(spectrum[500] / spectrum[1000]) == pytest.approx(6, abs=0.1)


def test_a_checkout_is_marked_through_its_command_and_not_asked_twice(tmp_path, monkeypatch):
    corpus, checkout = Corpus(FOLDER / "clips", "all"), Checkout(FOLDER.parent, "whisper")
    chosen = [t for t in quiet_ranks(corpus, 1) if t.clip.text == "seven"]
    (outcome,) = sit(checkout, chosen, corpus, tmp_path)
    assert outcome.accepted == ["rank 7"]
    monkeypatch.delattr(Checkout, "hear")
    assert sit(checkout, chosen, corpus, tmp_path) == [outcome]
