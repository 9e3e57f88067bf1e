"""The real Vosk code, on the one model that can be installed with the tests: a Korean one."""

import json
import locale
import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest

from audio_fixtures.korean import KOREAN, MODEL
from audio_fixtures.voices import speak
from engine.night import expectation, step
from grammars.loading import load_language
from grammars.reading.first_question import first_grammar
from grammars.reading.grammar import Grammar
from host.hearing.playback import hear_all
from host.hearing.recognisers.calibration import Dictation
from host.hearing.recognisers.passes import Passes
from host.hearing.recognisers.vocabulary import missing_phrases
from host.hearing.recognisers.vosk import Vosk, library
from host.hearing.recognisers.vosk.decoder import Decoder, read_result
from host.hearing.tuning import VOSK
from host.sound.samples import silence
from host.trouble import Trouble
from tests.table import cards, dealt, drinks

RANKS, SEATING = (first_grammar(game, load_language("en")) for game in ("stacks", None))


@pytest.fixture(scope="module")
def vosk():
    return Vosk(MODEL)


def heard_in(vosk, night, word):
    grammar = Grammar(KOREAN, expectation(night))
    verdicts = hear_all([silence(0.5), speak(word, "espeak-ko")], Passes(vosk), grammar)
    return [heard for heard in verdicts if heard.move]


@pytest.mark.parametrize(("word", "card"), [("여왕", "QH"), ("에이스", "AS")])
def test_from_sound_to_a_game_move(vosk, word, card):
    night = dealt("stacks", card).night
    (heard,) = heard_in(vosk, night, word)
    _, events = step(night, heard.given(night.table.roster, ahead=0))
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


def answering(vosk, monkeypatch, listed, free=None):
    """Its log odds when the library gives these guesses, which no sound is sure to bring."""

    def result(guesses):
        rows = [{"text": text, "confidence": likelihood} for text, likelihood in guesses.items()]
        return read_result(json.dumps({"alternatives": rows}))

    monkeypatch.setattr(vosk._decoder, "among", lambda *_: result(listed))
    monkeypatch.setattr(vosk._decoder, "freely", lambda _: result(free))
    return lambda grammar, seconds=1: {
        hypothesis.text: hypothesis.odds for hypothesis in vosk.search(silence(seconds), grammar)
    }


@pytest.mark.parametrize("text", ["", " [unk]", "[unk] [unk]"])
def test_an_unknown_word_is_never_a_name(vosk, monkeypatch, text):
    assert answering(vosk, monkeypatch, {text: 50}, {text: 50})(SEATING) == {}


def test_a_call_among_unknown_words_is_only_talk(vosk, monkeypatch):
    assert answering(vosk, monkeypatch, {"[unk] queen": 50})(RANKS, seconds=2) == {}


@pytest.mark.parametrize("text", ["[unk] queen", "queen [unk]", "<UNK> queen"])
@pytest.mark.parametrize(("free", "taken"), [({"queen": 45}, True), ({"sixteen": 62}, False)])
def test_in_a_short_clip_it_is_checked_like_any_call(vosk, monkeypatch, text, free, taken):
    assert (answering(vosk, monkeypatch, {text: 50}, free)(RANKS)["queen"] > 0) == taken


def test_the_models_own_unknown_word_is_listened_for(vosk):
    assert "<UNK>" in vosk.listened_for(first_grammar("stacks", KOREAN))


def test_a_sentence_is_as_clear_as_its_most_doubtful_word(vosk, monkeypatch):
    free = {"i'm not driving": 50, "i'm now driving": 50, "i'm hot driving": 50, "i'm driving": 50}
    answering(vosk, monkeypatch, {}, free)
    assert vosk.dictate(silence(2), RANKS) == Dictation([*free], [50] * 4, 0.25).hypotheses()


def test_the_recogniser_that_grows_is_made_anew(monkeypatch):
    decoder, made = Decoder(MODEL), []
    make = decoder._recogniser
    monkeypatch.setattr(decoder, "_recogniser", lambda: made.append(1) or make())
    monkeypatch.setattr(f"{Decoder.__module__}.VOSK", replace(VOSK, renewal_seconds=1))
    word = speak("여왕", "espeak-ko")
    assert all(decoder.freely(np.resize(word, 12_000)) for _ in range(5))
    assert len(made) == 3


def test_shares_are_summed_by_meaning(vosk, monkeypatch):
    guesses = {"queen": 50, "a queen": 50, "twelve": 50, "uh queen": 50, "king": 50}
    odds = answering(vosk, monkeypatch, guesses, {"queen": 45})(RANKS)
    assert list(odds) == ["queen", "king"]
    assert odds["queen"] > 0 > odds["king"]


@pytest.mark.parametrize(
    ("free", "taken"), [({"green": 62}, False), ({"green": 42}, True), ({"a queen": 62}, True)]
)
def test_a_lone_guess_stands_unless_other_words_fit_much_better(vosk, monkeypatch, free, taken):
    assert (answering(vosk, monkeypatch, {"queen": 50}, free)(RANKS)["queen"] > 0) == taken


def test_a_strangers_name_comes_from_the_free_pass(vosk, monkeypatch):
    answering(vosk, monkeypatch, {"i'm [unk]": 50}, {"i'm zubin": 60})
    assert Passes(vosk).recognise(silence(3), SEATING)[0].text == "i'm zubin"


@pytest.mark.parametrize(
    ("guess", "seating"), [("green", False), ("what's the score", False), ("we would say so", True)]
)
def test_the_slow_pass_is_kept_for_when_it_matters(vosk, monkeypatch, guess, seating):
    search = answering(vosk, monkeypatch, {guess: 50})
    monkeypatch.setattr(vosk._decoder, "freely", lambda _: pytest.fail("it was not needed"))
    assert list(search(SEATING if seating else RANKS, seconds=3)) == [guess]


def test_the_phrases_that_a_model_lacks_are_listed_by_word(vosk):
    assert "여왕" not in missing_phrases(vosk, KOREAN)
    assert "higher or lower" in missing_phrases(vosk, load_language("en"))["higher"]


def test_a_folder_with_accents_opens_where_vosk_can_only_open_ascii(tmp_path, monkeypatch):
    real = library().Model
    monkeypatch.setattr(library(), "Model", lambda path: real(path.encode().decode("cp1252")))
    folder = shutil.copytree(MODEL, tmp_path / "José")
    assert heard_in(Vosk(folder), dealt("stacks").night, "여왕")


@pytest.mark.skipif(not shutil.which("localedef"), reason="it needs glibc")
def test_decimal_commas_do_not_spoil_its_json(vosk, tmp_path, monkeypatch):
    numbers = 'LC_NUMERIC\ndecimal_point ","\nthousands_sep ""\ngrouping -1\nEND LC_NUMERIC\n'
    subprocess.run(["localedef", "-c", tmp_path / "comma"], input=numbers.encode(), check=False)
    monkeypatch.setenv("LOCPATH", str(tmp_path))
    locale.setlocale(locale.LC_NUMERIC, "comma")
    assert locale.localeconv()["decimal_point"] == ","
    assert heard_in(vosk, dealt("stacks").night, "여왕")


def test_where_vosk_cannot_be_imported_whisper_takes_over_in_one_line(barkeep, seven, tmp_path):
    (tmp_path / "vosk.py").write_text("raise OSError('libatomic.so.1: cannot open shared object')")
    flags = ("hear --game stacks --json --model", MODEL, "--recogniser")
    done = barkeep(*flags, "auto", seven, PYTHONPATH=tmp_path)
    assert (done.err.count("\n"), len(done.moves())) == (1, 1)
    assert "libatomic" in done.err
    assert "Whisper instead" in done.err
    insisted = barkeep(*flags, "vosk", seven, PYTHONPATH=tmp_path)
    assert insisted.is_refusal("Install libatomic1")


def test_it_writes_down_words_that_no_grammar_lists(vosk):
    versions = vosk.dictate(speak("감사합니다", "espeak-ko"), RANKS)
    assert versions[0].text not in vosk.listened_for(RANKS)
    assert 0 < sum(version.chance for version in versions) <= 1
