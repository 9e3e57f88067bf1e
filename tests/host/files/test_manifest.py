import pytest

from host.files.manifest import NAME, Clip, add_to_manifest, read_manifest, write_manifest
from host.trouble import Trouble

HEAD = "path\tpart\tlang\ttext\tspeaker"
CLIP = Clip("a.flac", "commands_es", "es", '"más" alta', '"Zoë')


def test_quotation_marks_are_text(tmp_path):
    write_manifest(tmp_path, [CLIP])
    assert read_manifest(tmp_path) == [CLIP]


def test_a_spreadsheet_may_quote_every_cell(tmp_path):
    rows = [HEAD.split(), ["a.flac", "commands_es", "es", '""más"" alta', '""Zoë'], [""] * 5]
    text = "".join('"' + '"\t"'.join(row) + '"\r\n' for row in rows)
    (tmp_path / NAME).write_bytes(text.encode("utf-16"))
    assert read_manifest(tmp_path) == [CLIP]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (HEAD.replace("\t", ";"), "no tabs in its first line"),
        (f"My clips\n{HEAD}", "no tabs in its first line"),
        (HEAD.replace("text", "words"), "no text column"),
        (f'{HEAD}\na.flac\tnoise\ten\t"two\nlines"\tBen', "line 2: .* line break"),
        (f'{HEAD}\na.flac\tnoise\ten\t"two\tcells"\tBen', "line 2: .* tab"),
    ],
)
def test_a_file_that_would_be_misread_is_refused_with_the_cause(tmp_path, text, complaint):
    (tmp_path / NAME).write_text(text)
    with pytest.raises(Trouble, match=complaint):
        read_manifest(tmp_path)


def test_adding_a_clip_keeps_the_users_own_columns(tmp_path):
    (tmp_path / NAME).write_text(f"{HEAD}\troom\nb.flac\tnoise\t\t\t\tkitchen\n")
    add_to_manifest(tmp_path, CLIP)
    assert read_manifest(tmp_path) == [Clip("b.flac", "noise", "", "", ""), CLIP]
    assert "\tkitchen\n" in (tmp_path / NAME).read_text(encoding="utf-8")
