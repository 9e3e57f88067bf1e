"""Kill Barkeep at random moments, and check what it carries on with.

python -m benchmarks.kills [COUNT [GAME ...]]
"""

import argparse
import random
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from audio_fixtures.dry_run import DryRun
from audio_fixtures.players import to_the_end
from audio_fixtures.running import running
from grammars.catalogue import CATALOGUE
from host.saves.store import Store

_BURST = 6


def kill_and_resume(seed: int, home: Path, games: Sequence[str] = CATALOGUE.names) -> bool:
    """True if the saved game is that of the last move announced, or the one being made."""
    dice, game = random.Random(seed), games[seed % len(games)]
    players = ",".join(["Ana", "Ben", "Cy"][: CATALOGUE.game(game).most_players])
    run = DryRun(game, players, seed=seed, real_cards=False)
    lines, states, prompts = [], [run.night.game], [run.grammar.suggestions()]
    for line in to_the_end(run):
        run.say(line)
        lines.append(line)
        states.append(run.night.game)
        prompts.append(run.grammar.suggestions())
    calm = dice.randrange(max(min(len(lines), 40) - _BURST, 1))
    flags = f"play {game} --players {players} --seed {seed} --cards virtual --text"
    with running(flags, home) as barkeep:
        barkeep.until("prompt")
        for line in lines[:calm]:
            barkeep.type(line)
            barkeep.until("prompt")
        barkeep.type("\n".join(lines[calm : calm + _BURST]))
        time.sleep(dice.uniform(0, 0.04))
    names = [event["event"] for event in barkeep.events]
    begun = names.count("heard")
    announced = begun - (names[-1] == "heard")
    with running("play --resume --text", home) as resumed:
        carried_on_with = resumed.until("prompt")["moves"]
    with closing(Store(home / "nights")) as store:
        saved = store.latest()
    return any(
        saved and saved.night.game == states[made] and carried_on_with == prompts[made]
        for made in (announced, begun)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=200, metavar="COUNT")
    parser.add_argument("games", nargs="*", default=CATALOGUE.names, metavar="GAME")
    options = parser.parse_args()
    count, games, failed = options.count, options.games, []
    for seed in range(count):
        with tempfile.TemporaryDirectory() as home:
            failed += [] if kill_and_resume(seed, Path(home), games) else [seed]
    print(f"{count} kills: {len(failed)} lost or repeated a move {failed or ''}")


if __name__ == "__main__":
    main()
