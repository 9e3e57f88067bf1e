from engine.care import Care, Limits
from engine.events import Pour, Strip
from tests.table import dealt, drinks, only, opted_out, served, topics, up

EIGHTS = "5H 8C 8D 8H 8S"


def test_near_a_limit_a_pour_is_light_then_water_and_the_rule_is_still_reported():
    run = dealt("higher-or-lower", EIGHTS, "Ana,Ben", care=Care(Limits(2, sips_a_drink=1)))
    events = run.say(*["skip Ana", "higher"] * 3)
    assert served(events) == [
        ("Ana", 1, "shots", Pour.ALCOHOL),
        ("Ana", 1, "sips", Pour.ALCOHOL),
        ("Ana", 1, "shots", Pour.WATER),
    ]
    assert drinks(events) == [("Ana", 1, "shots")] * 3
    assert "water" in run.transcript[-1].lower()


def test_going_easy_makes_shots_sips_and_counts_a_third():
    shots = dealt("higher-or-lower", EIGHTS).say("go easy", "higher")
    seconds = dealt("stacks", "JH").say("go easy", "jack")
    assert (served(shots)[0][1:3], served(seconds)[0][1:3]) == ((1, "sips"), (5, "seconds"))


def test_going_easy_is_mentioned_once():
    assert topics(dealt("higher-or-lower", EIGHTS).say(*["higher"] * 4)).count("go_easy_tip") == 1


def test_someone_with_no_alcohol_hears_the_same_lines_and_has_no_tally():
    sober = dealt("higher-or-lower", EIGHTS, care=opted_out(no_alcohol=("Ana",)))
    drinking = dealt("higher-or-lower", EIGHTS)
    sober.say("higher")
    drinking.say("higher")
    assert sober.transcript == drinking.transcript
    assert "Ana" not in sober.night.ledger.tallies


def test_with_clothes_out_of_play_a_match_is_three_sips():
    events = dealt("higher-or-lower", "5H 5C").say("clothes stay on", "higher", "Ana")
    assert (drinks(events), only(Strip, events)) == ([("Ana", 3, "sips")], [])


def test_a_pass_is_taken_with_no_remark_and_comes_off_the_tally():
    run = dealt("higher-or-lower", "5H JC")
    run.say("lower")
    assert topics(run.say("pass")) == ["okay", "call"]
    assert run.night.ledger.tallies["Ben"].tonight == 0


def test_a_pass_among_several_drinkers_asks_who():
    run = dealt("higher-or-lower", EIGHTS)
    assert topics(run.say("higher", "pass"))[-1] == "who"
    run.say("Cy")
    assert {who: tally.tonight for who, tally in run.night.ledger.tallies.items()} == {
        "Ana": 1,
        "Cy": 0,
    }


def test_a_pass_ends_a_timed_drink():
    run = dealt("stacks", "JH")
    run.start("jack")
    assert "count" not in topics(run.say("pass"))
    assert up(run) == "Cy"
