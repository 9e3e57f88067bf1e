"""The real process on a real PortAudio stream, through a virtual sound card."""

import os
import shutil
import signal
import subprocess
import time

import psutil
import pytest

from audio_fixtures import FOLDER
from audio_fixtures.running import BARKEEP, running
from audio_fixtures.virtual_card import virtual_card
from benchmarks.corpus import load
from benchmarks.taps import loud_moments
from host.files.manifest import read_manifest

pytestmark = pytest.mark.skipif(not shutil.which("pulseaudio"), reason="it needs PulseAudio")
GAME = "play higher-or-lower --players Ana,Ben --deck 2H,3H,4H,5H,6H,7H,9H"


def call(word):
    return load(FOLDER / f"clips/commands_en/higher-or-lower.{word}.piper-ljspeech.opus")


def eventually(condition, seconds=20):
    give_up = time.monotonic() + seconds
    while not condition() and time.monotonic() < give_up:
        time.sleep(0.05)
    return condition()


@pytest.mark.parametrize("cancel_echo", ["true", "false"])
def test_six_calls_give_six_moves_and_the_host_never_answers_itself(home, cancel_echo):
    (home / "settings.toml").write_text(f'recogniser = "whisper"\ncancel_echo = {cancel_echo}')
    calls = ["higher", "lower"] * 3
    with virtual_card(looped=True) as card, running(GAME, home, card.environment) as barkeep:
        barkeep.until("prompt")
        time.sleep(2)
        assert len(barkeep.named("card")) == 1
        for word in calls:
            card.speak(call(word))
            barkeep.until("prompt")
            time.sleep(0.3)
        time.sleep(1.5)
    heard = [event["intent"] for event in barkeep.named("heard") if event["intent"]]
    assert heard == calls, (barkeep.named("heard"), barkeep.named("say"), barkeep.warnings)
    assert len(barkeep.named("card")) == 7


def test_it_plays_on_a_stream_each_where_the_devices_cannot_share_one(home, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import sounddevice\n"
        "def refuse(**_): raise sounddevice.PortAudioError('Invalid sample rate')\n"
        "sounddevice.Stream = refuse\n"
    )
    with (
        virtual_card(looped=True) as card,
        running(GAME, home, card.environment | {"PYTHONPATH": str(tmp_path)}) as barkeep,
    ):
        barkeep.until("prompt")
        time.sleep(0.5)
        card.speak(call("higher"))
        barkeep.until("prompt")
    assert [event["intent"] for event in barkeep.named("heard") if event["intent"]] == ["higher"]
    assert not barkeep.warnings, "a microphone that heard no echo would be called silent"


def test_a_player_may_talk_over_the_hosts_first_line(home):
    with virtual_card(looped=True) as card, running(GAME, home, card.environment) as barkeep:
        with loud_moments(card, "speaker") as speaker:
            assert eventually(lambda: len(speaker) > 100, seconds=60), "a second of speech"
        card.speak(call("lower"))
        assert not barkeep.named("prompt"), "the host was still speaking"
        assert barkeep.until("heard", verdict="accept")["intent"] == "lower"


def test_the_game_and_its_timer_wait_for_a_sound_card_that_has_gone(home):
    with (
        virtual_card(form="rate=44100 channels=1") as card,
        running(GAME, home, card.environment) as barkeep,
    ):
        barkeep.type("give us a dare\ngo")
        barkeep.until("say", text="Go!")
        card.unplug()
        assert eventually(lambda: any("has gone" in line for line in barkeep.warnings))
        barkeep.type("how long left")
        time.sleep(3)
        barkeep.type("how long left\nstop")
        barkeep.until("heard", intent="stop")
        first, second = (e["text"] for e in barkeep.named("say") if "to go" in e["text"])
        assert first == second
        card.plug_in()
        barkeep.until("say", text="I can hear again.")
        barkeep.until("prompt")
        card.speak(call("higher"))
        assert barkeep.until("card")["rank"] == "3"


def test_a_frozen_sound_card_is_noticed_and_outlived(home):
    with virtual_card() as card, running(GAME, home, card.environment) as barkeep:
        barkeep.until("say")
        card.server.send_signal(signal.SIGSTOP)
        assert eventually(lambda: any("has gone" in line for line in barkeep.warnings))
        card.server.send_signal(signal.SIGCONT)
        barkeep.until("say", text="I can hear again.")


def test_the_microphone_is_not_left_behind_by_a_process_that_stalls(home):
    with virtual_card() as card, running(GAME, home, card.environment) as barkeep:
        barkeep.until("say")
        for _ in range(4):
            time.sleep(0.5)
            barkeep.process.send_signal(signal.SIGSTOP)
            time.sleep(0.7)
            barkeep.process.send_signal(signal.SIGCONT)
        barkeep.until("prompt")
        card.speak(call("higher"))
        barkeep.type("whose turn")
        assert eventually(lambda: len(barkeep.named("heard", verdict="accept")) == 2)
    starts = {event["intent"]: event["start"] for event in barkeep.named("heard")}
    assert starts["higher"] < starts["whose_turn"] + 1, "it was said first"


def test_a_muted_microphone_earns_one_warning_and_ctrl_c_leaves_nothing_behind(home):
    with virtual_card() as card, running(GAME, home, card.environment) as barkeep:
        barkeep.until("prompt")
        assert eventually(lambda: barkeep.warnings)
        card.speak(call("higher"))
        barkeep.until("heard", intent="higher")
        children = psutil.Process(barkeep.process.pid).children(recursive=True)
        barkeep.process.send_signal(signal.SIGINT)
        assert barkeep.process.wait(10) == 130
    assert ["pure silence" in line for line in barkeep.warnings] == [True]
    assert children
    assert not any(child.is_running() for child in children)


def test_an_appliance_waits_for_its_sound_card_and_sleeps_until_it_is_called(home):
    with virtual_card() as card:
        card.unplug()
        with running("play --appliance", home, card.environment) as barkeep:
            assert eventually(lambda: any("Waiting" in line for line in barkeep.warnings))
            card.plug_in()
            assert barkeep.until("prompt")["expects"] == ["hail"]
            barkeep.type("barkeep\nAna and Ben\nwe're done\nyes")
            barkeep.until("prompt", expects=["hail"])
            barkeep.type("barkeep")
            barkeep.until("say", text="Is it Ana and Ben again?")


def test_the_doctor_hears_the_speaker_and_fails_with_no_device(barkeep):
    with virtual_card(looped=True) as card:
        healthy = barkeep("doctor", **card.environment)
    assert (healthy.status, "the microphone heard the speaker" in healthy.out) == (0, True)
    sick = barkeep("doctor")
    assert (sick.status, "No microphone was found. Plug one in" in sick.out) == (1, True)


def test_record_saves_clips_that_are_heard_as_what_was_asked_for(barkeep, tmp_path):
    command = [*BARKEEP, "record", "higher-or-lower", "--folder", tmp_path, "--name", "Zoë"]
    with (
        virtual_card() as card,
        subprocess.Popen(
            command, env=os.environ | card.environment, stdout=subprocess.PIPE
        ) as record,
    ):
        try:
            for word in ("higher", "lower"):
                assert record.stdout.readline().decode() == f'Say "{word}"\n'
                card.speak(call(word))
            record.stdout.readline()
        finally:
            record.terminate()
    clips = read_manifest(tmp_path)
    assert [(clip.text, clip.speaker) for clip in clips] == [("higher", "Zoë"), ("lower", "Zoë")]
    assert barkeep("hear --json", *(tmp_path / clip.path for clip in clips)).moves() == [
        "higher",
        "lower",
    ]
