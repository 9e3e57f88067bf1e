"""Record whole games and whole nights, and the demo that ships with the host.

Each seat has one of Kokoro's voices, and says each line once. Nothing listens while they do.
"""

import json
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from audio_fixtures import FOLDER
from audio_fixtures.dry_run import DryRun
from audio_fixtures.players import to_the_end
from audio_fixtures.voices import KOKORO_VOICES, save, speak
from engine.events import GameOver
from engine.games import spit
from host.files.folders import CLIPS
from host.sound.samples import silence

GAMES = FOLDER / "games"
GAP_SECONDS, SLAM_GAP_SECONDS = 0.9, 3.5
NIGHTS = {
    "en": """I'm Laura / I'm David, no alcohol for me / that's everyone / let's play spit / ready
        / I'm stuck / I'm out / David / yes / ready / I'm out / Laura / real cards
        / let's play same color / same suit / red sevens / what's the score""",
    "es": """soy Sara / soy Carlos, sin alcohol para mí / listo / cantinero juguemos spit
        / listo / no puedo / terminé / Carlos / sí / listo / terminé / Sara
        / cantinero tenemos cartas / cantinero juguemos mismo color / mismo palo""",
}
GOODBYES = {"en": ("barkeep, we're done", "yes"), "es": ("cantinero hemos terminado", "sí")}


def _record(path: Path, run: DryRun, lines: Iterable[str], **notes: object) -> None:
    sounds, said, moves = [], [], []
    for text in lines:
        grammar, turn = run.grammar, run.grammar.expected.turn
        code = grammar.language.code
        seat = run.night.seats.index(turn.player) if turn.player else 0
        gap = SLAM_GAP_SECONDS if turn.question.topic is spit.Tell.SLAM else GAP_SECONDS
        sounds += [silence(gap), speak(text, KOKORO_VOICES[code][seat], code)]
        reading = grammar.read(text)
        assert reading, text
        said.append(text)
        moves.append(" ".join(filter(None, vars(reading.moves[0]).values())))
        run.say(text)
    winners = [event.winners for event in run.events if isinstance(event, GameOver)]
    save(path, np.hstack([*sounds, silence(0.3)]))
    notes |= {"said": said, "moves": moves, "winners": winners}
    rows = (f'"{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in notes.items())
    path.with_suffix(".json").write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
    print(path.name, flush=True)


def _night(run: DryRun, code: str) -> Iterator[str]:
    """With real cards throughout, so that it plays the same whatever the shuffle."""
    yield from (" ".join(line.split()) for line in NIGHTS[code].split("/"))
    while (turn := run.night.game_turn) is not None:
        score = run.night.game.score() if run.night.game else {}
        level = len(set(score.values())) == 1
        yield run.grammar.phrase(turn.moves[level])  # "nothing", or "same color" to avoid a tie
    yield from GOODBYES[code]


def make_games() -> None:
    for code in NIGHTS:
        _make_games(code)


def _make_games(code: str) -> None:
    for game, players, rules in (
        ("higher-or-lower", "Laura,David,Carlos", {}),
        ("stacks", "Laura,David,Carlos", {}),
        ("same-color", "Laura,David", {}),
        ("spit", "Laura,David", {"rounds": "1"}),
        ("kings-cup", "Laura,David,Carlos", {"length": "half"}),
    ):
        if code == "en" or game in ("higher-or-lower", "same-color"):
            players = players if code == "en" else players.replace("David", "Sara")
            run = DryRun(game, players, code, seed=3, rules=rules, real_cards=False)
            notes = {"game": game, "players": players.split(","), "seed": 3, "rules": rules}
            _record(GAMES / f"{game}-{code}.opus", run, to_the_end(run), language=code, **notes)
    run = DryRun(language=code)
    _record(GAMES / f"night-{code}.opus", run, _night(run, code), language=code)
    for suffix in (".opus", ".json"):
        shutil.copy(GAMES / f"higher-or-lower-{code}{suffix}", CLIPS / f"demo-{code}{suffix}")
