"""Play goes on without the second model, whatever keeps it away."""

import shutil
from dataclasses import replace

import pytest

from audio_fixtures.korean import KOREAN, MODEL
from audio_fixtures.voices import speak
from grammars.reading.first_question import first_grammar
from host.files.models import BASE, whisper_model
from host.hearing.playback import hear_all
from host.hearing.recognisers import second_opinion
from host.hearing.recognisers.choosing import Recognisers
from host.hearing.recognisers.passes import Passes
from host.hearing.recognisers.vosk import Vosk
from host.hearing.tuning import PASSES
from host.sound.samples import silence


def allow(monkeypatch, seconds):
    monkeypatch.setattr(second_opinion, "PASSES", replace(PASSES, slowest_encoding_seconds=seconds))


@pytest.mark.parametrize(
    ("wanted", "seconds", "has_one"),
    [("auto", 60, True), ("auto", 0, False), ("on", 0, True), ("off", 60, False)],
)
def test_a_slow_machine_goes_without_unless_it_is_insisted_on(
    monkeypatch, caplog, wanted, seconds, has_one
):
    allow(monkeypatch, seconds)
    assert bool(Recognisers("whisper", second_opinion=wanted).load("en").second) == has_one
    assert not caplog.text


def test_it_is_settled_once_for_the_night(monkeypatch):
    allow(monkeypatch, 60)
    recognisers = Recognisers("whisper")
    english = recognisers.load("en")
    allow(monkeypatch, 0)
    assert recognisers.load("es").second is english.second is not None


def test_a_whisper_of_the_users_own_has_none_unless_it_is_asked_for():
    assert not Recognisers("auto", whisper_model()).load("en").second
    assert Recognisers("auto", whisper_model(), second_opinion="on").load("en").second


@pytest.fixture
def offline(tmp_path):
    """The environment of a machine that has Whisper tiny, and no network."""
    (cache := tmp_path / "barkeep").mkdir()
    for folder in whisper_model().parent.glob("whisper-tiny*"):
        shutil.copytree(folder, cache / folder.name)
    return {"XDG_CACHE_HOME": tmp_path, "HF_HUB_OFFLINE": 1}


def test_one_that_cannot_be_fetched_is_mentioned_once(barkeep, seven, offline):
    first, later = (
        barkeep("hear --game stacks --json --second-opinion auto", seven, **offline) for _ in "12"
    )
    assert first.moves() == later.moves() == ["rank 7"]
    assert (first.err.count("\n"), "no second opinion" in first.err, later.err) == (1, True, "")
    assert "No second opinion" in barkeep("models --second-opinion on", **offline).out


def test_a_damaged_one_is_named_with_its_remedy(barkeep, seven, offline, tmp_path):
    (folder := tmp_path / "barkeep" / whisper_model(BASE).name).mkdir()
    (tmp_path / "barkeep" / "whisper-base").mkdir()
    shutil.copy(whisper_model(BASE) / "tokenizer.json", folder)
    (folder / "model.bin").write_bytes(b"half of it")
    done = barkeep("hear --game stacks --json --second-opinion on", seven, **offline)
    assert (done.moves(), "barkeep models" in done.err) == (["rank 7"], True)


def test_it_backs_vosk_too(base):
    asked = []

    class Watched:
        def search(self, samples, grammar):
            asked.append(grammar.language.code)
            return base.search(samples, grammar)

    grammar, vosk = first_grammar("stacks", KOREAN), Vosk(MODEL)
    words = [
        silence(0.5),
        *(it for w in ("여권", "에어컨", "여왕") for it in (speak(w, "espeak-ko"), silence(2))),
    ]
    heard = hear_all(words, Passes(vosk, Watched()), grammar)
    assert [it.move.spelt for it in heard if it.verdict == "accept"] == ["rank Q"]
    assert set(asked) == {"ko"}
