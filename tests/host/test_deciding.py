import pytest

from engine.intents import Call, Request
from engine.moves import Trait
from grammars.meaning import Meaning
from grammars.reading.reading import Ambiguous, Chatter, NotNow, TakenBack, Understood
from host.deciding import Delivery, decide
from tests.table import dealt

EXPECTED = dealt("higher-or-lower").grammar.expected
HIGHER, SOBER = Meaning(Call.HIGHER), Meaning(Request.NO_ALCOHOL, "Ben")


def decided(*moves, delivery=Delivery.ADDRESSED, clear=True, **reading):
    reading = Understood(moves, **{"in_own_words": True, **reading})
    decision = decide(reading, EXPECTED, delivery, clear=clear)
    return f"{decision.verdict} {decision.reason}"


@pytest.mark.parametrize(
    ("move", "chance", "decision"),
    [
        (HIGHER, 0.9, "accept answer"),
        (HIGHER, 0.5, "confirm unsure"),
        (HIGHER, 0.1, "ignore unlikely"),
        (Meaning(Request.WHOSE_TURN), 0.9, "accept request"),
        (SOBER, 0.95, "accept serves_less"),
        (SOBER, 0.2, "confirm unsure"),
        (Meaning(Request.EMERGENCY), 0.99, "accept emergency"),
        (Meaning(Request.EMERGENCY), 0.06, "confirm unsure"),
    ],
)
def test_the_chance_is_weighed_against_the_harm(move, chance, decision):
    assert decided(move, chance=chance) == decision


@pytest.mark.parametrize(
    "move",
    [
        Meaning(Request.FULL_POURS),
        Meaning(Request.DRINKS_AGAIN, "Ben"),
        Meaning(Request.OF_AGE, "Ben"),
        Meaning(Request.RENAME, "Ben", "Benny"),
        Meaning(Request.LANGUAGE, "es"),
    ],
)
def test_what_is_hard_to_take_back_always_waits_for_a_yes_unless_it_is_a_listed_phrase(move):
    assert decided(move) == decided(SOBER, move) == "confirm serves_more"
    assert decided(move, in_own_words=False) == "accept listed"


def test_several_requests_are_done_unasked_only_when_very_sure():
    assert decided(HIGHER, SOBER, chance=0.999) == "accept several"
    assert decided(HIGHER, SOBER, chance=0.9) == "confirm unsure"
    assert decided(SOBER, chance=0.9, uneven=True) == "confirm unsure"


def test_an_opt_out_keeps_an_unlikely_sentence_from_being_dropped():
    assert decided(HIGHER, SOBER, chance=0.2) == "confirm unsure"


def test_any_doubt_is_asked_back_with_its_reason():
    assert decided(SOBER, missed="order a pizza") == "confirm part_missed"
    assert decided(SOBER, doubtful=True) == "confirm doubtful_value"
    assert decided(HIGHER, Meaning(Call.LOWER)) == "confirm two_answers"
    assert decided(HIGHER, clear=False) == "confirm unclear_sound"


@pytest.mark.parametrize("delivery", [Delivery.TIMELY, Delivery.OVERHEARD, Delivery.MURMURED])
@pytest.mark.parametrize("intent", [it for it in Request if Trait.URGENT not in it.traits])
def test_no_request_in_own_words_is_done_unasked_when_only_overheard(intent, delivery):
    assert decided(Meaning(intent), delivery=delivery) == "confirm not_addressed"


@pytest.mark.parametrize(
    ("reading", "reason"),
    [
        (Chatter(), "chatter"),
        (Ambiguous(), "ambiguous"),
        (TakenBack(), "taken_back"),
        (NotNow(), "not_now"),
        (NotNow(later=True), "later"),
    ],
)
def test_what_is_no_move_is_ignored_with_its_reason(reading, reason):
    decision = decide(reading, EXPECTED, Delivery.ADDRESSED)
    assert (decision.verdict, decision.reason) == ("ignore", reason)
