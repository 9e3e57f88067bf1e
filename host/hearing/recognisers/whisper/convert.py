"""Turn OpenAI's Whisper weights into an int8 CTranslate2 model, with no PyTorch.

It is run as a script, given a source and a target folder: the conversion needs more
memory than a whole night, so it gets a process of its own.
"""

import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors.numpy import load_file
from tokenizers import Tokenizer

_HEAD_SIZE = 64


class _Weights:
    def __init__(self, path: Path) -> None:
        self.arrays = {name.removeprefix("model."): a for name, a in load_file(path).items()}

    def depth(self, half: str) -> int:
        return sum(n.startswith(half) and n.endswith("fc1.bias") for n in self.arrays)

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self.arrays[f"{name}.weight"], self.arrays[f"{name}.bias"]

    def linear(self, spec: Any, *names: str) -> None:
        """Several layers are fused into one. Whisper's keys have no bias, so theirs is zero."""
        weights = [self.arrays[f"{name}.weight"] for name in names]
        no_bias = np.zeros(len(weights[0]), np.float32)
        spec.weight = np.concatenate(weights)
        spec.bias = np.concatenate([self.arrays.get(f"{name}.bias", no_bias) for name in names])

    def attention(self, spec: Any, name: str, *fused: str) -> None:
        self.norm(spec.layer_norm, f"{name}_layer_norm")
        for linear, parts in zip(spec.linear, (*fused, "out"), strict=True):
            self.linear(linear, *(f"{name}.{part}_proj" for part in parts.split()))

    def half(self, spec: Any, half: str) -> None:
        spec.position_encodings.encodings = self.arrays[f"{half}.embed_positions.weight"]
        self.norm(spec.layer_norm, f"{half}.layer_norm")
        for index, layer in enumerate(spec.layer):
            name = f"{half}.layers.{index}"
            self.attention(layer.self_attention, f"{name}.self_attn", "q k v")
            if half == "decoder":
                self.attention(layer.attention, f"{name}.encoder_attn", "q", "k v")
            self.norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            self.linear(layer.ffn.linear_0, f"{name}.fc1")
            self.linear(layer.ffn.linear_1, f"{name}.fc2")


def convert(source: Path, target: Path) -> None:
    weights = _Weights(source / "model.safetensors")
    embeddings = weights.arrays["decoder.embed_tokens.weight"]
    heads = embeddings.shape[1] // _HEAD_SIZE
    spec = WhisperSpec(weights.depth("encoder"), heads, weights.depth("decoder"), heads)
    weights.half(spec.encoder, "encoder")
    weights.half(spec.decoder, "decoder")
    weights.linear(spec.encoder.conv1, "encoder.conv1")
    weights.linear(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = embeddings

    tokenizer = Tokenizer.from_file(str(source / "tokenizer.json"))
    spec.register_vocabulary(
        [tokenizer.id_to_token(token) or f"<|{token}|>" for token in range(len(embeddings))]
    )
    spec.config.suppress_ids = spec.config.suppress_ids_begin = []
    spec.config.lang_ids = spec.config.alignment_heads = []
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copy(source / "tokenizer.json", target)


if __name__ == "__main__":
    convert(Path(sys.argv[1]), Path(sys.argv[2]))
