"""Stream a recording, in whatever form it was saved, as 16 kHz mono."""

import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from io import BufferedReader
from pathlib import Path
from tempfile import TemporaryFile

import numpy as np
import soundfile
import soxr

from host.sound.downmix import Downmix
from host.sound.samples import HEARING_RATE, Samples
from host.trouble import Trouble, log

_BLOCK_SECONDS = 0.25
_HEAD_BYTES, _BARE_HEADER_BYTES = 1 << 16, 1 << 12
_WAV_CUT_OFF = re.compile(r"data : (\d+) \(should be")  # in libsndfile's log
# What is written to a pipe cannot go back to state its length, and claims about the most it can.
_UNKNOWN_LENGTH = 0x7FFF_0000
_OGG_PAGE_BYTES, _OGG_HEADER_BYTES, _OGG_LAST_PAGE = 1 << 16, 27, 4
_FORMATS = "Use WAV, FLAC, MP3, Ogg, Opus or M4A."


def read_recording(path: Path) -> Iterator[Samples]:
    """Blocks of sound. A file that cannot be used is refused before the first of them."""
    blocks = _decode(path)
    first = next(blocks, None)
    if first is None:
        raise Trouble(f"{path} holds no sound. Record it again.")
    yield first
    yield from blocks


def check_recording(path: Path) -> None:
    next(read_recording(path))


def _decode(path: Path) -> Iterator[Samples]:
    try:
        with path.open("rb") as raw:
            if not raw.seekable():
                raise Trouble(f"{path} is a pipe. Save the recording to a file, and give that.")
            if not (head := raw.read(_HEAD_BYTES)):
                raise Trouble(f"{path} is empty. Record it again.")
            raw.seek(0)
            try:
                # By content alone: libsndfile would trust a wrong file extension.
                sound = _Onwards(_Nameless(raw))
            except soundfile.SoundFileError:
                blocks = _through_ffmpeg(path, is_m4a=head[4:8] == b"ftyp")
            else:
                blocks = _through_libsndfile(path, sound)
                if _misjudges_length(sound, head) and shutil.which("ffmpeg"):
                    sound.close()
                    blocks = _through_ffmpeg(path, is_m4a=False)
            yield from filter(len, blocks)
    except OSError as error:
        raise Trouble(f"Cannot read {path}: {error.strerror or error}. Check the path.") from error


def _misjudges_length(sound: soundfile.SoundFile, head: bytes) -> bool:
    """libsndfile stops where it thinks the end is: it believes a header that was never filled in,
    and guesses at an MP3 that has none."""
    if sound.format == "MP3":
        return b"Xing" not in head and b"Info" not in head
    return not sound.frames and len(head) > _BARE_HEADER_BYTES


class _Nameless:
    def __init__(self, raw: BufferedReader) -> None:
        self.readinto, self._seek, self.tell = raw.readinto, raw.seek, raw.tell

    def seek(self, offset: int, whence: int) -> None:
        with suppress(OSError):  # a wrong length in a header points anywhere
            self._seek(offset, whence)


class _Onwards(soundfile.SoundFile):  # type: ignore[misc]
    """soundfile seeks after every read, which fails at the end of a FLAC of unknown length."""

    def seekable(self) -> bool:
        return False


def _through_libsndfile(path: Path, sound: soundfile.SoundFile) -> Iterator[Samples]:
    with sound:
        resampler = soxr.ResampleStream(sound.samplerate, HEARING_RATE, 1)
        size, frames = max(1, int(sound.samplerate * _BLOCK_SECONDS)), 0
        downmix, broke_off = Downmix(sound.channels), False
        try:
            while len(block := sound.read(size, dtype="float32", always_2d=True)):
                frames += len(block)
                yield resampler.resample_chunk(downmix.mono(_finite(block)))
        except soundfile.SoundFileError:
            broke_off = True
        yield resampler.resample_chunk(np.zeros(0, np.float32), last=True)
        if broke_off or frames + size < sound.frames < _UNKNOWN_LENGTH or _ends_early(path, sound):
            _warn_cut_off(path, frames / sound.samplerate)


def _finite(frames: Samples) -> Samples:
    return np.clip(np.nan_to_num(frames), -1e5, 1e5)


def _ends_early(path: Path, sound: soundfile.SoundFile) -> bool:
    """libsndfile takes the length of a WAV or an Ogg from what is there."""
    if sound.format == "OGG":
        return not _has_last_page(path)
    claim = _WAV_CUT_OFF.search(sound.extra_info)
    return claim is not None and int(claim[1]) < _UNKNOWN_LENGTH


def _has_last_page(path: Path) -> bool:
    """An Ogg states no length, and libsndfile's log cries wolf on short ones."""
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - _OGG_PAGE_BYTES, 0))
        tail = file.read()
    page = tail[tail.rfind(b"OggS") :]
    head, rest = page[:_OGG_HEADER_BYTES].ljust(_OGG_HEADER_BYTES, b"\0"), page[_OGG_HEADER_BYTES:]
    flags, segments = head[5], head[-1]
    return bool(flags & _OGG_LAST_PAGE) and len(rest) >= segments + sum(rest[:segments])


def _through_ffmpeg(path: Path, *, is_m4a: bool) -> Iterator[Samples]:
    if not shutil.which("ffmpeg"):
        if is_m4a:
            raise Trouble(f"{path} is an M4A, which needs ffmpeg. Install ffmpeg, or save as WAV.")
        raise Trouble(f"{path} is not a recording. {_FORMATS}")
    # Named formats only: a playlist could send ffmpeg to other files or to the network.
    source = ["-format_whitelist", "mov,aac,matroska,amr,mp3,ogg,flac,wav", "-i", f"file:{path}"]
    target = ["-vn", "-ac", "2", "-ar", str(HEARING_RATE), "-f", "f32le", "-"]
    command = ["ffmpeg", "-nostdin", "-v", "error", *source, *target]
    samples, downmix = 0, Downmix(2)
    with (
        TemporaryFile() as complaints,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=complaints) as ffmpeg,
    ):
        assert ffmpeg.stdout
        while raw := ffmpeg.stdout.read(8 * int(HEARING_RATE * _BLOCK_SECONDS)):
            frames = np.frombuffer(raw, np.float32).reshape(-1, 2)
            samples += len(frames)
            yield downmix.mono(_finite(frames))
        if not samples:
            raise Trouble(f"{path} is not a recording, or is too damaged to read. {_FORMATS}")
        if ffmpeg.wait() or complaints.tell():
            _warn_cut_off(path, samples / HEARING_RATE)


def _warn_cut_off(path: Path, seconds: float) -> None:
    if seconds:
        log.warning("%s is cut off. It was read as far as it goes: %.1f seconds.", path, seconds)
