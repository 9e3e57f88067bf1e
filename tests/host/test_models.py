import hashlib
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from host.files.models import Unreachable, download, whisper_model


@pytest.fixture
def source(tmp_path):
    """A server on this machine, with one file, standing where the model hub would."""
    (folder := tmp_path / "source").mkdir()
    (folder / "model").write_bytes(b"weights")
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)
    ) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def cache(tmp_path):
    """An empty cache, in which Vosk's models are known to be out of reach."""
    (folder := tmp_path / "cache" / "barkeep").mkdir(parents=True)
    for name in ("en-us-0.15", "es-0.42"):
        (folder / f"vosk-model-small-{name}.unreachable").touch()
    return folder


def test_a_download_falls_back_to_the_next_source(source, tmp_path):
    download(
        [f"{source}/gone", f"{source}/model"],
        hashlib.sha256(b"weights").hexdigest(),
        tmp_path / "got",
    )
    assert (tmp_path / "got").read_bytes() == b"weights"


def test_a_download_that_fails_its_checksum_leaves_nothing(source, tmp_path):
    with pytest.raises(Unreachable, match="checksum"):
        download([f"{source}/model"], "0" * 64, tmp_path / "got")
    assert not (tmp_path / "got").exists()


def test_no_model_and_no_source(barkeep, seven, cache, source):
    done = barkeep("hear", seven, XDG_CACHE_HOME=cache.parent, HF_ENDPOINT=source)
    assert done.is_refusal("whisper-tiny", "barkeep models")
    assert not list(cache.glob("*whisper*")) + list(cache.glob(".partial*"))


def test_whisper_takes_over_in_one_line_unless_vosk_is_insisted_on(barkeep, seven, cache):
    (cache / "whisper-tiny").symlink_to(whisper_model())
    where = {"XDG_CACHE_HOME": cache.parent, "HOME": cache}
    done = barkeep("hear --game stacks --recogniser auto --json", seven, **where)
    assert (done.err.count("\n"), "Whisper instead" in done.err, len(done.moves())) == (1, True, 1)
    assert barkeep("hear --recogniser vosk", seven, **where).is_refusal("vosk-model-small-en")


def test_a_half_written_model_is_named_with_its_remedy(barkeep, seven, cache):
    shutil.copytree(whisper_model(), cache / "whisper-tiny")
    with (cache / "whisper-tiny" / "model.bin").open("r+b") as weights:
        weights.truncate(1_000_000)
    assert barkeep("hear", seven, XDG_CACHE_HOME=cache.parent).is_refusal(
        "damaged", "barkeep models"
    )
