"""What is said to the host by name gets one reply, once its speaker has finished."""

import numpy as np
import pytest

from audio_fixtures import FOLDER
from audio_fixtures.voices import speak
from benchmarks.corpus import load
from engine.commands import Failure
from host.heard import Verdict
from host.hearing.playback import hear_all
from host.hearing.recognisers.recogniser import Hypothesis, spoken_seconds
from host.sound.samples import silence
from tests.host.hearing.test_answer_window import HIGHER, Table
from tests.table import dealt, topics

RUN = dealt("kings-cup")
PIECE = load(FOLDER / "clips/chatter_en/higher-or-lower.could-you-lower-the.piper-john.opus")


class Hearing:
    """Hears some versions in one piece of speech, and others in anything longer."""

    def __init__(self, in_a_piece, in_the_whole=None):
        self._versions = in_a_piece, in_the_whole

    def recognise(self, samples, grammar, hurried, freely=True):
        versions = self._versions[spoken_seconds(samples) > spoken_seconds(PIECE) + 0.5]
        return [Hypothesis(text, chance) for text, chance in versions.items()]


def replies(recogniser, *sounds):
    heard = hear_all([silence(1), *sounds], recogniser, RUN.grammar)
    return [it for it in heard if it.reading and not it.is_hail]


def given(heard):
    return heard.given(RUN.night.table.roster, ahead=0)


def test_spellings_of_a_cards_own_words_back_each_other():
    versions = {
        f"Barkeep, nine is {words}": 0.2 for words in ("bust a jive", "buster jive", "jive")
    }
    (heard,) = replies(Hearing(versions), PIECE)
    assert (heard.verdict, heard.move.value) == (Verdict.CONFIRM, "card_9=say:bust a jive")


def test_words_for_the_host_that_are_too_unlikely_to_ask_about_still_get_a_reply():
    versions = {"Barkeep, whose turn is it": 0.15, "Barkeep, add a player": 0.15}
    assert [*map(given, replies(Hearing(versions), PIECE))] == [Failure.NOT_CAUGHT]


@pytest.mark.parametrize("text", ["whose turn is it", "Barkeep"])
def test_talk_or_the_hosts_name_alone_is_owed_none(text):
    assert not replies(Hearing({text: 0.3}), PIECE)


@pytest.mark.parametrize(
    ("whole", "reply"),
    [
        ({"Barkeep, nine is categories": 1}, "card_9=categories"),
        ({"Barkeep, nine, oh, blimey": 1}, None),
        ({}, None),
    ],
    ids=["a request", "more nonsense", "nothing made out"],
)
def test_half_a_sentence_is_not_refused_while_its_speaker_goes_on(whole, reply):
    recogniser = Hearing({"Barkeep, nine": 1}, whole)
    (heard,) = replies(recogniser, PIECE, silence(0.1), PIECE)
    assert (heard.move and heard.move.value) == reply


class InTurn:
    """Hears the next of some texts each time that the sound is longer, and a lone piece as Cy."""

    def __init__(self, *texts):
        self._texts, self._lengths = texts, []

    def recognise(self, samples, grammar, hurried, freely=True):
        if not freely:
            return [Hypothesis("Cy", 1)]
        if not self._lengths or len(samples) > self._lengths[-1] + len(HIGHER) / 2:
            self._lengths.append(len(samples))
        return [Hypothesis(self._texts[min(len(self._lengths), len(self._texts)) - 1], 1)]


@pytest.mark.parametrize(
    ("texts", "move"),
    [
        (["Barkeep, I reckon Cy lost"], "pick_player Cy"),
        (["Barkeep, I reckon Cy lost", "Barkeep, I reckon Cy lost, no, Ben"], "pick_player Ben"),
        (["Barkeep, put", "Barkeep, put Cy", "Barkeep, put Cy after Ana"], "move_seat Cy"),
    ],
)
def test_a_name_in_half_a_sentence_is_not_taken_for_the_loser(texts, move):
    run = dealt("kings-cup", "4H")
    run.say("draw")
    pieces = [sound for _ in texts for sound in (HIGHER, silence(0.1))]
    heard = hear_all([silence(1), *pieces], InTurn(*texts), run.grammar)
    assert [it.move.spelt for it in heard if it.reading] == [move]


@pytest.mark.parametrize("voice", ["flite-slt", "flite-rms"])
def test_a_card_is_given_its_own_words_by_voice(whisper, voice):
    said = np.hstack([speak("Barkeep, nine is bust a jive", voice), silence(1)])
    heard = replies(whisper, said)[-1]
    assert (heard.verdict, heard.move.value[:11]) == (Verdict.CONFIRM, "card_9=say:")


def test_a_refusal_lapses_when_a_typed_line_moves_play_on():
    table = Table(Hearing({"Barkeep, oh, blimey": 1}))
    assert not table.hear(PIECE, after=0.4)
    table.run.say("higher")
    assert not table.hear()
    assert topics(table.hear(PIECE))[0] == "not_caught"
