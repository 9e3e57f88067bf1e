"""From format 4 to format 5, in which Kings Cup holds the very prompt that it has offered.

Format 4 held only a place in a shuffle of that kind's list. packs/rounds.tsv has the same lists.
"""

import random

from host.packs.library import built_in
from host.saves.format1 import Document

_OFFERED = ("rhyme", "category", "never")


def to_format_5(night: Document) -> Document:
    if deal := night["phase"].get("deal"):
        for holder in (deal, *deal["history"]):
            _add_the_cue(holder["game"], night["preferences"]["language"])
    return night


def _add_the_cue(game: Document, language: str) -> None:
    if game["kind"] != "kings-cup" or (kind := game["open"]) not in _OFFERED:
        return
    (rounds,) = (pack for pack in built_in(language) if pack.path.stem == "rounds")
    texts = [prompt.text for prompt in rounds.rows.values() if prompt.kind == kind]
    random.Random(str(game["setup"]["night_seed"])).shuffle(texts)
    text = texts[(game["cues_given"][kind] - 1) % len(texts)]
    game["cue"] = {
        "prompt": {"text": text, "kind": kind, "language": language},
        "players": [] if kind == "never" else [game["up"]],
    }
