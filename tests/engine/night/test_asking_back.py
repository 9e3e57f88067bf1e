"""A question is a whole sentence that names all that a yes will change, and one yes is enough."""

import pytest

from audio_fixtures.dry_run import DryRun
from engine import moves
from engine.commands import Certainty
from engine.intents import Call, Request
from engine.players import Player, Stranger
from grammars.catalogue import CATALOGUE
from grammars.meaning import moves_of
from tests.table import cards, dealt, pours, topics

HOL, EIGHTS = "higher-or-lower", "5H 8S 8D 8C"
ANA, BEN, CY = map(Player, ("Ana", "Ben", "Cy"))


def unsure(run, *said, **envelope):
    return run.make(*said, certainty=Certainty.UNSURE, **envelope)


@pytest.mark.parametrize(
    ("said", "english", "spanish"),
    [
        ([Call.HIGHER], "Did you say higher?", "¿Has dicho más alta?"),
        ([moves.Repeat()], "Did you say repeat?", "¿Has dicho repite?"),
        ([Request.WHO_PLAYS], 'Did you ask "who\'s playing"?', '¿Has preguntado "quién juega"?'),
        ([moves.AddPlayer("Tom")], "Shall I seat Tom?", "¿Apunto a Tom?"),
        (
            [moves.NoAlcohol((ANA, CY))],
            "Shall I take Ana and Cy off alcohol?",
            "¿Dejo a Ana y Cy sin alcohol?",
        ),
        (
            [moves.NoAlcohol((Stranger("Tom"),)), moves.NoAlcohol()],
            "Shall I take Tom off alcohol and take you off alcohol?",
            "¿Dejo a Tom sin alcohol y te dejo sin alcohol?",
        ),
        (
            [moves.SetRule("ace", "low")],
            "Shall I play by this house rule: aces are low?",
            "¿Jugamos con esta regla: el as es bajo?",
        ),
        (
            [moves.Leave((ANA, CY))],
            "Shall I take Ana and Cy out of the game for tonight and give up this game?",
            "¿Saco a Ana y Cy de la mesa y dejamos esta partida?",
        ),
    ],
)
def test_the_question_says_all_of_it(said, english, spanish):
    for language, question in (("en", english), ("es", spanish)):
        run = dealt(HOL, language=language)
        unsure(run, *said)
        assert run.transcript[-1] == question


@pytest.mark.parametrize("language", CATALOGUE.languages)
@pytest.mark.parametrize("game", CATALOGUE.names)
def test_whatever_is_asked_back_is_a_sentence_with_every_name_in_it(game, language):
    players = "Ana,Ben,Zoe"[: 4 * CATALOGUE.game(game).most_players - 1]
    start = dealt(game, players=players, language=language)
    for meaning in {meaning for _, _, meaning in start.grammar.live.entries}:
        (move,) = moves_of([meaning], start.night.table.roster)
        run = DryRun(earlier=start.night)
        unsure(run, move)
        question = run.transcript[-1]
        if run.night.question:
            assert (question[-1], " " in question, '""' in question) == ("?", True, False), question
            assert all(player in question for player in move.named), question


def test_a_name_is_never_asked_back_bare():
    run = DryRun()
    unsure(run, moves.Name("Tom"))
    assert run.transcript[-1] == "Did you say Tom?"


def test_all_who_would_be_seated_are_named():
    run, names = DryRun(language="es"), ("Lucía", "Javi", "María José", "Nacho")
    unsure(run, *map(moves.Name, names))
    assert run.transcript[-1] == "¿Apunto a Lucía, Javi, María José y Nacho?"
    run.say("sí")
    assert run.night.names == names


@pytest.mark.parametrize("line", ["no alcohol for Ben or Cy", "Ana's not drinking but Ben is"])
def test_a_yes_applies_to_those_whom_the_question_named_and_no_others(line):
    run = dealt("kings-cup", "6H", "Ana,Ben,Cy,Dee")
    meant = run.grammar.read(line, typed=True, freely=True).moves
    unsure(run, *moves_of(meant, run.night.table.roster))
    asked = tuple(name for name in run.night.names if name in run.transcript[-1])
    run.say("yes")
    assert run.night.care.no_alcohol == asked


@pytest.mark.parametrize(
    "move",
    [moves.PlayGame("ride-the-bus"), moves.PlayGame(), moves.Leave((CY,)), Request.QUIT],
    ids=str,
)
def test_one_yes_is_enough(move):
    run = dealt(HOL)
    before = run.night
    unsure(run, move)
    question = run.transcript[-1]
    run.say("yes")
    assert (run.night.question, run.night.over or run.night.game != before.game) == (None, True)
    assert not isinstance(move, moves.PlayGame) or run.viewer.table().title in question


def test_an_unsure_call_that_seems_impossible_gets_one_question():
    run = dealt("stacks", "KH")
    run.say("seven")
    assert topics(unsure(run, moves.Rank("2"))) == ["ruled_out"]
    assert "not_it" in topics(run.say("yes"))


def test_a_yes_to_whose_name_it_was_is_no_yes_to_serving_them():
    run = dealt(HOL)
    run.say("no alcohol for Cy", "I'm drinking again")
    unsure(run, moves.Pick((CY,)))
    assert (topics(run.say("yes")), run.night.care.no_alcohol) == (["shall_i"], ("Cy",))


@pytest.mark.parametrize("meanwhile", ["score", "purple monkey", "no alcohol for Ana"])
def test_it_is_put_again_at_most_once(meanwhile):
    run = dealt(HOL)
    unsure(run, moves.Repeat())
    run.say(*[meanwhile] * 3)
    run.wait(60)
    assert " ".join(run.transcript).count("Did you say repeat?") == 2
    assert topics(run.say("yes"))[0] == "not_now"


@pytest.mark.parametrize("asked", ["Cy is leaving", "I'm leaving", "add a player", "add ice"])
@pytest.mark.parametrize("then", [["higher"], ["score", "score"], ["we're done"]])
def test_when_a_question_about_a_seat_lapses_the_host_says_that_nothing_has_changed(asked, then):
    run = dealt(HOL)
    run.say(asked, *then)
    assert " ".join(run.transcript).lower().count("nothing has changed") == 1
    assert run.night.names == ("Ana", "Ben", "Cy")


@pytest.mark.parametrize(("answer", "pour"), [("yes", "own"), ("no", "alcohol")])
def test_one_about_care_stays_open_and_nothing_is_served_meanwhile(answer, pour):
    run = dealt(HOL, EIGHTS)
    unsure(run, moves.NoAlcohol((ANA,)))
    assert not cards(run.say("higher", "score", "higher", "Cy is leaving", "no", "higher"))
    run = DryRun(earlier=run.night)
    assert pours(run.say(answer, "higher"))["Ana"] == pour


def test_a_question_that_would_pour_more_lapses_and_a_late_yes_does_nothing():
    run = dealt(HOL, EIGHTS)
    events = run.say("no alcohol for Ana", "Ana is drinking again", "higher", "yes")
    assert ("left_undone" in topics(events), run.night.care.no_alcohol) == (True, ("Ana",))


@pytest.mark.parametrize(
    "care", [["Ana feels sick", "no"], ["Ana is driving"], ["I'm driving", "Ana"]]
)
def test_a_newer_word_of_care_closes_a_question_that_would_pour_more(care):
    run = dealt(HOL, EIGHTS)
    run.say("no alcohol for Ana", "Ana is drinking again", *care, "yes")
    assert pours(run.say("higher"))["Ana"] == "own"


def test_a_question_that_is_given_up_uncovers_no_other():
    run = dealt(HOL)
    run.say("Cy is leaving", "Ben feels sick", "score", "score")
    assert "I won't take Cy out" in run.transcript[-1]
    assert topics(run.say("yes"))[0] == "not_now"


def test_an_offer_of_care_is_not_dropped_in_silence_nor_made_once_it_is_done():
    assert "left_undone" in topics(dealt(HOL).say("is Ben okay to drive", "higher"))
    assert topics(dealt(HOL).say("is Ben okay to drive", "Ben is driving"))[-2:] == [
        "own_glass",
        "call",
    ]


def test_an_unsure_answer_is_asked_back_on_top_of_its_question():
    run = dealt(HOL)
    run.say("set a timer")
    unsure(run, moves.Duration(20))
    assert topics(run.say("no"))[-1] == "for_how_long"
    unsure(run, moves.Duration(30))
    assert topics(run.say("yes"))[0] == "timer_set"


@pytest.mark.parametrize("seed", range(6))
def test_when_the_host_picks_it_names_the_game(seed):
    run = DryRun(None, "Ana,Ben", seed=seed)
    run.say("you pick")
    game = run.grammar.language.games[run.night.wanted or run.night.game.name]
    assert game.title in run.transcript[-1]


def test_me_and_a_named_player_are_one_question():
    run = dealt(HOL, players="Ana,Ben,Cy,Dee")
    run.make(moves.Leave((BEN,)), moves.Leave())
    run.say("yes", "Cy", "yes")
    assert run.night.names == ("Ana", "Dee")
