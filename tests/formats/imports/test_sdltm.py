import sqlite3
from contextlib import closing

import pytest

from tests.formats.imports.building import pairs_in, sdltm, snapshot_of, texts_in, written
from tmclean_gui.errors import UserError

SET_TARGET = "UPDATE translation_units SET target_segment = ? WHERE id = 9"


def test_units_with_all_that_is_known_of_them(tmp_path):
    snapshot = snapshot_of(written(tmp_path / "a.sdltm", sdltm()))
    first, second = pairs_in(snapshot)
    assert (second.source.text, second.target.text) == ("Cup & saucer", "Tasse und Teller")
    assert first.target.plain == "Deckel" and not snapshot.saves_as_itself
    assert [tag.markup for tag in first.target.tags] == ['<bpt i="1" x="1" type="pt3"/>', '<ept i="1"/>']
    details = first.details
    assert [value for _, value in details.context] == ["0, 0", "-8101858785498859104, 7", "lid.open"]
    assert dict(details.fields) == {
        "x-Project:SingleString": "R&D",
        "x-Pages:Integer": "12",
        "x-Due:DateTime": "20200301T100000Z",
        "x-Client:SinglePicklist": "South",
    }
    assert second.details.fields == [("x-Project:SingleString", "Later")]
    assert (details.created, details.changed_by, details.origin) == ("20200205T082906Z", "ben", "aligned")
    tmx = snapshot.xml.path.read_text("utf-8")
    assert 'usagecount="4" lastusagedate="20220205T082906Z"' in tmx
    for stated in ("SDL Language Platform", "SDL TM8 Format", 'x-Client:SinglePicklist">North,South<', "Since 2009"):
        assert stated in tmx.partition("<body>")[0]


def test_a_memory_in_use_is_read_with_its_log_and_not_touched(tmp_path):
    path = written(tmp_path / "a#%.sdltm", sdltm())
    with closing(sqlite3.connect(path, isolation_level=None)) as studio:
        studio.execute("PRAGMA journal_mode = WAL")
        studio.execute("DELETE FROM translation_units WHERE id = 5")
        before = {file: file.stat().st_mtime_ns for file in tmp_path.glob("a*")}
        assert len(texts_in(snapshot_of(path))) == 1
        assert {file: file.stat().st_mtime_ns for file in tmp_path.glob("a*")} == before


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (sdltm("DROP TABLE translation_units"), "not a Trados memory"),
        (sdltm()[:1500], "damaged"),
        (sdltm(SET_TARGET, ['<!DOCTYPE a [<!ENTITY e "e">]><Segment/>']), "id 9: .*entities"),
        (sdltm(SET_TARGET, ["<Segment>" + "<a>" * 300]), "nested"),
        (sdltm(SET_TARGET, ["<Segment><Elements>"]), "target of the unit with id 9"),
        (sdltm(SET_TARGET, ["Plain text"]), "Export the memory"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(tmp_path, data, cause):
    with pytest.raises(UserError, match=cause):
        snapshot_of(written(tmp_path / "a.sdltm", data))


def test_a_view_is_never_run(tmp_path):
    path = written(tmp_path / "a.sdltm", sdltm("DROP TABLE translation_units"))
    with closing(sqlite3.connect(path)) as database:
        database.execute("CREATE VIEW translation_units AS SELECT 1 AS id")
    with pytest.raises(UserError, match="not a Trados memory"):
        snapshot_of(path)
