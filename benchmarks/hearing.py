"""Take a folder of recordings through the listening path, beside the stock recipes.

python -m benchmarks.hearing FOLDER [--recogniser vosk] [--half tune] [--plot FILE]
"""

import argparse
import multiprocessing
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from benchmarks.conditions import CONDITIONS, Condition, stage
from benchmarks.corpus import HALVES, Corpus
from benchmarks.report import print_table, share
from benchmarks.stock import StockVosk, StockWhisper, frames
from engine.commands import Move
from engine.intents import Call
from grammars.language import load_language
from grammars.reading.first_question import first_grammar
from grammars.reading.grammar import Grammar
from host.cli.choices import RECOGNISERS
from host.files.manifest import Clip
from host.files.models import vosk_model, whisper_model
from host.heard import Heard, Verdict
from host.hearing.playback import hear_all
from host.hearing.recognisers.choosing import Recognisers
from host.sound.samples import HEARING_RATE, Samples
from host.trouble import Trouble

OURS, WHISPER, VOSK = "Barkeep", "Stock Whisper", "Stock Vosk"
RANKS, CALLS = "stacks", "higher-or-lower"
LONE, CALLING = "Lone words that are no command", "Higher or lower, quiet"
Counts = dict[tuple[str, str], Counter[str]]


@dataclass(frozen=True)
class Trial:
    row: str
    game: str
    clip: Clip
    condition: Condition | None  # None: as it was recorded
    meant: Move | None = None
    listener: str = OURS


@cache
def _grammar(game: str, language: str) -> Grammar:
    return first_grammar(game, load_language(language))


def _trials(corpus: Corpus) -> Iterator[Trial]:
    for condition in CONDITIONS:
        for clip in corpus.speech(f"commands_{condition.language}"):
            rank, call = (_grammar(game, clip.lang).read(clip.text) for game in (RANKS, CALLS))
            if rank and [move.intent for move in rank.moves] == [Call.RANK]:
                yield Trial(condition.name, RANKS, clip, condition, rank.moves[0])
            elif condition.kind == "quiet" and not rank:
                yield Trial(LONE, RANKS, clip, condition)
            if (
                condition.kind == "quiet"
                and call
                and call.moves[0].intent in (Call.HIGHER, Call.LOWER)
            ):
                yield Trial(CALLING, CALLS, clip, condition, call.moves[0])
    for clip in (*corpus.speech("chatter_en"), *corpus.speech("chatter_es")):
        yield Trial("Talk, listening for ranks", RANKS, clip, None)
        yield Trial("Talk, listening for higher or lower", CALLS, clip, None)


_corpus, _stock_whisper, _stock_vosk = cache(Corpus), cache(StockWhisper), cache(StockVosk)


@cache
def _recognisers(recogniser: str) -> Recognisers:
    return Recognisers(recogniser)


def _hear(trial: Trial, sound: Samples, recogniser: str) -> list[Heard]:
    grammar = _grammar(trial.game, trial.clip.lang)
    if trial.listener == WHISPER:
        return list(_stock_whisper(whisper_model()).hear(frames(sound), grammar))
    if trial.listener == VOSK:
        return list(_stock_vosk(vosk_model(grammar.language)).hear(frames(sound), grammar))
    return list(hear_all([sound], _recognisers(recogniser), grammar))


def _run(options: argparse.Namespace, trial: Trial) -> tuple[Trial, Counter[str]]:
    corpus = _corpus(options.folder, options.half)
    clip, condition = trial.clip, trial.condition
    sound = stage(corpus, clip, condition) if condition else corpus.sound(clip)
    if sound is None:
        return trial, Counter()
    verdicts = _hear(trial, sound, options.recogniser)
    moves = [heard.move for heard in verdicts if heard.verdict is Verdict.ACCEPT and heard.move]
    if options.verbose and moves != ([trial.meant] if trial.meant else []):
        near = [f"{h.text!r} {h.odds:.1f} at {h.start:.1f}-{h.end:.1f}" for h in verdicts]
        print(trial.listener, trial.row, clip.path, near, flush=True)
    return trial, Counter(
        clips=1,
        seconds=round(len(sound) / HEARING_RATE),
        right=int(moves == [trial.meant]),
        wrong=int(any(move != trial.meant for move in moves)),
        asked=int(any(heard.verdict is Verdict.CONFIRM for heard in verdicts)),
        commands=len(moves),
    )


def _stock_trials(trials: list[Trial], every: int) -> Iterator[Trial]:
    for trial in trials[::every] if every else ():
        yield replace(trial, listener=WHISPER)
        with suppress(Trouble):
            vosk_model(load_language(trial.clip.lang))
            yield replace(trial, listener=VOSK)


def _print(counts: Counts, rows: list[str]) -> None:
    stock = [name for name in (WHISPER, VOSK) if any(key[1] == name for key in counts)]

    def rate(row: str, listener: str, what: str) -> str:
        return share(counts[row, listener][what], counts[row, listener]["clips"])

    def falsely(row: str, listener: str) -> str:
        count = counts[row, listener]
        if row == LONE or not count["seconds"]:
            return rate(row, listener, "wrong")
        commands, minutes = count["commands"], count["seconds"] / 60
        return f"{60 * commands / minutes:.1f} an hour ({commands} in {minutes:.0f} min)"

    silent = [row for row in rows if row == LONE or row.startswith("Talk")]
    cells = [(OURS, "right"), (OURS, "wrong"), (OURS, "asked")]
    cells += [(name, what) for name in stock for what in ("right", "wrong")]
    print_table(
        ["Condition", *(f"{name}: {what}" for name, what in cells)],
        ([row, *(rate(row, *cell) for cell in cells)] for row in rows if row not in silent),
    )
    print_table(
        ["Taken for a command", OURS, *stock, "Clips that Barkeep asks about"],
        (
            [row, *(falsely(row, n) for n in (OURS, *stock)), rate(row, OURS, "asked")]
            for row in silent
        ),
    )


def _plot(counts: Counts, path: Path) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(6.4, 3.6), layout="constrained")
    axes = figure.subplots()
    for listener, colour in ((OURS, "tab:blue"), (WHISPER, "tab:orange"), (VOSK, "tab:green")):
        for noise, style in (("Babble", "o-"), ("Music", "s--")):
            rows = [
                counts[row, listener]
                for row in ("Quiet", *(f"{noise}, {db} dB" for db in (12, 6, 0)))
            ]
            if all(row["clips"] for row in rows):
                right = [100 * row["right"] / row["clips"] for row in rows]
                label = f"{listener}, {noise.lower()}"
                axes.plot(["quiet", "12 dB", "6 dB", "0 dB"], right, style, c=colour, label=label)
    axes.set(xlabel="The call's level above the noise", ylabel="Right (%)", ylim=(0, 100))
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="recordings, with a manifest.tsv")
    parser.add_argument("--recogniser", choices=RECOGNISERS, default="auto")
    parser.add_argument("--half", choices=HALVES, default="report", help="of the speakers")
    parser.add_argument("--only", default="", help="only the rows whose names hold these,words")
    parser.add_argument("--stock-every", type=int, default=8, metavar="N", help="0 for no stock")
    parser.add_argument("--plot", type=Path, help="draw accuracy against noise in this PNG")
    parser.add_argument("--verbose", action="store_true", help="name each clip that goes wrong")
    options = parser.parse_args()
    trials = list(_trials(Corpus(options.folder, options.half)))
    trials = [t for t in trials if any(word in t.row for word in options.only.split(","))]
    by_row = sorted(trials, key=lambda trial: trial.row)
    counts: Counts = defaultdict(Counter)
    with multiprocessing.get_context("spawn").Pool() as pool:
        work = [*trials, *_stock_trials(by_row, options.stock_every)]
        for trial, count in pool.imap_unordered(partial(_run, options), work, chunksize=4):
            counts[trial.row, trial.listener].update(count)
    _print(counts, list(dict.fromkeys(trial.row for trial in trials)))
    if options.plot:
        _plot(counts, options.plot)


if __name__ == "__main__":
    try:
        main()
    except Trouble as trouble:
        raise SystemExit(str(trouble)) from trouble
