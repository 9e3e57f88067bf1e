"""How much a game pours and how long it lasts, by simulation, with four sensible players.

python -m benchmarks.games [GAMES]
"""

import argparse
from collections.abc import Sequence
from statistics import fmean

from audio_fixtures.dry_run import DryRun
from audio_fixtures.players import to_the_end
from benchmarks.report import print_table
from engine.care import Limits
from engine.events import Drink, Event, Pour
from engine.game import Game
from engine.games.party_mix import Tell
from engine.topics import Say
from grammars.catalogue import CATALOGUE
from grammars.wording.script import Line
from host.viewer import Viewer

PLAYERS = ("Ana", "Ben", "Cy", "Dee")
# What a table takes is assumed, not measured. Counts and dares take their own time.
HOST_WORDS_A_MINUTE = 160
ANSWER_SECONDS = 2
ROUND_SECONDS = {Say.WHO_FAILS: 30, Say.WHO_HAS: 15, Tell.ANSWER_OR_PASS: 20, Tell.WHO_LOST: 20}


class _TimedRun(DryRun):
    talking_seconds = 0.0

    def reply(self, viewer: Viewer, events: Sequence[Event], lines: Sequence[Line]) -> None:
        super().reply(viewer, events, lines)
        words = sum(len(line.text.split()) for line in lines if not line.beat)
        self.talking_seconds += 60 * words / HOST_WORDS_A_MINUTE + sum(it.pause for it in lines)


def _in_sips(drinks: Sequence[Drink]) -> tuple[float, float]:
    """As the rules ask, and the alcohol that is served under the default limits."""
    limits = Limits()
    asked = sum(drink.amount / limits.to_a_drink(drink.unit) for drink in drinks)
    alcohol = (d.served for d in drinks if d.served and d.served.pour is Pour.ALCOHOL)
    served = sum(map(limits.standard_drinks, alcohol))
    return asked * limits.sips_a_drink, served * limits.sips_a_drink


def play(game: type[Game], seed: int) -> tuple[float, float, float]:
    """Sips a head as asked and as served, and minutes."""
    players = PLAYERS[: game.most_players]
    run = _TimedRun(game.name, ",".join(players), seed=seed, real_cards=False)
    for line in to_the_end(run):
        asked = run.grammar.expected.turn.question.topic
        run.talking_seconds += ROUND_SECONDS.get(asked, ANSWER_SECONDS)
        run.say(line)
    ruled, served = _in_sips([event for event in run.events if isinstance(event, Drink)])
    return ruled / len(players), served / len(players), (run.talking_seconds + run.night.now) / 60


def _row(game: type[Game], count: int) -> list[str]:
    ruled, served, minutes = zip(*(play(game, seed) for seed in range(count)), strict=True)
    length = f"{fmean(minutes):.0f} ({min(minutes):.0f} to {max(minutes):.0f})"
    return [game.name, f"{fmean(ruled):.0f}", f"{fmean(served):.0f}", length]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=30, metavar="GAMES")
    count = parser.parse_args().count
    head = ("Game", "Sips a head, by the rules", "Sips of alcohol served", "Minutes (range)")
    print_table(head, (_row(game, count) for game in CATALOGUE.games))


if __name__ == "__main__":
    main()
