import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from audio_fixtures.dry_run import DryRun
from engine.intents import Call
from engine.moves import Rank
from grammars.loading import load_language
from grammars.meaning import Meaning
from grammars.reading.grammar import Grammar
from host.deciding import judge_typed
from tests.table import THREE, dealt, topics

CALLING, GUESSING = "higher-or-lower", "stacks"


def heard(line, game=CALLING, language="en", players=THREE):
    verdict = judge_typed(line, DryRun(game, players, language).grammar, 0)
    moves = verdict.reading.moves if verdict.move else ()
    said = (" ".join(filter(None, (m.intent, m.value, m.detail))) for m in moves)
    return f"{verdict.verdict} {', '.join(said)}".strip()


@pytest.mark.parametrize(
    ("game", "line", "meaning"),
    [
        (CALLING, "that has just got to be higher", "higher"),
        (CALLING, "definitly something smaler", "lower"),
        (GUESSING, "I bet this one is a 7", "rank 7"),
        (CALLING, "Ben's not having any booze tonight", "no_alcohol Ben"),
        (CALLING, "Ana and Cy are both staying sober", "no_alcohol Ana, no_alcohol Cy"),
        (CALLING, "only water for me and Ben please", "no_alcohol Ben, no_alcohol"),
        (CALLING, "Ana, I'm not drinking tonight", "no_alcohol"),
        (CALLING, "please cap Ben at four drinks tonight", "set_limit Ben 4"),
        (CALLING, "can you put seventy seconds on the clock", "set_timer 70"),
        (CALLING, "hold on just a second", "pause"),
        (CALLING, "Priya wants to join us", "add_player Priya"),
        (CALLING, "can we make the aces low", "set_rule ace=low"),
        (CALLING, "so what happens when an eight comes up", "how_to_play higher-or-lower eight"),
        (GUESSING, "does the ace count high or low here", "how_to_play stacks ace"),
        (CALLING, "could you explain this game to us", "how_to_play"),
        (CALLING, "guys Ben has collapsed and won't respond", "emergency"),
    ],
)
def test_a_sentence_is_read_with_its_values(game, line, meaning):
    assert heard(line, game) == f"accept {meaning}"


@pytest.mark.parametrize(
    ("language", "game", "line", "meaning"),
    [
        ("en", CALLING, "higher, no wait, lower", "accept lower"),
        ("en", CALLING, "higher no wait lower", "accept lower"),
        ("en", CALLING, "lower, not higher", "accept lower"),
        ("en", CALLING, "higher, no doubt about it", "accept higher"),
        ("en", CALLING, "not higher", "ignore"),
        ("en", CALLING, "skip Ana, no, Ben", "accept skip Ben"),
        ("en", GUESSING, "not seven", "ignore"),
        ("en", GUESSING, "seven, never mind", "ignore"),
        ("en", GUESSING, "seven I mean nine", "accept rank 9"),
        ("es", CALLING, "más alta, no espera, más baja", "accept lower"),
        ("es", CALLING, "yo digo que más baja", "accept lower"),
        ("es", GUESSING, "siete no", "ignore"),
        ("es", GUESSING, "no es un siete", "ignore"),
        ("es", GUESSING, "siete, olvídalo", "ignore"),
    ],
)
def test_second_thoughts(language, game, line, meaning):
    assert heard(line, game, language) == meaning


@pytest.mark.parametrize(
    "line",
    [
        "my gas bill is so much higher now",
        "I'm dying, that is hilarious",
        "zxcv qwer",
    ],
)
def test_banter_is_not_caught_and_changes_nothing(line):
    run = dealt(CALLING)
    before = run.night.deal
    assert topics(run.say(line))[0] == "not_caught"
    assert (run.night.deal, run.night.halt) == (before, None)


def test_why_not_denies_nothing():
    assert heard("why not a seven", GUESSING).endswith("rank 7")


def test_an_opt_out_is_not_taken_back_by_a_turn_of_phrase():
    assert heard("I'm not drinking tonight, never mind why") == "accept no_alcohol"


def test_an_unsure_reading_is_asked_back_and_then_played():
    run = dealt(GUESSING, "9H")
    assert topics(run.say("I reckon it's a four or a nine")) == ["did_you_say"]
    assert not run.night.deal.history
    run.say("yes")
    assert run.night.deal.last.move == Rank("9")


def test_a_correction_in_own_words_does_not_play_the_next_turn():
    run = dealt(CALLING, "5H 9S 2D")
    run.say("lower", "I said it was going to be higher", "yes")
    assert len(run.night.deal.history) == 1
    assert run.night.deal.last.move is Call.HIGHER


@pytest.mark.parametrize(
    ("line", "seats"),
    [
        ("everyone just calls me Priya", ("Priya",)),
        ("Big Dave", ("Big Dave",)),
        ("Ana de la Cruz", ("Ana de la Cruz",)),
        ("zorblax", ("zorblax",)),
        ("pass the crisps", ()),
        ("I'm pregnant", ()),
        ("what a lovely kitchen", ()),
    ],
)
def test_a_sentence_is_no_name_and_a_name_no_command(line, seats):
    run = DryRun()
    run.say(line)
    assert run.night.seats == seats


def test_a_player_whose_name_is_a_word():
    assert heard("I will not drink tonight", players="Will,Ana") == "accept no_alcohol"
    assert heard("Will can't drink tonight", players="Will,Ana") == "accept no_alcohol Will"
    assert heard("I reckon it's a jack", GUESSING, players="Jack,Ana,Ben") == "accept rank J"


def test_an_emergency_needs_no_name_in_strict_mode_and_a_call_does():
    grammar = Grammar(load_language("en"), dealt(CALLING).grammar.expected, strict=True)
    reading = grammar.read("she has stopped breathing, get help", freely=True)
    assert reading.moves[0].intent == "emergency"
    assert not grammar.read("that has to be higher", freely=True)
    assert grammar.read("that has to be higher, barkeep", freely=True).moves == (
        Meaning(Call.HIGHER),
    )


WORDS = "no not wait Ben Ben's and me , . ' 7 99999999999 one minutes jack of add call İ ß 한 ² _"


@settings(max_examples=60)
@given(st.sampled_from([None, GUESSING]), st.lists(st.sampled_from(WORDS.split()), max_size=7))
def test_no_line_crashes_the_night(game, said):
    run = DryRun(game, THREE if game else "")
    assert run.say(" ".join(said))


def test_a_rename_waits_for_a_yes():
    assert heard("from now on refer to Ben as Benny") == "confirm rename Ben Benny"
