"""Train the sentence model, and write its weights into the package. It needs the training extra.

python -m training.reader [--epochs N] [--seed N] [--threads N] [--out FILE]
                          [--device cuda] [--workers N] [--top-up NAME]
"""

import argparse
import gc
import json
import math
import time
import zlib
from collections.abc import Iterator, Sequence
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path
from typing import Any

import numpy as np
import torch

from grammars.reading.model.network import WEIGHTS, Network
from grammars.reading.model.tokens import Vocabulary
from training.reader.examples import Example, Maker, template_rows, vocabularies
from training.reader.network import Batch, Model
from training.reader.rows import FOLDER, Row, all_labels, fingerprint, read_rows

BATCH, EPOCHS = 96, 13
LSTM_RATE, OUTPUT_RATE, VECTOR_RATE, VOTE_RATE = 4e-3, 8e-3, 16e-3, 0.5
TOP_UP_EPOCHS, TOP_UP_RATE_SHARE = 1, 0.05
TOP_UP_REPEATS, TOP_UP_OTHERS_ONE_IN = 8, 4
HELD_OUT_ONE_IN = 50  # rows, on which the chances are calibrated


def _batches(examples: Sequence[Example], maker: Maker) -> list[Batch]:
    by_length: dict[int, list[Example]] = {}
    for example in maker.dice.sample(examples, len(examples)):
        by_length.setdefault(len(example.tokens), []).append(example)
    groups = [
        its[at : at + BATCH] for its in by_length.values() for at in range(0, len(its), BATCH)
    ]
    maker.dice.shuffle(groups)
    return [Batch.of(group, len(all_labels())) for group in groups]


@cache
def _split_rows() -> tuple[list[Row], list[Row], dict[str, Vocabulary]]:
    """Those to learn from, those that are held out, and the words of both."""
    rows = list(read_rows())
    aside = {row for row in rows if zlib.crc32(row.sentence.encode()) % HELD_OUT_ONE_IN == 0}
    learnt = [*(row for row in rows if row not in aside), *template_rows()]
    return learnt, [row for row in rows if row in aside], vocabularies(rows)


def _one_pass(seed: int, top_up: str | None) -> list[Batch]:
    """Each has a seed of its own, so that any number of processes make the same batches."""
    gc.set_threshold(100_000)  # the examples are millions of small objects, with no cycles
    learnt, _, known = _split_rows()
    maker = Maker(known, seed)
    if top_up:  # some of the other rows go along, so that they are not forgotten
        others = maker.dice.sample(learnt, len(learnt) // TOP_UP_OTHERS_ONE_IN)
        learnt = [row for row in learnt if row.source == top_up] * TOP_UP_REPEATS + others
    return _batches(maker.examples([*learnt, *maker.breaths(learnt)]), maker)


def _optimisers(model: Model) -> Iterator[Any]:
    inner = ("vectors", "votes", "lstm")
    outputs = [it for name, it in model.named_parameters() if not name.startswith(inner)]
    yield torch.optim.AdamW(model.lstm.parameters(), LSTM_RATE, weight_decay=0.05, fused=True)
    yield torch.optim.AdamW(outputs, OUTPUT_RATE, weight_decay=0.05, fused=True)
    yield torch.optim.SparseAdam(model.vectors.parameters(), VECTOR_RATE)
    yield torch.optim.Adagrad(model.votes.parameters(), VOTE_RATE, initial_accumulator_value=1e-3)


def _rate_share(done: float) -> float:
    """`done` is the share of the training. The rates rise quickly, and then fall to nothing."""
    return min(50 * done + 0.02, 0.5 + 0.5 * math.cos(math.pi * done))


def _step(model: Model, batch: Batch, optimisers: Sequence[Any], share: float) -> None:
    (batch.loss(model.train()(batch)) / BATCH).backward()
    torch.nn.utils.clip_grad_norm_([it for it in model.parameters() if not it.grad.is_sparse], 2)
    for optimiser in optimisers:
        optimiser.param_groups[0]["lr"] = optimiser.defaults["lr"] * share
        optimiser.step()
        optimiser.zero_grad()


def _calibrated(model: Model, held_out: Sequence[Batch]) -> tuple[float, str]:
    """What to multiply the odds by, so that the chances fit rows that were not learnt from."""
    with torch.no_grad():
        outputs = [(model.eval()(batch), batch) for batch in held_out]

    def loss_at(scale: float) -> float:
        return sum(float(batch.loss([it * scale for it in odds])) for odds, batch in outputs)

    sureness = min((step / 20 for step in range(8, 23)), key=loss_at)
    count = sum(len(batch.present) for batch in held_out)
    right = sum(int(((odds[0] > 0) == batch.present).all(1).sum()) for odds, batch in outputs)
    loss = loss_at(sureness) / count
    return sureness, f"held-out loss {loss:.3f} at {sureness}, labels right {right / count:.1%}"


def _as_saved(path: Path, held_out: Sequence[Example]) -> str:
    """The same score, from the file and with the package's own code."""
    with np.load(path) as arrays:
        network = Network(dict(arrays))
    right = sum(
        set(np.flatnonzero(network.chances(it.tokens, it.moment).present > 0.5))
        == {target.label for target in it.targets}
        for it in held_out
    )
    return f"{path.stat().st_size / 1e6:.1f} MB, labels right {right / len(held_out):.1%}"


def _shipped_model() -> Model:
    model = Model(len(all_labels()))
    with np.load(WEIGHTS) as arrays:
        if str(arrays["labels"]) != "\n".join(all_labels()):
            raise SystemExit("The labels have changed. Train without --top-up.")
        model.load(arrays)
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, help=f"{EPOCHS}, or {TOP_UP_EPOCHS} to top up")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--out", type=Path, default=WEIGHTS, help="by default, the shipped file")
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--workers", type=int, default=1, help="processes that make the examples")
    parser.add_argument("--top-up", metavar="NAME", help="teach the shipped weights NAME.tsv")
    options = parser.parse_args()
    if options.top_up and not any(FOLDER.glob(f"*/{options.top_up}.tsv")):
        parser.error(f"no language has rows in {options.top_up}.tsv")
    epochs = options.epochs or (TOP_UP_EPOCHS if options.top_up else EPOCHS)
    peak = TOP_UP_RATE_SHARE if options.top_up else 1
    torch.manual_seed(options.seed)
    torch.set_num_threads(options.threads)
    torch.sparse.check_sparse_tensor_invariants.disable()
    (_, aside, known), trained_on = _split_rows(), fingerprint()
    maker = Maker(known, options.seed)
    held_out = maker.examples(aside * 2)
    seeds = [1000 * options.seed + epoch + 1 for epoch in range(epochs)]
    with Pool(options.workers) as workers:
        model = _shipped_model() if options.top_up else Model(len(all_labels()))
        model.to(options.device)
        checks = [batch.on(options.device) for batch in _batches(held_out, maker)]
        optimisers, began, sureness = list(_optimisers(model)), time.monotonic(), 1.0
        for epoch, batches in enumerate(
            workers.imap(partial(_one_pass, top_up=options.top_up), seeds)
        ):
            for number, batch in enumerate(batches):
                done = (epoch + number / len(batches)) / epochs
                _step(model, batch.on(options.device), optimisers, peak * _rate_share(done))
            sureness, score = _calibrated(model, checks)
            minutes = (time.monotonic() - began) / 60
            print(f"Epoch {epoch + 1}, {minutes:.1f} min: {score}", flush=True)
    listed = {code: [" ".join(sorted(it)) for it in lists] for code, lists in known.items()}
    facts: dict[str, Any] = {
        "sureness": np.float32(sureness),
        "labels": "\n".join(all_labels()),
        "vocabularies": np.frombuffer(json.dumps(listed).encode(), np.uint8),
        "trained_on": trained_on,
    }
    np.savez_compressed(options.out, **model.arrays(), **facts)
    print(f"As saved: {_as_saved(options.out, held_out)}")


if __name__ == "__main__":
    main()
