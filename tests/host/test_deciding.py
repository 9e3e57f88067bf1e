import pytest

from engine.intents import Call, Request
from engine.moves import Trait
from grammars.meaning import Meaning
from grammars.reading.reading import Ambiguous, Chatter, NotNow, TakenBack, Understood
from host.deciding import decide
from host.weighing import Interpretation, Occasion
from tests.table import dealt

GRAMMAR = dealt("higher-or-lower").grammar
EXPECTED = GRAMMAR.expected
TIMELY, LATE, MURMURED = (
    Occasion(EXPECTED),
    Occasion(EXPECTED, False),
    Occasion(EXPECTED, rise_db=0),
)
HIGHER, SOBER = Meaning(Call.HIGHER), Meaning(Request.NO_ALCOHOL, "Ben")


def decided(*moves, heard=1.0, occasion=TIMELY, **reading):
    reading = Understood(moves, **{"in_own_words": True, "hailed": True, **reading})
    decision = decide([Interpretation("some words or other", reading, heard)], occasion)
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
    assert decided(HIGHER, heard=0.2, in_own_words=False) == "confirm unclear_sound"


def test_words_that_mean_the_same_back_each_other():
    def verdict(*texts):
        rivals = [Interpretation(text, GRAMMAR.read(text), 0.3) for text in texts]
        return decide(rivals, LATE).verdict

    assert (verdict("higher", "lower"), verdict("higher", "up")) == ("ignore", "accept")


@pytest.mark.parametrize("occasion", [TIMELY, LATE, MURMURED])
@pytest.mark.parametrize("intent", [it for it in Request if Trait.URGENT not in it.traits])
def test_no_request_in_own_words_is_done_unasked_when_only_overheard(intent, occasion):
    assert decided(Meaning(intent), occasion=occasion, hailed=False) == "confirm not_addressed"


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
    decision = decide([Interpretation("some words", reading)], TIMELY)
    assert (decision.verdict, decision.reason) == ("ignore", reason)
