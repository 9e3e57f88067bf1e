import numpy as np
import pytest

from benchmarks.conditions import QUIET
from benchmarks.trials import RANKS, Trial
from engine.intents import Call
from grammars.meaning import Meaning
from host.files.manifest import Clip
from host.hearing.recognisers.whisper.calibration import Evidence, calibrated
from host.hearing.tuning import CALIBRATION
from host.trouble import Trouble
from training.calibration import ACTING_CHANCE, fit, logistic
from training.sightings import Sightings


def seen(chance, *, said):
    evidence = Evidence("Five", chance, chance / 2, 0.1, 0.1, 0.01, 4, 0.9, "en")
    clip = Clip("a.flac", "commands_en", "en", "five" if said else "hive", "a")
    trial = Trial(RANKS, clip, QUIET, Meaning(Call.RANK, "5") if said else None)
    return Sightings(trial, [evidence] * said, [evidence] * (not said))


def test_known_slopes_are_found_again():
    dice, slopes = np.random.default_rng(0), np.array([1.5, -0.5, 0])
    table = dice.normal(size=(20_000, 3))
    said = dice.random(len(table)) < 1 / (1 + np.exp(-table @ slopes))
    wrong_prior = np.ones((3, 2))
    found = logistic(table, said, np.ones(len(table)), wrong_prior)
    assert found == pytest.approx(slopes, abs=0.07)


def test_odds_are_zero_where_a_phrase_is_just_worth_acting_on():
    dice = np.random.default_rng(0)
    chances = dice.uniform(0.02, 0.98, 6000)
    weights = fit([seen(chance, said=bool(dice.random() < chance)) for chance in chances])
    (evidence,) = seen(ACTING_CHANCE, said=True).said
    assert calibrated(evidence, weights) == pytest.approx(0, abs=0.1)
    assert weights.keys() == CALIBRATION.keys()


def test_calls_alone_cannot_be_fitted():
    with pytest.raises(Trouble, match="no command"):
        fit([seen(0.9, said=True)])
