import pytest

from tests.formats.imports.building import pairs_in, snapshot_of, texts_in, tmx, unzipped, workbook, written, zipped
from tmclean_gui.errors import UserError
from tmclean_gui.formats.imports.columns import FIELD, KEY, LEFT_OUT
from tmclean_gui.formats.imports.table import TablePreview, is_table, preview_table
from tmclean_gui.formats.sources import Source


@pytest.mark.parametrize(
    "content",
    [
        'en,de\n"Lid, red","Deckel, rot"\n',
        "EN;DE\r\nLid, red;Deckel, rot\r\n;\r\n",
        "\ufeffsep=;\nEnglish;Deutsch\n\nLid, red;Deckel, rot\nEnglish;Deutsch\n",
        "Manual, draft\nClient:|North\nAnglais|Allemand\nLid, red|Deckel, rot",
        'en, de\n"Lid, red", "Deckel, rot"\n',
        "Source language;English\nTarget language;German\nen;de\nLid, red;Deckel, rot\n",
        "Source\tTarget\nen\tde\nLid, red\tDeckel, rot\n",
        "Target (de)\tSource (en)\rDeckel, rot\tLid, red\r",
        "```csv\nen;de\nLid, red;Deckel, rot\n```\n",
        'en\tde\r\n"Lid, red"\t"Deckel, rot"\r\n'.encode("utf-16"),
        workbook({"One": [["Manual"], [], [None, "en", "de"], [None, "Lid, red", "Deckel, rot"]]}),
    ],
    ids=range(11),
)
def test_untidy_tables_read_as_a_clean_one(tmp_path, content):
    assert texts_in(snapshot_of(written(tmp_path / "a.csv", content))) == [("en", "Lid, red", "de", "Deckel, rot")]


@pytest.mark.parametrize(
    ("header", "row", "columns"),
    [
        ("German (Germany);pt_BR;Chinese (Simplified);日本語", "a;b;c;d", ("de-DE", "pt-BR", "zh-Hans", "ja")),
        ("text_en;Francais;English (UK);Spanish (es-MX)", "a;b;c;d", ("en", "fr", "en-GB", "es-MX")),
        ("id;en;de", "open;Open;Auf", (KEY, "en", "de")),
        ("No;key;en;de", "1;a;Open;Auf", (KEY, FIELD, "en", "de")),
        ("en;de;id", "Open;Auf;menu.open", ("en", "de", KEY)),
        ("en;id;no", "Open it;Buka itu;Åpne den", ("en", "id", "no")),
        ("en;de;MT;Comment (de);ref", "Open;Auf;Offen;a;b", ("en", "de", FIELD, FIELD, FIELD)),
        ("SL;TL", "Open;Auf", (FIELD, FIELD)),
    ],
)
def test_proposed_columns(tmp_path, header, row, columns):
    assert preview_table(Source(written(tmp_path / "a.csv", f"{header}\n{row}\n"))).columns == columns


@pytest.mark.parametrize(
    "rows",
    [
        [('"Stop"', '"Halt"')],
        [('"Stop," he said', "Halt")],
        [('"It starts', "Es beginnt"), ('and ends."', "und endet")],
    ],
)
def test_quotes_are_text_in_tab_files_that_do_not_quote(tmp_path, rows):
    path = written(tmp_path / "a.txt", "en\tde\n" + "".join(f"{source}\t{target}\n" for source, target in rows))
    assert [(source, target) for _, source, _, target in texts_in(snapshot_of(path))] == rows


def test_a_workbook_loses_nothing(tmp_path):
    sheets = {
        "UI": [
            ["For North"],
            ["Key", "en", "de", "fr", "Client", "Notes"],
            ["a.b", "007", 2.0, "x_x000D_y", "N", "Hm", "far"],
        ],
        "Help": [["Fill in", "the green cells"]],
        "Web": [["de", "en"], ["Auf", "Open"]],
    }
    snapshot = snapshot_of(written(tmp_path / "a.bin", workbook(sheets, {"C3": "Sure?"})))
    assert texts_in(snapshot) == [("en", "007", "de", "2"), ("en", "007", "fr", "x\ry"), ("de", "Auf", "en", "Open")]
    details = pairs_in(snapshot)[0].details
    assert details.key == "a.b"
    assert details.fields == [
        ("x-sheet", "UI"),
        ("x-Client", "N"),
        ("note", "Hm"),
        ("x-column-7", "far"),
        ("note", "Sure?"),
    ]
    assert "<note>For North</note>" in snapshot.xml.path.read_text("utf-8")
    assert "“Help” is left out" in snapshot.remarks[0]


def test_a_column_without_a_heading_is_a_field(tmp_path):
    (pair,) = pairs_in(snapshot_of(written(tmp_path / "a.csv", "en,de,\nLid,Deckel,Ask\0\n")))
    assert pair.details.fields == [("x-column-3", "Ask")]


def test_options_pick_among_the_languages(tmp_path):
    path = written(tmp_path / "a.csv", "en,de,fr\nLid,Deckel,Capot\n")
    assert texts_in(snapshot_of(path, "fr", "de")) == [("fr", "Capot", "de", "Deckel")]
    with pytest.raises(UserError, match="no column in it, only in en, de, fr"):
        snapshot_of(path, target="it")


def test_without_a_header_every_row_is_data(tmp_path):
    path = written(tmp_path / "a.csv", "Lid,Deckel\nit,es\n")
    assert preview_table(Source(path)) == TablePreview(("", ""), (("Lid", "Deckel"), ("it", "es")), (FIELD, FIELD))
    expected = [("en", "Lid", "de", "Deckel"), ("en", "it", "de", "es")]
    assert texts_in(snapshot_of(path, "en", "de")) == texts_in(snapshot_of(path, columns=("en", "de"))) == expected
    with pytest.raises(UserError, match="names no languages"):
        snapshot_of(path)


def test_her_corrections_overrule_the_header(tmp_path):
    path = written(tmp_path / "a.csv", "en,de,fr,Status\nLid,Deckel,Capot,new\n")
    (pair,) = pairs_in(snapshot_of(path, columns=("en-GB", FIELD, "fr", LEFT_OUT)))
    assert (pair.source_lang, pair.target.text, pair.details.fields) == ("en-GB", "Capot", [("x-de", "Deckel")])


def test_her_encoding_is_honoured_and_a_stray_byte_stays_in_its_unit(tmp_path):
    path = written(tmp_path / "a.csv", "en,ru\nYes,Да\n".encode("koi8-r"))
    assert texts_in(snapshot_of(path, encoding="koi8-r"))[0][3] == "Да"
    written(path, "en,de\nSize,Größe\nFor,f".encode() + b"\xfcr\n")
    assert [target for *_, target in texts_in(snapshot_of(path))] == ["Größe", "f\ufffdr"]


def test_preview(tmp_path):
    path = written(tmp_path / "a.csv", "en,de\n\n" + "Lid\n" * 99)
    assert preview_table(Source(path)).rows == (("Lid", ""),) * 30
    assert is_table(path) and not is_table(written(tmp_path / "b.csv", tmx())) and not is_table(tmp_path / "gone.csv")


def with_sheet(change):
    members = unzipped(workbook({"One": [["en", "de"], ["Lid", "Deckel"]]}))
    return zipped(members | {"xl/worksheets/sheet1.xml": change(members["xl/worksheets/sheet1.xml"])})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("en,de\nLid, red,Deckel\n", "line 2 has 3 cells"),
        ('en,de\nLid,Deckel\n"Cup,Tasse\nMug,Becher\n', "line 3: .*quotation mark"),
        ("key,en\na,Lid\n", r"only one language \(en\)"),
        (with_sheet(lambda xml: b'<!DOCTYPE a [<!ENTITY e "e">]>' + xml), "entities"),
        (with_sheet(lambda xml: xml.replace(b"<sheetData>", b"<a>" * 200)), "nested"),
        (with_sheet(lambda xml: xml.replace(b'<row r="2"', b'<row r="2000000000"')), "more rows than Excel"),
        (with_sheet(lambda xml: xml[:-150]), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(tmp_path, content, cause):
    with pytest.raises(UserError, match=cause):
        snapshot_of(written(tmp_path / "a.csv", content))
