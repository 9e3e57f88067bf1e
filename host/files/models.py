"""Fetch models once: checked, and moved into the user's cache only when whole."""

import errno
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from grammars.language import Language
from host.files.folders import models_folder
from host.files.weights import adapt
from host.trouble import Trouble, log

_WHISPER_CODE = Path(__file__).parents[1] / "hearing" / "recognisers" / "whisper"
_TOKENIZER_SHA256 = "27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566"
_ADAPTED = "-adapted-"
_CONNECT_SECONDS = 5


@dataclass(frozen=True)
class WhisperSize:
    """One of OpenAI's models."""

    name: str
    sha256: str  # of its weights
    window_seconds: int  # in which it is shown a clip. Its usual 30 is ten times slower
    is_optional: bool = False  # play goes on without it

    @property
    def adapter(self) -> Path:
        return _WHISPER_CODE / f"{self.name}-adapter.safetensors"


TINY = WhisperSize(
    "tiny", "7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395", window_seconds=6
)
BASE = WhisperSize(
    "base",
    "07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b",
    window_seconds=3,
    is_optional=True,
)


class Unreachable(Exception):
    """No source gave a sound copy of a file."""


class OutOfReach(Trouble):
    """A model could not be had at an earlier start, when the user was told so."""


class Damaged(Trouble):
    """A model is on disk, but does not work."""

    def __init__(self, folder: Path, why: str = "is damaged") -> None:
        ours = folder.parent == models_folder()
        remedy = "Run barkeep models to fetch it again" if ours else "Replace that folder"
        super().__init__(f"The model in {folder} {why}.", f"{remedy}.")
        self.folder = folder


def whisper_model(size: WhisperSize = TINY) -> Path:
    """Whisper, adapted to a loud table.

    It is a copy, so that a new adapter needs no download, and none is ever added twice.
    """
    plain, digest = plain_whisper(size), hashlib.sha256(size.adapter.read_bytes()).hexdigest()
    target = plain.with_name(f"{plain.name}{_ADAPTED}{digest[:8]}")
    if target.exists():
        return target
    if not (plain / "model.bin").is_file():
        raise Damaged(plain)
    try:
        with _staged(target, fetched=False) as (_, ready):
            for file in filter(Path.is_file, plain.iterdir()):
                shutil.copyfile(file, ready / file.name)
            adapt(ready / "model.bin", size.adapter)
    except ValueError as error:
        raise Damaged(plain) from error
    except Trouble as trouble:
        log.warning("%s Until then, Whisper hears less well in noise.", trouble)
        return plain
    return target


def plain_whisper(size: WhisperSize = TINY) -> Path:
    """Whisper as OpenAI made it, converted for CTranslate2."""
    target = models_folder() / f"whisper-{size.name}"
    if not target.exists():
        files = {"model.safetensors": size.sha256, "tokenizer.json": _TOKENIZER_SHA256}
        with _staged(target, optional=size.is_optional) as (scratch, ready):
            for file, sha256 in files.items():
                download([_hub(f"openai/{target.name}", file)], sha256, scratch / file)
            _convert(scratch, ready)
    return target


def own_whisper(source: Path) -> Path:
    """The weights that the user names, converted if they need it, and never adapted."""
    if (source / "model.bin").exists():
        return source
    stamp = (source / "model.safetensors").stat()
    target = models_folder() / f"whisper-{stamp.st_size}-{int(stamp.st_mtime)}"
    if not target.exists():
        with _staged(target) as (_, ready):
            _convert(source, ready)
    return target


def _convert(source: Path, target: Path) -> None:
    command = [sys.executable, "-P", str(_WHISPER_CODE / "convert.py"), str(source), str(target)]
    if subprocess.run(command, capture_output=True, check=False).returncode:
        raise Trouble(
            f"The Whisper weights in {source} could not be converted. "
            "Check that they are whole, and that there is 800 MB of memory and disk."
        )


def vosk_model(language: Language) -> Path:
    name, sha256 = language.facts.vosk.name, language.facts.vosk.sha256
    theirs = (os.environ.get("VOSK_MODEL_PATH"), Path.home() / ".cache" / "vosk")
    for folder in (models_folder(), *(Path(folder) for folder in theirs if folder)):
        if (folder / name).is_dir():
            return folder / name
        if folder.name == name and folder.is_dir():
            return folder
    with _staged(models_folder() / name, optional=True) as (scratch, ready):
        makers = f"https://alphacephei.com/vosk/models/{name}.zip"
        mirror = _hub("rhasspy/vosk-models", f"{language.code}/{name}.zip")
        download([makers, mirror], sha256, scratch / f"{name}.zip")
        with zipfile.ZipFile(scratch / f"{name}.zip") as archive:
            archive.extractall(scratch)
        ready.rmdir()
        (scratch / name).rename(ready)
    return models_folder() / name


def piper_voice(language: Language) -> Path:
    path, sha256 = language.facts.piper.path, language.facts.piper.sha256
    target = models_folder() / Path(path).name
    if not target.exists():
        with _staged(target, optional=True) as (_, ready):
            for suffix, digest in ((".onnx.json", None), (".onnx", sha256)):
                url = _hub("rhasspy/piper-voices", path + suffix)
                download([url], digest, ready / f"voice{suffix}")
    return target / "voice.onnx"


def try_again() -> None:
    """Forget which models could not be had, and clear away downloads that were cut short."""
    for leftover in models_folder().glob(".partial-*"):
        shutil.rmtree(leftover, ignore_errors=True)
    for marker in models_folder().glob("*.unreachable"):
        marker.unlink()


def discard(model: Path) -> None:
    """Remove a damaged model, if it is Barkeep's own copy."""
    if model.parent == models_folder():
        shutil.rmtree(model, ignore_errors=True)
        if _ADAPTED in model.name:  # the damage may have been copied
            discard(model.with_name(model.name.partition(_ADAPTED)[0]))


def download(urls: list[str], sha256: str | None, target: Path) -> None:
    import pooch
    import requests
    from huggingface_hub.constants import HF_HUB_DOWNLOAD_TIMEOUT, HF_HUB_OFFLINE

    pooch.get_logger().setLevel("ERROR")
    timeout = (_CONNECT_SECONDS, max(HF_HUB_DOWNLOAD_TIMEOUT, 30))
    reason = "there is no network, or its source is out of reach"
    for url in () if HF_HUB_OFFLINE else urls:
        fetch = pooch.HTTPDownloader(_is_waited_for(), chunk_size=1 << 16, timeout=timeout)
        try:
            pooch.retrieve(url, sha256, target.name, target.parent, downloader=fetch)
        except requests.RequestException:
            continue
        except ValueError:
            reason = "what came fails its checksum"
        else:
            return
    raise Unreachable(reason)


def _hub(repository: str, file: str) -> str:
    from huggingface_hub import hf_hub_url

    return str(hf_hub_url(repository, file))


@contextmanager
def _staged(
    target: Path, *, optional: bool = False, fetched: bool = True
) -> Iterator[tuple[Path, Path]]:
    """A scratch folder, and one that becomes `target` if all goes well.

    An optional model that cannot be had is marked, so that later starts do not wait for it.
    """
    marker = target.with_name(f"{target.name}.unreachable")
    remedy = "Run barkeep models when there is a network, or name a folder with --model."
    if marker.exists():
        raise OutOfReach(f"{target.name} was out of reach when it was last tried.", remedy)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(
            "", ".partial-", target.parent, ignore_cleanup_errors=True
        ) as scratch:
            ready = Path(scratch, "ready")
            ready.mkdir()
            if fetched and _is_waited_for():
                log.warning("Fetching %s, once only.", target.name)
            yield Path(scratch), ready
            if not target.exists():
                ready.rename(target)
    except Unreachable as why:
        if optional:
            marker.touch()
        raise Trouble(f"{target.name} could not be downloaded: {why}.", remedy) from why
    except OSError as error:
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT)
        remedy = "Free some space there." if is_full else "Check that folder, and try again."
        raise Trouble(f"Cannot store {target}: {error.strerror}.", remedy) from error


def _is_waited_for() -> bool:
    """Is somebody at a terminal kept waiting? A download beside play must not draw on the table."""
    return sys.stderr.isatty() and threading.current_thread() is threading.main_thread()
