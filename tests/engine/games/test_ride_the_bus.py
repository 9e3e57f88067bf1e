import pytest

from engine.cards import DECK, Card
from engine.events import GameOver
from engine.games.bus.guesses import Guess, Suit, is_right
from engine.games.bus.stages import Bus
from engine.intents import Call
from engine.moves import RankAndSuit
from host.cli.choices import parse_deck
from tests.table import cards, dealt, drinks, only, topics, up

GAME = "ride-the-bus"
# Ana holds 2 2 5 9, Ben 3 5 7 K, and Cy 4 6 8 Q.
HANDS = "2H 3H 4H 2C 5C 6C 5D 7D 8D 9S KS QS"
CALLS = [call for call in ("red", "higher", "outside", "spades") for _ in range(3)]
UNHELD = "AC AD AH AS 10C 10D 10H 10S JC JD"


def at_the_pyramid(pyramid=UNHELD, hands=HANDS, **options):
    run = dealt(GAME, f"{hands} {pyramid}", **options)
    run.say(*CALLS)
    return run


def on_the_bus(**options):
    """Ben rides."""
    run = at_the_pyramid(**options)
    run.say("draw")
    return run


def call(run, *, right):
    game = run.night.game
    calls = [
        m for m in game.awaits.moves if is_right(m, game.deck[0], game.dealt_so_far()) == right
    ]
    return run.say(run.grammar.phrase_for((calls or game.awaits.moves)[0]))


@pytest.mark.parametrize(
    ("move", "before", "right_for"),
    [
        (Guess.RED, "", 26),
        (Guess.BLACK, "", 26),
        (Call.HIGHER, "KH", 4),
        (Call.HIGHER, "AH", 0),
        (Call.LOWER, "AH", 48),
        (Call.LOWER, "2H", 0),
        (Guess.INSIDE, "9H 5C", 12),
        (Guess.OUTSIDE, "9H 5C", 32),
        (Guess.INSIDE, "7H 7C", 0),
        (Guess.OUTSIDE, "2H AC", 0),
        (Suit("S"), "2H 3H 4H", 13),
    ],
)
def test_ace_is_high_and_an_equal_rank_is_wrong(move, before, right_for):
    assert sum(is_right(move, card, parse_deck(before)) for card in DECK) == right_for


def test_each_question_goes_round_the_table_and_a_wrong_answer_is_a_sip():
    run, asked = dealt(GAME, HANDS), []
    for said in ["red", "black", "red", *CALLS[3:6], "inside", *CALLS[7:11], "hearts"]:
        asked.append(up(run))
        run.say(said)
    assert asked == ["Ana", "Ben", "Cy"] * 4
    assert drinks(run.events) == [(player, 1, "sips") for player in ("Ben", "Ana", "Ana", "Cy")]
    assert run.night.game.hands["Ben"] == parse_deck("3H 5C 7D KS")


@pytest.mark.parametrize(
    ("code", "said", "rule"),
    [
        ("en", "right answers give a sip", ("right_answer", "gives")),
        ("en", "ride the whole deck", ("ride", "deck")),
        ("es", "acertar regala un sorbo", ("right_answer", "gives")),
        ("es", "el viaje dura toda la baraja", ("ride", "deck")),
    ],
)
def test_each_house_rule_by_voice(code, said, rule):
    run = dealt(GAME, language=code)
    run.say(said)
    assert run.night.game.setup.rules == dict([rule])


def test_a_right_answer_may_give_a_sip_away_but_not_on_the_bus():
    run = dealt(GAME, HANDS, rules={"right_answer": "gives"})
    assert (drinks(run.say("red", "Cy")), up(run)) == ([("Cy", 1, "sips")], "Ben")
    run = on_the_bus()
    run.say("right answers give a sip")
    assert topics(call(run, right=True))[-1] == "higher_or_lower"


@pytest.mark.parametrize(("place", "sips"), [*enumerate([1, 1, 1, 1, 2, 2, 2, 3, 3, 4])])
def test_each_row_of_the_pyramid_and_unheld_cards_go_by_in_one_line(place, sips):
    pyramid = [*UNHELD.split()[:place], "9H"]
    run = at_the_pyramid(" ".join(pyramid))
    events = run.say("draw")
    assert (cards(events), up(run)) == (pyramid, "Ana")
    assert topics(events).count("nobody_holds") == (place > 0)
    assert drinks(run.say("Cy")) == [("Cy", sips, "sips")]
    assert run.night.game.score()["Ana"] == 3


def test_every_holder_gives_in_seat_order_and_a_pair_gives_double():
    run = at_the_pyramid("5H 2D")
    assert drinks(run.say("draw", "Cy", "Ana")) == [("Cy", 1, "sips"), ("Ana", 1, "sips")]
    assert drinks(run.say("draw", "Ana", "Ben")) == [("Ben", 2, "sips")]
    assert run.night.game.score() == {"Ana": 1, "Ben": 3, "Cy": 4}


def test_with_two_players_nobody_is_asked_who():
    run = dealt(GAME, "2H", "Ana,Ben", rules={"right_answer": "gives"})
    assert (drinks(run.say("red")), up(run)) == ([("Ben", 1, "sips")], "Ben")


@pytest.mark.parametrize(
    ("hands", "last", "rider", "why"),
    [
        (HANDS, "5H", "Cy", "rides"),
        (HANDS, "JD", "Ben", "rides_on_high_card"),
        (HANDS.replace("QS", "KH"), "JD", "Ben", "rides_by_seat"),
    ],
)
def test_most_cards_rides_then_the_highest_card_then_the_earlier_seat(hands, last, rider, why):
    run = at_the_pyramid(UNHELD.replace("JD", last), hands)
    while not isinstance(run.night.game.stage, Bus):
        run.say(run.grammar.suggestions()[0])
    assert (up(run), len(run.night.game.deck)) == (rider, 52)
    assert why in topics(run.events)


def test_a_miss_is_a_sip_and_starts_again_and_four_in_a_row_ends_the_ride():
    run = dealt(GAME, real_cards=True)
    for said, card in zip(CALLS, parse_deck(HANDS), strict=True):
        run.say(said)
        run.make(RankAndSuit(card))
    run.say("ace ace ace ace ten ten ten ten jack jack")
    run.say("red, two of hearts")
    missed = run.say("higher, two of clubs")
    assert (drinks(missed), topics(missed)[-1]) == ([("Ben", 1, "sips")], "red_or_black")
    events = run.say("red, six of hearts", "higher, ace", "inside, king", "clubs, ace of clubs")
    assert (drinks(events), only(GameOver, events)) == ([], [GameOver(("Ana", "Cy"))])


@pytest.mark.parametrize(("ride", "sips"), [("ten", 10), ("deck", 52)])
def test_the_ride_ends_after_ten_tries_or_with_the_deck(ride, sips):
    run, events = on_the_bus(rules={"ride": ride}), []
    while run.night.mid_game:
        events += call(run, right=False)
    assert drinks(events) == [("Ben", 1, "sips")] * sips
    assert only(GameOver, events) == [GameOver(("Ana", "Cy"))]


def test_a_real_card_follows_its_call_in_the_same_breath_or_the_next():
    run = dealt(GAME, players="Ana,Ben", real_cards=True)
    assert drinks(run.say("red, five of clubs")) == [("Ana", 1, "sips")]
    assert cards(run.say("black", "nine")) == [], "a color needs the suit"
    assert topics(run.say("five of clubs")) == ["seen_already"]
    assert cards(run.say("nine of spades", "higher, it's a jack", "lower", "two")) == [
        "9S",
        "J",
        "2",
    ]
    run.say("inside, seven", "inside, three", "hearts, two of hearts", "clubs, king of clubs")
    events = run.say("ace, four, queen, six, jack")
    assert (cards(events), drinks(events)) == (["A", "4", "Q", "6", "J"], [("Ben", 2, "sips")])


def test_a_misheard_call_is_put_right_on_the_same_card():
    run = dealt(GAME, HANDS)
    events = run.say("black", "I said red", "yes")
    assert (cards(events), run.night.ledger.tallies) == (["2H", "2H"], {})


def test_a_skipped_player_is_still_dealt_their_card_and_a_skipped_rider_gets_off():
    run = dealt(GAME, HANDS)
    assert (drinks(run.say("skip Ana")), up(run)) == ([], "Ben")
    assert run.night.game.hands["Ana"] == (Card("2", "H"),)
    assert only(GameOver, on_the_bus().say("pass")) == [GameOver(("Ana", "Cy"))]


def test_a_latecomer_waits_and_a_new_name_keeps_the_hand():
    run = at_the_pyramid("3C")
    assert topics(run.say("add Dee"))[0] == "seated_next_game"
    run.say("call Ben Benny", "draw")
    assert (up(run), run.grammar.suggestions()) == ("Benny", ["Ana", "Cy"])


@pytest.mark.parametrize("leaving", [("Ben is leaving", "yes"), ("Ben is sitting out",)])
def test_if_the_rider_leaves_the_game_is_over(leaving):
    run = on_the_bus()
    assert only(GameOver, run.say(*leaving)) == [GameOver(("Ana", "Cy"))]
    assert run.night.ledger.wins == {"Ana": 1, "Cy": 1}
    assert topics(run.say("undo")) == ["nothing_to_undo", "another_game"]


def test_play_moves_on_when_the_last_who_was_awaited_leaves():
    run = dealt(GAME, HANDS)
    assert topics(run.say(*CALLS[:-1], "Cy is leaving", "yes"))[-2:] == ["pyramid", "turn_one"]
    run = at_the_pyramid(UNHELD.replace("JD", "9H"))
    assert "rides_on_high_card" in topics(run.say("draw", "Ana is leaving", "yes"))


def test_it_remembers_the_hands_and_what_is_left():
    run = at_the_pyramid("AC 3C")
    run.say("draw", "Cy", "what does Ben have")
    assert run.transcript[-1].startswith("Ben has a five, a seven and a king.")
    run.say("what's left")
    assert run.transcript[-1].startswith("8 cards left in the pyramid.")
    rows = [" ".join(str(card or "?") for card in row.cards) for row in run.night.game.board()]
    assert rows == ["?", "? ?", "? ? ?", "AC 3C ? ?", "2H 2C 5D 9S", "5C 7D KS", "4H 6C 8D QS"]
