"""The audition, with the Korean model on a recording of its own."""

import shutil
from collections import Counter

import pytest

from audio_fixtures.korean import AUDITION, KOREAN, MODEL
from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from grammars.reading.first_question import first_grammar
from host.files.models import whisper_model
from host.hearing.recognisers import audition, choosing
from host.hearing.recognisers.audition import Audition, audition_for
from host.hearing.recognisers.choosing import Recognisers
from host.hearing.recognisers.recogniser import Hypothesis
from host.hearing.recognisers.vosk import Vosk
from host.hearing.recognisers.vosk.decoder import Decoder
from host.hearing.recognisers.whisper import Whisper
from host.trouble import Trouble


class TakesEverything:
    """The same model, held to the calls, with no decoys and no doubt."""

    def __init__(self, folder):
        self._decoder = Decoder(folder)

    def search(self, samples, grammar):
        guesses = self._decoder.among(grammar.suggestions(), samples)
        return [Hypothesis(word, 0.99) for guess in guesses for word in guess.text.split()][:1]

    def dictate(self, samples, grammar):
        return []

    search_for_requests = dictate


@pytest.fixture
def choose(tmp_path, monkeypatch):
    monkeypatch.setattr(audition, "CLIPS", AUDITION.parent)
    monkeypatch.setattr(audition, "models_folder", lambda: tmp_path)
    return lambda wanted: Recognisers(wanted, MODEL, "ko").choose(KOREAN)


def test_a_good_recogniser_is_kept_and_is_tried_only_once(choose, monkeypatch):
    choice = choose("auto")
    assert (type(choice.load()), choice.notice) == (Vosk, "")
    monkeypatch.setattr(Audition, "run", lambda *_: pytest.fail("it was tried again"))
    assert list(choose("auto").scores()) == ["Vosk", "Whisper"]


def test_one_that_takes_everything_gives_way_unless_it_is_all_there_is(choose, monkeypatch):
    monkeypatch.setattr(choosing, "Vosk", TakesEverything)
    choice = choose("auto")
    assert type(choice.load()) is Whisper
    assert choice.scores()["Vosk"].heard > choice.scores()["Whisper"].heard
    assert f"Vosk {choice.scores()['Vosk']}" in choice.notice
    assert type(choose("vosk").load()) is TakesEverything

    def offline():
        raise Trouble("There is no network.")

    monkeypatch.setattr(choosing, "whisper_model", offline)
    assert type(choose("auto").load()) is TakesEverything


def test_another_languages_model_hands_over_to_whisper_in_one_line(barkeep, seven, tmp_path):
    (tmp_path / "barkeep").mkdir()
    shutil.copytree(whisper_model(), tmp_path / "barkeep" / whisper_model().name)
    flags = "hear --game stacks --json --recogniser auto --model"
    done = barkeep(flags, MODEL, seven, XDG_CACHE_HOME=tmp_path)
    assert done.err.endswith("failed its audition. Listening with Whisper instead.\n")
    assert (done.err.count("\n"), done.moves()) == (1, ["rank 7"])


@pytest.mark.parametrize("code", CATALOGUE.languages)
def test_each_language_ships_an_audition_of_real_commands_with_whispers_scores(code):
    shipped = audition_for(load_language(code))
    kinds = Counter((cue.kind, cue.in_babble) for cue in shipped.sheet.cues)
    assert (len(kinds), kinds.total() >= 60) == (10, True)
    assert shipped.whispers_scores.heard > 0.6
    for cue in shipped.sheet.cues:
        if cue.means:
            (move,) = first_grammar(cue.game, load_language(code)).read(cue.said).moves
            assert cue.means == move.spelt
