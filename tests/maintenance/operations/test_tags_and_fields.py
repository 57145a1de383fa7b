import pytest

from tests.maintenance.operations.running import (
    header_of,
    memory,
    perform,
    prop,
    properties,
    result,
    texts,
    units_of,
)
from tests.memories import unit, write_tmx
from tmclean_gui.errors import UserError
from tmclean_gui.maintenance.operations.fields import EditFields, RemoveField, RenameField, ReplaceValue, SetField
from tmclean_gui.maintenance.operations.strip_tags import StripTags

CLIENT = "x-Client:SinglePicklist"


@pytest.mark.parametrize(
    ("tagged", "plain"),
    [
        ('A <bpt i="1">&lt;b&gt;</bpt>b<ept i="1">&lt;/b&gt;</ept>old &amp; <hi>high</hi>.', "A bold & high."),
        ("One.<ph>&lt;br/&gt;</ph>Two", "One. Two"),
        ('One<ph x="1" type="2"/>two', "One two"),
        ("F<ph>&amp;</ph>ile", "File"),
        ("R<ph>&amp;amp;</ph>D, caf<ph>&amp;#233;</ph>, 5<ph>&amp;nbsp;</ph>kg", "R&D, café, 5\u00a0kg"),
        (r"caf<ut>\'e9</ut>s", r"caf\'e9s"),
        (r"10<ut>\endash </ut>20 l<ph>\rquote </ph>eau", "10\u201320 l\u2019eau"),
        ('5<ph>&lt;mq:ch val="€" /&gt;</ph> a<ph>&amp;#10;</ph>b<ph>&amp;product;</ph>', "5€ a b"),
        ("一<ph>&lt;br/&gt;</ph>二", "一二"),
        ("<ph/> Press <ph/> <ph/> now <ph/>", "Press now"),
        (" Own  spaces<ph/>. ", " Own  spaces. "),
        ("\ufffc<ph/> &lt;b&gt;", "\ufffc <b>"),
    ],
)
def test_stripping_tags_keeps_the_words_apart(tmp_path, tagged, plain):
    out = result(StripTags(), write_tmx(tmp_path / "a.tmx", unit(tagged, tagged)))
    assert [(seg.text, len(seg)) for seg in units_of(out)[0].iter("seg")] == [(plain, 0)] * 2


def test_tags_written_as_text_and_text_inside_tags(tmp_path):
    path = write_tmx(
        tmp_path / "a.tmx", unit("&lt;g1&gt;a&lt;/g1&gt; &lt; {0}", 'b<ph>&lt;img alt="<sub>Cat</sub>"&gt;</ph>')
    )
    out = result(StripTags(written_as_text=True), path)
    assert texts(out) == [[("en", "a < {0}"), ("de", "b")]] and units_of(out)[0][1][0].text == "Cat"


@pytest.fixture
def trados(tmp_path):
    units = (
        unit("a", "b", 'changeid="x"', prop(CLIENT, "A") + prop(CLIENT, "B")),
        unit("c", "d", properties="<note>n</note>"),
    )
    return memory(tmp_path / "a.tmx", *units, header=prop(CLIENT, "A,B"), attributes='srclang="en" changeid="x"')


@pytest.mark.parametrize(
    ("edits", "declared", "first", "second"),
    [
        ([SetField("client", "R&D")], [(CLIENT, "A,B,R&D")], [(CLIENT, "R&D")], [(CLIENT, "R&D")]),
        ([ReplaceValue("Client", "A", "C")], [(CLIENT, "B,C")], [(CLIENT, "C"), (CLIENT, "B")], []),
        ([ReplaceValue("Client", "A", "B")], [(CLIENT, "B")], [(CLIENT, "B")], []),
        ([RemoveField(CLIENT)], [], [], []),
        ([RenameField("client", "Note"), SetField("NOTE", "x")], [], [], []),
        (
            [RemoveField("client"), SetField("Job", "7")],
            *[[("x-Job:SingleString", "")], [("x-Job:SingleString", "7")], [("x-Job:SingleString", "7")]],
        ),
        (
            [RenameField("client", "Buyer"), SetField("buyer", "C")],
            *[[("x-Buyer:SinglePicklist", value)] for value in ("A,B,C", "C", "C")],
        ),
        ([RemoveField("client"), RenameField("note", "remark")], [], [], [("remark", "n")]),
    ],
)
def test_units_and_header_are_edited_together(trados, edits, declared, first, second):
    out = result(EditFields(edits), trados)
    assert list(map(properties, [header_of(out), *units_of(out)])) == [declared, first, second]
    assert texts(out) == texts(trados)


def test_a_fields_declaration_and_type_are_respected(tmp_path):
    buyer, year = "x-Buyer:SinglePicklist", "x-Year:Integer"
    header = prop(CLIENT, "A") + prop(buyer, "B") + prop(year, "")
    path = memory(tmp_path / "a.tmx", unit("a", "b", properties=prop(CLIENT, "A")), header=header)
    out = result(EditFields([RenameField("client", "Buyer"), SetField("Note", "n")]), path)
    assert properties(header_of(out)) == [(buyer, "B,A"), (year, "")]
    assert properties(first := units_of(out)[0]) == [(buyer, "A")] and first.findtext("note") == "n"
    for edit, message in (RenameField("client", "Year"), "has x-Year:Integer"), (SetField("year", "soon"), "number"):
        with pytest.raises(UserError, match=message):
            perform(EditFields([edit]), path, out="refused.tmx")


def test_attributes_are_fields_too(trados):
    out = result(EditFields([RemoveField("changeid"), SetField("creationdate", "2024-01-31")]), trados)
    assert [tu.attrib for tu in units_of(out)] == [{"creationdate": "20240131T000000Z"}] * 2
    assert "changeid" not in out.read_text()


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (RemoveField("cleint"), "no unit has the field “cleint”. Found: changeid, Client, note"),
        (ReplaceValue("client", "Z", "Y"), "no unit has “Z” in the field “client”. Found: A, B"),
        (SetField("changedate", "soon"), "not a date"),
        (SetField("client", "\x01"), "control character"),
        (RenameField("changeid", "who"), "cannot be renamed"),
    ],
)
def test_an_edit_that_cannot_be_meant_is_refused(trados, edit, message):
    with pytest.raises(UserError, match=message):
        perform(EditFields([edit]), trados)
