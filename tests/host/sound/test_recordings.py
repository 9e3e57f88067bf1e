import os
import subprocess
from pathlib import Path

import pytest

from audio_fixtures import FOLDER
from host.sound.recordings import read_recording
from host.trouble import Trouble
from tests.platforms import needs_posix

SEVEN = FOLDER / "clips/commands_en/stacks.seven.piper-john.opus"
FORMS = {
    "8-bit.wav": "-c:a pcm_u8 -ar 8000",
    "16-bit.WAV": "-c:a pcm_s16le -ar 44100",
    "24-bit.wav": "-c:a pcm_s24le -ar 96000",
    "32-bit.wav": "-c:a pcm_s32le",
    "float.wav": "-c:a pcm_f32le",
    "dead left channel.wav": "-af pan=stereo|c1=c0",
    "inverted.wav": "-af pan=stereo|c0=c0|c1=-1*c0",
    "inverted.m4a": "-af pan=stereo|c0=-1*c0|c1=c0",
    "siete ñ [1].flac": "",
    "a.mp3": "",
    "a.ogg": "",
    "phone.m4a": "",
    "really an mp3.wav": "-f mp3",
    "no-extension": "-f flac",
}


def saved_as(path, flags="", source=SEVEN):
    subprocess.run(["ffmpeg", "-v", "error", "-i", source, *flags.split(), path], check=True)
    return path


def test_every_form_is_heard_alike(barkeep, tmp_path):
    files = [str(saved_as(tmp_path / name, flags)) for name, flags in FORMS.items()]
    done = barkeep("hear --game stacks --json", *files)
    assert [(event["file"], event["value"]) for event in done.events()] == [(f, "7") for f in files]
    assert done.err == ""


@pytest.mark.parametrize("content", [b"", b"hello\n" * 500, b"RIFF\0\0\0\0WAVE"])
def test_an_empty_or_other_file_is_refused_by_name(tmp_path, content):
    (tmp_path / "party.wav").write_bytes(content)
    with pytest.raises(Trouble, match=r"party\.wav"):
        next(read_recording(tmp_path / "party.wav"))


@pytest.mark.parametrize("suffix", ["wav", "flac", "mp3", "ogg", "opus"])
def test_a_cut_off_file_is_read_as_far_as_it_goes(tmp_path, caplog, suffix):
    path = saved_as(tmp_path / f"cut.{suffix}", "-t 20", FOLDER / "games/spit-en.opus")
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 6 // 10])
    assert 5 < sum(map(len, read_recording(path))) / 16_000 < 16
    assert f"cut.{suffix} is cut off" in caplog.text


def test_an_m4a_with_no_ffmpeg_says_so(tmp_path, monkeypatch):
    path = saved_as(tmp_path / "phone.m4a")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Trouble, match="needs ffmpeg"):
        next(read_recording(path))


@pytest.mark.parametrize("form", ["wav", "flac", "mp3", "mp3 -q:a 5", "ogg", "opus", "w64"])
def test_what_ffmpeg_wrote_to_a_pipe_is_read_whole_with_no_warning(tmp_path, caplog, form):
    command = ["ffmpeg", "-v", "error", "-i", SEVEN, "-f", *form.split(), "-"]
    (path := tmp_path / "piped").write_bytes(subprocess.check_output(command))
    assert sum(map(len, read_recording(path))) >= sum(map(len, read_recording(SEVEN)))
    assert not caplog.text


def test_a_wav_whose_header_was_never_filled_in_is_read_whole(tmp_path):
    path = saved_as(tmp_path / "crashed.wav")
    whole, raw = sum(map(len, read_recording(path))), path.read_bytes()
    size_at = raw.index(b"data") + 4
    path.write_bytes(raw[:size_at] + bytes(4) + raw[size_at + 4 :])
    assert sum(map(len, read_recording(path))) == whole


@needs_posix("path for an open pipe")
def test_a_pipe_itself_is_refused_with_the_remedy():
    reading, writing = os.pipe()
    with os.fdopen(reading), os.fdopen(writing, "w"), pytest.raises(Trouble, match="is a pipe"):
        next(read_recording(Path(f"/dev/fd/{reading}")))
