"""A table's own Kings Cup: other rules for its cards, and rules that its players make up."""

import pytest

from engine.commands import Certainty
from engine.events import Remember
from engine.games.kings_cup import CARDS
from engine.made_rules import LONGEST_WORDS, MOST_MADE_RULES
from engine.moves import MakeRule, SetRule
from tests.table import cards, dealt, drinks, only, topics, up

MARKUP = "<b>{player}</b> %s [[slnc 900]] {0} \\n"


def kings(deck="9H", rules=None, **night):
    return dealt("kings-cup", deck, rules=rules, **night)


def standing(run):
    return CARDS.changed(run.night.game.setup.rules)


def made(run):
    return [rule.words for rule in run.night.game.made_rules]


def with_a_jack(**night):
    run = kings("JH 3S 3D", {"jack": "rule"}, **night)
    run.say("draw")
    return run


@pytest.mark.parametrize("rule", CARDS.choices)
@pytest.mark.parametrize("language", ["en", "es"])
def test_any_rule_plays_on_another_card_as_on_its_own_and_names_that_card(rule, language):
    rank = next((rank for rank, usual in CARDS.usual.items() if usual == rule), "J")
    home = kings(f"{rank}H", {f"card_{rank}": rule}, language=language)
    away = kings("4S" if rank != "4" else "9S", {"card_4": rule, "card_9": rule}, language=language)
    there, here = (run.make(*run.grammar.expected.turn.moves) for run in (home, away))
    assert (topics(here), drinks(here)) == (topics(there), drinks(there))
    name = away.grammar.language.lists["rank"][away.night.game.seen[0].rank].split("|")[0]
    assert name in away.transcript[-1].lower()


@pytest.mark.parametrize(
    ("language", "line", "changed"),
    [
        ("en", "nines are categories", {"9": "categories"}),
        ("en", "Barkeep, 9 is categories please", {"9": "categories"}),
        ("en", "we don't do waterfall", {"A": "off"}),
        ("en", "let's play without never have I ever", {"J": "off"}),
        ("en", "sevens do nothing", {"7": "off"}),
        ("en", "five is drive", {"5": "say:drive"}),
        ("en", "nine is bust a jive", {"9": "say:bust a jive"}),
        ("en", 'nine is "Bust a Jive".', {"9": "say:Bust a Jive"}),
        ("en", "queens are never have I ever", {"Q": "never"}),
        ("es", "los nueves son categorías", {"9": "categories"}),
        ("es", "sin cascada", {"A": "off"}),
        ("es", "el cinco es el limón", {"5": "say:el limón"}),
        ("en", "el nueve es categorías", {"9": "categories"}),
    ],
)
def test_a_card_is_given_its_rule_in_a_sentence(language, line, changed):
    run = kings(language=language)
    assert "card_is" in topics(run.say(line))
    assert standing(run) == changed


def test_own_words_are_called_out_and_the_table_says_who_lost():
    run = kings(rules={"card_9": f"say:{MARKUP}"})
    assert topics(run.say("draw")) == ["own_words", "who_lost"]
    assert MARKUP in run.transcript[-1]
    assert drinks(run.say("Ben and Cy")) == [("Ben", 1, "sips"), ("Cy", 1, "sips")]


def test_a_card_that_is_off_is_named_and_play_goes_on():
    run = kings("AH", {"card_A": "off"})
    assert not drinks(run.say("draw"))
    assert run.transcript[-1].startswith("An ace. Ben")


def test_a_rule_is_switched_off_on_whichever_cards_have_it_now():
    run = kings(rules={"card_A": "rhyme", "card_2": "waterfall", "card_3": "say:Hot Seat"})
    run.say("we don't do waterfall", "no more hot seat")
    assert standing(run) == {"A": "rhyme", "2": "off", "3": "off"}


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("nine is back to normal", {"A": "off"}),
        ("nine is back to rhyme", {"A": "off"}),
        ("ace is back on", {"9": "say:drive"}),
        ("bring back the waterfall", {"9": "say:drive"}),
        ("put the nines back", {"A": "off"}),
        ("vuelve la cascada", {"9": "say:drive"}),
        ("reset the cards", {}),
        ("we don't do waterfall", {"A": "off", "9": "say:drive"}),
    ],
)
def test_a_card_can_go_back_to_its_usual_rule(line, left):
    run = kings("3H", {"card_A": "off", "card_9": "say:drive"})
    assert topics(run.say(line))[0] == "card_is"
    assert standing(run) == left


@pytest.mark.parametrize("line", ["reset the cards", "todas las cartas como siempre"])
def test_putting_the_cards_back_when_none_was_changed_is_answered(line):
    assert "usual_cards" in topics(kings("3H").say(line))


def test_undo_takes_back_the_cards_just_changed_and_then_the_last_draw():
    run = kings("3H", {"card_A": "off", "card_9": "say:drive"})
    run.say("draw", "reset the cards", "what does a nine do", "undo")
    assert (standing(run), len(run.night.game.seen)) == ({"A": "off", "9": "say:drive"}, 1)
    run.say("undo")
    assert (standing(run), len(run.night.game.seen)) == ({"A": "off", "9": "say:drive"}, 0)


def test_a_card_whose_change_is_undone_follows_the_house_rules_again():
    run = kings("3H")
    run.say("five is drive", "undo", "play guys and girls")
    assert run.night.house.rules == {"kings-cup.five_six": "guys_girls"}
    assert run.night.game.setup.rules == {"five_six": "guys_girls"}


def test_undo_leaves_a_card_alone_once_play_has_moved_on():
    run = kings("3H 3S")
    run.say("draw", "ten is rhyme", "draw", "undo", "undo")
    assert standing(run) == {"10": "rhyme"}


@pytest.mark.parametrize(
    ("rules", "told"),
    [({"card_A": "off", "card_7": "waterfall"}, "Seven is"), ({"card_A": "off"}, "No card")],
)
def test_a_question_about_a_rule_says_which_card_has_it(rules, told):
    run = kings("3H", rules)
    run.say("what's the waterfall")
    assert told in " ".join(run.transcript[-3:])


def test_the_rules_of_the_game_end_with_those_that_were_made_up():
    run = kings("3H")
    run.say("the rule is no swearing")
    assert topics(run.say("what are the rules"))[:2] == ["how_to_play", "made_rules"]


def test_a_rule_that_only_nearly_fits_is_dropped_after_a_yes():
    run = kings("3H")
    run.say("the rule is no first names", "the rule is No First Names")
    run.say("drop the no last names rule")
    assert (len(run.night.game.made_rules), "No First Names" in run.transcript[-1]) == (1, True)
    run.say("yes")
    assert not run.night.game.made_rules


def test_one_of_a_players_two_rules_with_no_words_can_be_dropped():
    run = kings("JH 3H 3S JS", {"jack": "rule"})
    run.say("draw", "draw", "draw", "draw", "drop Ana's rule")
    assert len(run.night.game.made_rules) == 1


def test_a_rule_that_sounds_like_an_opt_out_outlasts_a_no_to_that():
    run = kings("3H")
    run.say("the rule is I'm not drinking tonight", "no", "yes")
    assert [rule.words for rule in run.night.game.made_rules] == ["I'm not drinking tonight"]
    assert not run.night.dialogue.wishes


def test_a_house_rule_of_several_games_is_listed_once():
    run = dealt(None)
    run.say("half a deck", "what are our rules")
    assert " ".join(run.transcript).count("Half a deck.") == 2


def test_a_cards_own_rule_wins_over_a_preset_until_that_card_is_named():
    run = kings("JH", {"jack": "rule", "card_J": "me", "card_5": "off"})
    assert topics(run.say("six is girls"))[:2] == ["rule_set", "card_stays"]
    assert standing(run) == {"5": "off", "6": "girls", "J": "me"}
    run.say("jacks make a rule", "five is guys")
    assert standing(run) == {"5": "guys", "6": "girls", "J": "rule"}


@pytest.mark.parametrize(
    "line", ["no, never", "no, everyone", "no, me", "seven is my lucky number"]
)
def test_talk_that_only_looks_like_a_card_changes_none(line):
    run = kings("JH")
    run.say("draw", line)
    assert not standing(run)


@pytest.mark.parametrize(
    ("game", "line", "reason"),
    [
        ("kings-cup", "kings are categories", "card_is_fixed"),
        ("kings-cup", "nine is " + "bust a jive " * 11, "too_long"),
        ("kings-cup", "the rule is " + "no " * 60, "too_long"),
        ("kings-cup", "the rule is " + "x" * (LONGEST_WORDS + 1), "too_long"),
        ("kings-cup", "drop the swearing rule", "no_made_rules"),
        ("stacks", "nines are categories", "no_such_rule"),
    ],
)
def test_a_rule_that_cannot_be_set_gets_a_reason_and_changes_nothing(game, line, reason):
    run = dealt(game)
    before = run.night
    events = run.say(line)
    assert reason in topics(events)
    assert (run.night.house, run.night.game) == (before.house, before.game)


@pytest.mark.parametrize("choice", ["dance", "say:", "say: ", "king"])
def test_a_program_cannot_give_a_card_a_rule_that_is_none(choice):
    run = kings()
    assert topics(run.make(SetRule("card_9", choice)))[0] == "no_such_choice"
    assert not standing(run)


def test_questions_and_the_view_follow_the_tables_version():
    run = kings(rules={"card_9": "say:bust a jive", "card_A": "categories", "card_6": "off"})
    answers = {
        "what does a nine do": 'Nine is "bust a jive".',
        "what does an ace do": "Ace is categories. I give a category",
        "what's waterfall": "Everyone starts drinking",
        "what do the fives and sixes do": "Six is off.",
        "how do you play": 'Nine is "bust a jive".',
        "what are the rules so far": 'Ace is categories. Six is off. Nine is "bust a jive".',
    }
    for question, answer in answers.items():
        run.say(question)
        assert answer in run.transcript[-1]
    assert {"A: categories", '9: "bust a jive"'} < {*run.viewer.table().notes}


def test_spoken_words_for_a_card_are_kept_only_after_a_yes():
    run, move = kings(), SetRule("card_9", "say:bust a jive")
    for at in (1, 5):  # to say it again is no yes
        assert topics(run.make(move, at=at, until=at + 1, certainty=Certainty.CLEAR)) == ["shall_i"]
        assert not standing(run)
    run.say("yes")
    assert standing(run) == {"9": "say:bust a jive"}


# Rules that players make up


def test_a_rule_that_sounds_like_switching_a_card_off_is_still_a_rule():
    run = with_a_jack()
    cards_before = standing(run)
    assert topics(run.say("no more questions")) == ["is_the_rule"]
    run.say("yes")
    assert (made(run), standing(run)) == (["no more questions"], cards_before)


@pytest.mark.parametrize("answer", ["no swearing", "the rule is no swearing", "No swearing."])
def test_a_rule_is_asked_for_read_back_and_listed(answer):
    run = with_a_jack()
    assert run.transcript[-1].endswith("What's the rule, Ana?")
    assert topics(run.say(answer)) == ["rule_made", "draw"]
    run.say("draw", "what are the rules so far")
    assert (
        f'"{answer.lower().removeprefix("the rule is ").strip(".")}"' in run.transcript[-1].lower()
    )
    assert len(made(run)) == 1


def test_the_question_does_not_hold_up_the_next_move():
    run = with_a_jack()
    assert (up(run), run.grammar.suggestions()) == ("Ben", ["draw"])
    assert cards(run.say("draw")) == ["3S"]
    run.say("what are the rules so far")
    assert "Ana's rule" in run.transcript[-1]
    run.say("the rule is no pointing")
    assert made(run) == ["no pointing"]


@pytest.mark.parametrize("line", [None, "never mind", "pass", "skip", "no"])
def test_with_no_answer_it_is_the_makers_rule_and_nobody_loses_a_turn(line):
    run = with_a_jack()
    assert topics(run.say(line) if line else run.wait(31)) == ["call_it_theirs", "draw"]
    assert up(run) == "Ben"


def test_a_spoken_rule_is_read_back_and_given_up_after_two_wrong_tries():
    run = with_a_jack()
    for at, then in ((1, "what_is_your_rule"), (9, "call_it_theirs")):
        assert topics(run.make(MakeRule("no wearing"), at=at, until=at + 1)) == ["is_the_rule"]
        assert topics(run.say("no"))[0] == then
    assert made(run) == [None]
    run.make(MakeRule("no swearing"), at=20, until=21)
    run.say("yes")
    assert made(run) == ["no swearing"]


@pytest.mark.parametrize("words", [MARKUP, "x" * LONGEST_WORDS, "nobody says undo or pause"])
def test_a_players_words_stay_text(words):
    run = kings()
    assert topics(run.say(f"the rule is {words}")) == ["rule_made", "draw"]
    assert made(run) == [words]
    assert words in run.transcript[-1]
    assert f'Rule: "{words}"' in run.viewer.table().notes


def test_care_in_answer_to_the_question_is_care():
    run = with_a_jack()
    run.say("no alcohol for Ben")
    assert (run.night.care.no_alcohol, made(run)) == (("Ben",), [None])


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("drop the swearing rule", "bc"),
        ("drop the swear rule", "bc"),
        ("scrap the rule about first names", "ac"),
        ("drop the last rule", "ab"),
        ("drop all the rules", ""),
        ("drop the pointing rule", "abc"),
        ("drop the no rule", "abc"),
    ],
)
def test_a_rule_is_dropped_by_some_of_its_words(line, left):
    rules = {"a": "no swearing", "b": "no first names", "c": "drink with the left hand"}
    run = kings()
    run.say(*(f"the rule is {words}" for words in rules.values()), line)
    assert made(run) == [rules[key] for key in left]


def test_undo_takes_back_a_rule_and_no_card_and_rules_end_with_their_game():
    run = kings("3H")
    run.say("draw", "the rule is no swearing", "the rule is no phones", "undo")
    assert (made(run), len(run.night.game.seen)) == (["no swearing"], 1)
    run.say("again", "yes")
    assert not made(run)


def test_only_so_many_rules_are_kept():
    run = kings()
    for number in range(MOST_MADE_RULES + 1):
        events = run.make(MakeRule(f"number {number}"))
    assert topics(events)[0] == "too_many_rules"
    assert len(made(run)) == MOST_MADE_RULES


def test_with_the_usual_rules_there_is_nothing_to_remember():
    events = kings().say("remember our rules")
    assert topics(events)[0] == "no_rules_to_keep"
    assert not only(Remember, events)


# Swapping a cue


@pytest.mark.parametrize("line", ["pass", "give us a different category", "another one"])
@pytest.mark.parametrize("card", ["9H", "10H", "JH"])
def test_a_cue_can_be_swapped(card, line):
    run = kings(card)
    run.say("draw")
    first = run.viewer.table().cue
    assert not drinks(run.say(line))
    assert run.viewer.table().cue not in (first, "")
    assert drinks(run.say("Ben")) == [("Ben", 1, "sips")]
    assert not run.viewer.table().cue


def test_a_pass_waives_a_penalty_before_it_swaps_a_cue():
    run = kings("10H")
    run.say("draw", "Barkeep, Ben drinks")
    cue = run.viewer.table().cue
    assert topics(run.say("pass"))[0] == "okay"
    assert run.viewer.table().cue == cue


def test_picking_ones_own_mate_again_gets_the_reason():
    run = kings("8H 3S 3D 8S")
    assert "mate_already" in topics(run.say("draw", "Ben", "draw", "draw", "draw", "Ben"))


def test_a_rule_with_the_very_word_is_dropped_before_one_with_a_like_word():
    run = kings("3H")
    run.say("the rule is no swearing", "the rule is no saying drink", "drop the swearing rule")
    assert made(run) == ["no saying drink"]
