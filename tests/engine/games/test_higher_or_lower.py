from statistics import mean, pstdev

import pytest

from audio_fixtures.players import to_the_end
from engine.cards import height
from engine.events import Dare, GameOver, Strip
from engine.game import Setup, leaders
from engine.games.higher_or_lower import HigherOrLower
from engine.intents import Call
from tests.table import cards, dealt, drinks, only, topics, up

GAME = "higher-or-lower"


def test_the_first_player_turns_the_base_and_the_next_calls():
    run = dealt(GAME, "5H")
    assert (cards(run.events), up(run)) == (["5H"], "Ben")


@pytest.mark.parametrize(
    ("deck", "call", "rules", "sips"),
    [
        ("5H 9C", "higher", {}, 0),
        ("5H 9C", "lower", {}, 1),
        ("KH AC", "higher", {}, 0),
        ("KH AC", "higher", {"ace": "low"}, 1),
        ("5H 5C", "higher", {}, 0),
        ("5H 5C", "higher", {"extra_sip": "yes"}, 1),
    ],
)
def test_a_wrong_call_is_a_sip(deck, call, rules, sips):
    assert drinks(dealt(GAME, deck, rules=rules).say(call)) == [("Ben", 1, "sips")] * sips


def test_an_eight_is_kept_everyone_else_takes_a_shot_and_the_base_stays():
    run = dealt(GAME, "5H 8S 6D")
    assert drinks(run.say("lower")) == [("Ana", 1, "shots"), ("Cy", 1, "shots")]
    assert run.night.game.score() == {"Ana": 0, "Ben": 1, "Cy": 0}
    assert drinks(run.say("higher")) == []


def test_an_eight_as_the_first_card_counts_for_the_starter():
    run = dealt(GAME, "8H 4C")
    assert (cards(run.events), run.night.game.score()["Ana"], up(run)) == (["8H", "4C"], 1, "Ben")


@pytest.mark.parametrize(
    ("deck", "match", "matched"),
    [
        ("5H 8S 5C", "base", True),
        ("5H 8S 8C", "base", False),
        ("5H 8S 5C", "last", False),
        ("5H 8S 8C", "last", True),
    ],
)
def test_what_counts_as_a_match(deck, match, matched):
    run = dealt(GAME, deck, rules={"match": match})
    assert ("match" in topics(run.say("higher", "higher"))) == matched


def test_a_match_picks_somebody_else():
    run = dealt(GAME, "KH KS")
    assert only(Strip, run.say("higher", "Ben")) == []
    assert only(Strip, run.say("I pick Ana")) == [Strip("Ana")]
    assert up(run) == "Cy"


def test_the_dare_grows_by_a_minute_with_each_game():
    run = dealt(GAME, seed=3)
    for _ in range(3):
        for line in to_the_end(run):
            run.say(line)
        run.say("again")
    assert [dare.seconds for dare in only(Dare, run.events)] == [60, 120, 180]


@pytest.mark.parametrize(
    ("players", "deck", "dares"),
    [
        ("Ana,Ben,Cy", "2H 8C 8D 3H 8H 8S", [Dare(("Ben", "Cy"), ("Ana",), 60)]),
        ("Ana,Ben", "2H 8C 8D 8H 8S", []),
    ],
)
def test_tied_leaders_dare_the_rest_if_there_are_any(players, deck, dares):
    run = dealt(GAME, deck, players)
    for line in to_the_end(run):
        run.say(line)
    assert only(Dare, run.events) == dares
    assert len(only(GameOver, run.events)[0].winners) == 2


def test_real_cards_are_called_and_then_named():
    run = dealt(GAME, real_cards=True)
    events = run.say("five", "higher", "it's a three")
    assert (cards(events), drinks(events)) == (["5", "3"], [("Ben", 1, "sips")])


def test_a_fifth_king_is_questioned():
    run = dealt(GAME, players="Ana,Ben", real_cards=True)
    run.say("king", *["higher", "king"] * 3, "lower")
    assert topics(run.say("king")) == ["fifth_card"]
    assert cards(run.say("no", "two")) == ["2"]


def test_ten_thousand_games_give_the_known_figures():
    wrong, matches, tied = [], [], 0
    for seed in range(10_000):
        game, events = HigherOrLower.start(Setup(("Ana", "Ben", "Cy"), str(seed)))
        while turn := game.turn():
            call = Call.HIGHER if height(game.base.rank, ace_high=True) < 8 else Call.LOWER
            move = turn.moves[0] if game.picking else call
            game, more = game.play(move)
            events += more
        units = [unit for _, _, unit in drinks(events)]
        assert units.count("shots") == 8
        wrong.append(units.count("sips"))
        matches.append(len(only(Strip, events)))
        tied += len(leaders(game.score())) > 1
    figures = [mean(wrong), pstdev(wrong), mean(matches), pstdev(matches)]
    assert figures == pytest.approx([10.0, 2.5, 3.0, 1.7], rel=0.05)
    assert tied / 10_000 == pytest.approx(0.22, abs=0.02)
