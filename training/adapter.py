"""Teach Whisper's encoder to hear the near voice as if the room were quiet.

python -m training.adapter FOLDER WORK [--size tiny|base] [--steps N] [--seed N] [--out FILE]

Stop it at any time: the same command goes on from the last checkpoint in WORK.
"""

import argparse
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save

from host.files.models import BASE, TINY, WhisperSize, plain_whisper
from host.hearing.recognisers.whisper.features import features
from host.trouble import Trouble
from training.material import Material, gather
from training.network import Adapter, Frames, Network
from training.scenes import Pair, Table


@dataclass(frozen=True)
class Recipe:
    size: WhisperSize
    steps: int
    synthetic_every: int  # one line in so many is spoken and learnt from


RECIPES = {
    TINY.name: Recipe(TINY, 5000, synthetic_every=1),
    BASE.name: Recipe(BASE, 1500, synthetic_every=3),  # it hears only calls
}

_RATE, _DECAY, _MOMENTUM = 0.004, 0.05, 0.9
_WARM_UP_STEPS = 20
_COOLING_SHARE = 0.7  # until then the rate is steady, so a run can still be made longer
_LONGEST_GRADIENT = 0.1
_NEAR_ENOUGH = 0.05
_FILLED_SHARE = 2 / 3  # of the window, by the longest clip
_STEPS_A_CHECKPOINT = 100


def train(
    material: Material, checkpoint: Path, recipe: Recipe, seed: int, precision: torch.dtype
) -> Adapter:
    torch.manual_seed(seed)
    steps, window = recipe.steps, recipe.size.window_seconds
    network = Network(plain_whisper(recipe.size), precision)
    adapter = network.blank_adapter()
    done, momenta = 0, {name: torch.zeros_like(factor) for name, factor in adapter.items()}
    if checkpoint.exists():
        done, adapter, momenta = torch.load(checkpoint)
    losses = []
    for step in range(done + 1, steps + 1):
        dice = np.random.default_rng([seed, step])  # so that a resumed run is the same run
        lesson = Table(material, dice).lesson(_FILLED_SHARE * window)
        loss = _distance(network, adapter, lesson, window, dice)
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(adapter.values(), _LONGEST_GRADIENT)
        pace = min(step / _WARM_UP_STEPS, 1, (1 - step / steps) / _COOLING_SHARE)
        _descend(adapter, momenta, _RATE * pace)
        losses.append(loss.item())
        if step % _STEPS_A_CHECKPOINT == 0 or step == steps:
            torch.save((step, adapter, momenta), checkpoint.with_suffix(".partial"))
            checkpoint.with_suffix(".partial").replace(checkpoint)
            print(f"Step {step} of {steps}: loss {np.mean(losses):.4f}", flush=True)
            losses.clear()
    return adapter


def _distance(
    network: Network,
    adapter: Adapter,
    lesson: list[Pair],
    window_seconds: int,
    dice: np.random.Generator,
) -> torch.Tensor:
    """From the adapted encoder, hearing a loud table, to the plain one hearing the voice.

    No transcript is used, so no word can be favoured. The distance is not squared, so that a
    clean voice, which starts near, is held as firmly as a noisy one is pulled.
    """
    clean, spoilt = (
        np.stack([features(clip, window_seconds) for clip in clips])
        for clips in zip(*lesson, strict=True)
    )
    frames = Frames.pick(dice, len(lesson[0].clean), window_seconds)
    aim = network.encode(torch.from_numpy(clean), frames, {})
    heard = network.encode(torch.from_numpy(spoilt), frames, adapter)
    return ((heard - aim).square().mean(-1) + _NEAR_ENOUGH**2).sqrt().mean()


def _descend(adapter: Adapter, momenta: Adapter, rate: float) -> None:
    """Muon: a step of one length in every direction that the momentum has.

    PyTorch's own works only in bfloat16, which many processors have to imitate.
    """
    for name, factor in adapter.items():
        assert factor.grad is not None
        momenta[name].lerp_(factor.grad, 1 - _MOMENTUM)
        left, sizes, right = torch.linalg.svd(factor.grad.lerp(momenta[name], _MOMENTUM), False)
        factor.data *= 1 - rate * _DECAY
        factor.data -= rate * (left * (sizes / (sizes + 0.01 * sizes[0] + 1e-12))) @ right
        factor.grad = None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="recordings, with a manifest.tsv")
    parser.add_argument("work", type=Path, help="where checkpoints and synthetic speech are kept")
    parser.add_argument("--size", choices=RECIPES, default=TINY.name)
    parser.add_argument("--steps", type=int, help="by default, as many as the shipped file had")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--out", type=Path, help="by default, the shipped file")
    parser.add_argument("--float32", action="store_true", help="faster without native bfloat16")
    options = parser.parse_args()
    (speech := options.work / "speech").mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)  # so that sums are made in one order
    torch.set_flush_denormal(True)
    recipe = RECIPES[options.size]
    recipe = replace(recipe, steps=options.steps or recipe.steps)
    checkpoint = options.work / f"{options.size}-seed-{options.seed}.pt"
    precision = torch.float32 if options.float32 else torch.bfloat16
    material = gather(options.folder, speech, recipe.synthetic_every)
    adapter = train(material, checkpoint, recipe, options.seed, precision)
    factors = {name: factor.half() for name, factor in adapter.items()}
    (options.out or recipe.size.adapter).write_bytes(save(factors))


if __name__ == "__main__":
    try:
        main()
    except Trouble as trouble:
        raise SystemExit(str(trouble)) from trouble
