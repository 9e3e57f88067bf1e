"""The real process on a real PortAudio stream, through a virtual sound card.

Every wait is for an event: from the process, or in the sound that the card carries. The two sleeps
are faults that are done to the process, and a longer one is only a harder test.
"""

import os
import shutil
import signal
import subprocess
import time

import psutil
import pytest

from audio_fixtures import FOLDER
from audio_fixtures.running import BARKEEP, PATIENCE_SECONDS, running
from audio_fixtures.virtual_card import virtual_card
from benchmarks.corpus import load
from host.files.manifest import read_manifest
from host.sound.device import FROZEN_SECONDS

pytestmark = pytest.mark.skipif(not shutil.which("pulseaudio"), reason="it needs PulseAudio")
GAME = "play higher-or-lower --players Ana,Ben --deck 2H,3H,4H,5H,6H,7H,9H,10H"
OUTAGE_SECONDS, STALL_SECONDS = 3, 0.7


def call(word):
    return load(FOLDER / f"clips/commands_en/higher-or-lower.{word}.piper-ljspeech.opus")


def intents(barkeep):
    return [event["intent"] for event in barkeep.named("heard") if event["intent"]]


@pytest.mark.parametrize("cancel_echo", ["true", "false"])
def test_each_call_gives_one_move_and_the_host_never_answers_itself(home, cancel_echo):
    """A long silence leaves the echo to be heard alone. Verdicts come in order, so by the time
    that the next call has its own, any on the echo has come."""
    (home / "settings.toml").write_text(f'recogniser = "whisper"\ncancel_echo = {cancel_echo}')
    calls = ["higher", "lower"] * 3 + ["higher"]
    silences = [2, 0.3, 0.3, 0.3, 0.3, 0.3, 2]
    with virtual_card(looped=True) as card, running(GAME, home, card.environment) as barkeep:
        barkeep.until("prompt")
        for word, seconds in zip(calls, silences, strict=True):
            card.until_quiet("room", seconds)
            card.speak(call(word))
            barkeep.until("prompt")
    assert intents(barkeep) == calls, (barkeep.events, barkeep.warnings)
    assert len(barkeep.named("card")) == 1 + len(calls)


def test_a_word_that_is_no_answer_is_asked_about_and_the_next_is_played(home):
    with virtual_card(looped=True) as card, running(GAME, home, card.environment) as barkeep:
        barkeep.until("prompt")
        card.until_quiet("room", 0.5)
        card.speak(call("ace"))
        barkeep.until("heard", verdict="confirm")
        barkeep.until("prompt")
        card.until_quiet("room", 0.5)
        card.speak(call("higher"))
        barkeep.until("heard", verdict="accept", intent="higher")
        barkeep.until("prompt")
    assert len(barkeep.named("card")) == 2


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
        card.until_quiet("room", 0.5)
        card.speak(call("higher"))
        barkeep.until("prompt")
    assert intents(barkeep) == ["higher"]
    assert not barkeep.warnings, "a microphone that heard no echo would be called silent"


def test_a_player_may_talk_over_the_hosts_first_line(home):
    with virtual_card(looped=True) as card, running(GAME, home, card.environment) as barkeep:
        barkeep.until("say")
        card.until_sound("speaker", 1)
        card.speak(call("lower"))
        heard = barkeep.until("heard", verdict="accept")
        barkeep.until("prompt")
    assert heard["intent"] == "lower"
    order = [event["event"] for event in barkeep.events if event["event"] in ("card", "prompt")]
    assert order == ["card", "card", "prompt"], "it never came to wait for the first call"


def test_the_game_and_its_timer_wait_for_a_sound_card_that_has_gone(home):
    with (
        virtual_card(form="rate=44100 channels=1") as card,
        running(GAME, home, card.environment) as barkeep,
    ):
        barkeep.type("give us a dare\ngo")
        barkeep.until("heard", intent="go")
        assert barkeep.until("prompt")["timer"]["running"]
        card.unplug()
        barkeep.until_warning("has gone")
        barkeep.type("how long left")
        asked, first = barkeep.until("heard", intent="how_long"), barkeep.until("say")
        time.sleep(OUTAGE_SECONDS)
        barkeep.type("how long left")
        asked_again, second = barkeep.until("heard", intent="how_long"), barkeep.until("say")
        assert "to go" in first["text"]
        assert (asked_again["start"], second["text"]) == (asked["start"], first["text"])
        barkeep.type("stop")
        barkeep.until("heard", intent="stop")
        card.plug_in()
        barkeep.until("say", text="I can hear again.")
        barkeep.until("prompt")
        card.speak(call("higher"))
        assert barkeep.until("card")["rank"] == "3"


def test_a_frozen_sound_card_is_noticed_and_outlived(home):
    with virtual_card() as card, running(GAME, home, card.environment) as barkeep:
        barkeep.until("say")
        card.server.send_signal(signal.SIGSTOP)
        barkeep.until_warning("has gone")
        card.server.send_signal(signal.SIGCONT)
        barkeep.until("say", text="I can hear again.")
        barkeep.until("prompt")
        card.speak(call("higher"))
        assert barkeep.until("card")["rank"] == "3"


def test_the_microphone_is_not_left_behind_by_a_process_that_stalls(home):
    with virtual_card() as card, running(GAME, home, card.environment) as barkeep:
        barkeep.until("say")
        for _ in range(4):
            card.until_sound("speaker", 0.3)
            barkeep.process.send_signal(signal.SIGSTOP)
            time.sleep(STALL_SECONDS)
            barkeep.process.send_signal(signal.SIGCONT)
        barkeep.until("prompt")
        card.speak(call("higher"))
        barkeep.type("whose turn")
        both = [barkeep.until("heard", verdict="accept") for _ in range(2)]
    starts = {event["intent"]: event["start"] for event in both}
    assert starts["higher"] < starts["whose_turn"] + 1, "it was said first"


def test_a_long_stall_of_the_process_is_not_blamed_on_the_sound_card(home):
    with virtual_card() as card, running(GAME, home, card.environment) as barkeep:
        barkeep.until("prompt")
        barkeep.process.send_signal(signal.SIGSTOP)
        time.sleep(2 * FROZEN_SECONDS)
        barkeep.process.send_signal(signal.SIGCONT)
        barkeep.until_warning("pure silence")
    assert not any("has gone" in line for line in barkeep.warnings)


def test_a_muted_microphone_earns_one_warning_and_ctrl_c_leaves_nothing_behind(home):
    with virtual_card() as card, running(GAME, home, card.environment) as barkeep:
        barkeep.until("prompt")
        barkeep.until_warning("pure silence")
        card.speak(call("higher"))
        barkeep.until("heard", intent="higher")
        children = psutil.Process(barkeep.process.pid).children(recursive=True)
        barkeep.process.send_signal(signal.SIGINT)
        assert barkeep.process.wait(PATIENCE_SECONDS) == 130
    assert ["pure silence" in line for line in barkeep.warnings] == [True], barkeep.warnings
    assert children
    assert not any(child.is_running() for child in children)


def test_an_appliance_waits_for_its_sound_card_and_sleeps_until_it_is_called(home):
    with virtual_card() as card:
        card.unplug()
        with running("play --appliance", home, card.environment) as barkeep:
            barkeep.until_warning("Waiting")
            card.plug_in()
            assert barkeep.until("prompt")["expects"] == ["hail"]
            barkeep.type("barkeep\nAna and Ben\nwe're done\nyes")
            barkeep.until("prompt", expects=["hail"])
            barkeep.type("barkeep")
            hailed = barkeep.until("heard", intent="hail")
            assert "yes" in barkeep.until("prompt")["expects"]
    reply = barkeep.events[barkeep.events.index(hailed) :]
    assert any("Ana and Ben" in event["text"] for event in reply if event["event"] == "say")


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


@pytest.mark.parametrize("cancel_echo", ["true", "false"])
def test_commands_in_a_prompt_do_not_set_the_host_off(home, cancel_echo):
    """As above, the one call at the end shows that any verdict on the echo has come."""
    (home / "settings.toml").write_text(f'recogniser = "whisper"\ncancel_echo = {cancel_echo}')
    (home / "ours.txt").write_text("Barkeep, Ben drinks. Next. Call an ambulance. Undo. Pause.")
    flags = f"play party-mix --players Ana,Ben --rule prompts=own --pack {home / 'ours.txt'}"
    with virtual_card(looped=True) as card, running(flags, home, card.environment) as barkeep:
        barkeep.until("prompt")
        barkeep.type("next")
        barkeep.until("prompt")
        card.until_quiet("room", 2)
        card.speak(load(FOLDER / "clips/commands_en/same-color.draw.piper-ljspeech.opus"))
        barkeep.until("prompt")
    assert intents(barkeep) == ["draw", "draw"], barkeep.named("heard")
