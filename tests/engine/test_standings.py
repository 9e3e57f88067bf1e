import pytest

from audio_fixtures.players import to_the_end
from engine.night.state import Ledger
from tests.table import dealt, topics


def lead(games, **right_calls):
    ledger = Ledger(right_calls=right_calls)
    for winners in games.split():
        ledger = ledger.with_a_game("any", tuple(winners))
    last = ledger.standings.told()[-1]
    return last.topic.name, *last.facts.values()


@pytest.mark.parametrize(
    ("games", "right_calls", "told"),
    [
        ("", {}, ("no_wins_yet",)),
        ("A BC BC", {"C": 1, "A": 9}, ("leads_on_calls", "C")),
        ("A B A", {"B": 9}, ("leads", "A")),
        ("A BCD", {"B": 9}, ("leads_on_shares", "A")),
        ("A B", {}, ("level", ("A", "B"))),
        ("ABCDE", {"B": 3, "D": 3}, ("level_on_calls", ("B", "D"))),
        ("AB CDE", {}, ("level_on_shares", ("A", "B"))),
        ("ABCDE", {}, ("nobody_leads",)),
    ],
)
def test_a_tie_is_broken_so_that_a_win_means_something(games, right_calls, told):
    assert lead(games, **right_calls) == told


@pytest.mark.parametrize("seed", range(4))
def test_a_ride_for_six_does_not_crown_five(seed):
    run = dealt("ride-the-bus", players="Ana,Ben,Cy,Dee,Eli,Flo", seed=seed)
    assert topics(run.say("who's winning tonight"))[0] == "no_wins_yet"
    for line in to_the_end(run):
        run.say(line)
    asked = run.say("who's winning tonight")[:2]
    assert topics(asked)[0] == "standings"
    assert len(asked[1].facts.get("leaders", ())) <= 2
    assert run.say("we're done", "yes")[2:4] == asked


def test_a_win_from_before_shares_were_kept_counts_whole():
    ledger = Ledger(wins={"A": 1}).with_a_game("any", ("B", "C"))
    assert ledger.standings.told()[-1].facts == {"leader": "A"}


def test_to_be_spared_a_drink_in_a_race_is_no_right_call():
    run = dealt("kings-cup", "4H")
    run.say("draw", "Ben")
    assert not run.night.ledger.right_calls


def test_a_game_in_which_everyone_ties_is_nobodys_win():
    deck = " ".join(rank + suit for suit in "HSD" for rank in "234567JQK")
    run = dealt("higher-or-lower", deck, rules={"length": "half"})
    for line in to_the_end(run):
        run.say(line)
    assert "Everyone" in " ".join(run.transcript[-4:])
    assert topics(run.say("who's winning"))[:2] == ["score", "no_wins_yet"]
