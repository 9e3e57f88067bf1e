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

    def showing(text, *flags):
        for _ in range(200):
            if text in (screen := tmux("capture-pane", "-p", *flags)):
                return screen
            time.sleep(0.1)
        raise AssertionError(screen)

    yield tmux, showing
    tmux("kill-server")


def test_it_fits_takes_typing_follows_a_resize_and_honours_no_color(terminal):
    tmux, showing = terminal
    play = [*BARKEEP, "play", "stacks", "--text", "--players", "Ana,[red]B,Cy", "--deck", "JH"]
    tmux("new-session", "-d", "-x", "80", "-y", "24", f"NO_COLOR=1 {shlex.join(play)}")
    rows = showing("[red]B, guess the card").splitlines()
    assert ("Stacks" in rows[0], rows[23][:1]) == (True, ">")
    tmux("send-keys", "jacx", "BSpace", "k", "Enter")
    screen = showing("♥♥♥", "-e")
    assert "█" in screen
    assert not any(colour in screen for colour in ("[38;", "[33m", "[107m", "[36m"))
    tmux("resize-window", "-x", "40", "-y", "12")
    assert "Score" in showing("JH")
