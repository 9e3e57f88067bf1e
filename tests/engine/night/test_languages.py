"""A language for each seat: who is spoken to, and listened to, in which."""

import pytest

from audio_fixtures.dry_run import DryRun
from engine.commands import Certainty
from engine.intents import Call, Request
from engine.moves import AddPlayer, Speaks
from host.cli.choices import parse_deck
from tests.table import dealt, drinks, topics


class Table(DryRun):
    def __init__(self, game="higher-or-lower", deck="5H 2S 3D 9C", language="en"):
        self.lines = []
        super().__init__(game, "Ana,Diego,Cy", language, top=parse_deck(deck))
        self.say("Diego speaks Spanish" if language == "en" else "Diego habla inglés")

    def reply(self, viewer, events, lines):
        super().reply(viewer, events, lines)
        self.lines += lines

    def languages(self, line):
        self.lines = []
        self.say(line)
        return [line.language for line in self.lines]

    def saying(self, word):
        return [line.language for line in self.lines if word in line.text]


def test_his_turn_and_his_drink_are_in_his_language_and_the_next_turn_is_not():
    run = Table()
    assert run.grammar.suggestions() == ["más alta", "más baja"]
    assert run.languages("más alta") == ["es", "es", "es", "en"]
    assert run.grammar.suggestions() == ["higher", "lower"]
    assert set(run.languages("lower")) == {"en"}
    assert run.languages("lower") == ["en", "en", "en", "es"]


def test_a_round_of_drinks_is_split_by_language():
    run = Table("kings-cup", "6H")
    run.languages("draw")
    assert [line.text for line in run.lines][1:3] == ["Ana and Cy: a sip.", "Diego: un sorbo."]


def test_a_race_that_he_draws_is_called_in_both_and_settled_in_the_tables():
    run = Table("kings-cup", "3H 4S")
    run.say("draw")
    assert run.languages("saca") == ["es", "en", "en"]


def test_his_own_count_is_in_his_language():
    run = Table("stacks", "KH")
    run.say("dos", "tres")
    assert set(run.languages("me planto")[:-1]) == {"es"}


@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.parametrize("line", ["call an ambulance", "llama a una ambulancia"])
def test_first_aid_is_given_and_shown_in_both(language, line):
    run = Table(language=language)
    run.languages(line)
    assert run.saying("CPR") + run.saying("RCP") == ["en", "es"]
    assert all(word in run.viewer.table().advice for word in ("CPR", "RCP"))


def test_a_question_about_care_is_put_in_both():
    assert Table().languages("yo no bebo") == ["en", "es"]


def test_care_and_a_pass_are_listened_for_in_either_language_but_a_call_only_in_the_callers():
    run = Table()
    for first, other in (("es", "en"), ("en", "es")):
        (second,) = run.grammar.others
        assert (run.grammar.language.code, second.language.code) == (first, other)
        heard = set(second.expected.intents)
        assert {Request.NO_ALCOHOL, Request.PASS, Request.EMERGENCY} <= heard
        assert Call.HIGHER not in heard
        assert (Request.SCORE in heard) == (other == "en")
        run.make(Call.HIGHER)


@pytest.mark.parametrize(
    "line", ["add Sam", "put Cy after Ana", "the rule is no swearing", "higher"]
)
def test_the_table_can_still_type_in_its_own_language_on_his_turn(line):
    assert not {"not_caught", "shall_i", "not_now"} & set(topics(Table().say(line)))


def test_the_screen_keeps_the_tables_language():
    view = Table().viewer.table()
    assert (view.language, view.title, view.up) == ("en", "Higher or Lower", "Diego")


def test_once_he_has_left_there_is_one_language_again():
    run = Table()
    run.say("Diego is leaving", "yes")
    assert not run.grammar.others


def test_the_host_asks_who_i_is():
    run = Table()
    run.say("I speak Spanish", "Cy")
    assert run.night.language_of("Cy") == "es"


@pytest.mark.parametrize(("line", "code"), [("qué queda", "es"), ("how many cards are left", "en")])
def test_a_question_is_answered_in_the_language_that_it_was_asked_in(line, code):
    assert Table().languages(line) == [code, code, "es"]


def test_he_can_correct_his_call_once_the_turn_has_moved_on():
    run = Table()
    run.say("más alta")
    assert run.grammar.in_language("es").read("dije más baja").correction


@pytest.mark.parametrize("card", ["4H", "5H", "7H", "QH"])
def test_he_is_told_of_a_race_or_a_master_that_somebody_else_draws(card):
    run = Table("kings-cup", f"3H {card}")
    run.say("saca")
    assert "es" in run.languages("draw")


def test_the_waterfall_starts_only_once_it_has_been_explained_in_both():
    run = Table("kings-cup", "AH")
    run.languages("saca")
    said = [line.text for line in run.lines]
    assert said[said.index("Go!") - 1].startswith("Beban hasta")


@pytest.mark.parametrize(
    "lines", [["¿puedo conducir?"], ["¿cuánto llevo?"], ["Cy is driving", "Cy is drinking again"]]
)
def test_every_question_about_somebodys_drinking_is_put_in_both(lines):
    run = Table()
    run.say(*lines[:-1])
    assert set(run.languages(lines[-1])[-2:]) == {"en", "es"}


def test_undo_gives_a_seat_its_language_back():
    run = Table()
    run.say("Cy is driving", "undo", "speak Spanish")
    assert run.night.languages == ("es",)
    assert not run.night.table.languages


def test_a_newcomer_is_given_a_language_in_the_same_breath():
    run = Table()
    run.make(AddPlayer("Luis"), Speaks((), "es"), certainty=Certainty.UNSURE)
    assert run.transcript[-1].strip() == "Shall I seat Luis and speak Spanish to Luis?"
    run.say("yes")
    assert run.night.language_of(run.night.seats[-1]) == "es"
    run.say("undo")
    assert "Luis" not in run.night.names


@pytest.mark.parametrize("line", ["Cy doesn't speak English", "Cy no entiende inglés"])
def test_a_player_who_lacks_one_language_is_offered_the_other(line):
    run = Table()
    run.say(line, "yes")
    assert run.night.language_of("Cy") == "es"


def test_a_change_of_the_tables_language_is_confirmed_in_that_language():
    run = dealt("kings-cup")
    run.say("Ana speaks Spanish", "in Spanish", "in English")
    assert run.transcript[-1].startswith("English it is.")


@pytest.mark.parametrize(("line", "pours"), [("sí", False), ("si", False), ("Cy", True)])
def test_a_yes_that_only_sounds_like_a_name_pours_nothing_unasked(line, pours):
    assert bool(drinks(dealt("kings-cup", "JH", language="es").say("saca", line))) == pours
