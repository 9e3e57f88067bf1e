"""Record whole games and whole nights, and the clips that ship with the host.

One mishearing would derail all that follows it, so a take that is not heard clearly is done
again, slower or in the next voice. These recordings test the path, not its accuracy.
"""

import json
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np

from audio_fixtures import FOLDER
from audio_fixtures.dry_run import DryRun
from audio_fixtures.players import to_the_end
from audio_fixtures.voices import VOICES, save, speak
from engine.events import GameOver
from engine.games import spit
from grammars.language import load_language
from grammars.reading.first_question import first_grammar
from grammars.reading.grammar import Grammar
from host.files.folders import CLIPS
from host.files.models import whisper_model
from host.heard import Verdict
from host.hearing.playback import hear_all
from host.hearing.recognisers.whisper import Whisper
from host.sound.recordings import read_recording
from host.sound.samples import Samples, silence

GAMES = FOLDER / "games"
GAP_SECONDS, SLAM_GAP_SECONDS = 0.9, 3.5
CLEARLY, WELL_ENOUGH = 3.5, 0.9
NIGHTS = {
    "en": """I'm Laura / I'm David / no alcohol for me / that's everyone / let's play spit / ready
        / I'm stuck / I'm out / David / yes / ready / I'm out / Laura / real cards
        / let's play same color / same suit / red sevens / what's the score""",
    "es": """soy Sara / soy Carlos / sin alcohol / listo / cantinero juguemos spit
        / listo / no puedo / terminé / Carlos / sí / listo / terminé / Sara
        / cantinero tenemos cartas / cantinero juguemos mismo color / mismo palo""",
}
GOODBYES = {"en": ("barkeep, we're done", "yes"), "es": ("cantinero hemos terminado", "sí")}

_whisper = cache(lambda: Whisper(whisper_model()))
_takes: dict[tuple[object, ...], Samples] = {}


def _take(text: str, grammar: Grammar, first_voice: int) -> Samples:
    code = grammar.language.code
    key = (text, code, grammar.expected.turn.intents, first_voice)
    voices = VOICES[code][first_voice:] + VOICES[code][:first_voice]
    best_odds = 0.0 if key not in _takes else CLEARLY
    for voice, slowness in product(voices, (1.0, 1.3, 0.85, 1.15)):
        if best_odds >= CLEARLY:
            break
        sound = speak(text, voice, code, slowness)
        # It falls differently on the frames in the whole recording, so two ways are tried.
        odds = min(_odds(np.hstack([silence(lead), sound]), text, grammar) for lead in (0.5, 0.527))
        if odds > best_odds:
            _takes[key], best_odds = sound, odds
    if best_odds < WELL_ENOUGH:
        raise SystemExit(f"No voice says {text!r} clearly enough.")
    return _takes[key]


def _odds(sound: Samples, text: str, grammar: Grammar) -> float:
    with tempfile.TemporaryDirectory() as folder:
        save(path := Path(folder, "take.opus"), sound)
        heard = [h for h in hear_all(read_recording(path), _whisper(), grammar) if h.reading]
    right = [(h.verdict, h.reading) for h in heard] == [(Verdict.ACCEPT, grammar.read(text))]
    return heard[0].odds if right else 0.0


def _record(path: Path, run: DryRun, lines: Iterable[str], **notes: object) -> None:
    sounds, said, moves = [], [], []
    for text in lines:
        grammar, turn = run.grammar, run.grammar.expected.turn
        seat = run.night.seats.index(turn.player) if turn.player else 0
        slamming = turn.question.topic == spit.Tell.SLAM
        sounds += [
            silence(SLAM_GAP_SECONDS if slamming else GAP_SECONDS),
            _take(text, grammar, seat),
        ]
        reading = grammar.read(text)
        assert reading
        said.append(text)
        moves.append(" ".join(filter(None, vars(reading.moves[0]).values())))
        run.say(text)
    winners = [event.winners for event in run.events if isinstance(event, GameOver)]
    _write(path, sounds, **notes, said=said, moves=moves, winners=winners)


def _write(path: Path, sounds: list[Samples], **notes: object) -> None:
    save(path, np.hstack([*sounds, silence(0.3)]))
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


def make_games(code: str) -> None:
    for game, players, rules in (
        ("higher-or-lower", "Laura,David,Carlos", {}),
        ("stacks", "Laura,David,Carlos", {}),
        ("same-color", "Laura,David", {}),
        ("spit", "Laura,David", {"rounds": "1"}),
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
    grammar = first_grammar("stacks", load_language(code))
    said = [grammar.suggestions()[rank] for rank in range(1, 7)]
    sounds = [part for text in said for part in (silence(GAP_SECONDS), _take(text, grammar, 0))]
    _write(CLIPS / f"check-{code}.opus", sounds, game="stacks", said=said)
