import random

import pytest

from engine.commands import Certainty
from engine.intents import Call
from engine.moves import Leave, MoveSeat, Place
from engine.players import Player
from tests.table import dealt, drinks, topics, up

FOUR = "Ana,Ben,Cy,Dee"
OFF = {f"card_{rank}": "off" for rank in ("A", *range(2, 11), "J", "Q")}


@pytest.mark.parametrize(
    ("language", "line", "seats"),
    [
        ("en", "put Cy after Ana", "Ana Cy Ben Dee"),
        ("en", "put Ana after Dee", "Ben Cy Dee Ana"),
        ("en", "Dee sits before Ben", "Ana Dee Ben Cy"),
        ("en", "swap Ben and Cy", "Ana Cy Ben Dee"),
        ("en", "put me after Ana / Dee", "Ana Dee Ben Cy"),
        ("en", "put Dee before me / Ben", "Ana Dee Ben Cy"),
        ("en", "put Ana after Ana", "Ana Ben Cy Dee"),
        ("en", "put Ben last", "Ana Cy Dee Ben"),
        ("en", "put Dee last", "Ana Ben Cy Dee"),
        ("es", "pon a Ana al final", "Ben Cy Dee Ana"),
        ("es", "pon a Cy después de Ana", "Ana Cy Ben Dee"),
        ("es", "Ben y Dee cambian de sitio", "Ana Dee Cy Ben"),
    ],
)
@pytest.mark.parametrize("game", [None, "kings-cup"])
def test_a_seat_is_moved_in_a_game_or_out_of_one(game, language, line, seats):
    run = dealt(game, players=FOUR, language=language)
    run.say(*line.split(" / "))
    assert run.night.names == tuple(seats.split())


def turns(run, count):
    """Who takes each of the next turns, each to its end."""
    game, taken = run.night.game.name, []
    for _ in range(count):
        taken.append(up(run))
        if game == "stacks":
            run.say(run.grammar.suggestions()[0])
            while run.night.game.guesses:
                run.say(run.grammar.suggestions()[-1])
        else:
            run.say(run.grammar.suggestions()[0])
    return taken


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize(
    ("game", "deck", "rules", "first_round"),
    [
        ("kings-cup", "2H 3H 4H 5H 6H 7H 8H 9H 2S 3S 4S 5S", OFF, "Ana Ben Cy Dee"),
        ("higher-or-lower", "2H 3H 4H 5H 6H 7H 9H 2S 3S 4S 5S 6S 7S", {}, "Ben Cy Dee"),
        ("ride-the-bus", "", {}, "Ana Ben Cy Dee"),
        ("same-color", "", {}, "Ana Ben Cy Dee"),
        ("stacks", "", {"streak": "first"}, "Ben Cy Dee"),
    ],
)
def test_everyone_has_one_turn_in_that_round_and_the_next_is_in_the_new_order(
    game, deck, rules, first_round, seed
):
    dice, run, waiting = random.Random(seed), dealt(game, deck, FOUR, rules), first_round.split()
    so_far = turns(run, dice.randrange(len(waiting)))
    for _ in range(dice.randint(1, 2)):
        player, other = map(Player, dice.sample(FOUR.split(","), 2))
        run.make(MoveSeat(player, dice.choice([*Place]), other))
    so_far += turns(run, len(waiting) - len(so_far))
    assert sorted(so_far) == waiting
    seats = [name for name in run.night.names if name != "Ana" or game != "stacks"]
    later = turns(run, 2 * len(seats))
    at = seats.index(later[0])
    assert later == 2 * (seats[at:] + seats[:at])
    assert later[0] != so_far[-1]


def test_those_who_have_yet_to_play_go_clockwise_and_so_does_a_waterfall():
    run = dealt("kings-cup", "2H 3H AH", FOUR, OFF | {"card_A": "waterfall"})
    run.say("draw", "put Ana after Cy", "draw")
    assert [player for player, _, _ in drinks(run.say("draw"))] == ["Cy", "Ana", "Dee", "Ben"]


def test_the_table_is_told_when_the_new_order_must_wait_and_undo_keeps_it():
    run = dealt("kings-cup", "2H 3H", FOUR, OFF)
    run.say("draw", "draw")
    assert topics(run.say("put Dee after Ana"))[:2] == ["seats_now", "new_seats_next_round"]
    run.say("draw", "undo", "undo", "undo", "no")  # to the offer of strict mode
    assert turns(run, 4) == ["Ana", "Dee", "Ben", "Cy"]


@pytest.mark.parametrize("line", ["put Dee after Ana", "put Ana after Cy", "swap Ben and Dee"])
def test_undo_straight_after_a_change_of_seats_takes_back_that_and_no_draw(line):
    run = dealt("kings-cup", "2H 3H", FOUR, OFF)
    run.say("draw", line, "undo")
    assert turns(run, 7) == ["Ben", "Cy", "Dee", "Ana", "Ben", "Cy", "Dee"]


def test_a_newcomer_is_given_a_place_in_the_same_breath():
    run = dealt("kings-cup", "2H 3H", FOUR, OFF)
    run.say("add Sam after Ana")
    assert "Sam after Ana" in run.transcript[-1]
    run.say("yes")
    assert run.night.names == ("Ana", "Sam", "Ben", "Cy", "Dee")


@pytest.mark.parametrize("then", [Call.DRAW, Leave((Player("Ben"),))], ids=str)
def test_undo_is_not_for_a_change_of_seats_that_something_else_has_followed(then):
    run = dealt("kings-cup", "2H 3H", FOUR, OFF)
    run.make(MoveSeat(Player("Ana"), Place.AFTER, Player("Cy")), then, certainty=Certainty.UNSURE)
    run.say("yes")
    seats = run.night.names
    run.say("undo")
    assert (run.night.names, run.night.game.seen) == (seats, ())
    assert seats.index("Ana") == seats.index("Cy") + 1
