import numpy as np
import pytest

from host.hearing.recognisers.calibration import WEIGHTS, weighed
from host.hearing.recognisers.recogniser import chance_from
from host.hearing.recognisers.whisper.evidence import Evidence
from host.trouble import Trouble
from training.calibration import Sample, fit, logistic


def terms(chance):
    return Evidence("Five", "five", chance, chance / 2, 0.1, 0.01, 0.5, "tiny", "en").terms()


def test_known_slopes_are_found_again():
    dice, slopes = np.random.default_rng(0), np.array([1.5, -0.5, 0])
    table = dice.normal(size=(20_000, 3))
    said = dice.random(len(table)) < 1 / (1 + np.exp(-table @ slopes))
    wrong_prior = np.ones((3, 2))
    found = logistic(table, said, np.ones(len(table)), wrong_prior)
    assert found == pytest.approx(slopes, abs=0.07)


def test_the_fitted_chance_is_how_often_a_phrase_was_said():
    dice = np.random.default_rng(0)
    weights = fit([Sample(terms(it), dice.random() < it) for it in dice.uniform(0.02, 0.98, 6000)])
    for chance in (0.2, 0.55, 0.9):
        assert chance_from(weighed(terms(chance), weights)) == pytest.approx(chance, abs=0.04)
    assert weights.keys() == WEIGHTS["tiny"].keys() == WEIGHTS["base"].keys()


def test_calls_alone_cannot_be_fitted():
    with pytest.raises(Trouble, match="no command"):
        fit([Sample(terms(0.9), was_said=True)])
