"""A lone voice just after the host's question is never met with silence."""

from concurrent.futures import Future

import numpy as np
import pytest

from audio_fixtures import FOLDER
from benchmarks.corpus import load
from engine.commands import Failure
from engine.night import Preferences
from host.heard import Verdict
from host.hearing.finding.candidates import Candidate, Fate
from host.hearing.listener import Listener
from host.hearing.playback import hear_all, pieces
from host.hearing.recognisers.calibration import Dictation
from host.hearing.recognisers.recogniser import Hypothesis, as_rivals
from host.hearing.tuning import LISTENING
from host.sound.samples import HEARING_RATE, silence
from tests.table import cards, dealt, topics


def clip(name, part="commands"):
    return load(FOLDER / f"clips/{part}_en/higher-or-lower.{name}.piper-john.opus")


HIGHER, NO_CALL, TALK = clip("higher"), clip("ace"), clip("could-you-lower-the", "chatter")
CLINK = np.float32(np.sin(np.arange(3200) * 1.2) * np.exp(-np.arange(3200) / 900) / 2)


class Table:
    """A night that is played by ear."""

    def __init__(self, recogniser, game="higher-or-lower", listening=(), **night):
        self.run = dealt(game, "7H,9H,3H,5H", **night)
        self._listener = Listener(recogniser, *listening)

    def hear(self, *sounds, after=1.5, host_speaking=False):
        """Returns the events that they cause."""
        events = []
        for piece in pieces([silence(0.5), *sounds, silence(after)]):
            self._listener.feed(piece, self.run.grammar, host_speaking=host_speaking)
            for heard in iter(self._listener.verdict, None):
                if given := heard.given(self.run.night.table.roster, ahead=0):
                    events += self.run.take(given)
        return events

    @property
    def said(self):
        return self.run.transcript[-1].strip()


class Doubting:
    """Whisper, made as unsure of every call as it is in a loud room."""

    def __init__(self, whisper, odds):
        self._whisper, self.odds = whisper, odds

    def recognise(self, samples, grammar, hurried, freely=True):
        found = self._whisper.recognise(samples, grammar, hurried, freely=False)
        return as_rivals({best.text: self.odds for best in found[:1]})


def test_a_voice_that_is_not_made_out_is_asked_about_once_a_turn(whisper):
    table = Table(whisper)
    assert topics(table.hear(NO_CALL)) == ["pardon"]
    assert table.said == "Sorry, Ben?"
    assert not table.hear(NO_CALL)
    assert cards(table.hear(HIGHER)) == ["9H"]
    assert topics(table.hear(NO_CALL)) == ["pardon"]


@pytest.mark.parametrize(
    "sounds",
    [[TALK], [CLINK], [NO_CALL, silence(0.3), TALK], [silence(LISTENING.window_seconds), NO_CALL]],
    ids=["talk", "a clink", "a word that goes on", "long after the question"],
)
def test_what_is_no_answer_draws_no_question(whisper, sounds):
    assert not Table(whisper).hear(*sounds)


def test_the_host_does_not_break_off_to_ask(whisper):
    assert not Table(whisper).hear(NO_CALL, host_speaking=True)


def test_the_moment_begins_when_the_host_stops(whisper):
    table = Table(whisper)
    table.hear(silence(2 * LISTENING.window_seconds), host_speaking=True)
    assert topics(table.hear(NO_CALL)) == ["pardon"]


def test_strict_mode_never_asks(whisper):
    assert not Table(whisper, preferences=Preferences("en", strict=True)).hear(NO_CALL)


def test_nobody_is_asked_while_the_table_plays_among_itself(whisper):
    table = Table(whisper)
    table.run.say("pause")
    assert not table.hear(NO_CALL)


def test_a_faint_likeness_is_asked_back_by_name_and_nothing_is_played(whisper):
    table = Table(Doubting(whisper, -2))
    assert not cards(table.hear(HIGHER))
    assert table.said == "Did you say higher?"


@pytest.mark.parametrize(("odds", "played"), [(-1.55, ["9H"]), (-1.9, [])])
def test_a_second_try_is_judged_together_with_the_first(whisper, odds, played):
    table = Table(Doubting(whisper, odds))
    assert not cards(table.hear(HIGHER))
    assert cards(table.hear(HIGHER)) == played


class Scripted:
    """Hears the next of these in each clip: some texts, with their log odds."""

    def __init__(self, *clips):
        self._clips, self._last = iter(clips), (None, {})

    def recognise(self, samples, grammar, hurried, freely=True):
        if self._last[0] is not samples:
            self._last = samples, next(self._clips, {})
        return as_rivals(self._last[1])


FAINT_LOWER = {"lower": -2}


@pytest.mark.parametrize(
    "tries",
    [
        [FAINT_LOWER, {"no": -1.4, "lower": -1.1}],
        [{"higher": 2.2, "lower": 1.9}, {"higher": -3.1}],
    ],
    ids=["a faint no", "noise after a close race"],
)
def test_only_the_same_call_again_plays_the_guess(tries):
    table = Table(Scripted(*tries))
    assert topics(table.hear(HIGHER)) == ["did_you_say"]
    assert not cards(table.hear(HIGHER))


def test_a_guess_that_was_refused_is_forgotten():
    table = Table(Scripted(FAINT_LOWER, {"lower": -1.4}))
    table.hear(HIGHER)
    table.run.say("no")
    assert not cards(table.hear(HIGHER))


def test_a_yes_is_never_guessed_at():
    table = Table(Scripted({"yes": -2}, {"yes": -1.4}))
    table.run.say("Cy is driving", "Cy is drinking again")
    assert topics(table.hear(HIGHER))[0] == "say_again"
    table.hear(HIGHER)
    assert table.run.night.care.no_alcohol


def test_a_try_is_not_asked_about_once_the_host_has_moved_on():
    table = Table(Scripted(FAINT_LOWER))
    table.hear(HIGHER, after=0.4)
    table.run.say("higher")
    assert not table.hear()


def test_an_answer_over_the_last_word_of_the_question_gets_a_reply(whisper):
    table = Table(whisper)
    table.hear(NO_CALL, after=0.1, host_speaking=True)
    assert topics(table.hear()) == ["pardon"]


class SlowWorker:
    """Does nothing until it is told to catch up, and from then on does each job at once."""

    def __init__(self):
        self._owed, self._is_behind = [], True

    def submit(self, job):
        self._owed.append((future := Future(), job))
        if not self._is_behind:
            self.catch_up()
        return future

    def catch_up(self):
        self._is_behind = False
        while self._owed:
            future, job = self._owed.pop()
            future.set_result(job())


@pytest.mark.parametrize("seconds", [4, 12])
@pytest.mark.parametrize(
    ("sounds", "said"),
    [([NO_CALL], ["pardon"]), ([CLINK], []), ([NO_CALL, silence(0.3), TALK], [])],
    ids=["a word", "a clink", "a word that goes on"],
)
def test_a_slow_machine_asks_what_a_quick_one_would(whisper, seconds, sounds, said):
    table = Table(whisper, listening=[worker := SlowWorker()])
    assert not table.hear(*sounds, after=seconds)
    worker.catch_up()
    assert topics(table.hear()) == said


def test_an_answer_need_not_be_louder_than_the_hosts_leaked_echo(whisper):
    echo_ends = 0.5 + len(TALK) / HEARING_RATE
    table = Table(whisper, listening=[None, lambda candidate: candidate.start < echo_ends])
    table.hear(TALK, after=0, host_speaking=True)
    assert topics(table.hear(NO_CALL / 2)) == ["pardon"]


def test_a_first_try_lends_nothing_to_another_answer(whisper):
    table = Table(Doubting(whisper, -1.55))
    assert not cards(table.hear(HIGHER) + table.hear(clip("lower")))


@pytest.mark.parametrize(("language", "line"), [("en", "Sorry, Ben?"), ("es", "¿Cómo, Ben?")])
def test_the_question_stays_as_it_was(language, line):
    run = dealt("higher-or-lower", "7H,9H", language=language)
    before = run.grammar.expected
    run.take(Failure.NOT_MADE_OUT)
    assert run.transcript[-1].strip() == line
    assert run.grammar.expected == before


class Babbling:
    """Hears a call in whatever holds it, and in the rest what Whisper writes for babble."""

    in_the_rest = Dictation(["No, no, no,"], [0], clarity=0.3)

    def recognise(self, samples, grammar, hurried, freely=True):
        if np.abs(samples).max() > 0.9 * HIGHER.max():
            return [Hypothesis("higher", 0.95)]
        return self.in_the_rest.hypotheses() if freely else []


def accepted(recogniser, sound):
    heard = hear_all([sound], recogniser, dealt("higher-or-lower").grammar)
    return [it.move.spelt for it in heard if it.verdict is Verdict.ACCEPT]


def test_babble_after_a_call_does_not_take_it_back():
    assert accepted(Babbling(), np.hstack([HIGHER, NO_CALL / 3])) == ["higher"]


class Regretting(Babbling):
    in_the_rest = Dictation(["no wait, never mind"], [0], clarity=1)


def played_from(*cuts):
    """Each is a start, an end and decibels above the room. The first is the call."""
    run, listener, played = dealt("higher-or-lower"), Listener(Regretting()), []
    listener.feed(silence(3), run.grammar)
    for cut in cuts:
        sound = HIGHER if cut is cuts[0] else NO_CALL / 3
        found = Candidate(*cut[:2], sound, rise_db=cut[2], peak_db=cut[2], fate=Fate.SETTLED)
        listener.cutter.feed = lambda _, found=found: [found]
        listener.feed(silence(0), run.grammar)
        for heard in iter(listener.verdict, None):
            if heard.verdict is Verdict.ACCEPT:
                played.append(heard.move.spelt)
                run.take(heard.given(run.night.table.roster, ahead=0))
    return played


def test_the_talk_that_goes_on_behind_a_call_does_not_take_it_back():
    assert "undo" not in played_from((0.5, 0.9, 12), (1.2, 2, 1))


def test_a_longer_cut_does_not_take_a_call_back_twice():
    assert played_from((0.5, 0.9, 12), (1.2, 2, 12), (0.5, 2.9, 12)) == ["higher", "undo"]


@pytest.mark.parametrize("seconds", [0.2, 0.5, 0.8, 1.1])
def test_a_call_over_a_faint_talker_is_played_once_however_it_is_cut(seconds):
    scene, at = np.hstack([TALK[3200:-1600], TALK[3200:]]) / 8, int(seconds * HEARING_RATE)
    scene[at : at + len(HIGHER)] += HIGHER
    assert accepted(Babbling(), np.hstack([silence(1), scene])) == ["higher"]


class Hesitating(Babbling):
    in_the_rest = Dictation(["no wait, lower", "no weight, Laura"], [0, 0], clarity=1)


def test_a_second_thought_that_is_in_doubt_is_asked_about_and_undoes_nothing():
    table = Table(Hesitating())
    events = table.hear(HIGHER, silence(0.1), NO_CALL / 3)
    assert (cards(events), "lower" in table.said) == (["9H"], True)
    assert cards(table.run.say("yes")) == ["9H"]


@pytest.mark.parametrize("call", [HIGHER, clip("lower")], ids=["higher", "lower"])
def test_a_call_that_must_wait_for_a_question_about_care_gets_that_question_again(whisper, call):
    table = Table(whisper)
    table.run.say("I'm driving")
    assert topics(table.hear(call)) == ["say_again", "who_said"]
