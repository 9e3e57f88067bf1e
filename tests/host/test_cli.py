import random
import re
import shutil
import subprocess

import pytest

from audio_fixtures import FOLDER
from tests.platforms import needs_a_voice

HOL = "play higher-or-lower --players Ana,Ben,Cy --text"


def test_the_json_events_of_a_turn(barkeep):
    events = barkeep(f"{HOL} --json --deck", "5H 8S", typing="higher\n").events()
    contract = [e for e in events if e["event"] != "say"]
    assert [e["event"] for e in contract] == [
        "card",
        "prompt",
        "heard",
        "card",
        "drink",
        "drink",
        "prompt",
    ]
    assert contract[0] == {"event": "card", "rank": "5", "suit": "H"}
    assert {
        "player": "Ben",
        "expects": ["higher", "lower"],
        "moves": ["higher", "lower"],
    }.items() <= contract[1].items()
    assert {"verdict": "accept", "intent": "higher", "value": None}.items() <= contract[2].items()
    assert {"player": "Ana", "unit": "shots", "amount": 1}.items() <= contract[4].items()


def test_there_is_one_prompt_at_the_start_and_one_for_each_line(barkeep):
    lines = ["jack", "", "nonsense", "pause", "x" * 100_000, "we're back", "barkeep", "two"]
    done = barkeep(
        "play stacks --players Ana,Ben,Cy --text --json --deck JH", typing="\r\n".join(lines)
    )
    assert (done.status, len(done.events("prompt"))) == (0, len(lines) + 1)
    assert "500" in done.err


def test_a_seed_plays_the_same_way_twice(barkeep, tmp_path):
    flags, calls = f"{HOL} --seed 4 --json", "higher\nlower\n" * 5
    one, other = (barkeep(flags, typing=calls, BARKEEP_HOME=tmp_path / home) for home in "ab")
    assert one == other


@pytest.mark.parametrize(
    ("flags", "naming"),
    [
        ("play poker", "stacks"),
        (f"{HOL} --deck 5H,1X", "1X"),
        (f"{HOL} --deck 5H,5h", "twice"),
        ("play stacks --players Ana,Ben", "3 to 20"),
        ("play spit --players Ana,Ben,Cy", "exactly 2"),
        ("play --players Ana,ana", "twice"),
        (f"{HOL} --rule colour=red", "same_suit"),
        (f"{HOL} --rule ace=wild", "low"),
        (f"{HOL} --lang fr", "es"),
        (f"{HOL} --seed x", "--seed"),
        pytest.param(f"{HOL} --out /nowhere/at/all.wav", "all.wav", marks=needs_a_voice),
        (f"{HOL} --audio README.md", "--audio"),
        ("play --audio README.md", "README.md"),
        ("play --text --resume", "no saved night"),
        ("play --colour", "--colour"),
        ("play", "microphone"),
        ("hear missing.wav", "missing.wav"),
        ("demo --model tests", "no Vosk or Whisper model"),
    ],
)
def test_a_wrong_call_gets_one_line_and_status_2(barkeep, flags, naming):
    assert barkeep(flags).is_refusal(naming)


def test_no_portaudio_is_named_and_text_still_plays(barkeep, tmp_path):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    assert barkeep("play", PYTHONPATH=tmp_path).is_refusal("libportaudio2")
    assert barkeep(HOL, PYTHONPATH=tmp_path).status == 0


def test_the_language_follows_the_locale_and_changes_in_mid_night(barkeep):
    done = barkeep(HOL, typing="in English\n", LC_ALL="es_MX.UTF-8")
    assert done.out.startswith("Solo para adultos")
    assert "higher or lower" in done.out


@pytest.mark.parametrize("encoding", ["cp1252", "cp850", "mac-roman", "utf-16", "ascii"])
def test_a_piped_line_that_is_not_utf_8_is_refused_by_name(barkeep, encoding):
    flags = "higher-or-lower --players Ana,Ben,Cy --lang es --text --json"
    done = barkeep(flags, typing="más alta\r\n".encode(encoding, "replace"))
    assert (done.moves(), done.events("prompt")[-1]["player"]) == ([], "Ben")
    assert "not UTF-8" in done.err


@pytest.mark.parametrize(("code", "costs"), [("en", "fourteen fifteen"), ("es", "catorce quince")])
def test_the_rules_of_same_color_give_the_cost_of_sevens_and_aces(barkeep, code, costs):
    assert set(costs.split()) <= set(
        re.findall(r"\w+", barkeep(f"rules same-color --lang {code}").out)
    )


def test_a_name_stays_text_everywhere(barkeep):
    name = '[red]"<b>{0}%s'
    assert barkeep("play spit --text --players", f"{name},Ben", typing="score").out.count(name) == 1
    done = barkeep("play higher-or-lower --text --json --players", f"Ben,{name}")
    assert done.events("prompt")[0]["player"] == name


def test_rules_lists_the_house_rules_with_their_defaults(barkeep):
    assert "same_suit=shout (default; or five, both)" in barkeep("rules same-color").out


def test_a_tables_own_dares_are_drawn_too(barkeep, home):
    (home / "Dares.TXT").write_bytes("\ufeffJuggle three limes.\r\n".encode())
    assert barkeep(HOL, typing="give us a dare\n" * 41).out.count("Juggle three limes.") == 1


@pytest.mark.parametrize("game", ["", "stacks --players Ana,Ben,Cy", "spit --cards virtual"])
def test_fuzzed_lines_never_raise(barkeep, game):
    dice = random.Random(game)
    vocabulary = "I'm add said barkeep higher and seven player yes tiger of hearts , . İ ß 🎲 { ["
    pieces = vocabulary.split()
    lines = [" ".join(dice.choices(pieces, k=dice.randrange(8))).encode() for _ in range(400)]
    lines += [dice.randbytes(30).replace(b"\n", b"") for _ in range(100)] + [
        b"uh " * 39 + b"please"
    ]
    done = barkeep(f"play {game} --text --json", typing=b"\n".join(lines) + b"\n")
    assert (done.status, len(done.events("prompt"))) == (0, len(lines) + 1)
    assert all("not UTF-8" in warning for warning in done.err.splitlines())


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="the service is for Linux")
def test_the_service_passes_systemds_own_check(barkeep, tmp_path):
    (unit := tmp_path / "barkeep.service").write_text(barkeep("service show").out)
    verified = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (verified.returncode, verified.stderr) == (0, "")


def test_hear_gives_the_words_that_it_passed_over(barkeep):
    talk = FOLDER / "sentences/banter.opus"
    (heard,) = barkeep("hear --game stacks --json", talk).events("heard")
    assert (heard["verdict"], heard["intent"], "train" in heard["text"]) == ("ignore", None, True)


def test_wildcards_are_expanded_for_a_shell_that_does_not(barkeep, tmp_path):
    (folder := tmp_path / "Party [2]").mkdir()
    for name in ("b.txt", "a.txt", "c.csv"):
        (folder / name).write_text("Swap seats with your neighbour.")
    assert re.findall(r"\w\.\w{3}\b", barkeep("packs", folder / "*.txt").out) == ["a.txt", "b.txt"]
    assert barkeep("hear", folder / "*.wav").is_refusal("*.wav")


def test_piped_output_keeps_every_letter(barkeep):
    assert "Łucja" in barkeep("play higher-or-lower --text --players Ana,Łucja").out
    assert barkeep("play --players Łucja,Łucja").is_refusal("Łucja")
