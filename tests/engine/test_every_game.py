"""Every registered game, played at random by typing, in every language and with either deck."""

import random
from collections import Counter

import pytest

from audio_fixtures.dry_run import DryRun
from engine.cards import DECK
from engine.care import Limits
from engine.commands import Command
from engine.events import Drink, GameOver, Pour, Strip
from engine.intents import Request
from engine.night import step
from grammars.catalogue import CATALOGUE
from grammars.meaning import moves_of
from grammars.wording.facts import Context, worded
from tests.table import cards, drinks, only, opted_out

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal"]
every_game = pytest.mark.parametrize("name", CATALOGUE.names)
either_deck = pytest.mark.parametrize("real", [False, True])


def random_table(name, real, seed, language="en", fixed=(), **night):
    dice, kind = random.Random(seed), CATALOGUE.game(name)
    players = NAMES[: dice.randint(kind.fewest_players, min(kind.most_players, len(NAMES)))]
    rules = {rule.name: dice.choice(rule.values[:3]) for rule in kind.house_rules} | dict(fixed)
    run = DryRun(
        name, ",".join(players), language, seed=seed, real_cards=real, rules=rules, **night
    )
    return dice, run


def play_at_random(dice, run, most=4000):
    for _ in range(most):
        if only(GameOver, run.events[-8:]):
            return
        yield run.say(dice.choice(run.grammar.suggestions()))
    raise AssertionError(f"the game does not end: {run.transcript[-6:]}")


@every_game
@either_deck
@pytest.mark.parametrize("language", CATALOGUE.languages)
@pytest.mark.parametrize("seed", range(3))
def test_it_ends_keeps_its_cards_can_be_undone_and_has_all_its_words(name, real, language, seed):
    dice, run = random_table(name, real, seed, language)
    before = run.night
    for _ in play_at_random(dice, run):
        night, grammar = run.night, run.grammar
        if not real and night.game.has_cards:
            assert Counter(night.game.all_cards()) == Counter(DECK)
        if night.game != before.game and dice.random() < 0.3:
            undone, _ = step(night, Command((Request.UNDO,)))
            assert (undone.game, undone.ledger) == (before.game, before.ledger)
        listed = {move.intent for _, _, move in grammar.live.entries}
        assert listed >= set(grammar.expected.intents) - {"hail", "name", "rename", "move_seat"}
        for move in grammar.expected.turn.moves[:4]:
            assert moves_of(grammar.read(grammar.phrase_for(move)).moves, night.table.roster) == (
                move,
            )
        context = Context(grammar.language, name, night.table.roster)
        assert all(worded(row.label, context) for row in night.game.board())
        before = night
    assert all(run.transcript), "every reply says something"


@pytest.mark.parametrize("seed", range(20))
def test_higher_or_lower_turns_52_cards_and_pours_four_rounds_of_shots(seed):
    dice, run = random_table("higher-or-lower", False, seed, fixed={"length": "full"})
    list(play_at_random(dice, run))
    shots = [drink for drink in drinks(run.events) if drink[2] == "shots"]
    assert len(set(cards(run.events))) == len(cards(run.events)) == 52
    assert len(shots) == 4 * (len(run.night.seats) - 1)


@every_game
@either_deck
@pytest.mark.parametrize("seed", range(3))
def test_nobody_is_served_past_a_limit_or_against_an_opt_out(name, real, seed):
    limits = Limits(drinks_an_hour=1.5, drinks_a_night=2.5)
    dice, run = random_table(
        name, real, seed, care=opted_out(no_alcohol=("Ana",), clothed=("Ben",), limits=limits)
    )
    poured = [(0, event) for event in run.events]
    for events in play_at_random(dice, run):
        poured += [(run.night.now, event) for event in events]
        run.make(Request.WHOSE_TURN, at=run.night.now + dice.choice([5, 5, 300]))
    assert Strip("Ben") not in run.events
    alcohol = [
        (at, e) for at, e in poured if isinstance(e, Drink) and e.served.pour is Pour.ALCOHOL
    ]
    for now, drink in alcohol:
        theirs = [
            (at, limits.standard_drinks(e.served)) for at, e in alcohol if e.player == drink.player
        ]
        assert drink.player != "Ana"
        assert sum(n for _, n in theirs) <= 2.5 + 1e-6
        assert sum(n for at, n in theirs if now - 3500 < at <= now) <= 1.5 + 1e-6
