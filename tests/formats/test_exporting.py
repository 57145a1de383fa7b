import pytest

from tests.formats.imports.building import pairs_in, snapshot_of, texts_in, written
from tmclean_gui.formats.exporting import Unit, multilingual_tmx_document, tmx_document, xliff_document
from tmclean_gui.formats.inline import parse_segment
from tmclean_gui.text.pair import Details, Pair
from tmclean_gui.text.segment import Segment

PAIR = Pair(
    parse_segment('<g id="a">R&amp;D</g>&#13;<x id="b"/>'),
    parse_segment('<x id="b"/> <g id="a">F&amp;E</g>'),
    "en",
    "de",
    Details(key="menu.open", fields=[("note", "a < b")]),
)


@pytest.mark.parametrize(
    "export", [lambda pairs: tmx_document(pairs, "en", "Test"), lambda pairs: xliff_document(pairs, "a.docx")]
)
def test_an_export_reads_back_with_its_tags_linked(tmp_path, export):
    (pair,) = pairs_in(snapshot_of(written(tmp_path / "a", "".join(export([PAIR])))))
    assert (pair.source.text, pair.target.text) == (PAIR.source.text, PAIR.target.text)
    assert [tag.link for tag in pair.source.tags + pair.target.tags] == list("112211")
    assert (pair.details.key, pair.details.fields, pair.details.breach) == ("menu.open", [("note", "a < b")], "")


def test_a_multilingual_unit_is_one_unit(tmp_path):
    unit = Unit([("en", Segment("Lid")), ("de_de", Segment("Deckel")), ("fr", Segment("Le\x0bcapot"))])
    document = "".join(multilingual_tmx_document([unit], "en", "Test"))
    assert document.count("</tu>") == 1
    read = texts_in(snapshot_of(written(tmp_path / "a", document)))
    assert read == [("en", "Lid", "de-DE", "Deckel"), ("en", "Lid", "fr", "Le capot")]
