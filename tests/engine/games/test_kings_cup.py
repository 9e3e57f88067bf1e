import pytest

from audio_fixtures.dry_run import DryRun
from engine.cards import RANKS
from engine.care import Care, Limits
from engine.events import Cued, Drink, GameOver, Pour
from engine.games.kings_cup import CARDS
from engine.moves import Pick
from engine.news import News
from engine.players import Player
from engine.topics import Say
from grammars.catalogue import CATALOGUE
from grammars.loading import load_language
from host.packs.library import built_in_prompts
from tests.table import cards, dealt, drinks, named, only, opted_out, topics, up

GAME = "kings-cup"
NINE = "Ana,Ben,Cy,Dee,Eli,Flo,Gus,Hal,Ivy"
FOUR_KINGS = ("king",) * 4


def table(*said, **options):
    """With real cards, so that a test names each card as it comes."""
    run = dealt(GAME, real_cards=True, **options)
    run.say(*said)
    return run


def sippers(events):
    assert all(drink[1:] == (1, "sips") for drink in drinks(events))
    return [player for player, _, _ in drinks(events)]


def calls(events):
    """The count, as it is heard: a number, or who stops."""
    counted = [news for news in only(News, events) if news.topic in (Say.COUNT, Say.COUNTED_OUT)]
    return [news.facts.get("players", news.facts["seconds"]) for news in counted]


@pytest.mark.parametrize(
    ("card", "answer", "rules", "expected"),
    [
        ("2H", ["Cy"], {}, ["Cy"]),
        ("3H", [], {}, ["Ana"]),
        ("4H", ["Ben"], {}, ["Ben"]),
        ("4H", ["nobody"], {}, []),
        ("5H", [], {}, []),
        ("6H", [], {}, ["Ana", "Ben", "Cy"]),
        ("5H", [], {"five_six": "guys_girls"}, []),
        ("6H", [], {"five_six": "guys_girls"}, []),
        ("7H", ["Ana"], {}, ["Ana"]),
        ("8H", ["Cy"], {}, []),
        ("9H", ["Cy"], {}, ["Cy"]),
        ("10H", ["Ben lost"], {}, ["Ben"]),
        ("JH", ["Ana and Cy"], {}, ["Ana", "Cy"]),
        ("JH", ["all of us"], {}, ["Ana", "Ben", "Cy"]),
        ("JH", [], {"jack": "rule"}, []),
        ("QH", [], {}, []),
        ("KH", [], {}, []),
    ],
)
def test_each_row_of_the_table(card, answer, rules, expected):
    run = dealt(GAME, card, rules=rules)
    events = run.say("draw", *answer)
    assert (cards(events), sippers(events), up(run)) == ([card], expected, "Ben")


def test_the_drawer_cannot_pick_themselves_and_with_two_is_not_asked():
    assert topics(table("two").say("Ana"))[0] == "pick_another"
    assert sippers(table(players="Ana,Ben").say("two")) == ["Ben"]


def test_the_waterfall_is_two_seconds_for_the_drawer_one_more_a_seat_and_eight_at_most():
    events = table("queen", players=NINE).say("ace")
    order = [*NINE.split(",")[1:], "Ana"]
    seconds = [2, 3, 4, 5, 6, 7, 8, 8, 8]
    assert drinks(events) == [(*drink, "seconds") for drink in zip(order, seconds, strict=True)]
    assert calls(events) == [8, 7, *((player,) for player in order[:6])]
    assert topics(events).count("drunk") == 1


def test_the_waterfall_counts_what_care_serves_and_leaves_out_whoever_passes():
    light = table("go easy").say("ace")
    assert [drink.served.amount for drink in only(Drink, light)] == [1, 1, 2]
    assert calls(light) == [2, ("Ana", "Ben")]
    run = table()
    run.start("ace")
    assert calls(run.say("Ben passes")) == [3, ("Ana",), 1]
    assert run.night.ledger.tallies["Ben"].tonight == 0


def test_mates_chain_one_way_and_nobody_drinks_twice_for_one_card():
    run = table("eight", "Ben", "eight", "Cy")
    assert sippers(run.say("three")) == ["Cy"]
    assert sippers(run.say("three")) == ["Ana", "Ben", "Cy"]
    assert sippers(run.say("four", "Ben")) == ["Ben", "Cy"]
    run.say("eight", "Ana")
    assert sippers(run.say("six")) == ["Ana", "Ben", "Cy"]
    assert sippers(run.say("jack", "Cy and Ben")) == ["Cy", "Ben", "Ana"]


def test_a_second_eight_adds_a_mate_while_there_is_one_to_add():
    run = table("eight", "Ben", "skip", "skip", "eight")
    assert run.grammar.suggestions() == ["Cy", "nobody"]
    assert "no_mate_left" in topics(run.say("Cy", "skip", "skip", "eight"))
    assert sippers(run.say("Barkeep, Ana drinks")) == ["Ana", "Ben", "Cy"]


def test_a_mate_shares_neither_the_waterfall_nor_the_cup():
    run = table("eight", "Cy", "king", "king")
    assert [seconds for _, seconds, _ in drinks(run.say("ace"))] == [2, 3, 4]
    assert drinks(run.say("king", "queen", "king")) == [("Ana", 1, "glass")]


def test_the_fourth_king_drinks_the_cup_and_nobody_wins():
    run = table(*FOUR_KINGS)
    assert (drinks(run.events), only(GameOver, run.events)) == (
        [("Ana", 1, "glass")],
        [GameOver(())],
    )
    assert "the cup is yours" in run.transcript[-1]
    run.say("we're done", "yes")
    assert run.transcript[-1].startswith("One game tonight.")


@pytest.mark.parametrize(
    ("care", "served"),
    [
        (opted_out(no_alcohol=("Ana",)), (1, "glass", Pour.OWN)),
        (Care(light=True), (4, "sips", Pour.ALCOHOL)),
        (Care(Limits(drinks_an_hour=1.5)), (4, "sips", Pour.ALCOHOL)),
        (opted_out(own_limits={"Ana": 0}), (1, "glass", Pour.WATER)),
    ],
)
def test_the_cup_is_spared_for_anything_but_a_full_pour_of_alcohol(care, served):
    run = table(*FOUR_KINGS, care=care)
    (drink,) = only(Drink, run.events)
    assert (drink.served.amount, drink.served.unit, drink.served.pour) == served
    assert "The cup is spared." in run.transcript[-1]
    assert "the cup is yours" not in run.transcript[-1]


@pytest.mark.parametrize(
    ("rules", "deck", "turned", "cups"),
    [
        ({}, "KC KD KH KS", 4, 1),
        ({"last_king": "play_on"}, "KC KD KH KS", 52, 1),
        ({"last_king": "play_on", "length": "half"}, "KC KD KH KS", 26, 1),
        ({"length": "half"}, " ".join(r + s for s in "CD" for r in RANKS), 26, 0),
    ],
)
def test_when_it_ends(rules, deck, turned, cups):
    run = dealt(GAME, deck, rules=rules)
    while run.night.mid_game:
        run.say(run.grammar.suggestions()[0])
    assert len(cards(run.events)) == turned
    assert sum(unit == "glass" for _, _, unit in drinks(run.events)) == cups


@pytest.mark.parametrize(
    ("code", "said", "rule"),
    [
        ("en", "fives are guys", ("five_six", "guys_girls")),
        ("en", "jacks make a rule", ("jack", "rule")),
        ("en", "play out the deck", ("last_king", "play_on")),
        ("en", "half a deck", ("length", "half")),
        ("es", "con chicos y chicas", ("five_six", "guys_girls")),
        ("es", "la jota pone una regla", ("jack", "rule")),
        ("es", "hasta la última carta", ("last_king", "play_on")),
        ("es", "media baraja", ("length", "half")),
    ],
)
def test_each_house_rule_by_voice(code, said, rule):
    assert table(said, language=code).night.game.setup.rules == dict([rule])


def test_a_rule_that_would_have_ended_the_game_waits_for_the_next():
    run = table(*FOUR_KINGS, rules={"last_king": "play_on"})
    assert "from_the_next_game" in topics(run.say("the last king ends it"))
    assert up(run) == "Ben"


@pytest.mark.parametrize(("code", "asking"), [("en", "what does {} do"), ("es", "qué hace {}")])
def test_every_card_can_be_asked_about(code, asking):
    run, forms = table(language=code), load_language(code).facts.forms["the"]
    asked = [only(News, run.say(asking.format(forms[rank])))[0].facts["choice"] for rank in RANKS]
    assert asked == list(CARDS.usual.values())


def test_a_penalty_needs_the_hosts_name_takes_no_turn_and_can_be_undone():
    run = table("three")
    assert run.grammar.read("Cy drinks") is None
    before = run.night
    assert (sippers(run.say("Barkeep, Ana and Cy drink")), up(run)) == (["Ana", "Cy"], "Ben")
    run.say("undo")
    assert (run.night.game, run.night.ledger) == (before.game, before.ledger)


def test_a_penalty_leaves_the_question_open_and_without_the_name_it_is_the_answer():
    run = table("ten")
    assert (sippers(run.say("Barkeep, Cy drinks")), up(run)) == (["Cy"], None)
    assert (sippers(run.say("Ana drinks")), up(run)) == (["Ana"], "Ben")


def test_a_penalty_does_not_stop_the_waterfall():
    run = table()
    run.start("ace")
    events = run.say("Barkeep, Cy drinks")
    assert (sippers(events), calls(events)) == (["Cy"], [3, ("Ana",), ("Ben",)])


@pytest.mark.parametrize(
    ("asked", "at_first", "later"),
    [
        ("who's my mate", "Nobody has a mate.", "Cy drinks when Ana does."),
        ("who's Ben's mate", "Ben has no mate.", "Ben has no mate."),
        ("who's question master", "There's no question master.", "Ana is question master."),
        ("who's thumb master", "There's no thumb master.", "Cy is thumb master."),
        ("how many kings", "No kings so far, and four to go.", "One king so far, and three to go."),
    ],
)
def test_it_remembers_for_the_table(asked, at_first, later):
    run = table(asked)
    assert at_first in run.transcript[-1]
    run.say("eight", "Cy", "queen", "five", "queen", "king", "pause", asked)
    assert later in run.transcript[-1]
    run.say("we're back", "undo")
    assert run.night.game.kings == ()


def test_the_board_shows_kings_masters_and_mates():
    board = table("eight", "Cy", "queen", "five", "king").night.game.board()
    assert [(row.label.topic.name, *row.label.facts.values()) for row in board] == [
        ("kings", 1, 4),
        ("question_master", "Ben"),
        ("thumb_master", "Cy"),
        ("mates", "Ana", ("Cy",)),
        ("cards_left", 48),
    ]


def test_a_latecomer_joins_at_once_and_a_new_name_keeps_mates_and_titles():
    run = table("eight", "Ben", "queen", "add Dee", "call Ben Benny", "king")
    assert (up(run), run.viewer.table().notes[1]) == ("Dee", "Question master: Benny")
    assert named(run, sippers(run.say("four", "Ana"))) == ("Ana", "Benny")


@pytest.mark.parametrize("card", ["four", "seven", "nine", "ten", "jack"])
@pytest.mark.parametrize("answer", ["Ben and Cy", "Ben and Cy were both last", "Ben, Cy"])
def test_where_the_table_judges_it_may_name_several(card, answer):
    assert sippers(table(card).say(answer)) == ["Ben", "Cy"]


@pytest.mark.parametrize("card", ["two", "eight"])
def test_the_drawers_pick_stays_one_name(card):
    run = table(card)
    assert topics(run.make(Pick((Player("Ben"), Player("Cy"))))) == ["which_is_it"]
    assert run.night.game.open


def test_a_chain_breaks_while_a_mate_sits_out():
    run = table("eight", "Ben", "eight", "Cy", "Ben is sitting out")
    assert sippers(run.say("Barkeep, Ana drinks")) == ["Ana"]
    assert sippers(run.say("Ben is back", "Barkeep, Ana drinks")) == ["Ana", "Ben", "Cy"]


def test_a_leavers_own_pick_lapses_but_the_table_still_settles_a_race():
    assert up(table("two", "Ana is leaving", "yes")) == "Ben"
    run = table("four", "Ana is leaving", "yes")
    assert (sippers(run.say("Cy")), up(run)) == (["Cy"], "Ben")


def test_a_fifth_of_a_rank_is_doubted():
    assert topics(table(*["queen"] * 4).say("queen")) == ["fifth_card"]


@pytest.mark.parametrize("code", CATALOGUE.languages)
def test_there_are_sixty_of_each_cue(code):
    mild = [it for it in built_in_prompts() if (it.language, it.spice) == (code, "mild")]
    for kind in ("rhyme", "category", "never"):
        cues = [it.text for it in mild if it.kind == kind]
        assert len(set(cues)) == len(cues) >= 60


def test_no_cue_comes_twice_across_games_and_resumes():
    run, offered = table(), []
    for _ in range(15):
        for _ in range(4):
            offered.append(only(Cued, run.say("ten"))[0].cue.prompt.text)
            run = DryRun(earlier=run.night)
            assert offered[-1] in run.transcript[-1]
            run.say("nobody")
        run.say("again", "yes")
    assert len(set(offered)) == 60
