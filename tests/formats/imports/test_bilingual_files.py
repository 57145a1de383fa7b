import pickle

import pytest

from tests.formats.imports.building import (
    TTX,
    TXML,
    WORDFAST,
    pairs_in,
    sdlxliff,
    snapshot_of,
    texts_in,
    tmx,
    written,
    zipped,
)
from tmclean_gui.errors import UserError


def test_package_gives_target_files_with_numbers_states_and_comments(tmp_path):
    commented = '<mrk mtype="x-sdl-comment" sdl:cid="c1">Auf</mrk><mrk mtype="x-sdl-deleted">machen</mrk>'
    members = {"en-US/a.sdlxliff": sdlxliff("", ""), "de-DE/a.sdlxliff": sdlxliff(commented), "a.sdlproj": "<a/>"}
    snapshot = pickle.loads(pickle.dumps(snapshot_of(written(tmp_path / "a.sdlrpx", zipped(members)))))
    (pair,) = pairs_in(snapshot)
    details = pair.details
    assert (pair.source.plain, pair.target.text, pair.target_lang) == ("Open it.", "Auf", "de-DE")
    assert (details.label, details.status, details.locked, details.origin) == ("7", "draft", True, "machine")
    assert details.fields == [("x-file", "de-DE/a.sdlxliff"), ("note", "Which lid?")]
    assert not snapshot.remarks


def test_untranslated_packages_say_so(tmp_path):
    snapshot = snapshot_of(written(tmp_path / "a.sdlppx", zipped({"de-DE/a.sdlxliff": sdlxliff("")})))
    assert "translated yet" in snapshot.remarks[0] and len(pairs_in(snapshot)) == 1
    with pytest.raises(UserError, match="no segments in a target language"):
        snapshot_of(written(tmp_path / "b.sdlppx", zipped({"en-US/a.sdlxliff": sdlxliff("", "")})))


def test_one_zipped_tmx_is_taken_as_it_is(tmp_path):
    snapshot = snapshot_of(written(tmp_path / "a.zip", zipped({"__MACOSX/._a.tmx": "\0", "a.tmx": tmx()})))
    assert snapshot.xml.path.read_bytes() == tmx().encode()
    assert not snapshot.saves_as_itself and not snapshot.remarks


def test_several_zipped_tmx_keep_their_fields_directions_and_damage(tmp_path):
    members = {
        "a.tmx": tmx("R&D", "F&E", properties='<prop type="x-A:Integer"></prop>'),
        "b.tmx": tmx("Size", "Größe", "de", '<prop type="x-B:Integer"></prop>', "UTF-16").encode("utf-16"),
    }
    snapshot = snapshot_of(written(tmp_path / "a.zip", zipped(members)))
    assert texts_in(snapshot) == [("en", "R&D", "de", "F&E"), ("de", "Größe", "en", "Size")]
    assert [bool(pair.details.damage) for pair in pairs_in(snapshot)] == [True, False]
    header = snapshot.xml.path.read_text("utf-8").partition("</header>")[0]
    assert "x-A:Integer" in header and "x-B:Integer" in header


def test_ttx(tmp_path):
    first, second = pairs_in(snapshot_of(written(tmp_path / "a.xml", TTX.encode("utf-16"))))
    assert (first.source.text, first.target.text, first.details.origin) == (
        "In \ufffcbold\ufffc.",
        "En gras.",
        "machine",
    )
    assert [(tag.kind, tag.code) for tag in first.source.tags] == [("open", "<b>"), ("close", "</b>")]
    assert (second.source.text, second.target.text, second.target_lang) == ("Alone", "", "fr-FR")


def test_txml(tmp_path):
    first, second = pairs_in(snapshot_of(written(tmp_path / "a.txml", TXML)))
    assert (first.source.text, first.target.text, first.details.status) == ("\ufffcLid", "\ufffcCouvercle", "draft")
    assert first.details.fields == [("note", "Check"), ("x-earlier-target", "Capot")]
    assert (second.source_lang, second.target_lang, second.target.text) == ("en", "fr", "")


@pytest.mark.parametrize("xml", [TTX, TXML], ids=["ttx", "txml"])
@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda xml: xml.replace("?>", '?><!DOCTYPE a [<!ENTITY e "e">]>', 1), "entities"),
        (lambda xml: xml.replace("Alone", "<df>" * 200 + "</df>" * 200), "nested 200"),
        (lambda xml: xml[:-30], r"line \d: .*cut off"),
    ],
)
def test_xml_limits(tmp_path, xml, damage, cause):
    with pytest.raises(UserError, match=cause):
        snapshot_of(written(tmp_path / "a", damage(xml)))


@pytest.mark.parametrize("codec", ["utf-8", "utf-16"])
def test_wordfast_memory(tmp_path, codec):
    first, second = pairs_in(snapshot_of(written(tmp_path / "a.txt", WORDFAST.encode(codec))))
    assert (first.source.text, first.target.text) == ('"Red" \ufffcR&D\tC:\\new', "L’eau \ufffcR&D")
    assert first.details.fields == [("x-attribute-1", "EL"), ("x-attribute-3", "PS")]
    assert (first.details.created, first.details.created_by) == ("20041231T165410Z", "AB")
    assert (second.target_lang, second.details.fields) == ("fr-FR", [("x-wordfast-date", "20050101x101010")])


def test_a_broken_wordfast_line_is_named(tmp_path):
    text = WORDFAST + "rest of\ta segment\r\n\t\t\t\tCup\t\tTasse\r\n"
    _, before, broken, after = pairs_in(snapshot_of(written(tmp_path / "a.txt", text)))
    assert (before.details.damage, after.target.text, broken.source.text) == ("", "Tasse", "rest of\ta segment")
    assert broken.details.damage.startswith("Line 4: it has 2 of")
    assert not broken.details.repair_is_safe


def test_a_package_leaves_out_its_rejected_segments(tmp_path):
    members = {"de/a.sdlxliff": sdlxliff("Auf"), "de/b.sdlxliff": sdlxliff("Zu").replace("Draft", "RejectedSignOff")}
    snapshot = snapshot_of(written(tmp_path / "a.sdlrpx", zipped(members)))
    assert [pair.target.text for pair in pairs_in(snapshot)] == ["Auf"]
    assert snapshot.remarks == ("Segments whose translation was rejected are left out (1).",)
