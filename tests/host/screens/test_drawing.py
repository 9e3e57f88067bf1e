"""What is on the table view, frame by frame, with the real loop behind it."""

import random

import pytest
from rich.console import Console

from audio_fixtures.dry_run import DryRun
from engine.intents import Answer, Call, Request
from grammars.catalogue import CATALOGUE
from grammars.meaning import Meaning
from grammars.reading.reading import Understood
from grammars.wording.say_back import say_back
from host.cli.choices import parse_deck
from host.heard import Heard, Verdict
from host.screens.drawing.blocks import Box
from host.screens.drawing.frame import Scene, lower_rows, upper_rows
from host.view import Moment

TELEVISION, USUAL = Box(200, 55), Box(80, 24)
SIZES = [
    TELEVISION,
    USUAL,
    Box(120, 36),
    Box(60, 70),
    Box(300, 14),
    Box(40, 12),
    Box(9, 4),
    Box(1, 1),
]
YES_AND_REPEAT = (Answer.YES, Request.REPEAT)
EIGHT = ["Ana", "Bartholomew Jr", "Cy", "Dee", "Inés", "민준", "Gus", "Hal"]


class Watched(DryRun):
    def __init__(self, game="stacks", players="Ana,Ben,Cy", language="en", **night):
        super().__init__(game, players, language, **night)

    @property
    def view(self):
        return self.viewer.table()

    def screen(self, box=USUAL, seconds_later=0):
        view, now = self.view, self.night.now + seconds_later
        scene = Scene(view, view.countdown and view.countdown.left(now), "", box)
        lower = lower_rows(view, Moment(now), box.width)
        return "\n".join(row.plain for row in (*upper_rows(scene, Console()), *lower))


def height_of_the_lettering(screen):
    return sum("█" in row for row in screen.splitlines())


@pytest.mark.parametrize("game", CATALOGUE.names)
def test_every_game_fills_every_size_exactly(game):
    players = ",".join(EIGHT[: CATALOGUE.game(game).most_players])
    dice, run = random.Random(1), Watched(game, players, real_cards=False)
    for move in range(48):
        box = SIZES[move % len(SIZES)]
        assert len(run.screen(box).split("\n")) == max(box.height, 2)
        assert all(note in " ".join(run.screen().split()) for note in run.view.notes[:2])
        run.say(dice.choice(run.grammar.suggestions()))


def test_stacks_shows_the_dealer_the_hints_and_the_ranks_that_are_gone():
    run = Watched(top=parse_deck("2C 2D 2H 2S 9C"))
    run.say(*["two"] * 4, "seven", "jack")
    assert (
        "Dealer: Ben · Higher than 7 · Guessed J · Hits running: 1 of 3 · Gone: 2" in run.screen()
    )


def test_spit_shows_both_rows_and_the_middle_but_not_which_card_goes():
    run = Watched("spit", "Ana,Ben", seed=3, real_cards=False)
    run.say("tiger")
    screen = run.screen()
    assert screen.count("╭") == len(run.night.game.piles.face_up) == 12
    assert "Say     a card · stuck" in screen
    assert run.grammar.suggestions() == ["ace", "stuck"]


def test_a_timed_break_counts_down_and_grows_with_the_screen():
    run = Watched()
    run.start("give us five minutes")
    assert "4:30" in run.screen(Box(20, 9), seconds_later=30)
    assert height_of_the_lettering(run.screen(TELEVISION)) > 2 * height_of_the_lettering(
        run.screen()
    )


@pytest.mark.parametrize(
    ("verdict", "shown"),
    [(Verdict.ACCEPT, "seven"), (Verdict.CONFIRM, "seven?"), (Verdict.IGNORE, "")],
)
def test_a_command_is_shown_as_it_was_understood(verdict, shown):
    run = Watched()
    run.viewer.hear(
        Heard(verdict, 0, 1, Understood((Meaning(Call.RANK, "7"),)), "seven, like my overdraft")
    )
    run.viewer.hear(Heard(Verdict.IGNORE, 1, 2, text="did you hear about Dee"))
    assert run.view.heard == shown


@pytest.mark.parametrize("language", CATALOGUE.languages)
@pytest.mark.parametrize("intent", [intent for intent in Request if intent.private])
@pytest.mark.parametrize("how", ["by name", "as me", "unsure"])
def test_no_request_about_care_is_shown_nor_whom_it_is_about(language, intent, how):
    run = Watched("stacks", "Ana,Ben,Cy,Zoe", language)
    named = how != "as me" and intent is not Request.GO_EASY
    move = Meaning(intent, "Zoe" if named else None, "2" if intent is Request.SET_LIMIT else None)
    phrase = say_back(move, run.grammar.language, None)
    heard = Heard(Verdict.CONFIRM if how == "unsure" else Verdict.ACCEPT, 0, 0, Understood((move,)))
    run.viewer.hear(heard)
    run.take(heard.given(run.night.table.roster, 0))
    seen = [run.view.heard]
    answers = ("Zoe", *(say_back(Meaning(i), run.grammar.language, None) for i in YES_AND_REPEAT))
    for answer in answers:
        if run.grammar.read(answer):
            run.say(answer)
            seen.append(run.view.heard)
    everything = " ".join([*seen, *run.view.said]).lower()
    assert "zoe" not in everything
    assert phrase.lower() not in everything


@pytest.mark.parametrize(
    ("language", "lines"),
    [("en", ["no alcohol for Ben", "no, Cy"]), ("es", ["Ben no bebe", "dije Cy"])],
)
def test_nor_is_the_name_that_puts_one_right(language, lines):
    run = Watched(language=language)
    run.say(*lines)
    assert run.view.heard == run.grammar.language.facts.screen.private


def test_water_for_someone_who_is_cut_off_is_said_and_not_shown():
    run = Watched(top=parse_deck("7C"))
    run.say("cut Ana off", "seven")
    assert "water" in run.transcript[-1].lower()
    assert "water" not in run.screen().lower()


@pytest.mark.parametrize("language", CATALOGUE.languages)
@pytest.mark.parametrize("box", [TELEVISION, USUAL, Box(40, 12)])
def test_the_whole_advice_stays_through_an_emergency(language, box):
    run = Watched(language=language)
    for intent in (Request.EMERGENCY, *[Request.WHO_PLAYS] * 13):
        run.say(say_back(Meaning(intent), run.grammar.language, None))
    advice = run.grammar.language.night.says["emergency"].lines[0]
    assert advice in " ".join(run.screen(box).split())


@pytest.mark.parametrize("seed", range(3))
def test_the_prompt_has_the_stage_in_large_letters(seed):
    run = Watched("party-mix", seed=seed)
    run.say("next")
    assert height_of_the_lettering(run.screen(TELEVISION)) >= 15
    assert all(word in run.screen(Box(60, 16)) for word in run.view.cue.split()[:3])


def test_the_score_says_what_it_counts_and_the_first_hint_is_no_made_up_name():
    assert "Cards missed Ana 0" in Watched().screen()
    assert "Say     your name" in Watched(None, "").screen()
