"""Ask Whisper what comes next in one clip, under one prompt."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from host.hearing.tuning import SEARCH
from host.sound.samples import Samples

Tokens = tuple[int, ...]


class Decoder:
    """Each call to the decoder also runs a little way ahead, and all that it sees is kept."""

    def __init__(self, model: Any, encoded: Any, prompt: Sequence[int], ignored: list[int]) -> None:
        self._model = model
        self._encoded = encoded
        self._prompt = list(prompt)
        self._ignored = ignored
        self._chances: dict[Tokens, Samples] = {}
        self.calls = 0

    def has_seen(self, tokens: Tokens) -> bool:
        return tokens in self._chances

    def after(self, tokens: Tokens, ahead: int = SEARCH.ahead_tokens) -> Samples:
        """The chance of each token following these."""
        if tokens not in self._chances:
            self._decode(tokens, len(tokens) + 1 + ahead)
        return self._chances[tokens]

    def _decode(self, tokens: Tokens, steps: int) -> None:
        self.calls += 1
        (result,) = self._model.generate(
            self._encoded,
            [[*self._prompt, *tokens]],
            # CTranslate2 decodes half of max_length at most, and counts the prompt against it.
            max_length=max(2 * steps, len(self._prompt) + steps - 1),
            beam_size=1,
            return_logits_vocab=True,
            suppress_blank=False,
            suppress_tokens=self._ignored,
        )
        path = tuple(result.sequences_ids[0])
        for step, logits in enumerate(result.logits[0]):
            if path[:step] not in self._chances:
                weights = np.array(logits).ravel()
                weights[self._ignored] = -np.inf
                weights = np.exp(weights - weights.max())
                self._chances[path[:step]] = weights / weights.sum()
