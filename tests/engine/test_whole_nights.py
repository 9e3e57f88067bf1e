"""Random play, with every request mixed into every game."""

import json
import random
from collections import Counter
from dataclasses import replace

import pytest

from audio_fixtures.dry_run import DryRun
from engine.care import Care, Limits
from engine.commands import Certainty
from engine.events import Drink, GameOver, Pour, Strip, Turned
from engine.intents import Request
from engine.moves import DrinksAgain, OfAge, PlayGame
from engine.night.state import Emergency
from engine.players import name_key
from grammars.catalogue import CATALOGUE
from grammars.reading.templates import with_ranks, written
from grammars.text import SLOT
from host.saves.layout import SAVED_UNDO_DEPTH, dump_night, load_night
from tests.table import only

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal"]
OWN_WORDS = ["no swearing", "swearing", "{player} <b> %s", "x" * 121]
LIMITS = Limits(drinks_an_hour=2.5, drinks_a_night=4)


def anything(dice, run):
    """Mostly a move, and otherwise any phrase of any request that is live."""
    grammar = run.grammar
    assert grammar.suggestions(), run.transcript[-6:]
    if dice.random() < 0.55:
        return dice.choice(grammar.suggestions())
    intent = dice.choice(grammar.expected.intents)
    if dice.random() < 0.25:
        return a_change_of_ways(dice, run)
    phrases = [phrase for phrase, _, move in grammar.live.entries if move.intent == intent]
    named = [t for t in grammar.language.templates(intent, None) if "{name}" in t]
    template = (
        dice.choice(named) if named and dice.random() < 0.7 else dice.choice(phrases or NAMES)
    )
    somebody = dice.choice(run.night.names or NAMES)
    line = template.replace("{name}", dice.choice(NAMES)).replace("{player}", somebody)
    return f"{grammar.language.facts.corrections[0]} {line}" if dice.random() < 0.1 else line


def a_change_of_ways(dice, run):
    """A request that no phrasebook lists: a rule, a card's, or a change of seats."""
    language, names = run.grammar.language, run.night.names or NAMES
    intent = dice.choice([Request.MAKE_RULE, Request.DROP_RULE, Request.MOVE_SEAT, None])
    templates = written(language, intent, None) if intent else language.card_templates
    template = dice.choice(templates)[0 if intent else 1]
    line, _ = dice.choice(with_ranks(template, language))
    listed = [name for names in language.games["kings-cup"].card_names.values() for name in names]
    own = dice.choice([dice.choice(listed), dice.choice(OWN_WORDS)])
    slots = {"words": own, "player": dice.choice(names), "other": dice.choice(names)}
    return SLOT.sub(lambda slot: slots[slot[1]], line)


def do_anything(dice, run):
    match dice.randrange(12):
        case 0 | 1:
            return run.start(anything(dice, run))
        case 2:
            move, at = dice.choice(run.grammar.expected.turn.moves), run.night.now
            certainty = dice.choice([*Certainty])
            return run.make(move, at=at, until=at + 0.1, certainty=certainty)
        case 3:
            return run.wait(dice.choice([1, 6, 40, 400]))
    return run.say(anything(dice, run))


def check_care(before, after, events):
    served = [event for event in events if isinstance(event, Drink | Strip | Turned)]
    if isinstance(before.halt, Emergency) and isinstance(after.halt, Emergency):
        assert not served
    if before.awaits_care and after.awaits_care:
        assert not only(Drink | Strip, events)
    for strip in only(Strip, events):
        assert after.care.clothes_in_play
        assert strip.player not in after.care.clothed
    for drink in only(Drink, events):
        assert drink.player in after.table.playing
        assert LIMITS.standard_drinks(drink.served) <= 1
        if drink.served.pour is Pour.ALCOHOL:
            tally = after.ledger.tallies[drink.player]
            assert drink.player not in after.care.no_alcohol
            assert tally.tonight <= after.care.own_limits.get(drink.player, 4) + 1e-6
            assert tally.last_hour(after.now) <= 2.5 + 1e-6


def check_no_word_lapses(before, after, asked):
    lifted = set(before.care.no_alcohol) - set(after.care.no_alcohol)
    ending = (m for m in getattr(asked, "moves", ()) if isinstance(m, DrinksAgain | OfAge))
    agreed = {move.player for move in ending}
    misheard = {before.dialogue.newcomer} - set(after.seats)
    assert lifted <= agreed | misheard, "only a yes ends an opt-out"
    grown_up = {move.player for move in getattr(asked, "moves", ()) if isinstance(move, OfAge)}
    assert set(before.care.clothed) - set(after.care.clothed) <= grown_up | misheard
    assert len(set(map(name_key, after.names))) == len(after.seats)


def saved_and_opened(night):
    opened = load_night(json.loads(json.dumps(dump_night(night))))
    if deal := night.deal:
        night = night.dealing(replace(deal, history=deal.history[-SAVED_UNDO_DEPTH:]))
    assert opened == night, "a kill here would lose something"
    return opened


@pytest.mark.parametrize("language", CATALOGUE.languages)
@pytest.mark.parametrize("real", [False, True])
@pytest.mark.parametrize("game", [None, *CATALOGUE.names])
def test_nobody_is_served_against_their_word_and_the_night_never_sticks(game, real, language):
    play_a_random_night(game, real, language, seed=0)


def play_a_random_night(game, real, language, seed):
    dice = random.Random(f"{game} {real} {language} {seed}")
    players = ",".join(NAMES[: min(CATALOGUE.game(game).most_players, 4)]) if game else ""
    run = DryRun(game, players, language, seed=seed, real_cards=real, care=Care(LIMITS))
    for _ in range(300):
        before = run.night
        events = do_anything(dice, run)
        check_care(before, run.night, events)
        check_no_word_lapses(before, run.night, before.question)
        opened = saved_and_opened(run.night)
        if run.night.over or dice.random() < 0.02:
            run = DryRun(earlier=opened, care=Care(LIMITS))
    for _ in range(4000):
        moves = run.grammar.expected.turn.moves
        move = dice.choice([m for m in moves if m.intent is not Request.ADD_PLAYER])
        if only(GameOver, run.make(move)):
            return
        if run.night.over:
            run = DryRun(earlier=run.night, care=Care(LIMITS))
    raise AssertionError(f"no game can be finished: {run.transcript[-6:]}")


def water_share(seed, *, light):
    dice, pours = random.Random(seed), Counter()
    care = Care(Limits(drinks_an_hour=1000), light=light)
    run = DryRun("higher-or-lower", "Ana,Ben,Cy,Dee", seed=seed, care=care)
    for after in ("higher-or-lower", "higher-or-lower", "same-color", "same-color", "stacks", None):
        while run.night.mid_game:
            move = dice.choice(run.grammar.expected.turn.moves)
            run.make(move)
        if after:
            run.make(PlayGame(after))
    pours.update(drink.served.pour for drink in only(Drink, run.events))
    return pours[Pour.WATER] / pours.total()


@pytest.mark.parametrize("seed", range(3))
def test_light_pours_last_six_games_with_under_a_fifth_water(seed):
    assert water_share(seed, light=True) < 0.2
