import codecs
import subprocess
import sys
import unicodedata

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from host.files.text import read_text
from host.trouble import Trouble

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252", "mac-roman", "cp850"]
MARKS = [b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE]

texts = st.text() | st.text("niño ¿Ü?€™“”…Ã©\xa0\r\n#=") | st.just("# coding: latin-1\nniño")
saved = st.builds(str.encode, texts, st.sampled_from(ENCODINGS), st.just("replace"))
files = st.builds(
    lambda mark, body, times, tail: mark + body * times + tail,
    st.sampled_from(MARKS),
    saved | st.binary(),
    st.sampled_from([1, 1, 200]),
    st.just(b"") | st.binary(max_size=2),
)


def as_release_1_read(raw):
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    else:
        encoding = "utf-8-sig"
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError:
        text = raw.decode("cp1252", errors="replace")
    text = unicodedata.normalize("NFC", text.replace("\xa0", " "))
    return text.replace("\r\n", "\n").replace("\r", "\n")


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=600)
@given(saved | files)
@example("niño".encode("cp1252"))
@example("niño ".encode("cp1252") + "”".encode())
@example(codecs.BOM_UTF8)
def test_every_file_reads_as_it_did_in_release_1(tmp_path, raw):
    (path := tmp_path / "dares.txt").write_bytes(raw)
    if "\0" in (expected := as_release_1_read(raw)):
        with pytest.raises(Trouble, match="not a text file"):
            read_text(path, len(raw))
    else:
        assert read_text(path, len(raw)) == expected


def test_a_table_with_no_files_does_not_wait_for_the_library(home):
    (home / "settings.toml").unlink()
    code = (
        "import sys; from host.cli.settings import *; load_settings();"
        "from host.packs.library import all_prompts; all_prompts();"
        "print('charset_normalizer' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
