"""Make a clip of every command in several voices, with near misses and chatter.

No clip is checked or chosen, so the share that is heard is an honest one.
"""

import json
import shutil
from collections.abc import Iterator

import numpy as np

from audio_fixtures import FOLDER
from audio_fixtures.moments import grammar_for
from audio_fixtures.voices import VOICES, save, speak
from engine.catalogue import game_names
from engine.commands import Move
from engine.games.spit import Shout
from engine.intents import Call, Request
from grammars.language import Language, load_language
from grammars.reading.introductions import NAMING
from grammars.reading.templates import fixed_phrases, intents_of
from grammars.text import unaccented
from host.files.manifest import Clip, write_manifest
from host.sound.samples import silence

CLIPS = FOLDER / "clips"
NOT_COMMANDS = {
    "en": {
        "higher-or-lower": (
            *("fire", "flower", "slowly", "hello", "my rent is way higher than that"),
            *("could you lower the music a bit", "I'll go and get more ice", "what's up with him"),
        ),
        "stacks": (
            *("green", "thing", "heaven", "for example", "we had seven of them last night"),
            "she is the queen of bad ideas",
        ),
    },
    "es": {
        "higher-or-lower": (
            *("mejor", "mesa", "más o menos", "mi hermano mayor llega mañana"),
            *("no queda más hielo en la nevera", "la música está muy alta"),
        ),
        "stacks": (
            "nuevo",
            "cuadro",
            "ley",
            "éramos siete en el coche",
            "eres la reina de la fiesta",
        ),
    },
}


def _commands(language: Language) -> Iterator[tuple[str | None, str, Move]]:
    for game in (None, *game_names()):
        for intent in intents_of(game):
            grammar = grammar_for(intent, game, language.code)
            values = dict.fromkeys(move.value for _, move in fixed_phrases(language, intent, game))
            if None in values:
                values = {None: None}
            if intent in NAMING or not values:
                values = {"Carlos" if intent in NAMING else "David": None}
            every = (game, intent) == ("stacks", Call.RANK) or intent in (
                Request.PLAY_GAME,
                Shout.BUZZ,
            )
            for value in list(values)[-len(values) if every else -1 :]:
                yield game, grammar.phrase(Move(intent, value)), Move(intent, value)


def make_clips() -> None:
    shutil.rmtree(CLIPS, ignore_errors=True)
    clips, expected = [], {}
    for code, voices in VOICES.items():
        chatter = [
            (game, text, None) for game, texts in NOT_COMMANDS[code].items() for text in texts
        ]
        for game, text, move in (*_commands(load_language(code)), *chatter):
            part = f"{'chatter' if not move and len(text.split()) > 3 else 'commands'}_{code}"
            # The third Spanish voice is an English one, which is fit only for chatter.
            for voice in voices[: 2 if part == "commands_es" else 3]:
                stem = "-".join(map(unaccented, text.split()[:4]))
                path = f"{part}/{game or 'night'}.{stem}.{voice}.opus"
                save(
                    CLIPS / path, np.hstack([silence(0.2), speak(text, voice, code), silence(0.1)])
                )
                clips.append(Clip(path, part, code, text, voice, "synthetic", "CC0"))
                expected[path] = [game, *((move.intent, move.value) if move else (None, None))]
    write_manifest(CLIPS, clips)
    rows = ",\n".join(f"{json.dumps(path)}: {json.dumps(row)}" for path, row in expected.items())
    (CLIPS / "expected.json").write_text(f"{{\n{rows}\n}}\n", encoding="utf-8")
