"""Every registered game, played at random by typing, in every language and with either deck."""

import json
import random
from collections import Counter

import pytest

from audio_fixtures.dry_run import DryRun
from engine.cards import DECK
from engine.care import Care, Limits
from engine.catalogue import game_named, game_names
from engine.commands import Certainty, Command
from engine.events import Drink, GameOver, Pour, Strip
from engine.intents import Request, Signal
from engine.night import expectation, step
from grammars.language import language_codes
from host.saves.format2 import dump_night, load_night
from tests.table import cards, drinks, only

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal"]
every_game = pytest.mark.parametrize("name", game_names())
either_deck = pytest.mark.parametrize("real", [False, True])


def random_table(name, real, seed, language="en", **night):
    dice, kind = random.Random(seed), game_named(name)
    players = NAMES[: dice.randint(kind.fewest_players, min(kind.most_players, len(NAMES)))]
    rules = {rule.name: dice.choice(rule.values[:3]) for rule in kind.house_rules}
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
@pytest.mark.parametrize("language", language_codes())
@pytest.mark.parametrize("seed", range(3))
def test_it_ends_keeps_its_cards_can_be_undone_and_has_all_its_words(name, real, language, seed):
    dice, run = random_table(name, real, seed, language)
    before = run.night
    for _ in play_at_random(dice, run):
        night, grammar = run.night, run.grammar
        if not real:
            assert Counter(night.game.all_cards()) == Counter(DECK)
        if night.game != before.game and dice.random() < 0.3:
            undone, _ = step(night, Command(Request.UNDO))
            assert (undone.game, undone.ledger) == (before.game, before.ledger)
        listed = {move.intent for _, _, move in grammar.live.entries}
        assert listed >= set(grammar.expected.intents) - {"hail", "name"}
        for move in grammar.expected.turn.moves[:4]:
            assert grammar.read(grammar.phrase(move)).moves == (move,)
        before = night
    assert all(run.transcript), "every reply says something"


@pytest.mark.parametrize("seed", range(20))
def test_higher_or_lower_turns_52_cards_and_pours_four_rounds_of_shots(seed):
    dice, run = random_table("higher-or-lower", False, seed)
    list(play_at_random(dice, run))
    shots = [drink for drink in drinks(run.events) if drink[2] == "shots"]
    assert len(set(cards(run.events))) == len(cards(run.events)) == 52
    assert len(shots) == 4 * (len(run.night.seats) - 1)


@every_game
@either_deck
@pytest.mark.parametrize("seed", range(3))
def test_nobody_is_served_past_a_limit_or_against_an_opt_out(name, real, seed):
    limits = Limits(drinks_an_hour=1.5, drinks_a_night=2.5)
    dice, run = random_table(name, real, seed, care=Care(limits, ("Ana",), clothed=("Ben",)))
    poured = [(0, event) for event in run.events]
    for events in play_at_random(dice, run):
        poured += [(run.night.now, event) for event in events]
        run.take(Command(Signal.WAIT, at=run.night.now + dice.choice([5, 5, 300])))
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


@pytest.mark.parametrize("language", language_codes())
@pytest.mark.parametrize("seed", range(12))
def test_nothing_that_can_be_said_raises_or_leaves_the_night_stuck(language, seed):
    dice, run = random.Random(seed), DryRun(language=language, seed=seed)
    for _ in range(350):
        grammar = run.grammar
        assert grammar.suggestions(), run.transcript[-6:]
        intent = dice.choice(grammar.expected.intents)
        phrases = [phrase for phrase, _, move in grammar.live.entries if move.intent == intent]
        i_said = dice.choice(["", "", "", grammar.language.facts.corrections[0]])
        choices = [*grammar.suggestions()[:3], *phrases[:1], dice.choice(phrases or NAMES)]
        line = f"{i_said} {dice.choice(choices)}"
        match dice.randrange(8):
            case 0:
                run.start(line)
            case 1 if move := grammar.expected.turn.moves[0]:
                at = run.night.now
                run.take(
                    Command(*vars(move).values(), at, at + 0.1, certainty=dice.choice([*Certainty]))
                )
            case 2:
                run.wait(dice.choice([1, 6, 40]))
            case _:
                run.say(line)
        if run.night.over:
            run = DryRun(earlier=run.night)
        if dice.random() < 0.1:
            assert expectation(
                load_night(json.loads(json.dumps(dump_night(run.night))))
            ) == expectation(run.night)
