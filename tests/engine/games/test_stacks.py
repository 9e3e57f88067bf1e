from statistics import mean

import pytest

from audio_fixtures.players import bisection, to_the_end
from engine.events import GameOver, Hint
from engine.game import Setup
from engine.games.stacks import Chance, Stacks, Stage
from engine.moves import Rank
from tests.table import cards, dealt, drinks, only, topics, up


@pytest.mark.parametrize(
    ("said", "drink"),
    [
        (["jack"], ("Ana", 15)),
        (["five", "jack"], ("Ana", 10)),
        (["five", "king", "take the chance", "jack"], ("Ana", 5)),
        (["five", "king", "no chance"], ("Ben", 2)),
        (["five", "king", "take the chance", "nine"], ("Ben", 6)),
        (["five", "king", "take the chance", "ten"], ("Ben", 3)),
    ],
)
def test_the_jack_example(said, drink):
    assert drinks(dealt("stacks", "JH").say(*said)) == [(*drink, "seconds")]


def test_nothing_gives_the_card_away_before_it_is_turned():
    run = dealt("stacks", "JH")
    assert only(Hint, run.say("five", "king", "score", "what's left", "repeat")) == [Hint("higher")]
    assert only(Hint, run.say("take the chance")) == [Hint("lower")]
    assert not cards(run.events)
    assert not run.night.game.showing()
    assert "jack" not in " ".join(run.transcript).lower()


@pytest.mark.parametrize(
    ("chance", "hits", "dealer", "passes"),
    [(Chance.TAKE, 28, 220, 4.22), (Chance.DECLINE, 12, 140, 0.41)],
)
def test_bisection_gives_the_same_seconds_on_every_shuffle(chance, hits, dealer, passes):
    passed = []
    for seed in range(1200):
        game, _ = Stacks.start(Setup(("Ana", "Ben", "Cy"), str(seed)))
        drunk, told = {True: [], False: []}, []
        while game.deck:
            guessing = game.stage is Stage.GUESS
            before = game
            game, events = game.play(Rank(bisection(game)) if guessing else chance)
            told += topics(events)
            for player, seconds, _ in drinks(events):
                drunk[player == before.dealer].append(seconds)
        assert (len(drunk[True]), sum(drunk[True]), sum(drunk[False])) == (hits, dealer, 72)
        passed.append(told.count("deck_passes"))
    assert mean(passed) == pytest.approx(passes, rel=0.05, abs=0.04)


@pytest.mark.parametrize(("streak", "dealer"), [("any", "Ben"), ("first", "Ana")])
def test_three_hits_in_a_row_pass_the_deck(streak, dealer):
    run = dealt("stacks", "2H 3H 4H", rules={"streak": streak})
    run.say("two", "ace", "three", "four")
    assert run.night.game.dealer == dealer


@pytest.mark.parametrize(("rule", "next_up"), [("rotate", "Cy"), ("left", "Ben")])
def test_who_guesses_next(rule, next_up):
    run = dealt("stacks", "2H", rules={"guesser": rule})
    run.say("two")
    assert up(run) == next_up


@pytest.mark.parametrize("insisting", ["yes", "three"])
def test_a_guess_that_is_ruled_out_is_queried_once(insisting):
    run = dealt("stacks", "JH")
    assert topics(run.say("five", "three"))[-1] == "ruled_out"
    assert topics(run.say(insisting))[-1] == "chance"


def test_whats_left_names_the_ranks_that_are_gone():
    run = dealt("stacks", "2H 2C 2D 2S")
    run.say(*["two"] * 4, "what's left")
    assert "48 cards left. No more twos." in run.transcript[-1]


def test_another_name_calls_a_show_of_hands():
    run = dealt("stacks")
    for line in to_the_end(run):
        if line == "yes":
            break
        run.say(line)
    game = run.night.game
    rival = min(game.players, key=game.score().get)
    assert topics(run.say(rival)) == ["show_of_hands"]
    events = run.say(rival)
    assert drinks(events) == [(rival, 3, "glass")]
    assert only(GameOver, events) == [GameOver((game.dealer,))]


def test_a_real_card_is_checked_against_the_hints():
    run = dealt("stacks", real_cards=True)
    run.say("five", "higher", "king", "no", "no chance")
    assert topics(run.say("it was a three")) == ["ruled_out"]
    assert drinks(run.say("it was a jack")) == [("Ben", 2, "seconds")]
