"""Whisper's encoder in PyTorch, frozen, on the weights that play uses; and its adapter."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from host.files.weights import Weights
from host.hearing.recognisers.whisper.features import LEAD_SECONDS, WINDOW_SECONDS
from host.sound.samples import HEARING_RATE

RANK = 32
LAYERS, HEADS = 4, 6

_CONVOLUTIONS = ("encoder/conv1", "encoder/conv2")
_LINEARS = ("self_attention/linear_0", "self_attention/linear_1", "ffn/linear_0", "ffn/linear_1")
_FRAMES_A_SECOND = 50
_SILENT_FRAMES_KEPT = 10
_LEAD_STRIDE = 4

Adapter = dict[str, Tensor]  # a weight gains the product of its NAME/up and its NAME/down


@dataclass(frozen=True)
class Frames:
    """Which of a window's 20 ms frames are worked out.

    Most of a window is silence. A few frames stand in for the rest of it, and are attended to as
    if they were that many, so that a word costs a fifth of what its whole window would.
    """

    positions: Tensor
    log_counts: Tensor
    sounded: int  # from here on, the window is silent

    @classmethod
    def pick(cls, dice: np.random.Generator, clip_samples: int) -> "Frames":
        ends = (LEAD_SECONDS, LEAD_SECONDS + clip_samples / HEARING_RATE, WINDOW_SECONDS)
        first, last, whole = (round(seconds * _FRAMES_A_SECOND) for seconds in ends)
        first, last = first - 1, last + 3  # the convolutions smear the clip
        tail = np.linspace(last, whole, _SILENT_FRAMES_KEPT + 1).astype(int)
        edges = np.unique([0, *range(1, first, _LEAD_STRIDE), *range(first, last), *tail])
        positions = torch.from_numpy(dice.integers(edges[:-1], edges[1:]))
        return cls(positions, torch.from_numpy(np.diff(edges)).log()[None], last)


class Network:
    def __init__(self, folder: Path) -> None:
        weights = Weights(folder / "model.bin")
        self.weight = cache(lambda name: torch.from_numpy(weights[name]).contiguous())

    def blank_adapter(self) -> Adapter:
        """One that changes nothing yet."""
        adapter = {}
        for name in _adapted_names():
            outputs, inputs = self.weight(f"{name}/weight").flatten(1).shape
            adapter[f"{name}/weight/up"] = torch.zeros(outputs, RANK)
            adapter[f"{name}/weight/down"] = torch.randn(RANK, inputs) / inputs**0.5 / 2
        return {name: factor.requires_grad_() for name, factor in adapter.items()}

    def encode(self, features: Tensor, frames: Frames, adapter: Adapter) -> Tensor:
        states = features[:, :, : 2 * frames.sounded + 4]
        for stride, name in enumerate(_CONVOLUTIONS, 1):
            weight, bias = self.weight(f"{name}/weight"), self.weight(f"{name}/bias")
            if adapter:
                change = adapter[f"{name}/weight/up"] @ adapter[f"{name}/weight/down"]
                weight = weight + change.view_as(weight)
            states = functional.gelu(functional.conv1d(states, weight, bias, stride, padding=1))
        states = states.mT[:, frames.positions.clamp(max=frames.sounded)]
        states = states + self.weight("encoder/position_encodings/encodings")[frames.positions]
        for layer in range(LAYERS):
            name = f"encoder/layer_{layer}"
            states = states + self._attend_to_itself(name, states, frames.log_counts, adapter)
            states = states + self._feed_forward(name, states, adapter)
        return self._norm("encoder", states)

    def _attend_to_itself(self, layer: str, states: Tensor, bias: Tensor, by: Adapter) -> Tensor:
        name = f"{layer}/self_attention"
        fused = self._linear(f"{name}/linear_0", self._norm(name, states), by)
        return self._linear(f"{name}/linear_1", _attend(list(fused.chunk(3, -1)), bias), by)

    def _feed_forward(self, layer: str, states: Tensor, adapter: Adapter) -> Tensor:
        wide = self._linear(f"{layer}/ffn/linear_0", self._norm(f"{layer}/ffn", states), adapter)
        return self._linear(f"{layer}/ffn/linear_1", functional.gelu(wide), adapter)

    def _linear(self, name: str, states: Tensor, adapter: Adapter) -> Tensor:
        rows = states.flatten(0, 1)
        out = functional.linear(rows, self.weight(f"{name}/weight"), self.weight(f"{name}/bias"))
        if adapter:
            out.addmm_(rows @ adapter[f"{name}/weight/down"].T, adapter[f"{name}/weight/up"].T)
        return out.view(*states.shape[:2], -1)

    def _norm(self, name: str, states: Tensor) -> Tensor:
        gamma, beta = (self.weight(f"{name}/layer_norm/{part}") for part in ("gamma", "beta"))
        return functional.layer_norm(states, gamma.shape, gamma, beta)


def _adapted_names() -> Iterator[str]:
    yield from _CONVOLUTIONS
    yield from (f"encoder/layer_{layer}/{name}" for layer in range(LAYERS) for name in _LINEARS)


def _attend(queries_keys_values: list[Tensor], bias: Tensor) -> Tensor:
    heads = (part.unflatten(-1, (HEADS, -1)).transpose(1, 2) for part in queries_keys_values)
    found = functional.scaled_dot_product_attention(*heads, attn_mask=bias)
    return found.transpose(1, 2).flatten(2)
