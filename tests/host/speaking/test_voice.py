"""pyttsx3's real drivers, over the stand-ins in platforms/ for what this machine lacks.

On the stand-in macOS and Windows every voice is a tone. Its pitch says which voice spoke, and it
lasts a twentieth of a second for each letter.
"""

import shutil
from contextlib import closing
from pathlib import Path

import numpy as np
import psutil
import pytest

from engine.night import Preferences
from grammars.loading import load_language
from grammars.wording.script import Line
from host.sound.samples import SPEAKING_RATE
from host.speaking.announcer import Announcer
from host.speaking.voice import Voice
from tests.platforms import needs_a_voice, needs_espeak

ENGLISH = load_language("en")


@pytest.fixture
def platform(tmp_path, monkeypatch):
    def become(name, **environment):
        stand_in = Path(__file__).with_name("platforms") / f"{name}.py"
        shutil.copy(stand_in, tmp_path / "sitecustomize.py")
        for variable, value in {"PYTHONPATH": tmp_path, **environment}.items():
            monkeypatch.setenv(variable, str(value))

    return become


def children():
    return {child.pid for child in psutil.Process().children()}


def pitch(sound):
    return np.abs(np.fft.rfft(sound, SPEAKING_RATE)).argmax()


@needs_espeak
def test_no_line_is_cancelled_when_espeaks_thread_is_behind(platform):
    with closing(Voice()) as voice:
        whole = len(voice.render("Ben drinks two sips.", ENGLISH))
    platform("busy_linux")
    with closing(Voice()) as voice:
        first = children()
        lengths = [len(voice.render("Ben drinks two sips.", ENGLISH)) for _ in range(20)]
        assert children() == first, "it was never restarted"
    assert lengths == pytest.approx([whole] * 20, rel=0.05)


@needs_espeak
def test_an_empty_render_is_reported_and_never_kept(platform, tmp_path, caplog):
    (flag := tmp_path / "mute").touch()
    platform("mute_linux", MUTE_FLAG=flag)
    with closing(Announcer()) as announcer:
        assert not announcer.perform(Line("Drink.", "en"), Preferences()).any()
        assert "keeps failing" in caplog.text
        flag.unlink()
        assert announcer.perform(Line("Drink.", "en"), Preferences()).any()


@needs_a_voice
@pytest.mark.parametrize("text", ["", " ", "[]", "..."])
def test_a_line_with_no_words_is_no_fault(text):
    with closing(Voice()) as voice:
        assert not voice.render(text, ENGLISH).any()


@pytest.mark.parametrize(
    ("system", "system_voice", "english", "spanish"),
    [
        ("windows", "ZIRA", 300, 400),
        ("windows", "SABINA", 200, 400),
        ("macos", "Daniel", 300, 600),
        ("macos", "Thomas", 700, 600),  # Samantha and Paulina, not Albert and Eddy
    ],
)
def test_line_after_line_is_spoken_in_the_users_voice_or_a_standard_one(
    platform, system, system_voice, english, spanish
):
    platform(system, SYSTEM_VOICE=system_voice)
    lines = [("One", "en", english), ("Cuatro", "es", spanish), ("Seventeen", "en", english)]
    with closing(Voice()) as voice:
        first = children()
        for text, code, hertz in lines:
            sound = voice.render(text, load_language(code))
            assert len(sound) / SPEAKING_RATE == pytest.approx(len(text) / 20, abs=0.01)
            assert pitch(sound) == pytest.approx(hertz, abs=5)
        assert children() == first, "it never stalled, and so was never restarted"


@needs_a_voice
def test_it_speaks_from_a_folder_that_the_locale_cannot_spell(tmp_path, monkeypatch):
    (folder := tmp_path / "Łucja 李").mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    with closing(Voice()) as voice:
        assert voice.render("Drink.", ENGLISH).any()
