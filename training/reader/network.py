"""The sentence model in PyTorch, its batches, and its weights as the package keeps them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn.functional import binary_cross_entropy_with_logits, layer_norm, softplus

from grammars.reading.model.features import BUCKETS
from grammars.reading.model.network import LAYERS, PAIR_WEIGHT
from training.reader.examples import Example

VECTORS, WIDTH, STATE = 1 << 16, 64, 128
DROPOUT, WORD_DROPOUT, FEATURE_DROPOUT = 0.2, 0.07, 0.1
VOTE_DROPOUT = 0.3  # of the sentences, which the LSTM must then read unaided
MOST_VOTES = 1_800_000


@dataclass
class Batch:
    """Examples that have the same number of tokens, so that nothing is padded.

    Each has a bag of features for its moment, and then one for each token.
    """

    rows: Any
    sizes: Any  # of the bags
    is_spelling: Any  # for each of the rows
    pairs: Any
    present: Any
    targets: Any  # for each label that is present: its example, itself, the speaker and the rest
    tokens: Any  # and whether it is about each token

    @classmethod
    def of(cls, examples: Sequence[Example], labels: int) -> "Batch":
        halves = [
            half
            for it in examples
            for bag in (((), it.moment), *(token[:2] for token in it.tokens))
            for half in bag
        ]
        sizes = np.array([len(half) for half in halves])
        targets = [(n, target) for n, it in enumerate(examples) for target in it.targets]
        present = np.zeros((len(examples), labels), bool)
        present[[n for n, _ in targets], [target.label for _, target in targets]] = 1
        places = range(len(examples[0].tokens))
        return cls(
            np.fromiter(chain.from_iterable(halves), np.int32),
            (sizes[::2] + sizes[1::2]).astype(np.int32),
            np.repeat(np.arange(len(sizes)) % 2 == 0, sizes),
            np.array([[token.pair for token in it.tokens] for it in examples]),
            present,
            np.array([(n, t.label, t.speaker, t.rest) for n, t in targets], int).reshape(-1, 4),
            np.array([[at in t.tokens for at in places] for _, t in targets], np.float32),
        )

    def on(self, device: str) -> "Batch":
        """As tensors. It is made as arrays, which pass cheaply between processes."""
        return Batch(*(torch.from_numpy(array).to(device) for array in vars(self).values()))

    def loss(self, odds: Sequence[Any]) -> Any:
        """Whom a label is about is learnt only from the sentences that hold it."""
        present, speaker, rest, tokens = odds
        example, label, of_speaker, of_rest = self.targets.T
        pairs = (
            (present, self.present.float()),
            (speaker[example, label], of_speaker.float()),
            (rest[example, label], of_rest.float()),
            (tokens[example, :, label].flatten(), self.tokens.flatten()),
        )
        return sum(binary_cross_entropy_with_logits(*pair, reduction="sum") for pair in pairs)


class Model(nn.Module):  # type: ignore[misc]
    def __init__(self, labels: int) -> None:
        super().__init__()
        self.vectors = nn.EmbeddingBag(VECTORS, WIDTH, mode="sum", sparse=True)
        self.votes = nn.EmbeddingBag(BUCKETS, labels, mode="sum", sparse=True)
        for table in (self.vectors, self.votes):
            nn.init.zeros_(table.weight)  # so that a feature that was never seen says nothing
        self.lstm = nn.LSTM(
            2 * WIDTH, STATE, LAYERS, batch_first=True, bidirectional=True, dropout=DROPOUT
        )
        size = 2 * STATE + WIDTH
        self.clause_end, self.local = nn.Linear(size, 1), nn.Linear(size, labels)
        self.sentence, self.token = nn.Linear(2 * size, 3 * labels), nn.Linear(size, labels)
        # What all labels have in common about whom they concern, so that rare ones learn it too.
        self.any_sentence, self.any_token = nn.Linear(2 * size, 2), nn.Linear(size, 1)
        self.nearness = nn.Parameter(torch.tensor(0.5))
        self.dropout = nn.Dropout(DROPOUT)
        nn.init.constant_(self.sentence.bias[:labels], -4.5)
        nn.init.constant_(self.clause_end.bias, -4)

    def forward(self, batch: Batch) -> tuple[Any, ...]:
        (count, length), bags = batch.pairs.shape, self._bags(batch)
        vectors = self.vectors(batch.rows % VECTORS, *bags).view(count, length + 1, -1)
        moment, vectors = vectors[:, :1].expand(-1, length, -1), self.dropout(vectors[:, 1:])
        states, _ = self.lstm(torch.cat([vectors, moment], dim=2))
        states = torch.cat([self.dropout(0.5 * layer_norm(states, [2 * STATE])), vectors], dim=2)
        votes = self.votes(batch.rows, *bags).view(count, length + 1, -1)
        pairs = self.votes(batch.pairs.view(-1, 1)).view(count, length, -1)
        pairs = pairs * self._kept((count, length, 1), 2 * FEATURE_DROPOUT)
        voting = self._kept((count, 1, 1), VOTE_DROPOUT)
        clause = softplus(self.clause_end(states)).cumsum(dim=1)
        together = (-(clause - clause.transpose(1, 2)).abs()).exp()
        local = together @ (voting * (votes[:, 1:] + PAIR_WEIGHT * pairs)) + self.local(states)
        whole = torch.cat([states.amax(dim=1), states.mean(dim=1)], dim=1)
        present, speaker, rest = self.sentence(whole).chunk(3, dim=1)
        present = present + voting[:, 0] * votes[:, 0] + local.logsumexp(dim=1) - math.log(length)
        any_speaker, any_rest = self.any_sentence(whole).chunk(2, dim=1)
        near = self.nearness * (local - local.amax(dim=1, keepdim=True))
        about = self.token(states) + self.any_token(states) + near
        return present, speaker + any_speaker, rest + any_rest, about

    def _bags(self, batch: Batch) -> tuple[Any, Any]:
        """Where each starts, and the weight of each row. In training some spelling is hidden."""
        spread = partial(torch.repeat_interleave, repeats=batch.sizes, output_size=len(batch.rows))
        weights = spread(batch.sizes.rsqrt())
        dropout = WORD_DROPOUT if batch.pairs.shape[1] > 3 else 0  # a short one can spare no word
        shown = spread(self._kept(batch.sizes.shape, dropout))
        shown *= self._kept(shown.shape, FEATURE_DROPOUT) / (1 - FEATURE_DROPOUT * self.training)
        starts = batch.sizes.cumsum(0, dtype=torch.int32) - batch.sizes
        return starts, torch.where(batch.is_spelling, weights * shown, weights)

    def _kept(self, shape: Sequence[int], dropout: float) -> Any:
        return (torch.rand(shape, device=self.nearness.device) >= dropout * self.training).float()

    def arrays(self) -> dict[str, Any]:
        """As grammars/reading/model/network.py reads them."""
        arrays = {name: it.cpu().numpy().copy() for name, it in self.state_dict().items()}
        for part in ("weight", "bias"):
            arrays[f"token.{part}"] += arrays.pop(f"any_token.{part}")
            shared = arrays.pop(f"any_sentence.{part}").repeat(self.votes.embedding_dim, axis=0)
            arrays[f"sentence.{part}"][-len(shared) :] += shared
        vectors, vector_step = _as_bytes(arrays.pop("vectors.weight"), 31)
        all_votes = arrays.pop("votes.weight")
        cast = np.abs(all_votes) > np.partition(np.abs(all_votes).ravel(), -MOST_VOTES)[-MOST_VOTES]
        votes, vote_step = _as_bytes(all_votes[cast], 63)
        return {name: array.astype(np.float16) for name, array in arrays.items()} | {
            "vectors": vectors,
            "vector_step": vector_step,
            "votes": votes,
            "vote_step": vote_step,
            "voted_for": cast.nonzero()[1].astype(np.min_scalar_type(cast.shape[1])),
            "vote_counts": cast.sum(axis=1).astype(np.min_scalar_type(cast.shape[1])),
        }

    def load(self, arrays: Mapping[str, Any]) -> None:
        """The reverse of `arrays`, but for what that has rounded off."""
        votes, counts = np.zeros(self.votes.weight.shape, np.float32), arrays["vote_counts"]
        voters = np.arange(len(counts)).repeat(counts)
        votes[voters, arrays["voted_for"]] = arrays["votes"] * arrays["vote_step"]
        vectors = arrays["vectors"] * arrays["vector_step"]
        weights = {**arrays, "votes.weight": votes, "vectors.weight": vectors}
        self.load_state_dict(
            {
                # What all labels have in common was added to each when it was saved.
                name: 0 * it if name.startswith("any_") else torch.tensor(weights[name])
                for name, it in self.state_dict().items()
            }
        )


def _as_bytes(weights: Any, steps: int) -> tuple[Any, Any]:
    """With so many steps up to all but the very largest, and the size of a step."""
    step = np.float32(np.quantile(np.abs(weights), 0.999) / steps)
    return np.clip(np.round(weights / step), -127, 127).astype(np.int8), step
