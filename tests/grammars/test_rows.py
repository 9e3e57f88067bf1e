import re

import pytest

from grammars.reading.model.network import WEIGHTS, network
from training.reader import rows
from training.reader.examples import Maker, vocabularies
from training.reader.rows import all_labels, fingerprint, line_of, parse, read_rows

RETRAIN = "run python -m training.reader"


def test_the_weights_that_ship_were_trained_on_these_rows():
    assert network().trained_on == fingerprint(), RETRAIN


def test_the_weights_are_at_most_ten_megabytes():
    assert WEIGHTS.stat().st_size <= 10**7


def test_every_request_that_has_rows_has_a_label_in_the_weights():
    used = {part.label for row in read_rows() for part in row.parts} - {rows.CALL}
    assert used <= set(network().columns) & set(all_labels()), RETRAIN


def test_the_fingerprint_follows_the_rows_and_not_the_comments(tmp_path, monkeypatch):
    monkeypatch.setattr(rows, "FOLDER", tmp_path)
    (tmp_path / "en").mkdir()

    def of(text):
        (tmp_path / "en/mine.tsv").write_text(text)
        return fingerprint()

    plain = of("any\tgo on\tgo\n")
    assert plain == of("# Mine.\n\nany\tgo on\tgo\r\n") != of("any\tgo on\tresume\n")


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("any up higher", "with tabs between"),
        ("anny\tup\thigher", "no scene anny"),
        ("any\tup\thihger", "no label hihger"),
        ("any\tabove the {crad}\thigher", "no placeholder {crad}"),
        ("any\t(up|above\thigher", "bracket"),
        ("any\t{A} is driving\tno_alcohol:B", "B is not in the sentence"),
    ],
)
def test_a_malformed_row_is_refused_with_its_file_and_line(tmp_path, monkeypatch, line, fault):
    monkeypatch.setattr(rows, "FOLDER", tmp_path)
    (tmp_path / "en").mkdir()
    (tmp_path / "en/mine.tsv").write_text(f"any\tup\thigher\n{line}\n")
    with pytest.raises(ValueError, match=rf"mine.tsv, line 2: .*{re.escape(fault)}"):
        list(read_rows())


def test_a_row_is_written_as_it_is_read():
    line = "hol-call\thigher, and all but {B} are driving\thigher; no_alcohol:rest+me"
    assert line_of(parse(line, "en")) == line


def test_one_seed_makes_the_same_examples():
    sample = list(read_rows())[::400]

    def made(seed):
        return list(map(Maker(vocabularies(sample), seed).example, sample))

    assert made(1) == made(1) != made(2)
