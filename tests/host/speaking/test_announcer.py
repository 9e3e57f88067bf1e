from contextlib import closing

import numpy as np
import psutil
import pytest
import soundfile

from engine.night import Preferences
from engine.topics import Say
from grammars.catalogue import CATALOGUE
from grammars.language import Language
from grammars.loading import load_language
from grammars.wording.facts import Context
from grammars.wording.script import Line, Script
from host.sound.samples import SPEAKING_RATE
from host.speaking.announcer import Announcer
from host.speaking.loudspeaker import Loudspeaker
from host.speaking.voice import Voice
from host.trouble import Trouble
from tests.platforms import needs_a_voice, skip_with_no_voice_for

pytestmark = needs_a_voice
LINE = Line("Ana turns a five.", "en")


@pytest.fixture
def announcer():
    with closing(Announcer()) as announcer:
        yield announcer


def test_louder_and_slower_are_heard(announcer):
    normal, louder, slower = (
        announcer.perform(LINE, m)
        for m in (Preferences(), Preferences(volume=1), Preferences(speed=-2))
    )
    assert louder.max() > 1.2 * normal.max()
    assert len(slower) > 1.1 * len(normal)


@pytest.mark.parametrize("code", CATALOGUE.languages)
def test_the_rules_take_under_thirty_seconds_to_say(announcer, code):
    skip_with_no_voice_for(code)
    for game in CATALOGUE.names:
        (line,) = Script(0).lines([Say.HOW_TO_PLAY(game)], Context(load_language(code), game))
        assert 5 < len(announcer.perform(line, Preferences(code))) / SPEAKING_RATE < 30


@pytest.mark.parametrize("fault", [psutil.Process.kill, psutil.Process.suspend])
def test_a_dead_or_hung_speech_process_is_restarted(announcer, fault):
    announcer.check("en")
    # On Windows, a virtual environment's python.exe starts the real one as its child.
    *_, child = (
        c for c in psutil.Process().children(True) if "renderer.py" in " ".join(c.cmdline())
    )
    fault(child)
    assert len(announcer.perform(LINE, Preferences())) > SPEAKING_RATE / 2


def test_a_name_cannot_steer_or_stop_the_voice(announcer):
    assert (
        len(announcer.perform(Line("\0\x0199S <b> [[ Ana turns a five.", "en"), Preferences()))
        > SPEAKING_RATE
    )


def test_a_language_with_no_voice_is_named(tmp_path):
    (tmp_path / "language.yaml").write_text("name: Elvish\nvoices: [xx-elf]")
    with closing(Voice()) as voice, pytest.raises(Trouble, match="no voice for Elvish"):
        voice.render("Mellon", Language(tmp_path, CATALOGUE))


def test_piper_speaks_in_another_voice(announcer, caplog):
    with closing(Announcer("piper")) as piper:
        natural = piper.perform(LINE, Preferences())
    assert not caplog.text
    assert SPEAKING_RATE / 2 < len(natural) != len(announcer.perform(LINE, Preferences()))


def test_cutting_the_host_short_keeps_a_drink_that_is_owed(announcer):
    owed = Line("Ben: a sip.", "en", must=True)
    with closing(Loudspeaker(announcer)) as speaker:
        speaker.say([LINE, owed, LINE], Preferences(), 0, counting=False)
        speaker.hush(everything=False)
        blocks = []
        while speaker.busy:
            blocks += [block for block in [speaker.play(441, SPEAKING_RATE)] if block.any()]
    expected = announcer.perform(owed, Preferences())
    assert np.abs(np.hstack(blocks)).sum() == pytest.approx(np.abs(expected).sum(), rel=0.01)


def test_the_host_turns_itself_down_when_somebody_speaks(announcer):
    with closing(Loudspeaker(announcer)) as speaker:
        speaker.duck(True)
        speaker.say([LINE], Preferences(), 0, counting=False)
        blocks = []
        while speaker.busy:
            blocks += [block for block in [speaker.play(441, SPEAKING_RATE)] if block.any()]
    assert np.hstack(blocks[1:]).max() < 0.3 * announcer.perform(LINE, Preferences()).max()


@pytest.mark.parametrize("pace", ["slower", "faster"])
def test_a_count_holds_its_pace_whatever_the_voices_speed(barkeep, tmp_path, pace):
    flags = "play stacks --players Ana,Ben,Cy --deck JH --seed 1 --text --out"
    barkeep(flags, tmp_path / "out.wav", typing=f"{pace}\n" * 3 + "five\njack\n")
    loud = np.flatnonzero(np.abs(soundfile.read(tmp_path / "out.wav")[0]) > 0.0002) / SPEAKING_RATE
    onsets = loud[1:][np.diff(loud) > 0.08]
    slips = [[abs(onsets - first - beat).min() for beat in range(11)] for first in onsets]
    assert min(map(max, slips)) < 0.06, "ten, nine and so on to time, each on its second"
