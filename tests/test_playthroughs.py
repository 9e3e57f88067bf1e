"""Whole games as text. After a change of wording, renew them with RENEW=1, and read the diff."""

import os
from pathlib import Path

import pytest

from audio_fixtures.dry_run import DryRun
from audio_fixtures.players import to_the_end
from grammars.catalogue import CATALOGUE
from tests.table import topics


def transcript(run):
    return "\n".join(run.transcript) + "\n"


def as_it_was(name, run):
    path = Path(__file__).with_name("playthroughs") / f"{name}.txt"
    if os.environ.get("RENEW"):
        path.write_text(transcript(run), encoding="utf-8")
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize("language", CATALOGUE.languages)
@pytest.mark.parametrize("game", CATALOGUE.names)
def test_a_game_reads_as_it_did(game, language):
    players = ",".join(["Ana", "Ben", "Cy"][: CATALOGUE.game(game).most_players])
    run = DryRun(game, players, language, seed=3, real_cards=False, rules={"rounds": "2"})
    for line in to_the_end(run):
        run.say(line)
    assert transcript(run) == as_it_was(f"{game}-{language}", run)


NIGHTS = {
    "en": """
        Ana, Ben and Cy / I'm Sam / no, I'm Dee / I'm driving / Dee / light pours / what can I say
        / that's everyone / what games are there / higher or lower / limit me to three drinks
        / Ana / no / half a deck / aces are low / is ace high / what does an eight do / higher
        / who drinks / what was the card / skip Ana / lower / I mean higher / Cy is sitting out
        / who's playing / higher / pass / pass / Cy is back / call Ben Benny / full pours
        / five rounds / set a timer for a minute and a half / set a timer for an hour
        / give us five minutes / how much has Benny had / cut Benny off / Benny is drinking again
        / yes / I feel sick / Cy / yes / Cy won't wake up / higher / Barkeep, play on / yes
        / Cy is leaving / yes / ... / add Eli / add Flo / real cards / higher or lower / five
        / higher, it's a nine / same color / yes / Flo / you pick / yes / who's the dealer
        / let's play spit / yes / Ana and Eli / one round / ready / I'm out / it was a tie / Ana
        / Ana / we're done / yes
    """,
    "es": """
        Ana, Ben y Caro / soy Sam / no, soy Lola / yo manejo / Lola / tragos suaves
        / qué puedo decir / ya estamos todos / qué juegos hay / más o menos
        / limítame a tres bebidas / Ana / no / media baraja / el as es bajo / cuánto vale el as
        / qué hace el ocho / más / quién bebe / qué carta era / salta a Ana / menos
        / quiero decir más / Caro descansa / quién juega / más / paso / paso / vuelve Caro
        / llama a Ben Benito / tragos completos / cinco rondas
        / pon un temporizador de minuto y medio / cuenta una hora / danos cinco minutos
        / cuánto lleva Benito / no le sirvas más a Benito / Benito vuelve a beber / sí
        / me siento mal / Caro / sí / Caro no despierta / más / cantinero, seguimos / sí
        / Caro se va / sí / ... / entra Eli / entra Flo / con baraja / más o menos / cinco
        / más, es un nueve / mismo color / sí / Flo / elige tú / sí / quién reparte
        / juguemos spit / sí / Ana y Eli / una ronda / listo / terminé / fue empate / Ana / Ana
        / se acabó / sí
    """,
}


@pytest.mark.parametrize("language", NIGHTS)
def test_a_whole_night_reads_as_it_did(language):
    run = DryRun(language=language, seed=3)
    for line in map(str.strip, NIGHTS[language].split("/")):
        for said in to_the_end(run) if line == "..." else [line]:
            run.say(said)
    assert run.night.over
    assert "not_caught" not in topics(run.events)
    assert transcript(run) == as_it_was(f"night-{language}", run)
