"""Inputs that once made a reader fail."""

import pytest

from tests.formats.imports.building import snapshot_of, texts_in, tmx, written
from tmclean_gui.formats.encoding import encoding_of


@pytest.mark.parametrize("declaration", ['xmlns="ur n:a"', 'xmlns:a=""', 'xmlns:a="http://a b="', 'xmlns:xml="a"'])
def test_a_damaged_namespace_does_not_fail_the_units(tmp_path, declaration):
    path = written(tmp_path / "a.tmx", tmx("Lid", "Deckel").replace("<tmx ", f"<tmx {declaration} "))
    assert texts_in(snapshot_of(path)) == [("en", "Lid", "de", "Deckel")]


def test_all_of_a_large_text_file_is_sampled_for_its_encoding(tmp_path):
    late = "Size,Die Größe der Tür läßt sich später ändern\n"
    path = written(tmp_path / "a.csv", ("Lid,Deckel\n" * 150_000 + late * 5000).encode("cp1252"))
    assert encoding_of(path).decode(late.encode("cp1252")) == late
