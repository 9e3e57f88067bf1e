from dataclasses import fields

import numpy as np
import pytest

from host.files.manifest import Clip
from training.material import HELD_OUT, Material, may_learn_from, spanish
from training.scenes import Table


@pytest.fixture(scope="module")
def material():
    dice = np.random.default_rng(0)
    sounds = [dice.normal(0, 0.1, size).astype(np.float32) for size in (9000, 70000)]
    kinds = {field.name: sounds for field in fields(Material)}
    by_language = {"en": sounds, "es": sounds}
    return Material(**kinds | dict.fromkeys(("sentences", "synthetic_words"), by_language))


@pytest.mark.parametrize(
    ("licence", "text", "allowed"),
    [
        ("CC BY 4.0", "sheila", True),
        ("CC BY-SA (version not stated)", "", True),
        ("Public Domain", "an upper limit", True),
        ("CC BY-NC 4.0", "", False),
        ("CC BY-ND 4.0", "", False),
        ("GPL-2", "", False),
        ("unknown", "", False),
        ("", "", False),
        ("CC0", "Look up, Ann", False),
        ("MIT", "más", False),
    ],
)
def test_only_free_recordings_of_other_words_are_learnt_from(licence, text, allowed):
    assert may_learn_from(Clip("a.flac", "reading_en", "en", text, "a", "", licence)) is allowed


@pytest.mark.parametrize("kind", ["sentences", "words"])
def test_the_spanish_lines_hold_no_call(kind):
    lines = spanish(kind)
    assert lines
    assert not list(filter(HELD_OUT.search, lines))


@pytest.mark.parametrize("seed", range(4))
def test_a_lesson_lines_up_and_follows_from_its_seed(material, seed):
    lesson, again = (Table(material, np.random.default_rng(seed)).lesson(4) for _ in range(2))
    assert len({len(clip) for pair in lesson for clip in pair}) == 1
    assert np.isfinite(lesson).all()
    assert np.array_equal(lesson, again)
    assert any(not np.array_equal(*pair) for pair in lesson)


def test_a_run_that_is_stopped_ends_as_if_it_never_was(material, tmp_path, monkeypatch):
    torch = pytest.importorskip("torch", reason="only the training extra has it")
    from training.adapter import train

    monkeypatch.setattr("training.adapter._STEPS_A_CHECKPOINT", 1)
    whole = train(material, tmp_path / "whole.pt", 3, 0, torch.float32)

    def stop(*_, **__):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("builtins.print", stop)  # just after the first checkpoint
        with pytest.raises(KeyboardInterrupt):
            train(material, tmp_path / "stopped.pt", 3, 0, torch.float32)
    resumed = train(material, tmp_path / "stopped.pt", 3, 0, torch.float32)
    assert all(factor.any() and torch.equal(factor, resumed[n]) for n, factor in whole.items())
