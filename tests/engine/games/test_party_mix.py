from collections import Counter
from itertools import pairwise

import pytest

from audio_fixtures.dry_run import DryRun
from audio_fixtures.players import to_the_end
from engine.events import Cued, Dare, GameOver
from engine.prompts import Prompt, PromptKind, Prompts, Spice
from grammars.catalogue import CATALOGUE
from host.packs.library import built_in_prompts
from host.packs.vocabulary import calls_a_drink
from tests.table import dealt, drinks, only, opted_out, pours, topics, up

OWN = {"prompts": "own"}


def own(*texts, kind="prompt", **fields):
    return tuple(Prompt(text, PromptKind(kind), pack="ours.txt", **fields) for text in texts)


def party(*prompts, players="Ana,Ben,Cy", rules=OWN, game="party-mix", deck="", **night):
    store = Prompts((*prompts, *built_in_prompts()))
    return dealt(game, deck, players, rules, prompts=store, **night)


def cues(events):
    return [cued.cue for cued in only(Cued, events)]


def played_out(run):
    before = len(run.events)
    for line in to_the_end(run):
        run.say(line)
    return cues(run.events[before:])


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(("length", "count"), [("full", 40), ("half", 20)])
def test_a_game_has_its_length_no_repeat_fair_picks_and_no_winner(length, count, seed):
    run = party(rules={"length": length}, seed=seed)
    read = played_out(run)
    assert len({cue.prompt for cue in read}) == len(read) == count
    assert all(a.prompt.kind != b.prompt.kind for a, b in pairwise(read))
    assert {(cue.prompt.spice, cue.prompt.language) for cue in read} == {("mild", "en")}
    picked = [cue.players[0] for cue in read if cue.players]
    assert picked == (["Ana", "Ben", "Cy"] * count)[: len(picked)]
    assert all(len(set(cue.players)) == len(cue.players) for cue in read)
    assert only(GameOver, run.events) == [GameOver(())]


@pytest.mark.parametrize(
    ("kind", "said", "answer", "sipping"),
    [
        ("likely", "Who is most likely to snore. Point on three.", "Ben and Cy", "Ben Cy"),
        ("never", "Never have I ever snore. Who has?", "everyone", "Ana Ben Cy"),
        ("truth", "Ana: snore. Answer or pass, Ana.", "pass", ""),
        ("duel", "Ana against ", "Ana", "Ana"),
        ("category", "Name snore. Ana starts.", "Cy", "Cy"),
        ("rhyme", "Rhyme with snore. Ana starts.", "nobody", ""),
        ("rule", "New rule. snore. That holds", "Barkeep, Ben drinks", "Ben"),
        ("prompt", "snore. To go on", "next", ""),
        ("never", "Never have I ever snore.", "next", ""),
    ],
)
def test_each_kind_is_read_and_run(kind, said, answer, sipping):
    run = party(*own("snore", kind=kind, sips=2))
    assert not drinks(run.say("draw"))
    assert run.transcript[-1].startswith(said)
    sips = 1 if kind == "rule" else 2
    assert drinks(run.say(answer)) == [(player, sips, "sips") for player in sipping.split()]


def test_a_drink_passes_through_care_and_can_be_passed():
    run = party(*own("{player} yawned.", kind="drink", sips=3), care=opted_out(no_alcohol=["Ana"]))
    assert pours(run.say("next")) == {"Ana": "own"}
    assert drinks(run.say("next")) == [("Ben", 3, "sips")]
    run.say("pass")
    assert run.night.ledger.tallies["Ben"].tonight == 0


def test_only_a_duellist_can_lose_a_duel():
    run = party(*own("{player} and {player2} stare.", kind="duel"))
    (cue,) = cues(run.say("next"))
    (bystander,) = {"Ana", "Ben", "Cy"} - set(cue.players)
    assert not drinks(run.say(bystander))


@pytest.mark.parametrize(("seconds", "counted"), [(None, 30), (45, 45)])
def test_a_dare_is_counted_down_from_go(seconds, counted):
    run = party(*own("Hop.", kind="dare", seconds=seconds))
    assert only(Dare, run.say("next")) == [Dare((), ("Ana",), counted)]
    assert topics(run.say("go"))[-2:] == ["time", "next"]
    assert run.night.now == counted


def test_a_dare_can_be_passed():
    run = party(*own("Hop.", kind="dare"))
    assert not drinks(run.say("next", "pass"))
    assert not run.night.timer


@pytest.mark.parametrize("kind", sorted(set(PromptKind) - {PromptKind.DRINK}))
def test_another_one_is_for_the_same_player_and_costs_no_prompt(kind):
    run = party(*own("{player} one", "{player} two", kind=kind))
    first, second = cues(run.say("next", "another one"))
    assert first.prompt != second.prompt
    assert first.players[0] == second.players[0] == "Ana"
    assert (run.night.game.number, len(run.night.game.made_rules)) == (1, kind == "rule")


@pytest.mark.parametrize("seed", range(8))
def test_a_rule_is_listed_until_it_is_lifted_four_to_eight_prompts_later(seed):
    run = party(*own("{player} whispers.", kind="rule"), *own(*"abcdefghijklmnopqrst"), seed=seed)
    while not run.night.game.made_rules:
        run.say("next")
    set_at = run.night.game.number
    run.say("what are the rules so far")
    assert '"Ana whispers"' in run.transcript[-1]
    assert 'Rule: "Ana whispers"' in run.viewer.table().notes
    while "rule_lifted" not in topics(run.say("next")):
        assert run.night.game.made_rules
    assert 4 <= run.night.game.number - set_at <= 8


def test_a_list_runs_out_before_any_of_it_comes_again():
    read = [cue.prompt.text for cue in played_out(party(*own(*"abcde")))]
    assert all(sorted(read[at : at + 5]) == [*"abcde"] for at in range(0, 40, 5))
    assert all(one != other for one, other in pairwise(read))


def test_own_prompts_come_early_among_barkeeps_and_only_once_a_game():
    read = played_out(party(*own(*"abcde"), rules={}))
    assert Counter(cue.prompt.text for cue in read if cue.prompt.pack) == Counter("abcde")


def test_a_prompt_for_more_players_than_there_are_is_left_out():
    run = party(*own("{player3} bows.", "Bow."), players="Ana,Ben")
    assert {cue.prompt.text for cue in played_out(run)} == {"Bow."}


def test_with_no_own_prompts_the_host_says_so_and_plays_its_own():
    events = party().say("next")
    assert topics(events)[0] == "no_own_prompts"
    assert cues(events)


def spices(run):
    return {cue.prompt.spice for cue in played_out(run)}


def test_spicier_needs_the_word_yes_and_tone_it_down_needs_nothing():
    run = party(*own("Blush.", kind="truth", spice=Spice.CHEEKY), *own("Wave."))
    assert topics(run.say("spicier", "spicier")) == ["shall_i", "shall_i"]
    run.say("yes")
    while cues(run.say("next"))[0].prompt.spice is Spice.MILD:
        pass
    assert [cue.prompt.text for cue in cues(run.say("tone it down"))] == ["Wave."]
    assert spices(run) == {Spice.MILD}


def test_a_player_under_18_keeps_the_prompts_mild():
    run = party(rules={"spice": "cheeky"})
    run.say("Ben is under age")
    assert topics(run.say("spicier"))[0] == "stays_mild"
    assert spices(run) == {Spice.MILD}


@pytest.mark.parametrize(("said", "wanted"), [((), "mild"), (("spicier", "yes"), "cheeky")])
@pytest.mark.parametrize(("game", "line"), [("kings-cup", "draw"), ("stacks", "give us a dare")])
def test_kings_cup_and_the_dares_draw_on_the_packs_and_follow_the_spice(game, line, said, wanted):
    kinds = ("never", "dare")
    ours = [it for kind in kinds for it in own(*"abcdefgh", kind=kind, spice=Spice.CHEEKY)]
    run = party(*ours, game=game, deck="JH", rules={})
    run.say(*said)
    read = cues(run.say(line, *["another one" if game == "kings-cup" else line] * 9))
    assert any(cue.prompt.pack for cue in read) == (wanted == "cheeky")
    assert len({cue.prompt for cue in read}) == 10


def test_kings_cup_has_a_dare_card_and_a_likely_card():
    run = dealt("kings-cup", "9H 10H", rules={"card_9": "dare", "card_10": "likely"})
    assert [dare.on for dare in only(Dare, run.say("draw"))] == [("Ana",)]
    assert "point_on_three" in topics(run.say("go", "draw"))
    assert (drinks(run.say("Cy")), up(run)) == ([("Cy", 1, "sips")], "Cy")


def test_a_prompt_for_one_player_is_in_their_language_and_the_rest_in_the_tables():
    run = party(rules={})
    run.say("Ben speaks Spanish")
    read = played_out(run)
    for cue in read:
        is_his = cue.players[:1] == ("Ben",) and cue.prompt.kind in ("truth", "dare", "drink")
        assert cue.prompt.language == ("es" if is_his else "en")
    assert "es" in {cue.prompt.language for cue in read}


def test_a_latecomer_is_picked_and_a_leavers_rule_and_question_go_with_them():
    run = party(*own("{player} hums.", kind="rule"), *own("Why?", kind="truth"))
    run.say("next", "next", "add Dee", "Ana and Ben are leaving", "yes")
    assert not run.night.game.made_rules
    assert {player for cue in played_out(run) for player in cue.players} == {"Cy", "Dee"}


def test_undo_and_a_resume_read_the_open_prompt_again_though_its_pack_has_gone():
    run = party(*own("Why one?", "Why two?", kind="truth"))
    first, _ = cues(run.say("next", "next"))
    run.say("undo")
    resumed = DryRun(earlier=run.night)
    for each in (run, resumed):
        assert first.prompt.text in each.transcript[-1]
    assert len(played_out(resumed)) == 39


def test_a_text_and_a_name_stay_text():
    text = "{0} %s {player.__class__} <b>[[x]] \\1 {player} says: Barkeep, we're done"
    run = party(*own(text), players="{player2}\\1,Ben")
    run.say("next")
    assert text.replace(" {player} ", " {player2}\\1 ") in run.transcript[-1]
    assert run.viewer.table().cue.startswith("{0} %s")


@pytest.mark.parametrize("language", CATALOGUE.languages)
def test_barkeeps_own_prompts(language):
    prompts = [prompt for prompt in built_in_prompts() if prompt.language == language]
    cheeky = [prompt for prompt in prompts if prompt.spice is Spice.CHEEKY]
    assert len({prompt.id for prompt in prompts}) == len(prompts) >= 400
    assert 2 * len(cheeky) >= len(prompts)
    assert {prompt.kind for prompt in prompts if prompt not in cheeky} == set(PromptKind)
    assert [prompt.text for prompt in prompts if calls_a_drink(prompt)] == []
    assert max(len(prompt.text) for prompt in prompts) <= 160


def cheeky(*texts, kind):
    return own(*(f"Cheeky {text}" for text in texts), kind=kind, spice=Spice.CHEEKY)


@pytest.mark.parametrize("toning_down", ["tone it down", "Cy is under age"])
@pytest.mark.parametrize("kind", ["truth", "dare", "rule", "prompt"])
def test_nothing_cheeky_is_said_or_shown_once_the_table_is_mild(kind, toning_down):
    run = party(*cheeky("one", "two", kind=kind), rules=OWN | {"spice": "cheeky"})
    run.say("next", "next")
    said = len(run.transcript)
    for line in (toning_down, "what are the rules so far", "undo", "undo"):
        run.say(line)
        assert "Cheeky" not in run.viewer.table().cue + "".join(run.viewer.table().notes)
    assert "Cheeky" not in "".join(run.transcript[said:])
    assert run.night.game.number == 0


def test_a_dare_of_kings_cup_is_shown_swapped_and_read_again_on_a_resume():
    run = dealt("kings-cup", "9H", rules={"card_9": "dare"})
    _, cue = cues(run.say("draw", "another one"))
    assert (cue.players[0], run.night.timer.players) == ("Ana", ("Ana",))
    assert run.viewer.table().cue in DryRun(earlier=run.night).transcript[-1]


def test_the_last_prompt_can_be_swapped_if_it_is_a_dare_and_the_game_still_ends():
    run = party(*own("Hop.", "Skip.", kind="dare"), rules=OWN | {"length": "half"})
    run.say(*["next"] * 20)
    assert cues(run.say("another one"))
    assert only(GameOver, run.say("go"))


@pytest.mark.parametrize("lines", [["repeat"], ["score", "repeat"], ["pause", "we're back"]])
def test_an_open_prompt_is_read_once_more_when_the_table_comes_back_to_it(lines):
    run = party(*own("Why so?", kind="truth"))
    run.say("next", *lines)
    assert run.transcript[-1].count("Why so?") == 1


@pytest.mark.parametrize("before", [(), ("next",)])
def test_a_player_who_is_skipped_is_not_picked(before):
    run = party(*own("One?", "Two?", kind="truth"))
    read = cues(run.say(*before, "skip Ben", "next", "next"))
    assert [cue.players[0] for cue in read][:2] == ["Ana", "Cy"]


def test_a_prompts_rule_can_be_dropped_and_a_duellist_can_pass():
    run = party(*own("No names.", kind="rule"))
    assert "rules_dropped" in topics(run.say("next", "drop the names rule"))
    run = party(*own("Stare.", "Hum.", kind="duel"))
    assert len(cues(run.say("next", "Ana passes"))) == 2


def test_the_tables_own_dares_come_back_with_the_next_game():
    run = party(*own("Juggle.", kind="dare"), game="stacks", rules={})
    for _ in range(2):
        read = cues(run.say(*["give us a dare"] * 12, "again", "yes"))
        assert [cue.prompt.text for cue in read].count("Juggle.") == 1
