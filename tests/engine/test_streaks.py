from dataclasses import replace
from itertools import pairwise

import pytest

from audio_fixtures.dry_run import DryRun
from audio_fixtures.players import to_the_end
from engine.events import GameOver, Outcome
from engine.news import News
from engine.streaks import MOVES_BETWEEN_REMARKS, Streaks
from engine.topics import Say
from grammars.catalogue import CATALOGUE
from host.saves.layout import dump_night, load_night
from tests.table import dealt, only, opted_out, topics

HIT, MISS = Outcome("Ana", won=True), Outcome("Ana", won=False)
ANA_ON_BEN, BEN_ON_ANA = Outcome("Ana", True, against="Ben"), Outcome("Ben", True, against="Ana")
REMARKS = {
    *(Say.HOT_RUN, Say.COLD_RUN, Say.LUCK_TURNS, Say.LONG_SHOT, Say.BAD_BEAT),
    *(Say.COMEBACK, Say.OVERTAKES, Say.UPPER_HAND, Say.PAYBACK, Say.ALL_SQUARE),
}


def last_remark(moves):
    """What is said of the last move, with nothing said lately."""
    form = Streaks()
    for events, standings in moves:
        form, told = replace(form, remarked={}).after(events, standings)
    return told


def remarks(events):
    return [news for news in only(News, events) if news.topic in REMARKS]


@pytest.mark.parametrize(
    ("goes", "remark"),
    [
        ([HIT] * 3, None),
        ([HIT] * 4, Say.HOT_RUN("Ana", 4)),
        ([HIT, HIT, MISS, HIT, HIT], None),
        ([MISS] * 3, Say.COLD_RUN("Ana", 3)),
        ([MISS] * 4, None),
        ([*[MISS] * 4, HIT], Say.LUCK_TURNS("Ana")),
        ([replace(HIT, one_in=4)], None),
        ([replace(HIT, one_in=12)], Say.LONG_SHOT("Ana", 12)),
        ([replace(MISS, one_in=12)], Say.BAD_BEAT("Ana", 12)),
        ([replace(ANA_ON_BEN, won=None)] * 3, Say.UPPER_HAND("Ana", "Ben")),
        ([HIT, HIT, HIT, replace(ANA_ON_BEN, won=None)], None),
        ([ANA_ON_BEN] * 3, Say.UPPER_HAND("Ana", "Ben")),
        ([ANA_ON_BEN, ANA_ON_BEN, BEN_ON_ANA], Say.PAYBACK("Ben", "Ana")),
        ([ANA_ON_BEN, BEN_ON_ANA] * 2, Say.ALL_SQUARE(("Ben", "Ana"), 2)),
    ],
)
def test_it_notices_runs_long_odds_and_rivalries(goes, remark):
    assert last_remark(([go], {}) for go in goes) == ([remark] if remark else [])


@pytest.mark.parametrize(
    ("scores", "told"),
    [
        ([(1, 0), (1, 1)], []),
        ([(1, 0), (1, 1), (1, 2)], [Say.OVERTAKES("Ben", "Ana")]),
        ([(1, 0), (2, 0), (2, 1), (2, 2)], [Say.COMEBACK("Ben", 2)]),
    ],
)
def test_it_notices_a_comeback_and_a_new_leader(scores, told):
    assert last_remark(([], {"Ana": ana, "Ben": ben}) for ana, ben in scores) == told


def test_the_last_move_is_left_to_the_result():
    over = GameOver(("Ana",))
    assert last_remark([([replace(HIT, one_in=12), over], {})]) == [over]


def test_the_odds_come_from_the_cards_that_are_left():
    # Of the 51 cards that nobody has seen, the four aces beat a king.
    assert remarks(dealt("higher-or-lower", "KH AS").say("higher")) == [Say.LONG_SHOT("Ben", 13)]


def played(game, seed, **night):
    players = ",".join(["Ana", "Ben", "Cy", "Dee"][: CATALOGUE.game(game).most_players])
    run = DryRun(game, players, seed=seed, real_cards=False, rules={"rounds": "2"}, **night)
    return run, [remarks(run.say(line)) for line in to_the_end(run)]


@pytest.mark.parametrize("game", CATALOGUE.names)
def test_every_game_gets_remarks_far_apart_and_the_same_whoever_is_drinking(game):
    run, by_move = played(game, seed=2)
    when = [move for move, said in enumerate(by_move) for _ in said]
    assert when
    assert all(b - a >= MOVES_BETWEEN_REMARKS for a, b in pairwise(when))
    assert not only(Outcome, run.events)
    assert played(game, seed=2, care=opted_out(no_alcohol=("Ana",)))[1] == by_move
    assert load_night(dump_night(run.night)).ledger.streaks == run.night.ledger.streaks


def test_a_pass_or_a_skip_is_no_miss():
    run = dealt("higher-or-lower", "5H", players="Ana,Ben")
    run.say(*["skip"] * 8)
    assert run.night.ledger.streaks == Streaks()


def test_undo_takes_back_a_feat_and_a_new_name_keeps_it():
    run = dealt("higher-or-lower", "KH AS")
    run.say("higher", "undo")
    assert run.night.ledger.streaks == Streaks()
    run.say("higher", "call Ben Sam", "we're done", "yes")
    assert "Luckiest call: Sam, at one in thirteen." in run.transcript[-1]


def test_the_recap_is_short_and_has_no_word_on_drinking():
    run, _ = played("stacks", seed=2)
    recap = topics(run.say("we're done", "yes"))
    assert recap == [
        "shall_i",
        "games_tonight",
        "standings",
        "leads",
        "best_run",
        "best_rivalry",
        "goodbye",
    ]
