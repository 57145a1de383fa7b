import gzip

import pytest

from tests.formats.imports.building import snapshot_of, texts_in, written
from tmclean_gui.errors import UserError


def test_only_line_feeds_part_the_lines(tmp_path):
    english = written(tmp_path / "a.en", "One\u2028two\rthree\r\n\r\nFour\r\n\r\n")
    german = written(tmp_path / "a.de.gz", gzip.compress(b"Eins\n\nVier"))
    read = texts_in(snapshot_of(english, partner=german))
    assert read == [("en", "One\u2028two\rthree", "de", "Eins"), ("en", "Four", "de", "Vier")]


def test_unequal_line_counts(tmp_path):
    with pytest.raises(UserError, match=r"3 lines, but a\.de has 2"):
        snapshot_of(written(tmp_path / "a.en", "a\nb\nc\n"), partner=written(tmp_path / "a.de", "a\nb\n"))


def test_names_without_languages_need_the_options(tmp_path):
    first, second = written(tmp_path / "first", "Lid\n"), written(tmp_path / "second", "Deckel\n")
    assert texts_in(snapshot_of(first, "en", "de", partner=second)) == [("en", "Lid", "de", "Deckel")]
    with pytest.raises(UserError, match="--source"):
        snapshot_of(first, partner=second)


def test_one_file_alone(tmp_path):
    with pytest.raises(UserError, match="together with the other"):
        snapshot_of(written(tmp_path / "corpus.en", "Open it, please.\n"))
