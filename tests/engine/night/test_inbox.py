"""Whatever comes from outside is taken or refused, and never raises."""

import json
from dataclasses import fields, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from audio_fixtures.dry_run import DryRun
from audio_fixtures.moments import runs
from engine import moves
from engine.cards import Card
from engine.commands import Certainty, Command
from engine.games.spit import Buzz
from engine.intents import Answer, Call, Request
from engine.night import step
from engine.players import Player, Stranger
from grammars.catalogue import CATALOGUE
from host.saves.layout import dump_night, load_night
from tests.table import dealt, pours, topics

ANA, BEN = Player("Ana"), Player("Ben")


@pytest.mark.parametrize(
    "command",
    [
        None,
        "higher",
        Command(()),
        Command(Call.HIGHER),
        Command(("higher",)),
        Command((Request.RENAME,)),
        Command((moves.AboutOne(ANA),)),
        Command((Call.HIGHER,) * 99),
        Command((Call.HIGHER,), at=float("nan")),
        Command((Call.HIGHER,), until="soon"),
        Command((Call.HIGHER,), certainty="sure"),
        Command((Call.HIGHER,), speaker=Player("Tom")),
        *(
            Command((move,))
            for move in (
                moves.Rank("14"),
                moves.Rank(7),
                moves.RankAndSuit(Card("5")),
                moves.NoAlcohol(("Ana",)),
                moves.NoAlcohol((Player("Tom"),)),
                moves.Limit((ANA,), -1),
                moves.Limit((ANA,), True),
                moves.SetTimer("90"),
                moves.Rename(ANA, " "),
                moves.AddPlayer("x" * 41),
                moves.AddPlayer("Tom\n"),
                moves.PlayGame("poker"),
                moves.SetRule("x", "y"),
                moves.Speak("tlh"),
                moves.Leave((Stranger("Tom"),)),
            )
        ),
    ],
    ids=lambda command: repr(command)[:60],
)
def test_a_malformed_command_is_refused_and_changes_nothing(command):
    before = dealt("higher-or-lower").night
    after, events = step(before, command)
    assert topics(events) == ["not_caught", "call"]
    assert replace(after, dialogue=before.dialogue) == before


def test_so_is_a_word_that_the_game_does_not_have():
    run = DryRun("spit", "Ana,Ben", seed=4, real_cards=False)
    assert topics(run.make(Buzz("walrus")))[0] == "no_such_choice"


def test_nothing_from_outside_can_carry_its_own_yes():
    assert "agreed" not in [field.name for field in fields(Command)]
    for second in (Answer.YES, Request.QUIT):
        run = dealt("higher-or-lower")
        run.make(Request.QUIT, second)
        assert not run.night.over


def test_a_speaker_who_is_known_is_not_asked_who_they_are():
    run = dealt("higher-or-lower", "5H 8S")
    run.make(moves.NoAlcohol(), speaker=ANA)
    assert pours(run.say("higher"))["Ana"] == "own"


PLAYERS = st.sampled_from([ANA, Player("David"), Player("Cy"), Player("Tom"), Stranger("Tom")])
TEXTS = st.sampled_from(["A", "7", "H", "Tom", "Ana", "tiger", "ace", "low", "es", "stacks", ""])
JUNK = st.none() | st.booleans() | st.integers(-1, 99) | st.text(max_size=3) | TEXTS | PLAYERS
FITTING = {
    "player": st.none() | PLAYERS,
    "players": st.lists(PLAYERS, max_size=3).map(tuple),
    "card": st.booleans() | st.sampled_from([Card("5", "H"), Card("K", "S")]),
    **dict.fromkeys(("seconds", "number", "drinks"), st.integers(0, 9)),
    **dict.fromkeys(("back", "renaming"), st.booleans()),
}


@st.composite
def commands(draw, expected):
    def move():
        intent = draw(st.sampled_from([*expected.intents * 3, *CATALOGUE.intents.values()]))
        if not intent.record:
            return intent
        kinds = (FITTING.get(field.name, TEXTS) for field in fields(intent.record))
        return intent.record(*(draw(JUNK if draw(st.integers(0, 9)) == 9 else k) for k in kinds))

    return Command(
        tuple(move() for _ in range(draw(st.sampled_from([1, 1, 1, 2, 3])))),
        speaker=draw(st.none() | st.none() | PLAYERS),
        correction=draw(st.sampled_from([False, False, True])),
        certainty=draw(st.sampled_from([*Certainty])),
    )


@settings(max_examples=500)
@given(st.data())
def test_any_commands_at_any_moment_get_a_reply_and_leave_a_night_that_can_be_saved(data):
    run = DryRun(
        earlier=data.draw(st.sampled_from(range(len(runs()))).map(lambda n: runs()[n].night))
    )
    for _ in range(6):
        if run.night.over:
            break
        answers = st.sampled_from([Command((move,)) for move in run.grammar.expected.turn.moves])
        assert run.take(data.draw(commands(run.grammar.expected) | answers))
        assert run.viewer.table().offered is not None
    assert load_night(json.loads(json.dumps(dump_night(run.night)))).table == run.night.table
