"""The table view, in a real terminal."""

import shlex
import subprocess
import time

import pytest

from audio_fixtures.running import BARKEEP


@pytest.fixture
def terminal(tmp_path):
    def tmux(*words):
        command = ["tmux", "-u", "-S", tmp_path / "tmux", "-f", "/dev/null", *words]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout

    def showing(text, *flags, whole=False):
        """tmux has no event for a change of screen, so it is read until the text is there.

        It takes in a frame piece by piece, so a `whole` one is waited for as far as its last row.
        """
        for _ in range(1200):
            screen = tmux("capture-pane", "-p", *flags)
            if text in screen and (not whole or screen.splitlines()[-1]):
                return screen
            time.sleep(0.1)
        raise AssertionError(screen)

    def play(arguments, width=80, height=24, env=""):
        command = f"{env} {shlex.join(BARKEEP)} play {arguments} --text; echo ended; sleep 60"
        tmux("new-session", "-d", "-x", str(width), "-y", str(height), command)

    yield play, tmux, showing
    tmux("kill-server")


def rows_drawn_large(screen):
    return sum("█" in row for row in screen.splitlines())


def test_it_takes_typing_grows_with_the_terminal_and_honours_no_color(terminal):
    play, tmux, showing = terminal
    play("stacks --players 'Ana,[red]B,Cy' --deck JH", env="NO_COLOR=1")
    rows = showing("[red]B, guess the card", whole=True).splitlines()
    assert ("Stacks" in rows[0], rows[23][:1]) == (True, ">")
    tmux("send-keys", "jacx", "BSpace", "k", "Enter")
    small = showing("♥♥♥", "-e")
    assert "Dealer: Ana" in small
    assert not any(colour in small for colour in ("[38;", "[33m", "[107m", "[36m"))

    tmux("resize-window", "-x", "200", "-y", "55")
    large = showing("─" * 200, whole=True)
    assert large.splitlines()[54][:1] == ">"
    assert rows_drawn_large(large) >= 3 * rows_drawn_large(small) > 0

    tmux("resize-window", "-x", "30", "-y", "9")
    assert "Heard   jack" in showing("J♥")


def test_care_stays_off_the_screen_and_an_emergency_stays_on_it(terminal):
    play, tmux, showing = terminal
    play("stacks --players Ana,Ben,Cy", 120, 36)
    showing("Ben, guess the card")
    tmux("send-keys", "call an ambulance", "Enter", "no alcohol for Cy", "Enter")
    assert "start CPR" in showing("kept off the screen")
    tmux("send-keys", "Barkeep, play on", "Enter", "yes", "Enter")
    assert "Dealer: Ana" in showing("Welcome back")
    tmux("send-keys", "no alcohol for Ben", "Enter", "C-d")
    left_behind = showing("ended")
    assert "Ben" in left_behind
    assert "glass" not in left_behind


@pytest.mark.parametrize("width", [80, 20])
def test_a_typist_sees_a_private_question_whole_until_it_is_answered(terminal, width):
    play, tmux, showing = terminal
    play("higher-or-lower --players Ana,Ben,Cy", width)
    showing("Say")
    tmux("send-keys", "no alcohol for Cy", "Enter", "Cy is drinking again", "Enter")
    asked = " ".join(showing("again?").split())
    assert asked.endswith("Shall I count Cy as drinking alcohol again? > ▏")
    tmux("send-keys", "no", "Enter")
    assert "alcohol" not in showing("Okay.")
