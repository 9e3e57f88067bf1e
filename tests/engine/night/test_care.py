from functools import partial

import pytest

from audio_fixtures.dry_run import DryRun
from engine.care import Care
from engine.commands import Certainty, Signal
from engine.intents import Request
from engine.moves import FeelSick
from engine.night import deadline
from engine.night.state import Asleep, Ledger
from engine.players import Player
from engine.profiles import Tally
from tests.table import cards, dealt, pours, served, topics

HOL = "higher-or-lower"
ADVICE_IN_ENGLISH = (
    "emergency number/can't call/awake, sit them up/breathing normally, lay them on their side"
    "/only gasping, start CPR/call handler/warm/stay with/vomit/coffee/shower/sleeping"
)
ADVICE_IN_SPANISH = (
    "emergencias/no puedo llamar/consciente, siéntenla/con normalidad, pónganla de lado"
    "/jadea, empiecen la RCP/guiarán/Abríguenla/quédense/vomitar/café/ducha/dormir"
)
EIGHTS = "5H 8C 8D 8H 8S"


@pytest.fixture
def run():
    return dealt(HOL, EIGHTS)


def test_light_pours_are_offered_once_and_need_no_answer():
    run = DryRun()
    run.say("Ana and Ben", "stacks", "spit")
    assert (topics(run.events).count("offer_light"), run.night.game.name) == (1, "spit")
    assert "offer_light" not in topics(dealt(HOL).events + DryRun(care=Care(light=False)).events)


def test_the_table_switches_pours_either_way(run):
    assert served(run.say("light pours", "higher"))[0][1:3] == (1, "sips")
    assert served(run.say("full pours", "higher"))[0][1:3] == (1, "shots")


def test_those_whom_care_serves_less_get_a_count_of_their_own():
    run = dealt("same-color", "AH 7H", ledger=Ledger({"Ben": Tally(5)}))
    events = run.say("draw")
    assert [(who, seconds) for who, seconds, _, _ in served(events)] == [
        ("Ana", 8),
        ("Cy", 8),
        ("Ben", 3),
    ]
    assert topics(events).count("count") == 8 + 3


def test_an_own_limit_is_kept_to_and_raising_it_needs_a_yes(run):
    run.say("limit me to two drinks", "Ana")
    hers = [serving[2] for serving in served(run.say("higher", "higher")) if serving[0] == "Ana"]
    assert hers == ["shots", "sips"]
    run.say("limit Ana to five drinks", "no")
    assert run.night.care.own_limits == {"Ana": 2}
    run.say("limit Ana to five drinks", "yes")
    assert run.night.care.own_limits == {"Ana": 5}


@pytest.mark.parametrize("word", ["cut Ana off", "no alcohol for Ana", "Ana feels sick"])
def test_only_a_yes_ends_a_players_word(run, word):
    run.say(word, "Ana is drinking again", "Ana is drinking again")
    assert pours(run.say("higher"))["Ana"] != "alcohol"
    assert pours(run.say("Ana is drinking again", "yes", "higher"))["Ana"] == "alcohol"


def test_the_tally_is_told(run):
    run.say("higher", "how much have I had", "Ana", "how much has Ben had")
    assert "Ana has had about one drink" in run.transcript[-3]
    assert "Ben has had less than one drink" in run.transcript[-1]


def test_feeling_sick_gets_water_and_the_offer_of_a_break(run):
    assert topics(run.say("I feel sick")) == ["have_water", "who_said"]
    assert topics(run.say("Cy", "yes")) == ["water_only", "shall_i", "paused"]
    assert pours(run.say("we're back", "higher"))["Cy"] == "water"


def after(line):
    run = dealt(HOL)
    run.start(line)
    return run


MOMENTS = {
    "asleep": lambda: DryRun(phase=Asleep(), opening=Signal.WAIT),
    "seating": DryRun,
    "choosing": lambda: dealt(None),
    **{
        line: partial(after, line)
        for line in ("higher", "pause", "strict mode", "I'm driving", "a two minute dare")
    },
}


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize(
    "cry", ["Ben won't wake up", "call Ben an ambulance", "he's not breathing"]
)
def test_an_emergency_is_heard_at_any_moment_without_the_hosts_name(moment, cry):
    run = MOMENTS[moment]()
    assert run.grammar.read(cry).moves[0].intent is Request.EMERGENCY
    assert topics(run.say(cry)) == ["emergency", "stopped_for_help"]
    assert deadline(run.night) is None


@pytest.mark.parametrize("certainty", [Certainty.UNSURE, Certainty.LIKELY])
@pytest.mark.parametrize(
    "moves", [[FeelSick()], [FeelSick((Player("Ben"),))], [Request.EMERGENCY, FeelSick()]], ids=str
)
def test_in_an_emergency_sickness_gets_first_aid_and_no_water_or_question(moves, certainty):
    run = dealt("kings-cup")
    run.say("Ben won't wake up")
    assert topics(run.make(*moves, certainty=certainty)) == ["emergency", "stopped_for_help"]
    run.say("Barkeep, resume", "yes")
    assert run.night.awaits_care or run.night.care.own_limits == {"Ben": 0}


def test_nothing_is_said_before_first_aid():
    run = dealt("kings-cup")
    run.say("Barkeep, Cy's leaving")
    assert topics(run.say("Ben won't wake up")) == ["emergency", "stopped_for_help"]


@pytest.mark.parametrize("moment", ["asleep", "strict mode"])
def test_when_unsure_the_host_asks_and_a_bare_yes_will_do(moment):
    run = MOMENTS[moment]()
    run.make(Request.EMERGENCY, certainty=Certainty.UNSURE)
    assert run.transcript[-1] == "Does someone need help?"
    assert run.grammar.read("yes")
    assert topics(run.say("yes"))[0] == "emergency"


def test_play_goes_on_only_by_the_hosts_name_and_a_yes(run):
    run.say("call an ambulance")
    assert run.grammar.read("we're back") is None
    run = DryRun(earlier=run.night)
    assert topics(run.events)[0] == "emergency"
    tries = (
        "higher",
        "undo",
        "again",
        "pause",
        "play on",
        "yes",
        "Barkeep, play on",
        "no",
        "higher",
    )
    assert not cards(run.say(*tries))
    assert cards(run.say("Barkeep, play on", "yes", "higher")) == ["8C"]


@pytest.mark.parametrize(
    ("language", "cry", "advice"),
    [
        ("en", "call an ambulance", ADVICE_IN_ENGLISH),
        ("es", "Ben no despierta", ADVICE_IN_SPANISH),
    ],
)
def test_the_advice_is_whole_and_can_be_repeated(language, cry, advice):
    run = dealt(HOL, language=language)
    run.say(
        cry, *(run.grammar.language.templates(i, None)[0] for i in (Request.LOUDER, Request.REPEAT))
    )
    assert all(part in run.transcript[-1] for part in advice.split("/"))
