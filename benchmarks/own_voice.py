"""Half-deck games, typed, with the loudspeaker looped into the microphone and nobody speaking.

python -m benchmarks.own_voice
"""

import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, repeat
from pathlib import Path

from audio_fixtures.dry_run import DryRun
from audio_fixtures.players import to_the_end
from audio_fixtures.running import running
from audio_fixtures.virtual_card import virtual_card
from benchmarks.report import print_table
from engine.catalogue import game_named, game_names
from engine.intents import Request

SHORT = {"rounds": "1", "length": "half"}
VOICES = (("pyttsx3", "en"), ("pyttsx3", "es"), ("piper", "en"))
AT_ONCE = 8  # they run in real time, and mostly wait


def _play(game: str, voice: str, language: str, cancel_echo: bool) -> tuple[int, list[str]]:
    """How many lines the host said, and what it acted on or asked back."""
    players = ",".join(["Ana", "Ben", "Cy"][: game_named(game).most_players])
    run = DryRun(game, players, language, seed=3, real_cards=False, rules=SHORT)
    flags = f"play {game} --players {players} --seed 3 --cards virtual"
    flags += "".join(f" --rule {name}={value}" for name, value in SHORT.items())
    with (
        virtual_card(looped=True, form="rate=16000") as card,
        tempfile.TemporaryDirectory() as home,
    ):
        settings = f'voice = "{voice}"\nlanguage = "{language}"\ncancel_echo = {cancel_echo}'
        Path(home, "settings.toml").write_text(settings)
        with running(flags, Path(home), card.environment) as barkeep:
            barkeep.until("prompt", 120)
            barkeep.type(run.grammar.language.templates(Request.GO_EASY, None)[0])  # shorter counts
            for line in to_the_end(run):
                barkeep.until("prompt", 120, moves=run.grammar.suggestions())
                barkeep.type(line)
                run.say(line)
            barkeep.until("game_over", 120)
    spoken = [event for event in barkeep.named("heard") if event["end"] > event["start"]]
    for warning in barkeep.warnings:
        if "Whisper" not in warning and "silence" not in warning:
            print(game, voice, language, warning, file=sys.stderr)
    return len(barkeep.named("say")), [e["text"] for e in spoken if e["verdict"] != "ignore"]


def _row(case: tuple[str, tuple[str, str], bool]) -> list[object]:
    game, (voice, language), cancel_echo = case
    try:
        lines, triggers = _play(game, voice, language, cancel_echo)
    except TimeoutError as derailed:
        return [game, voice, language, cancel_echo, "derailed", derailed]
    return [game, voice, language, cancel_echo, lines, triggers or 0]


def main() -> None:
    cases = [
        *zip(game_names(), cycle(VOICES[::-1]), repeat(False)),
        *zip(game_names(), cycle(VOICES), repeat(True)),
    ]
    longest_first = sorted(cases, key=lambda case: case[0] != "stacks")
    with ThreadPoolExecutor(AT_ONCE) as tables:
        rows = tables.map(_row, longest_first)
        print_table(["Game", "Voice", "Language", "Canceller", "Lines", "Self-triggers"], rows)


if __name__ == "__main__":
    main()
