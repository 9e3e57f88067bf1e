"""Whole games as text. After a change of wording, renew them with RENEW=1, and read the diff."""

import os
from pathlib import Path

import pytest

from audio_fixtures.dry_run import DryRun
from audio_fixtures.players import to_the_end
from engine.catalogue import game_named, game_names
from grammars.language import language_codes


@pytest.mark.parametrize("language", language_codes())
@pytest.mark.parametrize("game", game_names())
def test_a_game_reads_as_it_did(game, language):
    players = ",".join(["Ana", "Ben", "Cy"][: game_named(game).most_players])
    run = DryRun(game, players, language, seed=3, real_cards=False, rules={"rounds": "2"})
    for line in to_the_end(run):
        run.say(line)
    path = Path(__file__).with_name("playthroughs") / f"{game}-{language}.txt"
    text = "\n".join(run.transcript) + "\n"
    if os.environ.get("RENEW"):
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")
