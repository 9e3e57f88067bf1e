"""A table's own rules and languages, from the flags, the settings and the remembered file.

Never change remembered-1/: it is what users have on their disks.
"""

import shutil
from pathlib import Path

import pytest

from host.cli.choices import parse_rules
from host.cli.house_rules import starting_rules
from host.cli.settings import load_settings
from host.saves import remembered
from tests.host.hosts import Host, played
from tests.table import topics

FROZEN = Path(__file__).parent / "saves/remembered-1/remembered-rules.json"
KINGS = "kings-cup --players Ana,Ben,Cy --text --json"
CONGA = 'say:¡baila la "conga"!'


def test_the_frozen_file_opens_whole(home):
    shutil.copy(FROZEN, home)
    assert starting_rules({}, {}) == {
        "kings-cup.card_9": CONGA,
        "kings-cup.card_A": "off",
        "kings-cup.card_J": "categories",
        "stacks.ace": "high",
    }


def test_the_settings_and_the_flags_win_over_what_is_remembered(home):
    shutil.copy(FROZEN, home)
    (home / "settings.toml").write_text('[rules.kings-cup]\nCard_a = "Me"\ncard_2 = "say:Hot Seat"')
    rules = starting_rules(load_settings().rules, parse_rules(["card_2=you", "jack=rule"]))
    cards = [rules.get(f"kings-cup.card_{rank}") for rank in "A29J"]
    assert cards == ["me", "you", CONGA, None]


def test_rules_are_kept_for_the_next_party_only_on_request_and_can_be_forgotten(home):
    def next_party():
        return played(home, "", game="kings-cup").night.house.rules

    played(home, "nines are categories", game="kings-cup")
    assert not next_party()
    played(home, "nines are categories / half a deck / remember our rules", game="kings-cup")
    assert next_party() == {"kings-cup.card_9": "categories", "kings-cup.length": "half"}
    played(home, "forget our rules / yes", game="kings-cup")
    assert not next_party()


@pytest.mark.parametrize(
    "text",
    [
        *("{", "[]", "[" * 50_000, '{"format": 2, "rules": {}}', '{"format": 1, "rules": 3}'),
        "\0\0",
    ],
    ids=range(6),
)
def test_a_file_that_cannot_be_read_earns_a_warning_and_is_never_lost(home, caplog, text):
    remembered.path().write_text(text)
    played(home, "nines are categories / remember our rules", game="kings-cup")
    assert "remembered-rules.json" in caplog.text
    assert remembered.read() == {"kings-cup.card_9": "categories"}
    assert (home / "remembered-rules.json.unread-1").read_text() == text


def test_one_bad_rule_costs_no_other(caplog):
    remembered.write({"kings-cup.card_9": "juggle", "poker.ante": "2", "stacks.ace": "high"})
    assert starting_rules({}, {}) == {"stacks.ace": "high"}
    assert len(caplog.records) == 2


def test_the_host_says_so_when_it_cannot_remember(home):
    remembered.path().with_suffix(".draft").mkdir()
    host = Host(home, game="kings-cup")
    assert "rules_not_kept" in topics(host.tell("half a deck / remember our rules"))
    host.kill()


def test_own_words_seats_and_languages_survive_a_resume(home):
    lines = "five is drive / the rule is {0} <b> / Ben speaks Spanish / draw / swap Ana and Cy"
    before = played(home, lines, game="kings-cup").night
    after = played(home, "", resume=True).night
    assert (after.game, after.table) == (before.game, before.table)
    assert after.game.made_rules[0].words == "{0} <b>"


def test_the_flags_and_the_events(barkeep):
    typing = "draw\nput Cy after Ana\nthe rule is no swearing\nCy speaks Spanish\n"
    flags = f"{KINGS} --deck 9H --speaks ben=es --rule"
    done = barkeep(flags, "kings-cup.card_9=say:a=b. {x}", typing=f"{typing}Ben\n")
    assert "a=b. {x}" in done.out
    assert [(e["intent"], e["value"], e["players"]) for e in done.events("heard")[1:4]] == [
        ("move_seat", "Cy", ["Cy", "Ana"]),
        ("make_rule", "no swearing", []),
        ("speaks", "Cy", ["Cy"]),
    ]
    assert {"event": "say", "text": "Ben: un sorbo.", "lang": "es"} in done.events()


def test_a_language_waits_for_its_player_and_applies_to_a_resumed_night(barkeep):
    first = barkeep("kings-cup --text --json --speaks Ana=es", typing="Ana and Ben\nthat's all\n")
    assert first.events("prompt")[-1]["moves"] == ["saca"]
    second = barkeep("--resume --text --json --speaks Ana=en")
    assert second.events("prompt")[-1]["moves"] == ["draw"]


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--rule", "kings-cup.card_K=off", "cannot be changed"),
        ("--rule", "kings-cup.card_1=off", "Unknown card"),
        ("--rule", "card_9=bust a jive", "say:"),
        ("--rule", "card_9=say:", "120"),
        ("--rule", "card_9=say:" + "x" * 121, "120"),
        ("--rule", "stacks.card_9=off", "stacks"),
        ("--speaks", "Diego=es", "not in --players"),
        ("--speaks", "Ben", "NAME=LANG"),
        ("--speaks", "Ben=fr", "Unknown language"),
    ],
)
def test_a_wrong_flag_names_its_cause(barkeep, flag, value, cause):
    assert barkeep(KINGS, flag, value).is_refusal(cause)


def test_the_printed_rules_are_the_tables(barkeep, home):
    shutil.copy(FROZEN, home)
    printed = barkeep("rules kings-cup --rule length=half").out
    for line in ("Ace is off.", "baila la", "Jack is categories.", "length=half (default: full)"):
        assert line in printed
