from dataclasses import replace

import pytest

from audio_fixtures.dry_run import DryRun
from audio_fixtures.players import to_the_end
from engine.cards import DECK
from engine.events import GameOver
from engine.game import Setup
from engine.games.spit import Buzz, Spit, Stage
from engine.games.spit_piles import Piles, Side
from engine.night.state import Deal
from host.cli.choices import parse_deck as pile
from tests.table import dealt, drinks, only, topics

TWO = "Ana,Ben"


def running(tops, middle, wrap=True):
    """Ana is to call her run."""
    sides = (
        Side(tuple((card,) for card in pile(tops)), pile("4C")),
        Side((pile("2D 3D"),), pile("3C")),
    )
    piles = Piles(sides, tuple((card,) for card in pile(middle)), wrap)
    run = dealt("spit", players=TWO, real_cards=False)
    game = replace(run.night.game, piles=piles, stage=Stage.RUN, seat=0)
    return DryRun(earlier=run.night.dealing(Deal(game)))


def test_the_referee_takes_a_real_deck_through_to_the_deciding_slam():
    run = dealt("spit", players=TWO)
    assert topics(run.say("ready", "stuck")).count("three_two_one") == 2
    assert drinks(run.say("I'm out")) == [("Ana", 1, "shots"), ("Ben", 1, "shots")]
    assert "one_pile" in topics(run.say("Ben", "no", "ready", "I'm out", "Ben", "yes"))
    assert only(GameOver, run.say("ready", "I'm out", "Ana")) == [GameOver(("Ana",))]


def test_the_deal_is_piles_of_one_to_five_and_eleven_in_hand():
    side = Side.deal(DECK[:26])
    assert ([len(pile) for pile in side.row], len(side.hand)) == ([1, 2, 3, 4, 5], 11)


@pytest.mark.parametrize(("fewer", "piles"), [(16, 2), (15, 1)])
def test_fifteen_cards_or_fewer_make_a_one_pile_round(fewer, piles):
    assert len(Piles.deal((DECK[:fewer], DECK[fewer:]), wrap=True).middle) == piles


def test_an_emptied_pile_is_refilled():
    assert len(Side.deal(DECK[:26]).without(DECK[0]).row) == 5


def test_a_run_is_called_in_one_breath_and_going_out_is_a_shot_each():
    events = running("6H 7H QH", "5S JS").say("six, seven, queen")
    assert topics(events).count("played") == 3
    assert drinks(events) == [("Ana", 1, "shots"), ("Ben", 1, "shots")]


def test_a_wrong_card_ends_the_run():
    told = topics(running("6H 9H QH", "5S JS").say("six, nine, queen"))
    assert (told.count("played"), "does_not_go" in told) == (1, True)


@pytest.mark.parametrize(("wrap", "outcome"), [(True, "played"), (False, "does_not_go")])
def test_king_and_ace_are_neighbours(wrap, outcome):
    assert topics(running("AH 6H", "KS 5S", wrap).say("ace"))[0] == outcome


def test_the_row_and_the_piles_are_read_out():
    run = running("6H QH", "5S JS")
    run.say("whose turn")
    assert all(word in run.transcript[-1] for word in ("Ana", "six", "queen", "five", "jack"))


@pytest.mark.parametrize(("at", "winner"), [(10.3, "Ana"), (9.9, "Ben")])
def test_the_slam_is_judged_by_when_the_word_began(at, winner):
    game, _ = Spit.start(Setup(("Ana", "Ben"), "1"))
    game, _ = replace(game, stage=Stage.WAIT).time_out(10)
    game, _ = game.play_at(Buzz("tiger"), at)
    assert game.slams == {winner: 1}


def test_a_slam_that_nobody_is_heard_in_is_run_again():
    game, _ = Spit.start(Setup(("Ana", "Ben"), "1"))
    game, events = replace(game, stage=Stage.SLAM).time_out(0)
    assert (game.stage, topics(events)) == (Stage.WAIT, ["slam_again"])


def test_a_number_of_rounds_ends_the_game():
    run = DryRun("spit", TWO, real_cards=False, rules={"rounds": "2"})
    for line in to_the_end(run):
        run.say(line)
    assert len(drinks(run.events)) == 4
