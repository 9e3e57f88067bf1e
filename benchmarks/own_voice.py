"""Half-deck games, typed, with the loudspeaker looped into the microphone and nobody speaking.

python -m benchmarks.own_voice
"""

import argparse
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, repeat
from pathlib import Path

from audio_fixtures.dry_run import DryRun
from audio_fixtures.players import to_the_end
from audio_fixtures.running import Running, running
from audio_fixtures.virtual_card import virtual_card
from benchmarks.report import print_table
from engine.intents import Request
from grammars.catalogue import CATALOGUE

SHORT = {"rounds": "1", "length": "half"}
VOICES = (("pyttsx3", "en"), ("pyttsx3", "es"), ("piper", "en"))
AT_ONCE = 8  # they run in real time, and mostly wait


def _type_the_game(barkeep: Running, run: DryRun) -> bool:
    """False if it did not reach the end, as when a self-trigger has changed the question."""
    try:
        barkeep.until("prompt", 120)
        barkeep.type(run.grammar.language.templates(Request.GO_EASY, None)[0])  # shorter counts
        for line in to_the_end(run):
            barkeep.until("prompt", 120, moves=run.grammar.suggestions())
            barkeep.type(line)
            run.say(line)
        barkeep.until("game_over", 120)
    except TimeoutError:
        return False
    return True


def _row(case: tuple[str, tuple[str, str], bool]) -> list[object]:
    game, (voice, language), cancel_echo = case
    players = ",".join(["Ana", "Ben", "Cy"][: CATALOGUE.game(game).most_players])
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
            finished = _type_the_game(barkeep, run)
    for warning in barkeep.warnings:
        if "Whisper" not in warning and "silence" not in warning:
            print(game, voice, language, warning, file=sys.stderr)
    spoken = [event for event in barkeep.named("heard") if event["end"] > event["start"]]
    triggers = [event["text"] for event in spoken if event["verdict"] != "ignore"]
    return [game, voice, language, cancel_echo, finished, len(barkeep.named("say")), triggers or 0]


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    cases = [
        *zip(CATALOGUE.names, cycle(VOICES[::-1]), repeat(False)),
        *zip(CATALOGUE.names, cycle(VOICES), repeat(True)),
    ]
    longest_first = sorted(cases, key=lambda case: case[0] != "stacks")
    with ThreadPoolExecutor(AT_ONCE) as tables:
        rows = tables.map(_row, longest_first)
        table = ["Game", "Voice", "Language", "Canceller"]
        print_table([*table, "Finished", "Lines", "Self-triggers"], rows)


if __name__ == "__main__":
    main()
