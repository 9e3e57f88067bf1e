"""A logistic regression over named features: how it is fitted, asked, saved and loaded."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

Features = dict[str, float]  # each with its strength
Floats = NDArray[np.float32]

_EPOCHS = 10
_FIRST_RATE = 2.0
_KEPT_SHARE = 0.6  # of a lesson's features, each time: no one word may carry it alone
_LEARNT_CHANCE = 0.99
_STEP = 0.25  # weights are rounded to this, which leaves most of them zero


@dataclass(frozen=True)
class Classifier:
    labels: tuple[str, ...]
    features: tuple[str, ...]
    rarity: Floats  # of each feature among the lessons
    weights: NDArray[np.int8]  # a row for each feature, and a column for each label

    @classmethod
    def fit(cls, lessons: Sequence[tuple[Features, str]]) -> Self:
        """By stochastic gradient descent, seeded, in a few seconds."""
        counts = Counter(feature for features, _ in lessons for feature in features)
        kept = tuple(sorted(feature for feature, count in counts.items() if count > 1))
        rarity = np.log([len(lessons) / counts[feature] for feature in kept], dtype=np.float32) + 1
        labels = tuple(sorted({label for _, label in lessons}))
        blank = cls(labels, kept, rarity.round(1), np.zeros((len(kept), len(labels)), np.int8))
        vectors = [(*blank._vector(features), labels.index(label)) for features, label in lessons]
        weights = _descend(vectors, blank.weights.astype(np.float32))
        return cls(
            labels, kept, blank.rarity, (weights / _STEP).round().clip(-127, 127).astype(np.int8)
        )

    def chances(self, features: Features) -> dict[str, float]:
        rows, values = self._vector(features)
        chances = _softmax(values @ self.weights[rows] * _STEP)
        return dict(zip(self.labels, chances.tolist(), strict=True))

    def save(self, path: Path, fingerprint: str) -> None:
        np.savez_compressed(
            path,
            fingerprint=fingerprint,
            labels=_packed(self.labels),
            features=_packed(self.features),
            rarity=self.rarity,
            weights=np.asfortranarray(self.weights),  # a label's zeros lie together
        )

    @classmethod
    def load(cls, path: Path, fingerprint: str) -> Self | None:
        """None if there is no such file, or it was fitted to other lessons."""
        if not path.exists():
            return None
        with np.load(path) as file:
            if file["fingerprint"] != fingerprint:
                return None
            labels, features = _unpacked(file["labels"]), _unpacked(file["features"])
            return cls(labels, features, file["rarity"], file["weights"])

    def _vector(self, features: Features) -> tuple[NDArray[np.intp], Floats]:
        known = [feature for feature in features if feature in self._rows]
        rows = np.array([self._rows[feature] for feature in known], np.intp)
        values = np.array([features[feature] for feature in known], np.float32) * self.rarity[rows]
        return rows, values / (np.linalg.norm(values) or 1)

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {feature: row for row, feature in enumerate(self.features)}


def _descend(vectors: list[tuple[NDArray[np.intp], Floats, int]], weights: Floats) -> Floats:
    dice = np.random.default_rng(0)
    order = np.hstack([dice.permutation(len(vectors)) for _ in range(_EPOCHS)])
    for lesson, rate in zip(order, np.linspace(_FIRST_RATE, 0, len(order)).tolist(), strict=True):
        rows, values, label = vectors[lesson]
        kept = dice.random(len(rows)) < _KEPT_SHARE
        rows, values = rows[kept], values[kept] / _KEPT_SHARE
        touched = weights[rows]
        error = _softmax(values @ touched)
        if error[label] < _LEARNT_CHANCE:
            error[label] -= 1
            weights[rows] = touched - np.outer(values * rate, error)
    return weights


def _softmax(scores: Floats) -> Floats:
    chances: Floats = np.exp(scores - scores.max())
    chances /= chances.sum()
    return chances


def _packed(names: Iterable[str]) -> NDArray[np.uint8]:
    return np.frombuffer("\n".join(names).encode(), np.uint8)


def _unpacked(packed: NDArray[np.uint8]) -> tuple[str, ...]:
    return tuple(packed.tobytes().decode().split("\n"))
