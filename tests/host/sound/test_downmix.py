import numpy as np
import pytest

from host.sound.downmix import Downmix

VOICE, *NOISES = np.random.default_rng(0).normal(size=(3, 48_000)).astype(np.float32)


def mixed(*channels):
    downmix = Downmix(len(channels))
    return np.hstack([downmix.mono(block) for block in np.split(np.stack(channels, axis=1), 50)])


@pytest.mark.parametrize("signs", [(1,), (1, 1), (1, -1), (1, -1, -1, 1), (1, 1, -1)])
def test_channels_in_any_phase_give_the_sound_itself(signs):
    assert np.allclose(mixed(*(sign * VOICE for sign in signs)), VOICE, atol=1e-5)


def test_an_inverted_channel_is_found_through_noise_and_a_shared_offset():
    left, right = VOICE + NOISES[0] + 5, -VOICE + NOISES[1] + 5
    assert np.allclose(mixed(left, right), (left - right) / 2, atol=1e-5)


@pytest.mark.parametrize("other", [NOISES[0], 0 * VOICE])
def test_an_unrelated_or_dead_channel_is_only_averaged(other):
    assert np.allclose(mixed(VOICE, other), (VOICE + other) / 2, atol=1e-5)
