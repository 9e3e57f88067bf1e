"""Whisper's encoder in PyTorch, frozen, on the weights that play uses; and its adapter."""

from dataclasses import dataclass
from functools import cache
from itertools import count, takewhile
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from host.files.weights import Weights
from host.hearing.recognisers.whisper.features import LEAD_SECONDS
from host.sound.samples import HEARING_RATE

RANK = 48

_CONVOLUTIONS = ("encoder/conv1", "encoder/conv2")
_LINEARS = ("self_attention/linear_0", "self_attention/linear_1", "ffn/linear_0", "ffn/linear_1")
_HEAD_SIZE = 64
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
    def pick(cls, dice: np.random.Generator, clip_samples: int, window_seconds: int) -> "Frames":
        ends = (LEAD_SECONDS, LEAD_SECONDS + clip_samples / HEARING_RATE, window_seconds)
        first, last, whole = (round(seconds * _FRAMES_A_SECOND) for seconds in ends)
        first, last = first - 1, last + 3  # the convolutions smear the clip
        tail = np.linspace(last, whole, _SILENT_FRAMES_KEPT + 1).astype(int)
        edges = np.unique([0, *range(1, first, _LEAD_STRIDE), *range(first, last), *tail])
        positions = torch.from_numpy(dice.integers(edges[:-1], edges[1:]))
        return cls(positions, torch.from_numpy(np.diff(edges)).log()[None], last)


class Network:
    def __init__(self, folder: Path, precision: torch.dtype) -> None:
        weights = Weights(folder / "model.bin")
        self._weight = cache(lambda name: torch.from_numpy(weights[name]).contiguous())
        self._rounded = cache(lambda name: self._weight(name).to(precision))
        self._precision = precision  # of the products, which are nearly all of the work
        layers = (f"encoder/layer_{n}" for n in count())
        self._layers = list(takewhile(lambda it: f"{it}/ffn/linear_0/bias" in weights, layers))

    def blank_adapter(self) -> Adapter:
        """One that changes nothing yet."""
        adapter = {}
        linears = (f"{layer}/{name}" for layer in self._layers for name in _LINEARS)
        for name in (*_CONVOLUTIONS, *linears):
            outputs, inputs = self._weight(f"{name}/weight").flatten(1).shape
            adapter[f"{name}/weight/up"] = torch.zeros(outputs, RANK)
            adapter[f"{name}/weight/down"] = torch.randn(RANK, inputs) / inputs**0.5 / 2
        return {name: factor.requires_grad_() for name, factor in adapter.items()}

    def encode(self, features: Tensor, frames: Frames, adapter: Adapter) -> Tensor:
        states = features[:, :, : 2 * frames.sounded + 4].mT
        for stride, name in enumerate(_CONVOLUTIONS, 1):
            threes = functional.pad(states, (0, 0, 1, 1)).unfold(1, 3, stride).flatten(2)
            states = functional.gelu(self._linear(name, threes, adapter))
        states = states[:, frames.positions.clamp(max=frames.sounded)]
        states = states + self._weight("encoder/position_encodings/encodings")[frames.positions]
        for layer in self._layers:
            states = states + self._attend(layer, states, frames.log_counts, adapter)
            states = states + self._feed_forward(layer, states, adapter)
        return self._norm("encoder", states)

    def _attend(self, layer: str, states: Tensor, bias: Tensor, adapter: Adapter) -> Tensor:
        name = f"{layer}/self_attention"
        fused = self._linear(f"{name}/linear_0", self._norm(name, states), adapter)
        heads = (
            part.unflatten(-1, (-1, _HEAD_SIZE)).transpose(1, 2) for part in fused.chunk(3, -1)
        )
        found = functional.scaled_dot_product_attention(*heads, attn_mask=bias)
        return self._linear(f"{name}/linear_1", found.transpose(1, 2).flatten(2), adapter)

    def _feed_forward(self, layer: str, states: Tensor, adapter: Adapter) -> Tensor:
        wide = self._linear(f"{layer}/ffn/linear_0", self._norm(f"{layer}/ffn", states), adapter)
        return self._linear(f"{layer}/ffn/linear_1", functional.gelu(wide), adapter)

    def _linear(self, name: str, states: Tensor, adapter: Adapter) -> Tensor:
        rows = states.flatten(0, 1).to(self._precision)
        weight, bias = self._rounded(f"{name}/weight").flatten(1), self._rounded(f"{name}/bias")
        out = functional.linear(rows, weight, bias)
        if adapter:
            down, up = (adapter[f"{name}/weight/{way}"].to(rows.dtype) for way in ("down", "up"))
            out.addmm_(rows @ down.T, up.T)
        return out.view(*states.shape[:2], -1)

    def _norm(self, name: str, states: Tensor) -> Tensor:
        gamma, beta = (self._weight(f"{name}/layer_norm/{part}") for part in ("gamma", "beta"))
        return functional.layer_norm(states, gamma.shape, gamma, beta)
