import pytest

from engine.news import News
from grammars.catalogue import CATALOGUE
from tests.table import dealt, only

NAMES = ["Ana", "Ben", "Cy", "Dee", "Eli", "Flo", "Gus", "Hal", "Ivy"]


def named(events):
    return [news.facts["games"] for news in only(News, events) if "games" in news.facts]


@pytest.mark.parametrize("seats", [2, 4, 8, 9])
def test_it_offers_three_that_seat_everyone_and_lists_the_rest_when_asked(seats):
    run = dealt(None, players=",".join(NAMES[:seats]))
    rest, offer = named(run.say("more games"))
    assert named(run.events)[0] == offer
    assert len(offer) == 3
    assert all(CATALOGUE.game(game).seats(seats) for game in offer)
    assert sorted(offer + rest) == sorted(CATALOGUE.names)


def test_every_game_that_fits_is_offered_on_some_night():
    offers = (named(dealt(None, players="Ana,Ben", seed=seed).events)[0] for seed in range(10))
    assert {game for offer in offers for game in offer} == set(CATALOGUE.names) - {"stacks"}


def test_the_prompt_lists_every_game_in_the_same_order():
    moves = dealt(None).grammar.expected.turn.moves
    assert " ".join(move.game for move in moves) == (
        "higher-or-lower stacks same-color spit kings-cup ride-the-bus party-mix"
    )
