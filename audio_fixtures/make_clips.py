"""Make a clip of every command in several voices, with near misses and chatter.

No clip is checked or chosen, so the share that is heard is an honest one. Piper says a line
differently each time, so a clip that is already there is kept.
"""

import json
import zlib
from collections.abc import Iterator

import numpy as np

from audio_fixtures import FOLDER
from audio_fixtures.moments import grammar_for
from audio_fixtures.voices import KOKORO_VOICES, save, speak
from engine.games.bus.guesses import Guess
from engine.games.spit import Shout
from engine.intents import Answer, Call, Request
from grammars.catalogue import CATALOGUE
from grammars.language import Language
from grammars.loading import load_language
from grammars.meaning import Meaning
from grammars.reading.introductions import NAMING
from grammars.reading.reading import Understood
from grammars.text import unaccented
from host.files.manifest import Clip, write_manifest
from host.sound.samples import silence

CLIPS = FOLDER / "clips"
VOICES = {"en": ("piper-ljspeech", "piper-john", "flite-slt"), "es": KOKORO_VOICES["es"][:3]}
EVERY_VALUE = (Request.PLAY_GAME, Shout.BUZZ, Guess.SUIT)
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


def _commands(language: Language) -> Iterator[tuple[str | None, str, Meaning]]:
    for game in (None, *CATALOGUE.names):
        for intent in language.intents_of(game):
            grammar = grammar_for(intent, game, language.code)
            moves = dict.fromkeys(m for _, _, m in grammar.live.entries if m.intent is intent)
            phrases = list(filter(None, map(grammar.phrase, moves)))
            if intent is Answer.NAME:
                phrases = [grammar.phrase(Meaning(intent, "Carlos"))]
            elif intent in NAMING:
                phrases = [
                    language.templates(intent, None)[0].format(player="David", name="Carlos")
                ]
            every = intent in EVERY_VALUE or (game, intent) == ("stacks", Call.RANK)
            for phrase in phrases if every else phrases[:1]:
                reading = grammar.read(phrase)
                assert isinstance(reading, Understood), phrase
                yield game, phrase, reading.moves[0]


def make_clips() -> None:
    clips, expected = [], {}
    for code, voices in VOICES.items():
        chatter = [
            (game, text, None) for game, texts in NOT_COMMANDS[code].items() for text in texts
        ]
        # A call that several games share is kept under the first of them.
        lines: dict[tuple[str, Meaning | None], str | None] = {}
        for game, text, move in (*_commands(load_language(code)), *chatter):
            lines.setdefault((text, move), game)
        for (text, move), game in lines.items():
            part = f"{'chatter' if not move and len(text.split()) > 3 else 'commands'}_{code}"
            stem = "-".join(map(unaccented, text.split()[:4]))
            # The requests are many, so each has only one of the voices.
            for voice in voices if game else [voices[zlib.crc32(text.encode()) % len(voices)]]:
                path = f"{part}/{game or 'night'}.{stem}.{voice}.opus"
                if not (CLIPS / path).exists():
                    sound = speak(text, voice, code)
                    save(CLIPS / path, np.hstack([silence(0.2), sound, silence(0.1)]))
                clips.append(Clip(path, part, code, text, voice, "synthetic", "CC0"))
                expected[path] = [game, *((move.intent, move.value) if move else (None, None))]
    for stale in set(CLIPS.rglob("*.opus")) - {CLIPS / clip.path for clip in clips}:
        stale.unlink()
    write_manifest(CLIPS, clips)
    rows = ",\n".join(f"{json.dumps(path)}: {json.dumps(row)}" for path, row in expected.items())
    (CLIPS / "expected.json").write_text(f"{{\n{rows}\n}}\n", encoding="utf-8")
