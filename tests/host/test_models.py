import errno
import hashlib
import shutil
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from safetensors.numpy import load_file

from host.files.models import (
    BASE,
    TINY,
    Unreachable,
    discard,
    download,
    own_whisper,
    plain_whisper,
    whisper_model,
)
from host.files.weights import Weights
from host.hearing.recognisers.choosing import Recognisers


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
    shutil.copytree(plain_whisper(), cache / "whisper-tiny")
    where = {"XDG_CACHE_HOME": cache.parent, "HOME": cache}
    done = barkeep("hear --game stacks --recogniser auto --json", seven, **where)
    assert (done.err.count("\n"), "Whisper instead" in done.err, len(done.moves())) == (1, True, 1)
    assert barkeep("hear --recogniser vosk", seven, **where).is_refusal("vosk-model-small-en")


def test_a_half_written_model_is_named_with_its_remedy(barkeep, seven, cache):
    shutil.copytree(plain_whisper(), cache / "whisper-tiny")
    with (cache / "whisper-tiny" / "model.bin").open("r+b") as weights:
        weights.truncate(1_000_000)
    assert barkeep("hear", seven, XDG_CACHE_HOME=cache.parent).is_refusal(
        "damaged", "barkeep models"
    )
    assert not list(cache.glob(".partial*"))


def test_the_other_languages_model_is_fetched_without_being_loaded(cache, monkeypatch):
    def unpack_an_empty_model(urls, sha256, target):
        with zipfile.ZipFile(target, "w") as archive:
            archive.writestr(f"{target.stem}/am/final.mdl", "")

    monkeypatch.setenv("XDG_CACHE_HOME", str(cache.parent))
    monkeypatch.setattr("host.files.models.download", unpack_an_empty_model)
    (cache / "vosk-model-small-es-0.42.unreachable").unlink()
    Recognisers("vosk").fetch_the_rest()
    assert [it.name for it in cache.iterdir() if it.is_dir()] == ["vosk-model-small-es-0.42"]


@pytest.fixture
def released(cache, monkeypatch):
    """A cache as the first release left it: Whisper converted, and nothing to convert again."""
    shutil.copytree(plain_whisper(), cache / "whisper-tiny")
    monkeypatch.setenv("XDG_CACHE_HOME", str(cache.parent))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    return cache / "whisper-tiny"


def test_a_model_already_in_the_cache_is_adapted_with_no_network(released):
    before = (released / "model.bin").read_bytes()
    plain, adapted = Weights(released / "model.bin"), Weights(whisper_model() / "model.bin")
    factors = {name: factor.astype(np.float32) for name, factor in load_file(TINY.adapter).items()}
    for name in {name.rpartition("/")[0] for name in factors}:
        change = factors[f"{name}/up"] @ factors[f"{name}/down"]
        error = (adapted[name] - plain[name]).reshape(change.shape) - change
        assert np.abs(error).max() < np.abs(adapted[name]).max() / 250, name  # half a step of int8
        assert np.linalg.norm(error) < np.linalg.norm(change) / 2, name
    assert (released / "model.bin").read_bytes() == before


def test_a_model_that_the_user_names_is_never_adapted(released):
    before = (released / "model.bin").read_bytes()
    assert (own_whisper(released) / "model.bin").read_bytes() == before
    assert list(released.parent.glob("whisper*")) == [released]


def test_with_no_room_for_the_adapted_model_the_plain_one_listens(released, monkeypatch, caplog):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copyfile", full)
    assert whisper_model() == released
    assert "Free some space" in caplog.text
    assert not list(released.parent.glob(".partial*"))


def test_mending_the_adapted_model_does_not_copy_the_damage_again(released):
    discard(whisper_model())
    assert not list(released.parent.glob("whisper*"))


@pytest.mark.parametrize(("size", "most_bytes"), [(TINY, 3_000_000), (BASE, 6_000_000)])
def test_an_adapter_is_small_and_changes_only_the_encoder(size, most_bytes):
    assert size.adapter.stat().st_size < most_bytes
    assert {name.split("/")[0] for name in load_file(size.adapter)} == {"encoder"}
