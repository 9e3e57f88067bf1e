from collections import Counter
from itertools import combinations

import pytest

from engine.cards import DECK
from engine.events import GameOver
from engine.game import Setup
from engine.games.same_color import SameColor, likeness
from engine.intents import Call
from tests.table import cards, dealt, drinks, only, topics, up

GAME = "same-color"
ALL = [("Ana", 8), ("Ben", 8), ("Cy", 8)]


@pytest.mark.parametrize(
    ("pair", "rules", "expected"),
    [
        ("2H 9C", {}, []),
        ("2H 9D", {}, [("Ana", 3)]),
        ("2H 9H", {}, ALL),
        ("2H 9H", {"same_suit": "five"}, [("Ana", 5)]),
        ("2H 9H", {"same_suit": "both"}, [*ALL, ("Ana", 5)]),
        ("4H 4C", {}, [("Ana", 4)]),
        ("7H 7C", {}, [("Ana", 14)]),
        ("AH AC", {}, [("Ana", 15)]),
        ("KH KC", {}, [("Ana", 10)]),
        ("KH KC", {"faces": "rank"}, [("Ana", 13)]),
        ("KH QC", {}, []),
        ("7H 7D", {}, [("Ana", 10)]),
        ("AH AD", {}, [("Ana", 14)]),
    ],
)
def test_each_row_of_the_table(pair, rules, expected):
    events = dealt(GAME, pair, rules=rules).say("draw")
    assert drinks(events) == [(*drink, "seconds") for drink in expected]


def test_all_1326_pairs_give_4124_seconds():
    pairs, seconds = list(combinations(DECK, 2)), 0
    for pair in pairs:
        game, _ = SameColor.start(Setup(("Ana", "Ben"), "", top=pair))
        seconds += sum(n for who, n, _ in drinks(game.play(Call.DRAW)[1]) if who == "Ana")
    assert seconds == 4124
    assert sorted(Counter(likeness(*pair).intent for pair in pairs).values()) == [
        26,
        52,
        312,
        312,
        624,
    ]


@pytest.mark.parametrize(("seats", "share"), [(2, 0.18), (3, 0.47), (4, 0.56)])
def test_how_often_there_is_a_tie(seats, share):
    ties = 0
    for seed in range(2500):
        game, _ = SameColor.start(Setup(tuple("ABCD"[:seats]), str(seed)))
        while game.turn():
            game, _ = game.play(Call.DRAW)
        ties += game.tie_breaks > 0
    assert ties / 2500 == pytest.approx(share, abs=0.02)


def test_a_perfect_hand_chugs_and_each_drinks_the_others_unlike_cards():
    run = dealt(GAME, players="Ana,Ben", real_cards=True)
    run.say(*["nothing", "same color"] * 3, *["nothing"] * 19)
    events = run.say("nothing")
    assert drinks(events) == [("Ana", 1, "glass"), ("Ana", 20, "seconds"), ("Ben", 26, "seconds")]
    assert only(GameOver, events) == [GameOver(("Ana",))]


def test_a_tie_break_is_five_pairs_each_and_its_piles_are_the_ones_drunk():
    run = dealt(GAME, players="Ana,Ben", real_cards=True)
    assert "tie_to_win" in topics(run.say("same color", "same color", *["nothing"] * 24))
    run.say("same color", *["nothing"] * 8)
    assert drinks(run.say("nothing")) == [("Ben", 8, "seconds"), ("Ana", 10, "seconds")]


def test_a_place_may_be_shared_and_the_pairs_evened():
    run = dealt(GAME, real_cards=True, rules={"ties": "share", "pairs": "24"})
    events = run.say("same color", *["nothing"] * 23)
    assert only(GameOver, events) == [GameOver(("Ben", "Cy"))]


def test_real_cards_come_one_at_a_time_or_together_and_never_twice():
    run = dealt(GAME, real_cards=True)
    assert drinks(run.say("five of hearts", "king of diamonds")) == [("Ana", 3, "seconds")]
    assert cards(run.say("two of clubs and nine of hearts")) == ["2C", "9H"]
    assert (topics(run.say("five of hearts")), up(run)) == (["seen_already"], "Cy")
