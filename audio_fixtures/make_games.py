"""Record whole games and whole nights, and the demo that ships with the host."""

import json
import shutil
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import cache
from pathlib import Path

from audio_fixtures import FOLDER
from audio_fixtures.dry_run import DryRun
from audio_fixtures.players import to_the_end
from audio_fixtures.studio import Studio
from engine.events import GameOver
from grammars.reading.reading import meanings_in
from host.files.folders import CLIPS
from host.files.models import whisper_model
from host.hearing.recognisers.passes import Passes
from host.hearing.recognisers.whisper import Whisper

GAMES = FOLDER / "games"
HALF = {"length": "half"}
RECORDED: dict[str, tuple[tuple[str, str, dict[str, str]], ...]] = {
    "en": (
        ("higher-or-lower", "Laura,David,Carlos", {}),
        ("stacks", "Laura,David,Carlos", HALF),
        ("same-color", "Laura,David", HALF),
        ("spit", "Laura,David", {"rounds": "1"}),
        ("kings-cup", "Laura,David,Carlos", HALF),
        ("ride-the-bus", "Laura,David", {}),
        ("party-mix", "Laura,David,Carlos", HALF),
    ),
    "es": (
        ("higher-or-lower", "Laura,Sara,Carlos", {}),
        ("same-color", "Laura,Sara", HALF),
    ),
}
NIGHTS = {
    "en": """I'm Laura / I'm David, no alcohol for me / that's everyone / let's play spit / ready
        / I'm stuck / I'm out / David / yes / ready / I'm out / Laura / real cards
        / let's play same color / same suit / red sevens / what's the score""",
    "es": """soy Sara / soy Carlos, sin alcohol para mí / listo / cantinero juguemos spit
        / listo / no puedo / terminé / Carlos / sí / listo / terminé / Sara
        / cantinero tenemos cartas / cantinero juguemos mismo color / mismo palo""",
}
GOODBYES = {"en": ("barkeep, we're done", "yes"), "es": ("cantinero hemos terminado", "sí")}


# With no second opinion, so that the demo plays alike on every machine.
_whisper = cache(lambda: Passes(Whisper(whisper_model())))


def _record(path: Path, run: DryRun, lines: Iterable[str], **notes: object) -> None:
    meant: list[str] = []
    with closing(Studio(path, run, _whisper())) as studio:
        for text in lines:
            reading = run.grammar.read(text)
            meant += [move.spelt for move in meanings_in(reading)[:1]]
            studio.say(text)
    winners = [event.winners for event in run.events if isinstance(event, GameOver)]
    notes |= {
        "said": studio.said,
        "misheard": studio.misheard,
        "moves": meant,
        "winners": winners,
    }
    rows = (f'"{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in notes.items())
    path.with_suffix(".json").write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
    print(f"{path.name}: {len(studio.said)} lines, misheard {studio.misheard}", flush=True)


def _night(run: DryRun, code: str) -> Iterator[str]:
    """With real cards throughout, so that it plays the same whatever the shuffle."""
    yield from (" ".join(line.split()) for line in NIGHTS[code].split("/"))
    while (turn := run.night.game_turn) is not None:
        score = run.night.game.score() if run.night.game else {}
        level = len(set(score.values())) == 1
        yield run.grammar.phrase_for(turn.moves[level])  # "nothing", or "same color" to avoid a tie
    yield from GOODBYES[code]


def make_games() -> None:
    for code in NIGHTS:
        _make_games(code)


def _make_games(code: str) -> None:
    for game, players, rules in RECORDED[code]:
        run = DryRun(game, players, code, seed=3, rules=rules, real_cards=False)
        notes = {"game": game, "players": players.split(","), "seed": 3, "rules": rules}
        _record(GAMES / f"{game}-{code}.opus", run, to_the_end(run), language=code, **notes)
    run = DryRun(language=code)
    _record(GAMES / f"night-{code}.opus", run, _night(run, code), language=code)
    for suffix in (".opus", ".json"):
        shutil.copy(GAMES / f"higher-or-lower-{code}{suffix}", CLIPS / f"demo-{code}{suffix}")
