"""What the room may see, what a seat may see, and that both are plain data."""

import json
import random
from dataclasses import asdict

import pytest

from audio_fixtures.dry_run import DryRun
from engine.commands import Certainty
from engine.moves import Pick
from engine.night.state import Table
from engine.players import Player, Roster
from grammars.catalogue import CATALOGUE
from host.screens.json_events import JsonEvents
from host.seats.message import Message
from host.seats.seat_view import seat_view
from host.view import Moment
from tests.table import dealt

ANA, BEN, CY = map(Player, ("Ana", "Ben", "Cy"))


class Recorded(DryRun):
    def reply(self, viewer, events, lines):
        super().reply(viewer, events, lines)
        self.lines = lines
        JsonEvents().reply(viewer, events, lines)
        JsonEvents().prompt(viewer, Moment(0))


def test_a_line_knows_whom_it_is_to_who_may_see_it_and_its_language():
    run = Recorded("higher-or-lower", "Ana,Ben,Cy", "es")
    run.say("Cy no bebe")
    assert [(line.to, line.seen_by, line.language) for line in run.lines] == [
        ((CY,), (CY,), "es"),
        ((BEN,), None, "es"),
    ]


def test_an_unsure_answer_to_a_question_about_care_is_kept_from_the_room():
    run = dealt("higher-or-lower")
    run.say("I'm driving")
    run.make(Pick((CY,)), certainty=Certainty.UNSURE)
    assert run.viewer.private_question == "Did you say Cy?"
    assert run.viewer.table().said[-1] == "(a question, kept off the screen)"


@pytest.mark.parametrize("real", [False, True])
@pytest.mark.parametrize("game", CATALOGUE.names)
def test_no_id_is_ever_said_shown_or_sent_and_the_views_are_plain_data(game, real, capsys):
    names = ("Ana", "Ben", "Cy")[: CATALOGUE.game(game).most_players]
    roster = Roster({Player(f"@@{number}"): name for number, name in enumerate(names)})
    dice, table = random.Random(game), Table(roster, tuple(roster.names), nicknames=("Panda",))
    run = Recorded(game, real_cards=real, table=table)
    run.send(Message("a phone", name="Ana"))
    for turn in range(120):
        meaning = dice.choice(run.grammar.live.entries)
        drastic = meaning[2].intent in (
            "quit",
            "emergency",
            "play_game",
            "remove_player",
            "sit_out",
        )
        run.say(
            meaning[0] if turn % 4 == 0 and not drastic else dice.choice(run.grammar.suggestions())
        )
        print(
            json.dumps([asdict(run.viewer.table()), asdict(seat_view(run.night, table.seats[0]))])
        )
    assert "@@" not in capsys.readouterr().out


def test_the_news_outlasts_a_question_and_a_mishearing_and_holds_nothing_private():
    run = dealt("higher-or-lower", "5H 9S")
    run.say("higher", "we're done", "zxcv")
    assert "nine" in run.viewer.table().news
    run.say("no alcohol for Cy")
    assert run.viewer.table().news == ""
