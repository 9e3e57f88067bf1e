"""Running the table by voice."""

import pytest

from audio_fixtures.dry_run import DryRun
from engine.events import GameOver
from engine.intents import Request
from engine.news import News
from engine.night import deadline
from grammars.catalogue import CATALOGUE
from grammars.meaning import Meaning
from grammars.wording.say_back import say_back
from tests.table import cards, dealt, drinks, named, only, topics, up

HOL = "higher-or-lower"
NINE = "Ana,Ben,Cy,Dee,Eli,Flo,Gus,Hal,Ivy"


@pytest.fixture
def run():
    return dealt(HOL, "5H 8S 9D 2C")


@pytest.mark.parametrize("line", ["skip Ben", "pass", "Ben passes", "skip my turn"])
def test_a_turn_is_skipped_and_undo_gives_it_back(run, line):
    assert (cards(run.say(line)), up(run)) == ([], "Cy")
    run.say("undo")
    assert up(run) == "Ben"


def test_a_later_turn_is_skipped_when_it_comes_and_only_once(run):
    run.say("skip Cy", "higher")
    assert up(run) == "Ana"
    run.say("higher", "lower")
    assert up(run) == "Cy"


def test_a_skipped_pair_waits_until_last():
    run = dealt("same-color")
    run.say("skip Ana")
    assert (up(run), len(run.night.game.queue), run.night.game.queue[-1]) == ("Ben", 26, "Ana")


@pytest.mark.parametrize("lines", [["skip Ben"], ["Ben is sitting out"], ["Ana is leaving", "yes"]])
def test_nobody_inherits_a_hint_in_stacks(lines):
    run = dealt("stacks", "JH 2S", "Ana,Ben,Cy,Dee")
    run.say("five", *lines)
    assert (run.night.game.hints, cards(run.say("two"))) == ((), ["2S"])


def test_whoever_sits_out_has_no_turn_and_no_drink_and_gets_their_seat_back():
    run = dealt(HOL, "5H 8S", "Ana,Ben,Cy,Dee")
    assert [who for who, _, _ in drinks(run.say("Cy is sitting out", "higher"))] == ["Ana", "Dee"]
    assert up(run) == "Dee"
    run.say("Cy is back")
    assert run.night.game.players == ("Ana", "Ben", "Cy", "Dee")


def test_sitting_out_asks_before_it_ends_a_game():
    run = dealt("stacks")
    assert topics(run.say("Cy is sitting out"))[-1] == "shall_i"
    assert topics(run.say("yes"))[-1] == "which_game"


def test_a_new_name_changes_nothing_but_the_name(run):
    run.say("higher", "cut Ben off")
    before = run.night
    run.say("call Ben Benny", "call Ana Annie")
    assert run.viewer.table().score == {"Annie": 0, "Benny": 1, "Cy": 0}
    assert (run.night.phase, run.night.ledger) == (before.phase, before.ledger)
    assert named(run, run.night.care.own_limits) == ("Benny",)
    assert topics(run.say("call Annie Cy"))[0] == "name_taken"


@pytest.mark.parametrize(
    ("language", "lines", "names"),
    [
        ("en", "call Cy Tesla / undo", "Ana Ben Cy"),
        ("en", "call Cy Tesla / never mind", "Ana Ben Cy"),
        ("en", "call Cy Tesla / score / no alcohol for Ana / mumble / undo", "Ana Ben Cy"),
        ("en", "call Cy Tesla / call Ana Olga / undo", "Ana Ben Tesla"),
        ("en", "call Cy Tesla / call Tesla Bob / undo / undo", "Ana Ben Cy"),
        ("en", "pause / call Cy Tesla / undo", "Ana Ben Cy"),
        ("en", "call Cy Tesla / how much has Ana had / we're done / no / undo", "Ana Ben Cy"),
        ("es", "llama a Cy Tesla / atrás", "Ana Ben Cy"),
    ],
)
def test_a_rename_is_undone_and_the_last_move_stands(language, lines, names):
    run = dealt(HOL, "5H 9D", language=language)
    run.say(run.grammar.suggestions()[0], *lines.split(" / "))
    assert (run.night.names, len(run.night.game.seen)) == (tuple(names.split()), 2)


def test_what_came_with_a_name_goes_with_it_and_what_was_said_since_stays(run):
    run.say("higher", "Ana is driving", "Ana is leaving", "yes", "call Ben Ana")
    run.say("limit Ana to two drinks", "undo", "how much has Ben had")
    assert "Ben has had less than one drink" in run.transcript[-1]
    assert (run.night.care.no_alcohol, run.night.care.own_limits) == (("Ana",), {"Ben": 2})


def test_once_play_has_moved_on_undo_is_for_the_move(run):
    run.say("call Ben Benny", "higher", "undo")
    assert (up(run), len(run.night.game.seen)) == ("Benny", 1)


def test_calling_a_player_by_the_name_that_they_have_loses_nothing(run):
    run.say("higher", "cut Ben off")
    before = run.night
    assert topics(run.say("call Ben Ben"))[0] == "renamed"
    assert (run.night.game, run.night.care) == (before.game, before.care)


def test_a_player_called_like_a_card_is_renamed_alone():
    run = dealt("stacks", "JH", "Ana,5,Cy")
    run.say("five", "call player two Bob")
    assert (up(run), run.night.game.guesses) == ("Bob", ("5",))


@pytest.mark.parametrize("answer", ["Dee", "Dee sits out", "you pick"])
def test_a_table_too_large_names_who_sits_out(answer):
    run = dealt(None, players=NINE)
    assert topics(run.say("higher or lower")) == ["who_sits_out"]
    run.say(answer, "no")
    assert len(run.night.game.players) == 8
    assert answer == "you pick" or "Dee" not in run.night.game.players
    assert not run.night.table.resting


@pytest.mark.parametrize("language", CATALOGUE.languages)
@pytest.mark.parametrize("game", CATALOGUE.games, ids=lambda game: game.name)
def test_every_rule_of_every_game_is_set_by_voice_at_once(game, language):
    run = dealt(
        game.name, players=",".join(["Ana", "Ben", "Cy"][: game.most_players]), language=language
    )
    run.say(run.grammar.suggestions()[0])
    for rule in game.house_rules:
        for value in (*rule.values[1:3], *rule.values[-1:], rule.values[0]):
            line = say_back(
                Meaning(Request.SET_RULE, f"{rule.name}={value}"), run.grammar.language, game.name
            )
            said = run.say(line)
            said = run.say("yes") if value == "cheeky" and "shall_i" in topics(said) else said
            assert topics(said)[0] == "rule_set", line
            assert run.night.game.rule(rule) == value, line
            read_back = run.transcript[-1].split(". ")[0]
            run.say(
                say_back(
                    Meaning(Request.HOW_TO_PLAY, game.name, rule.name),
                    run.grammar.language,
                    game.name,
                )
            )
            if cards := game.card_rules and game.card_rules.preset(rule.name, value):
                told = [e.facts for e in only(News, run.events) if "choice" in e.facts][
                    -len(cards) :
                ]
                assert {facts["card"]: facts["choice"] for facts in told} == cards
            else:
                assert read_back in run.transcript[-1]


def test_a_rule_changes_the_next_move_and_outlasts_undo():
    run = dealt(HOL, "5H KS AD")
    run.say("higher", "aces are low", "undo", "higher")
    assert drinks(run.say("higher")) == [("Cy", 1, "sips")]
    assert "stacks.ace" not in run.night.house.rules


@pytest.mark.parametrize("game", [HOL, "stacks", "same-color"])
def test_half_a_deck_is_26_cards(game):
    run = dealt(game, rules={"ties": "share"})
    run.say("half a deck")
    while not only(GameOver, run.events):
        run.say(run.grammar.suggestions()[0])
    assert len(cards(run.events)) == 26


def test_half_a_deck_waits_for_the_next_game_once_half_has_gone():
    run = dealt(HOL, players="Ana,Ben")
    assert topics(run.say(*["higher"] * 30, "half a deck"))[-2] == "from_the_next_game"


@pytest.mark.parametrize(
    ("language", "line", "seconds"),
    [
        ("en", "set a timer for a minute and a half", 90),
        ("en", "a two-minute dare", 120),
        ("en", "timer for 5 seconds", 5),
        ("en", "set a timer for half an hour", 1800),
        ("en", "set a timer for two and a half minutes", 150),
        ("en", "set a timer for a minute forty-five", 105),
        ("en", "set a timer for 2 minutes and ten seconds", 130),
        ("es", "pon un temporizador de minuto y medio", 90),
        ("es", "un reto de cuarenta y cinco segundos", 45),
        ("es", "cuenta dos minutos y medio", 150),
        ("es", "pon un temporizador de media hora", 1800),
    ],
)
def test_a_timer_is_counted_like_a_dare(language, line, seconds):
    run = dealt(HOL, language=language)
    assert topics(run.say(line))[-5:-1] == ["count", "count", "count", "time"]
    assert run.night.now == seconds


def test_a_timer_with_no_length_asks_for_one(run):
    assert topics(run.say("set a timer", "twenty seconds"))[:2] == ["for_how_long", "timer_set"]


def test_a_timed_break_ends_itself(run):
    run.start("give us five minutes")
    assert (deadline(run.night).at, cards(run.start("higher"))) == (300, [])
    assert topics(run.wait(300)) == ["break_over", "call"]


@pytest.mark.parametrize(
    ("game", "line", "reason"),
    [
        (HOL, "set a timer for four seconds", "from 5 seconds to 30 minutes"),
        (HOL, "set a timer for 31 minutes", "from 5 seconds to 30 minutes"),
        (HOL, "give us two hours", "from 5 seconds to 30 minutes"),
        (HOL, "limit Ana to twenty drinks", "stops at 6 drinks"),
        (HOL, "five rounds", "Higher or Lower has no such rule"),
        ("spit", "half a deck", "Spit has no such rule"),
        ("spit", "play 21 rounds", "from one to twenty"),
        ("spit", "zero rounds", "from one to twenty"),
    ],
)
def test_what_cannot_be_done_gets_a_reason_and_changes_nothing(game, line, reason):
    run = dealt(game, players="Ana,Ben")
    before = run.night
    run.say(line)
    assert reason in run.transcript[-1]
    assert run.night == before


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("what can I say", '"higher", "lower" or "how do you play"'),
        ("who's playing", "Ana, Ben and Cy"),
        ("what games are there", "Higher or Lower, Stacks, Same Color"),
        ("what was the card", "It was an eight."),
        ("who drinks", "Ana and Cy"),
        ("who's the dealer", "I'm dealing"),
        ("is ace high", "Aces are high."),
        ("what does an eight do", "everyone else takes a shot"),
    ],
)
def test_a_question_gets_a_short_answer_and_changes_nothing(run, line, answer):
    run.say("higher")
    before = run.night
    assert drinks(run.say(line)) == []
    assert answer in run.transcript[-1]
    assert (len(run.transcript[-1]) < 200, run.night) == (True, before)


def test_help_in_spit_names_no_card_that_goes():
    run = DryRun("spit", "Ana,Ben", seed=4, real_cards=False)
    run.say("tiger")
    help_given, _ = run.say("what can I say")
    assert [move.intent for move in help_given.facts["moves"]] == ["stuck", "how_to_play", "score"]


@pytest.mark.parametrize("players", ["Ana,Ben", "Ana,Ben,Cy", NINE])
@pytest.mark.parametrize("seed", range(3))
def test_the_host_picks_a_game_that_seats_everyone(players, seed):
    run = DryRun(None, players, seed=seed)
    run.say("clothes stay on", "you pick")
    assert set(run.night.game.players) == set(run.night.seats)


@pytest.mark.parametrize(
    ("language", "lines"),
    [("en", ["five", "higher, it's a nine"]), ("es", ["cinco", "más, es un nueve"])],
)
def test_a_call_and_its_real_card_come_in_one_breath(language, lines):
    run = dealt(HOL, real_cards=True, language=language)
    assert (cards(run.say(*lines)), up(run)) == (["5", "9"], "Cy")


@pytest.mark.parametrize("first", [[], ["Ana"]])
def test_a_tie_replays_the_slam_and_pours_no_second_shot(first):
    run = dealt("spit", players="Ana,Ben")
    run.say("ready", "I'm out", *first)
    assert drinks(run.say("it was a tie", "Ben")) == []
    assert run.night.game.score() == {"Ana": 0, "Ben": 1}
