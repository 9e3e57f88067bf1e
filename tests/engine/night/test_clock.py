from audio_fixtures.players import to_the_end
from engine.events import GameOver
from engine.night import deadline
from tests.table import dealt, only, topics, up


def at_the_dare():
    run = dealt("higher-or-lower", seed=3)
    for line in to_the_end(run):
        if line == "go":
            return run
        run.say(line)
    raise AssertionError("there was no dare")


def test_a_dare_waits_for_go_and_the_game_ends_after_it():
    run = at_the_dare()
    assert not only(GameOver, run.events)
    assert topics(run.say("go"))[:7] == ["go", "time_left", *["count"] * 4, "time"]
    assert only(GameOver, run.events)


def test_a_running_dare_obeys_how_long_pause_and_stop():
    run = at_the_dare()
    run.start("go")
    run.start("how long left")
    assert run.transcript[-1] == "One minute to go."
    run.start("pause")
    assert deadline(run.night) is None
    run.start("we're back")
    assert deadline(run.night).at == run.night.now + 30
    assert only(GameOver, run.say("stop"))


def test_a_timed_drink_starts_unasked_and_can_start_over():
    run = dealt("stacks", "JH")
    for line in ("five", "king", "no chance"):
        run.start(line)
    assert topics(run.say("start over"))[:4] == ["from_the_top", "count", "count", "drunk"]
    assert up(run) == "Cy"


def test_there_is_one_reminder_and_then_the_host_waits_for_ever():
    run = dealt("stacks")
    assert deadline(run.night).at == 30
    run.wait(30)
    assert (topics(run.events)[-2], deadline(run.night)) == ("reminder", None)
