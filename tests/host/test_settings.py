from contextlib import suppress
from pathlib import PureWindowsPath

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.care import Limits
from host.cli.choices import parse_deck, parse_players, parse_rules
from host.cli.settings import Settings, load_settings
from host.packs.library import own_dares
from host.trouble import Trouble

FORMAT_1 = """format = 1
language = "es"
cards = "real"
recogniser = "whisper"
voice = "piper"
microphone = "Micrófono USB"
speaker = "JBL"
strict = true
cancel_echo = false

[limits]
drinks_an_hour = 2
drinks_a_night = 4.5
sips_a_drink = 10
seconds_a_drink = 20

[rules]
ace = "low"
rounds = 5
"""
ACES_LOW = {"higher-or-lower.ace": "low", "stacks.ace": "low"}
MEANT = Settings(
    language="es",
    cards="real",
    recogniser="whisper",
    voice="piper",
    microphone="Micrófono USB",
    speaker="JBL",
    strict=True,
    cancel_echo=False,
    limits=Limits(2, 4.5, 10, 20),
    rules={**ACES_LOW, "spit.rounds": "5"},
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["settings.toml", "Settings.TOML", "settings.toml.txt"])
def test_format_1_reads_the_same_however_it_was_saved(home, encoding, name):
    (home / "settings.toml").unlink()
    (home / name).write_bytes(FORMAT_1.replace("\n", "\r\n").encode(encoding))
    assert load_settings() == MEANT


@pytest.mark.parametrize(
    ("written", "meant"), [('"off"', "off"), ('"On"', "on"), ("false", "off"), ("True", "on")]
)
def test_the_second_opinion_may_be_a_word_or_a_truth_value(home, written, meant):
    (home / "settings.toml").write_text(f"second_opinion = {written}")
    assert load_settings().second_opinion == meant


def test_a_pasted_space_and_a_quoted_number_are_understood(home):
    (home / "settings.toml").write_bytes('[limits]\ndrinks_an_hour =\xa0"2.5"'.encode())
    assert load_settings().limits.drinks_an_hour == 2.5


@pytest.mark.parametrize("spelling", ["1", '"1"', "1.0", '" 1.0"'])
def test_format_1_may_be_spelt_as_any_other_number(home, spelling):
    (home / "settings.toml").write_text(f"format = {spelling}\nstrict = true")
    assert load_settings() == Settings(strict=True)


def test_an_editors_curly_quotes_are_quotes(home):
    (home / "settings.toml").write_bytes('language = “es”\nspeaker = "The “big” one"'.encode())
    assert load_settings() == Settings(language="es", speaker="The “big” one")


@pytest.mark.parametrize("written", [r'"C:\Users\Zoë\new"', r'"C:\\Users\\Zoë\\new"'])
def test_a_windows_path_may_be_pasted_as_it_is(home, written):
    (home / "settings.toml").write_bytes(f"model = {written}".encode())
    assert PureWindowsPath(str(load_settings().model)) == PureWindowsPath("C:/Users/Zoë/new")


def test_a_dare_keeps_its_joined_emoji(home):
    (home / "dares.txt").write_bytes("Paint like a 👨\u200d🎨".encode())
    assert [dare.text for dare in own_dares().rows.values()] == ["Paint like a 👨\u200d🎨"]


def test_dots_in_a_comment_or_in_quotes_are_only_text(home):
    (home / "settings.toml").write_text(f'# {"a." * 99}\nspeaker = "{"b." * 99}" # {"." * 99}')
    assert load_settings() == Settings(speaker="b." * 99)


def test_letter_case_does_not_matter(home):
    (home / "settings.toml").write_text('Language = "ES"\nSTRICT = True\n[Rules]\nAce = "Low"')
    assert load_settings() == Settings(language="es", strict=True, rules=ACES_LOW)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('# mine\nlangauge = "es"', "line 2.*Did you mean language"),
        ('\n\nvoice = "pipper"', "line 3.*Did you mean piper"),
        ("[limits]\ndrinks_a_night = -1", "line 2.*number"),
        ("[limits]\ndrinks_a_night = nan", "line 2.*number"),
        ('[rules]\nace = "lo"', "line 2.*Did you mean low"),
        ('[rules.stacks]\n\nwrap = "no"', "line 3.*stacks.*guesser"),
        ("language = es", "line 1"),
        ("format = 2\nshiny = 1", "format 1.*Upgrade"),
        ('format = "2"', "format 1.*Upgrade"),
        ('format = "one"', "Write format = 1"),
        ("format = 0", "Write format = 1"),
        ("#" * 70_000, "64 KB"),
        ("a." * 32_000 + "b=1", "line 1: too many dots"),
        ("\n[" + '"a" . ' * 9_000 + "b]", "line 2: too many dots"),
        ('t = {x = """\n""", ' + "a." * 30_000 + "b = 1}", "line 2: too many dots"),
        ("a = " + "[" * 60_000, "Write each setting"),
        ('a = "' + '\\"' * 30_000, "Write each setting"),
        ("\n" * 60_000 + "a", "Write each setting"),
        ("format = 0x" + "f" * 60_000, "Write each setting"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_names_its_line_and_the_nearest_valid_thing(home, text, complaint):
    (home / "settings.toml").write_bytes(text.encode())
    with pytest.raises(Trouble, match=complaint):
        load_settings()


def test_a_games_own_rule_wins_over_a_bare_name_wherever_it_stands(home):
    meant = {"higher-or-lower.ace": "low", "stacks.ace": "high"}
    assert parse_rules(["stacks.ace=high", "ace=low"]) == meant
    (home / "settings.toml").write_text('[rules.stacks]\nace = "high"\n[rules]\nace = "low"')
    assert load_settings().rules == meant


def test_flags_override_the_file(barkeep, home):
    (home / "settings.toml").write_text('language = "es"\n[rules]\nace = "low"')
    flags = "play higher-or-lower --players Ana,Ben --text --json --deck KH,AH --lang en"
    assert barkeep(flags, typing="higher").events("drink")
    assert not barkeep(f"{flags} --rule ace=high", typing="higher").events("drink")


_values = st.sampled_from(
    ["1", "1e999", "true", "[]", "{a=1}", '"es"', '"\\u0000"', "1979-05-27", '"~x"']
)
_keys = st.sampled_from(
    ["format", "language", "model", "strict", "limits", "rules", "ace", "a.b", '""']
)
_lines = st.builds("{} = {}".format, _keys, _values) | st.sampled_from(
    ["[limits]", "[[rules]]", "[rules]"]
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=300)
@given(st.lists(_lines, max_size=4).map("\n".join).map(str.encode) | st.binary(max_size=40))
def test_a_fuzzed_file_is_read_or_refused(home, raw):
    (home / "settings.toml").write_bytes(raw)
    with suppress(Trouble):
        assert isinstance(load_settings(), Settings)


@given(st.text("0123456789AJQKCDHSh, ♥", max_size=20) | st.text())
def test_a_fuzzed_deck_or_table_is_read_or_refused(text):
    with suppress(Trouble):
        assert all(card.suit for card in parse_deck(text))
    with suppress(Trouble):
        assert all(parse_players(text, None))
