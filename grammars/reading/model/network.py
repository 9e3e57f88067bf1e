"""The trained network, run with numpy. training/reader/network.py is the same one in PyTorch.

Two layers of LSTM read the sentence in both directions, and find where its clauses end. Each word
also votes for labels directly, and its votes count within its clause.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grammars.reading.model.features import Features
from grammars.reading.model.tokens import Vocabulary

WEIGHTS = Path(__file__).with_name("weights.npz")
LAYERS = 2
PAIR_WEIGHT = 0.5
Floats = NDArray[np.float32]


@dataclass(frozen=True)
class Chances:
    """Each has a column for each label. All but the first suppose that the label is present."""

    present: Floats
    speaker: Floats  # that it is about whoever spoke
    rest: Floats  # that it is about everyone unnamed
    tokens: Floats  # that it is about each token, a row for each
    place: NDArray[np.intp]  # the token at which it is likeliest to be said


class Network:
    def __init__(self, arrays: Mapping[str, NDArray[Any]]) -> None:
        self.columns = {label: n for n, label in enumerate(str(arrays["labels"]).split("\n"))}
        self.vocabularies = {
            code: Vocabulary(*(frozenset(words.split()) for words in lists))
            for code, lists in json.loads(arrays["vocabularies"].tobytes()).items()
        }
        self.trained_on = str(arrays["trained_on"])  # a fingerprint of the rows and the recipe
        # Both tables are of bytes, to keep the file small, and most votes are nil and left out.
        self._vectors, self._votes = arrays["vectors"], arrays["votes"]
        self._voted_for = arrays["voted_for"]
        self._vote_starts = np.cumsum([0, *arrays["vote_counts"].tolist()])
        weights = {name: array for name, array in arrays.items() if array.dtype.kind == "f"}
        self._weights = {name: array.astype(np.float32) for name, array in weights.items()}

    def chances(self, tokens: Sequence[Features], moment: Sequence[int]) -> Chances:
        bags = [token.spelling + token.marks for token in tokens]
        vectors = np.stack([self._vector(bag) for bag in bags])
        states = np.hstack([self._read(vectors, self._vector(moment)), vectors])
        votes = np.stack([self._vote(bag) for bag in bags])
        votes += PAIR_WEIGHT * np.stack([self._vote([token.pair]) for token in tokens])
        clause = np.cumsum(np.logaddexp(0, self._linear(states, "clause_end")))
        local = np.exp(-np.abs(clause[:, None] - clause)) @ votes + self._linear(states, "local")
        whole = np.concatenate([states.max(axis=0), states.mean(axis=0)])
        present, speaker, rest = np.split(self._linear(whole, "sentence"), 3)
        present += self._vote(moment) + np.logaddexp.reduce(local) - np.log(len(tokens))
        about = self._linear(states, "token") + self._weights["nearness"] * (local - local.max(0))
        present, speaker, rest, about = (
            _sigmoid(odds * self._weights["sureness"]) for odds in (present, speaker, rest, about)
        )
        return Chances(present, speaker, rest, about, local.argmax(axis=0))

    def _vector(self, bag: Sequence[int]) -> Floats:
        total: Floats = self._vectors[np.mod(bag, len(self._vectors))].sum(axis=0, dtype=np.float32)
        return total * self._weights["vector_step"] / np.float32(np.sqrt(len(bag)))

    def _vote(self, bag: Sequence[int]) -> Floats:
        total = np.zeros(len(self.columns), np.float32)
        for row in bag:
            cast = slice(self._vote_starts[row], self._vote_starts[row + 1])
            total[self._voted_for[cast]] += self._votes[cast]
        return total * self._weights["vote_step"] / np.float32(np.sqrt(len(bag)))

    def _read(self, vectors: Floats, moment: Floats) -> Floats:
        states = np.hstack([vectors, np.broadcast_to(moment, vectors.shape)])
        for layer in range(LAYERS):
            forward = self._lstm(states, f"l{layer}")
            backward = self._lstm(states[::-1], f"l{layer}_reverse")[::-1]
            states = np.hstack([forward, backward])
        states -= states.mean(axis=1, keepdims=True)
        return np.asarray(0.5 * states / np.sqrt(states.var(axis=1, keepdims=True) + 1e-5))

    def _linear(self, inputs: Floats, name: str) -> Floats:
        return inputs @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]

    def _lstm(self, inputs: Floats, name: str) -> Floats:
        """As PyTorch defines it, whose names the weights keep."""
        from_input, from_state, *biases = (
            self._weights[f"lstm.{part}_{name}"]
            for part in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
        )
        state = cell = np.zeros(from_state.shape[1], np.float32)
        states = []
        for given in inputs @ from_input.T + sum(biases):
            gates = (given + from_state @ state).reshape(4, -1)
            take, keep, _, show = _sigmoid(gates)
            cell = keep * cell + take * np.tanh(gates[2])
            state = show * np.tanh(cell)
            states.append(state)
        return np.stack(states)


def _sigmoid(odds: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * odds), np.float32)


@cache
def network() -> Network:
    with np.load(WEIGHTS) as arrays:
        return Network(dict(arrays))
