"""The real Vosk code, on the one model that can be installed with the tests: a Korean one."""

import locale
import shutil
import subprocess

import pytest

from audio_fixtures.korean import KOREAN, MODEL
from audio_fixtures.voices import speak
from engine.commands import Command
from engine.intents import Signal
from engine.night import Night, expectation, step
from grammars.reading.grammar import Grammar
from host.files.folders import CLIPS
from host.files.models import whisper_model
from host.hearing.playback import hear_all
from host.hearing.recognisers.recogniser import Transcript
from host.hearing.recognisers.vosk import Vosk, library
from host.sound.samples import silence
from host.trouble import Trouble
from tests.table import cards, dealt, drinks


@pytest.fixture(scope="module")
def vosk():
    return Vosk(MODEL)


def heard_in(vosk, night, word):
    grammar = Grammar(KOREAN, expectation(night))
    verdicts = hear_all([silence(0.5), speak(word, "espeak-ko")], vosk, grammar)
    return [heard for heard in verdicts if heard.reading]


@pytest.mark.parametrize(("word", "card"), [("여왕", "QH"), ("에이스", "AS")])
def test_from_sound_to_a_game_move(vosk, word, card):
    night = dealt("stacks", card).night
    (heard,) = heard_in(vosk, night, word)
    _, events = step(night, heard.command(ahead=0))
    assert (cards(events), drinks(events)) == ([card], [("Ana", 15, "seconds")])


@pytest.mark.parametrize("word", ["여행", "케이크", "오늘 음악 좋아"])
def test_decoys_take_the_words_that_are_no_command(vosk, word):
    assert heard_in(vosk, dealt("stacks").night, word) == []


def test_a_phrase_with_a_word_outside_the_vocabulary_is_left_out_whole(vosk):
    assert vosk.knows("여왕", "ko")
    assert not vosk.knows("여왕 Zzyzx", "ko")


def test_a_model_that_ignores_grammars_or_is_damaged_is_refused_by_name(tmp_path):
    with pytest.raises(Trouble, match="damaged"):
        Vosk(tmp_path)
    (tmp_path / "graph").mkdir()
    (tmp_path / "graph" / "HCLG.fst").touch()
    with pytest.raises(Trouble, match="ignores grammars"):
        Vosk(tmp_path)


def test_a_model_that_fails_its_sound_check_hands_over_to_whisper(barkeep, tmp_path):
    (tmp_path / "barkeep").mkdir()
    (tmp_path / "barkeep" / "whisper-tiny").symlink_to(whisper_model())
    flags = "hear --game stacks --json --recogniser auto --model"
    done = barkeep(flags, MODEL, CLIPS / "check-en.opus", XDG_CACHE_HOME=tmp_path)
    assert "failed its sound check. Listening with Whisper instead." in done.err
    assert len(done.moves()) == 6
    remembered = (tmp_path / "barkeep" / "sound-checks").iterdir()
    assert sorted(path.read_text() for path in remembered) == ["0.0", "1.0"]


def test_an_unknown_word_is_never_a_name_and_silence_is_no_transcript(vosk, monkeypatch):
    """No sound is sure to give these, so the decoder's answers are set."""
    seating = Grammar(
        KOREAN, expectation(step(Night(opened_at=0, seed=0), Command(Signal.OPEN))[0])
    )
    guesses = [Transcript(text, 3) for text in ("[unk]", "", "바텐더 [unk]", "[unk] 여왕")]
    monkeypatch.setattr(vosk, "_decode", lambda *_: list(guesses))
    assert [transcript.text for transcript in vosk.transcribe(silence(1), seating)] == ["바텐더"]


def test_a_folder_with_accents_opens_where_vosk_can_only_open_ascii(tmp_path, monkeypatch):
    real = library().Model
    monkeypatch.setattr(library(), "Model", lambda path: real(path.encode().decode("cp1252")))
    (folder := tmp_path / "José").symlink_to(MODEL)
    assert heard_in(Vosk(folder), dealt("stacks").night, "여왕")


@pytest.mark.skipif(not shutil.which("localedef"), reason="it needs glibc")
def test_decimal_commas_do_not_spoil_its_json(vosk, tmp_path, monkeypatch):
    numbers = 'LC_NUMERIC\ndecimal_point ","\nthousands_sep ""\ngrouping -1\nEND LC_NUMERIC\n'
    subprocess.run(["localedef", "-c", tmp_path / "comma"], input=numbers.encode(), check=False)
    monkeypatch.setenv("LOCPATH", str(tmp_path))
    locale.setlocale(locale.LC_NUMERIC, "comma")
    assert locale.localeconv()["decimal_point"] == ","
    assert heard_in(vosk, dealt("stacks").night, "여왕")


def test_where_vosk_cannot_be_imported_whisper_takes_over_in_one_line(barkeep, tmp_path):
    (tmp_path / "vosk.py").write_text("raise OSError('libatomic.so.1: cannot open shared object')")
    flags = f"hear --game stacks --json --model {MODEL} --recogniser"
    done = barkeep(flags, "auto", CLIPS / "check-en.opus", PYTHONPATH=tmp_path)
    assert (done.err.count("\n"), len(done.moves())) == (1, 6)
    assert "libatomic" in done.err
    assert "Whisper instead" in done.err
    insisted = barkeep(flags, "vosk", CLIPS / "check-en.opus", PYTHONPATH=tmp_path)
    assert insisted.is_refusal("Install libatomic1")
