import pytest
from lxml import etree

from tests.formats.imports.building import pairs_in, snapshot_of, written
from tests.memories import opened, save, tmx, unit
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace import actions


@pytest.mark.parametrize(
    ("declared", "codec", "old", "new"),
    [
        ("Shift_JIS", "cp932", "サイズを変更する", "変更 C:\\Temp ~ café ① ¥"),
        ("GB2312", "gb2312", "更改大小和颜色", "大小 © 镕 😀"),
        ("Big5", "big5", "更改大小和顏色", "大小 café"),
        ("EUC-KR", "euc_kr", "크기를 변경합니다", "크기 똠"),
        ("ISO-8859-1", "latin-1", "Die Größe der Tür ändern", "5 € „schön“"),
    ],
)
def test_an_edit_reads_right_to_a_parser_that_trusts_the_declaration(declared, codec, old, new, tmp_path):
    path = written(tmp_path / "a.tmx", tmx(unit("Size", old), unit("Door", old), encoding=declared).encode(codec))
    with opened(path) as document:
        document.do(actions.edit(document, document.entry(1), Segment("Size"), Segment(new)))
        save(document)
    assert [seg.text for seg in etree.parse(path).iter("seg")] == ["Size", new, "Door", old]


def test_the_rest_of_an_edited_unit_keeps_its_bytes(tmp_path):
    source = "“Size” <![CDATA[5 €]]><!-- „so“ -->"
    text = tmx(unit(source, "Die Größe der Tür ändern"), encoding="ISO-8859-1")
    path = written(tmp_path / "a.tmx", text.encode("cp1252"))
    with opened(path) as document:
        entry = document.entry(1)
        document.do(actions.edit(document, entry, entry.pair.source, Segment("Größe €")))
        save(document)
    assert source.encode("cp1252") in path.read_bytes()
    assert "Größe &#8364;".encode("cp1252") in path.read_bytes()


def test_a_backslash_in_shift_jis_is_a_backslash(tmp_path):
    text = tmx(unit("Open C:\\Temp", "サイズを変更します"), encoding="Shift_JIS")
    assert pairs_in(snapshot_of(written(tmp_path / "a.tmx", text.encode("cp932"))))[0].source.text == "Open C:\\Temp"


@pytest.mark.parametrize("stray", [b"caf\xe9", b"It\x92s a caf\xe9"])
def test_one_word_of_utf_8_outweighs_a_few_stray_bytes(stray, tmp_path):
    text = tmx(*[unit("Door", "Deur")] * 200, unit("Cafe", "STRAY"), unit("One", "Eén"))
    *_, damaged, last = pairs_in(snapshot_of(written(tmp_path / "a.tmx", text.encode().replace(b"STRAY", stray))))
    assert "bytes from another encoding" in damaged.details.damage
    assert last.target.text == "Eén"


@pytest.mark.parametrize(
    ("declared", "codec", "text"),
    [
        ("UTF-8", "cp1252", "Café"),
        ("UTF-8", "cp1252", "Die Tür"),
        ("UTF-8", "cp1252", "Wählen Sie „Groß“, um die Größe der Tür zu ändern."),
        ("UTF-8", "gb2312", "请打开门，然后更改窗口的大小和颜色。"),
        ("IBM866", "cp866", "Откройте дверь и подождите."),
    ],
)
def test_legacy_text_is_read_as_what_it_is(declared, codec, text, tmp_path):
    path = written(tmp_path / "a.tmx", tmx(unit("Some words", text), encoding=declared).encode(codec))
    assert pairs_in(snapshot_of(path))[0].target.text == text
