"""How much the host says in a game, beside another checkout that plays the same cards.

python -m benchmarks.talk OTHER_CHECKOUT
"""

import argparse
import json
import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from audio_fixtures import FOLDER
from audio_fixtures.running import BARKEEP
from benchmarks.report import print_table
from engine.night import Preferences
from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from grammars.wording.script import Line
from host.sound.samples import SPEAKING_RATE
from host.speaking.announcer import Announcer

TABLES = {
    "higher-or-lower": "--players Ana,Ben,Cy",
    "stacks": "--players Ana,Ben,Cy",
    "same-color": "--players Ana,Ben,Cy",
    "spit": "--players Ana,Ben --rule rounds=2",
}
# A pipe's clock stands still, and water would shorten the counts.
NO_LIMITS = "[limits]\ndrinks_an_hour = 100\ndrinks_a_night = 100\n"


@dataclass
class _Game:
    moves: int = 0
    lines: list[str] = field(default_factory=list)
    spoken: list[str] = field(default_factory=list)  # all but the numbers of a count


def _events(checkout: Path, arguments: str) -> Iterator[dict[str, Any]]:
    """Of one game, in which the table always makes the middle one of the moves on offer."""
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.toml").write_text(NO_LIMITS, encoding="utf-8")
        with subprocess.Popen(
            [*BARKEEP, *arguments.split(), "--seed", "3", "--cards", "virtual", "--text", "--json"],
            cwd=checkout,
            env={**os.environ, "BARKEEP_HOME": home},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        ) as host:
            for event in map(json.loads, host.stdout or ()):
                if event["event"] == "game_over":
                    host.terminate()
                    return
                yield event
                if event["event"] == "prompt":
                    moves = event["moves"]
                    print(moves[(len(moves) - 1) // 2], file=host.stdin, flush=True)


def _played(checkout: Path, arguments: str, code: str) -> _Game:
    numbers = {f"{load_language(code).number(number).capitalize()}." for number in range(60)}
    game, counting = _Game(), False
    for event in _events(checkout, f"{arguments} --lang {code}"):
        match event:
            case {"event": "drink", "unit": "seconds"}:
                counting = True
            case {"event": "prompt"}:
                game.moves, counting = game.moves + 1, False
            case {"event": "say", "text": text}:
                game.lines.append(text)
                if not (counting and text in numbers):
                    game.spoken.append(text)
    return game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, metavar="OTHER_CHECKOUT")
    checkouts, rows = {"This": FOLDER.parent, "The other": parser.parse_args().other}, []
    with closing(Announcer()) as announcer:
        for name, table in TABLES.items():
            for code in CATALOGUE.languages:
                for which, checkout in checkouts.items():
                    game = _played(checkout, f"{name} {table}", code)
                    sounds = (
                        announcer.perform(Line(s, code), Preferences(code)) for s in game.spoken
                    )
                    seconds = sum(map(len, sounds)) / SPEAKING_RATE / game.moves
                    figures = (game.moves, len(game.lines), len(set(game.lines)), f"{seconds:.2f}")
                    rows.append([name, code, which, *map(str, figures)])
    print_table(["Game", "", "Checkout", "Moves", "Lines", "Distinct", "Seconds a move"], rows)


if __name__ == "__main__":
    main()
