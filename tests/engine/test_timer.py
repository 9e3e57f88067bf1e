import pytest

from engine.timer import Timer


def calls(timer, late=0.0):
    timer, made = timer.from_the_top().running(0), []
    while timer:
        due = timer.due
        timer, call = timer.call(due + late)
        made.append((due, call.facts.get("seconds", call.topic.name)))
    return made


@pytest.mark.parametrize("late", [0, 0.15])
def test_a_dare_calls_minutes_thirty_ten_and_the_last_few_without_drift(late):
    marks = [
        (60, 120),
        (120, 60),
        (150, 30),
        (170, 10),
        (177, 3),
        (178, 2),
        (179, 1),
        (180, "time"),
    ]
    assert calls(Timer(180, ("Ana",), is_dare=True), late) == marks


def test_a_drink_is_counted_every_second():
    assert calls(Timer(3, ("Ana",), is_dare=False)) == [(0, 3), (1, 2), (2, 1), (3, "drunk")]


def test_a_held_timer_keeps_what_was_left():
    timer = Timer(60, ("Ana",), is_dare=True).from_the_top().running(0).held(20)
    assert timer.due is None
    assert timer.running(500).left(510) == 30
