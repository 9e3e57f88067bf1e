"""Packs as people save them, and what a night does with them."""

import shutil
from pathlib import Path

import pytest

from engine.prompts import Prompt, PromptKind, Spice
from host.packs.library import all_prompts
from host.packs.reading import LARGEST_BYTES, read_pack
from host.saves import used_prompts
from host.trouble import Trouble

PARTY = "party-mix --players Ana,Ben,Cy --text --json --rule prompts=own"
HEADER = "text,kind,spice,language,sips,seconds"
BODY = [
    '"{player}, say ""olé""; twice",dare,cheeky,es,,45',
    "Never have I ever met a piñata,,,,2,",
]
CLEAN = "\n".join([HEADER, *BODY]) + "\n"
MEANT = [
    Prompt('{player}, say "olé"; twice', PromptKind.DARE, Spice.CHEEKY, "es", 1, 45),
    Prompt("Never have I ever met a piñata", PromptKind.NEVER, sips=2),
]
SPAIN = (
    "Texto;Tipo;Tono;Idioma;Sorbos;Segundos\r\n"
    '"{Jugador}, say ""olé""; twice";Reto;Picante;Español;;45,00\r\n'
    "Never have I ever met a piñata;;Suave;cualquiera;2,0;0\r\n"
)
TABS = CLEAN.replace(",", "\t").replace("}\t", "},")


def read(folder, name, content):
    (path := folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return [Prompt(**{**vars(it), "pack": None}) for it in read_pack(path).rows.values()]


@pytest.mark.parametrize(
    ("name", "content"),
    {
        "clean": ("a.csv", CLEAN),
        "Excel, UTF-8": ("a.csv", CLEAN.replace("\n", "\r\n").encode("utf-8-sig")),
        "Excel in Spain": ("A.CSV", SPAIN.encode("cp1252")),
        "Excel, with its hint": ("a.csv", "sep=;\r\n" + SPAIN),
        "Excel, Unicode text": ("a.txt", TABS.replace("\n", "\r\n").encode("utf-16")),
        "old Mac line ends": ("a.csv", CLEAN.replace("\n", "\r")),
        "Numbers, with a title": ("a.csv", f"Table 1,,,,,\n,,,,,\n{CLEAN},,,,,\n,,,,,\n"),
        "Notepad's extra ending": ("a.csv.txt", CLEAN),
        "tabs that quote nothing": (
            "a.tsv",
            TABS.replace('""', "'").replace('"', "").replace("'", '"'),
        ),
        "other columns": ("a.csv", f"who,{HEADER},notes\nme,{BODY[0]},x\nyou,{BODY[1]}\n"),
        "capitals and spaces": (
            "a.csv",
            CLEAN.replace("text,", " TEXT ,").replace("{player}", "{ PLAYER }"),
        ),
        "a cell of two lines": ("a.csv", CLEAN.replace("; twice", ";\ntwice")),
        "two tables": ("a.csv", f"Text,,\n{HEADER}\n{BODY[0]}\nTable 2,,\n{HEADER}\n{BODY[1]}"),
        "a space after each comma": ("a.csv", f"who, {HEADER}\nme, {BODY[0]}\nyou, {BODY[1]}"),
        "two sheets pasted": ("a.csv", "\n".join([HEADER, BODY[0], "", HEADER, BODY[1]])),
    }.values(),
    ids=lambda it: it if isinstance(it, str) and len(it) < 12 else "",
)
def test_a_sheet_gives_the_same_prompts_however_it_was_saved(tmp_path, name, content):
    assert read(tmp_path, name, content) == MEANT


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_list_has_a_prompt_a_line_whose_kind_is_known_by_its_opening(tmp_path, encoding):
    lines = [
        "# ours",
        "",
        "¿Quién es más probable que ronque?",
        "Yo nunca he ido",
        "Most likely to nap",
    ]
    lines += ['"Hello", said {Player2}; #1', "  Who’s most likely to sing  "]  # noqa: RUF001
    prompts = read(tmp_path, "a.txt", "\r\n".join(lines).encode(encoding))
    assert [it.kind for it in prompts] == ["likely", "never", "likely", "prompt", "likely"]
    assert prompts[3].text == '"Hello", said {player2}; #1'


@pytest.mark.parametrize("row", ["Well, hello; you", '"Well, hello; you"'])
def test_in_a_sheet_of_one_column_a_mark_is_part_of_the_text(tmp_path, row):
    assert [it.text for it in read(tmp_path, "a.csv", f"text\n{row}\n")] == ["Well, hello; you"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.txt", "ok\n\nHug {friend}", 'row 3: unknown placeholder "{friend}"'),
        ("a.txt", "{player4} bows", "row 1: unknown placeholder"),
        ("a.txt", "x" * 301, "row 1: it has 301 characters"),
        ("a.csv", "Title\ntext,kind\nHop,jump", 'row 3: unknown kind "jump"'),
        ("a.csv", "text,spice\nHop,hot", "row 2: unknown spice"),
        ("a.csv", "text,language\nHop,fr", "row 2: unknown language"),
        ("a.csv", "text,sips\nHop,1.5", "row 2: sips takes a whole number"),
        ("a.csv", "text,seconds\nHop,2", "row 2: seconds takes 5 to 1800"),
        ("a.csv", "prompt,kind\nHop,dare", "no text column"),
        ("a.csv", "text,texto\nHop,Salta", "row 1: two columns"),
        ("a.csv", "kind,text\ndare,Hop, skip", "row 2: it has more cells"),
        ("a.csv", 'text,kind\nok,dare\n"Hop,dare\nok,dare', "row 3: a quote is out of place"),
        ("a.txt", "{2nd player} bows", "row 1: unknown placeholder"),
        ("a.txt", "Sing\tdare", "row 1: it has columns"),
        ("a.csv", "texto\r¿Quién más?".encode("mac_roman"), "row 2: its accents are garbled"),
        ("a.csv", "texto\n¿Quién más?".encode("cp850"), "row 2: its accents are garbled"),
        ("a.xlsx", "PK", "Save or export it as CSV"),
        ("a.txt", "x\n" * (LARGEST_BYTES // 2 + 1), "over 2 MB"),
    ],
    ids=range(18),
)
def test_a_fault_names_the_file_the_row_and_the_cause(tmp_path, name, content, cause):
    with pytest.raises(Trouble) as raised:
        read(tmp_path, name, content)
    assert name in str(raised.value)
    assert cause in str(raised.value)


def test_the_folder_is_read_and_a_faulty_file_earns_one_warning(home, caplog):
    (folder := home / "Packs").mkdir()
    for name, text in {"a.txt": "One", "b.txt": "{who}", "._a.txt": "\0", "c.txt": "One"}.items():
        (folder / name).write_text(text)
    (home / "dares.txt").write_text("Bow to {Player2} and {who}")
    ours = {(it.text, it.kind, it.pack) for it in all_prompts([folder / "a.txt"]) if it.pack}
    assert ours == {("One", "prompt", "a.txt"), ("Bow to {player2} and {who}", "dare", "dares.txt")}
    assert len(caplog.records) == 1


def test_the_command_counts_warns_and_refuses(barkeep, home):
    (home / "packs").mkdir()
    (good := home / "packs/good.csv").write_text(
        "text,kind,sips\nHop,dare,9\n{player} drinks twice,,"
    )
    listed = barkeep("packs")
    assert (listed.status, listed.err.count("\n")) == (0, 2)
    assert "good.csv: 2 prompts, 0 cheeky\n  dare 1, prompt 1" in listed.out
    assert "9 sips are served as 5" in listed.err
    assert "row 3: the text seems to call a drink" in listed.err
    (bad := home / "bad.txt").write_text("{who}")
    assert barkeep("packs", bad).is_refusal("bad.txt", "row 1", "{who}")
    assert barkeep(PARTY, "--pack", good, "--pack", bad).is_refusal("bad.txt", "row 1")
    assert barkeep(PARTY, "--pack", home / "none.csv").is_refusal("none.csv")


def test_the_cue_event_and_no_prompt_comes_again_on_a_later_night(barkeep, home):
    (pack := home / "ours.txt").write_text("\n".join(f"{{player}} says {n}" for n in range(6)))
    nights = [barkeep(f"{PARTY} --seed 1 --pack", pack, typing="next\n" * 3) for _ in range(2)]
    cues = [cue for night in nights for cue in night.events("cue")]
    assert sorted(cue["text"][-1] for cue in cues) == [*"012345"]
    text = cues[0]["text"]
    assert text.startswith("Ana says")
    assert cues[0] == {
        "event": "cue",
        "kind": "prompt",
        "text": text,
        "players": ["Ana"],
        "pack": "ours.txt",
    }
    assert barkeep("--resume --text --json", typing="next\n").events("cue")[0]["pack"] == "ours.txt"
    pack.unlink()
    resumed = barkeep("--resume --text --json", typing="next\n")
    assert resumed.err.count("\n") == 1
    assert resumed.events("cue")[0]["pack"] is None
    barkeep("forget")
    assert not list((home / "nights").iterdir())


def test_the_frozen_record_of_used_prompts_opens_and_its_ids_still_fit(tmp_path):
    """Never make used-prompts-1/ again: it is what users have on their disks."""
    shutil.copy(Path(__file__).parents[1] / "saves/used-prompts-1" / used_prompts.FILE, tmp_path)
    assert used_prompts.read(tmp_path) == {prompt.id for prompt in MEANT}


def test_a_damaged_record_of_used_prompts_costs_one_warning(barkeep, home):
    (home / "nights").mkdir()
    (home / "nights" / used_prompts.FILE).write_text("not a database" * 20)
    done = barkeep(PARTY, typing="next\nanother one\n")
    assert (done.status, done.err.count("\n")) == (0, 1)
    assert done.events("cue")


def test_the_pack_in_the_manual_is_sound(tmp_path):
    manual = (Path(__file__).parents[3] / "docs/packs.md").read_text("utf-8")
    prompts = read(tmp_path, "ours.csv", manual.split("```csv\n")[1].split("```")[0])
    assert len({prompt.kind for prompt in prompts}) == len(prompts) == 8


def test_a_list_that_mentions_text_is_no_sheet(tmp_path):
    lines = ["Call, text, or email?", "Nunca hemos ido", "Dance, badly."]
    prompts = read(tmp_path, "a.txt", "\n".join(["# columns: kind, text", *lines, '"Say ""hi"""']))
    assert [(it.text, it.kind) for it in prompts] == [(it, "prompt") for it in [*lines, 'Say "hi"']]


def test_stray_quotes_do_not_run_the_rows_of_a_tsv_together(tmp_path):
    assert len(read(tmp_path, "a.tsv", 'text\tkind\n"Hop\tdare\nSkip\tdare\nJump"\tdare')) == 3
