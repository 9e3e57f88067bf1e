from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from audio_fixtures.make_sentences import sentence_path
from benchmarks.corpus import load
from grammars.loading import load_language
from grammars.reading.first_question import first_grammar
from host.hearing.attending import judge
from host.hearing.listener import Listener
from host.hearing.playback import hear_all, pieces
from host.hearing.recognisers.recogniser import Hypothesis
from host.hearing.recognisers.whisper.dictation import is_made_up, said_once
from host.hearing.utterance import Utterance
from host.sound.samples import silence
from tests.table import dealt

RANKS = first_grammar("stacks", load_language("en"))


def scene(*parts):
    """Sentences by name, and the seconds between them."""
    sounds = (load(sentence_path(p)) if isinstance(p, str) else silence(p) for p in parts)
    return np.hstack([silence(1), *sounds, silence(1)])


def outcome(verdicts):
    commands = (heard for heard in verdicts if heard.move and not heard.is_hail)
    return [f"{h.verdict} {h.move.value or h.move.intent}" for h in commands]


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        (["answer"], ["accept Q"]),
        (["request"], ["confirm score"]),
        (["hailed"], ["accept score"]),
        (["banter"], []),
        (["not-seven"], []),
        (["seven", 0.35, "never-mind"], ["accept 7", "accept undo"]),
        (["seven", 0.35, "no-wait-nine"], ["accept 7", "accept undo", "accept 9"]),
        (["seven", 2, "never-mind"], ["accept 7", "accept cancel"]),
    ],
    ids=str,
)
def test_a_whole_utterance_is_judged(whisper, parts, expected):
    assert outcome(hear_all([scene(*parts)], whisper, RANKS)) == expected


def test_a_call_that_is_taken_back_in_one_breath_leaves_the_game_as_it_was(whisper):
    run = dealt("stacks", "9H")
    before = run.night.deal.game
    for heard in hear_all([scene("taken-back")], whisper, run.grammar):
        if command := heard.given(RANKS.expected.roster, ahead=0):
            run.take(command)
    assert run.night.deal.game == before


def test_everyday_words_are_not_seated_unasked(whisper):
    verdicts = hear_all([scene("no-name")], whisper, first_grammar(None, load_language("en")))
    assert [heard.verdict for heard in verdicts] == ["confirm"]


def test_a_worker_reaches_the_same_verdicts(whisper):
    with ThreadPoolExecutor(1) as worker:
        listener, verdicts = Listener(whisper, worker), []
        for piece in pieces([scene("seven", 0.35, "no-wait-nine")]):
            listener.feed(piece, RANKS)
            worker.submit(lambda: None).result()
            verdicts += iter(listener.verdict, None)
    assert outcome(verdicts) == ["accept 7", "accept undo", "accept 9"]


@pytest.mark.parametrize(
    ("text", "chance", "moment", "verdict"),
    [
        ("I reckon it's a queen", 0.95, {}, "accept"),
        ("I reckon it's a queen", 0.95, {"is_timely": False}, "confirm"),
        ("I reckon it's a queen", 0.95, {"room_db": -22}, "confirm"),
        ("I reckon it's a queen", 0.1, {}, "ignore"),
        ("I've given up drinking", 0.95, {}, "confirm"),
        ("I've given up drinking", 0.95, {"hailed": True}, "accept"),
        ("Help, he isn't breathing", 0.95, {"room_db": -22}, "accept"),
        ("Let's pack it in for tonight", 0.95, {}, "ignore"),
        ("Barkeep, Barkeep", 0.95, {}, "ignore"),
    ],
)
def test_what_is_not_addressed_to_the_host_is_asked_back_or_ignored(text, chance, moment, verdict):
    assert (
        judge([Hypothesis(text, chance)], Utterance(0, 1, -20, RANKS, **moment)).verdict == verdict
    )


@pytest.mark.parametrize("text", ["Barkeep, queen.", "Call an ambulance", "Barkeep, new game"])
def test_more_words_than_the_sound_could_hold_are_made_up(text):
    assert not is_made_up(text, prompted="Ana, Ben.", seconds=0.7)
    assert is_made_up(text, prompted="Ana, Ben.", seconds=0.15)


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("No match at all. No match at", "No match at all."),
        ("It's a nine. It is a nine. It", "It's a nine."),
        ("Let's play stacks, let's play stacks, let", "Let's play stacks,"),
        ("Higher. No, lower.", "Higher. No, lower."),
        ("Ben is driving. Cy is driving.", "Ben is driving. Cy is driving."),
        ("No alcohol for Ben, no alcohol for Cy", "No alcohol for Ben, no alcohol for Cy"),
    ],
)
def test_whispers_loop_is_cut_off(written, said):
    assert said_once(written, prompted="Barkeep, Ana, Ben, Cy, higher, lower.") == said


@pytest.mark.parametrize(
    ("written", "made_up"),
    [
        ("Barkeep, Ana, Ben, Cy, higher.", True),
        ("Barkeep, Barkeep,", True),
        ("[laughs]", True),
        ("Barkeep, Ana says higher.", False),
    ],
)
def test_a_recited_prompt_is_no_sentence(written, made_up):
    assert (
        is_made_up(written, prompted="Barkeep, Ana, Ben, Cy, higher, lower.", seconds=3) is made_up
    )


@pytest.mark.parametrize("text", ["small pours", "fool pours", "back to full pours later"])
def test_a_phrase_that_only_sounds_like_full_pours_is_never_done_unasked(text):
    heard = judge([Hypothesis(f"Barkeep, {text}", 1)], Utterance(0, 3, -20, RANKS))
    assert heard.verdict != "accept" or heard.move.intent == "go_easy"


def test_a_call_for_help_is_asked_about_though_a_rival_transcript_is_likelier():
    versions = [
        Hypothesis("Barkeep, Ben is sitting out", 0.6),
        Hypothesis("Barkeep, Ben has passed out", 0.4),
    ]
    heard = judge(versions, Utterance(0, 3, -20, RANKS))
    assert (heard.verdict, heard.move.intent) == ("confirm", "emergency")
