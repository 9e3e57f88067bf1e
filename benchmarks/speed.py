"""What a move costs the engine, early and late in a night, and how long the host talks.

python -m benchmarks.speed
"""

import argparse
import time
from contextlib import closing
from statistics import mean, median

from audio_fixtures.dry_run import DryRun
from audio_fixtures.players import sensible_move, to_the_end
from benchmarks.report import print_table
from engine.commands import Command
from engine.events import Event
from engine.intents import Call
from engine.night import Preferences, step
from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from grammars.wording.facts import Context
from grammars.wording.script import Line, Script
from host.sound.samples import SPEAKING_RATE
from host.speaking.announcer import Announcer

MOVES, WINDOW = 5050, 100
ANSWER_SECONDS = 1.5
OPENINGS = {
    "en": ("Ana", "Ben", "Cy", "that's everyone", "higher or lower", "no"),
    "es": ("Ana", "Ben", "Caro", "listo", "más o menos", "no"),
}


def _move_times(game: str) -> list[float]:
    players = ",".join(["Ana", "Ben", "Cy"][: CATALOGUE.game(game).most_players])
    run, times = DryRun(game, players, real_cards=False), list[float]()
    while len(times) < MOVES:
        command = Command((sensible_move(run),), at=run.night.now + 4)
        began = time.perf_counter()
        step(run.night, command)
        times.append(time.perf_counter() - began)
        run.take(command)
    return [seconds * 1000 for seconds in times]


def _seconds_a_turn(announcer: Announcer, code: str) -> float:
    run, script, turns = DryRun("higher-or-lower", "Ana,Ben,Cy", code), Script(0), 0
    seconds = 0.0
    for line in to_the_end(run):
        events: list[Event] = run.say(line)
        if not run.night.game_turn:
            break
        lines = script.lines(
            events, Context(load_language(code), "higher-or-lower", run.night.table.roster)
        )
        seconds += _seconds_to_say(lines, announcer, code)
        turns += Call.HIGHER in run.grammar.expected.turn.intents
    return seconds / turns


def _seconds_to_the_first_card(announcer: Announcer, code: str) -> float:
    """Until the host has named it, to three players who are new and never interrupt."""
    run = DryRun(language=code)
    run.say(*OPENINGS[code])
    lines = Script(0).lines(
        run.events[:-1], Context(load_language(code), "higher-or-lower", run.night.table.roster)
    )
    return _seconds_to_say(lines, announcer, code) + ANSWER_SECONDS * len(OPENINGS[code])


def _seconds_to_say(lines: list[Line], announcer: Announcer, code: str) -> float:
    return sum(len(announcer.perform(line, Preferences(code))) for line in lines) / SPEAKING_RATE


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    rows = []
    for game in CATALOGUE.names:
        times = _move_times(game)
        early, late = median(times[:WINDOW]), median(times[-WINDOW:])
        slowest = sorted(times)[int(0.99 * len(times))]
        rows.append([game, *(f"{ms:.3f}" for ms in (mean(times), slowest, early, late))])
    print_table(
        ["ms a move", "Mean", "99th percentile", "Round the 50th", "Round the 5,000th"], rows
    )
    with closing(Announcer()) as announcer:
        measures = _seconds_a_turn, _seconds_to_the_first_card
        talk = [[code, *(f"{m(announcer, code):.1f} s" for m in measures)] for code in OPENINGS]
    print_table(["Language", "Speech in a turn of Higher or Lower", "To the first card"], talk)


if __name__ == "__main__":
    main()
