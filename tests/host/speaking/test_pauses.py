import time

import numpy as np
import pytest

from audio_fixtures.dry_run import DryRun
from engine.night import Preferences
from host.cli.choices import parse_deck
from host.sound.samples import SPEAKING_RATE
from host.speaking.announcer import Announcer
from host.speaking.loudspeaker import Loudspeaker
from host.speaking.pauses import REVEAL_SECONDS, with_pauses
from host.speaking.soundtrack import Soundtrack


class Reply(DryRun):
    """The lines that answer the first move of a game."""

    def __init__(self, game, deck, move):
        self.lines = None
        super().__init__(game, "Ana,Ben,Cy", top=parse_deck(deck), hurried=False)
        self.lines = None
        self.say(move)

    def reply(self, viewer, events, lines):
        self.lines = self.lines or lines

    def shape(self, counting=False):
        return [line.pause or "words" for line in with_pauses(self.lines, counting=counting)]


@pytest.fixture(scope="module")
def announcer():
    announcer = Announcer()
    yield announcer
    announcer.close()


@pytest.mark.parametrize(
    ("game", "deck", "move", "shape"),
    [
        ("higher-or-lower", "5H 9S", "higher", ["words", REVEAL_SECONDS, "words", "words"]),
        ("kings-cup", "3H", "draw", [REVEAL_SECONDS, "words", "words", 1.0, "words"]),
        ("kings-cup", "4H", "draw", [REVEAL_SECONDS, "words", 1.5, "words"]),
        ("kings-cup", "AH", "draw", [REVEAL_SECONDS, "words", 1.5, "words", "words"]),
        ("kings-cup", "AH", "score", ["words", "words"]),
    ],
)
def test_a_reveal_has_a_beat_before_it_and_a_drink_has_time_after_it(game, deck, move, shape):
    reply = Reply(game, deck, move)
    assert reply.shape() == shape
    assert set(reply.shape(counting=True)) == {"words"}


def test_the_pauses_are_silence_on_the_track_and_the_card_is_heard_at_once(announcer):
    blocks = []
    lines = Reply("kings-cup", "3H", "draw").lines
    Soundtrack(announcer, blocks.append).say(lines, Preferences(), 0, counting=False)
    loud = np.flatnonzero(np.abs(np.hstack(blocks)) > 0.004) / SPEAKING_RATE
    silences = [gap for gap in np.diff(loud) if gap > 0.4]
    assert loud[0] < 0.02
    assert silences == pytest.approx([REVEAL_SECONDS, 1.12], abs=0.1)


def test_a_player_who_talks_over_a_pause_does_not_wait_it_out(announcer):
    def seconds_played(lines, *, hush):
        speaker, blocks = Loudspeaker(announcer), 0
        speaker.say(lines, Preferences(), 0, counting=False)
        if hush:
            speaker.hush(everything=False)
        speaker.play(0, SPEAKING_RATE)
        while any(queued.rest is None for queued in speaker._queue):
            time.sleep(0.01)
        while speaker.busy:
            blocks += 1
            speaker.play(SPEAKING_RATE // 100, SPEAKING_RATE)
        speaker.close()
        return blocks / 100

    musts = [line for line in Reply("kings-cup", "3H", "draw").lines if line.must]
    saved = seconds_played(musts, hush=False) - seconds_played(musts, hush=True)
    assert saved >= REVEAL_SECONDS + 1
