import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.memories import opened, unit, write_tmx
from tmclean_gui.errors import UserError
from tmclean_gui.formats.inline import parse_segment, write_segment
from tmclean_gui.text.edit import Role
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.bulletin import ids_of
from tmclean_gui.workspace.index import ALL
from tmclean_gui.workspace.progress import unreported
from tmclean_gui.workspace.search.query import Mode, Query
from tmclean_gui.workspace.search.replacing import Obstacle, replace_work
from tmclean_gui.workspace.search.substitution import substituted
from tmclean_gui.workspace.settings import Settings

TAGS = {"[": '<bpt i="1"/>', "]": '<ept i="1"/>', "#": '<ph x="2"/>'}


def segment(short):
    return parse_segment(short.translate(str.maketrans(TAGS)))


def regex(text):
    return Query(text, Mode.REGEX)


@pytest.mark.parametrize(
    ("before", "query", "replacement", "after"),
    [
        ("Cat and [cat]", Query("cat"), "cats", "Cats and [cats]"),
        ("Iphone", Query("iphone"), "iPhone", "iPhone"),
        ("Cat", Query("Cat"), "cat", "cat"),
        ("Cat, cat, cats", Query("cat", match_case=True, whole_word=True), r"\1", r"Cat, \1, cats"),
        ("İ click [Start] now", Query("click start"), "press Begin", "İ press [Begin] now"),
        ("click [Start] now", Query("click start"), "tap on Start", "tap on [Start] now"),
        ("点击[开始]", Query("点击开始"), "按开始", "按[开始]"),
        ("5% of [7%]", regex(r"(\d)%"), r"\1 %", "5 % of [7 %]"),
        ("a # b  c #", regex(r"\s{2,}"), " ", "a # b c #"),
        ("Delete # files", regex("(.+)"), r"(\1)", "(Delete # files)"),
        ("Old", regex(".*"), "New", "New"),
        ("[a] b", regex("$"), ".", "[a] b."),
    ],
)
def test_what_is_replaced(before, query, replacement, after):
    assert substituted(segment(before), query, replacement) == (segment(after), False)


@pytest.mark.parametrize(
    ("before", "query", "replacement"),
    [
        ("Sta[rt]", Query("start"), "Begin"),
        ("Delete # files", Query("delete files"), "Remove"),
        ("Delete # files", regex("D.*s"), "Remove"),
        ("a # b", regex("(.+)"), r"\1\1"),
        ("with #, then", Query(" ,"), ","),
    ],
)
def test_a_match_with_a_tag_in_its_way_is_left_and_reported(before, query, replacement):
    assert substituted(segment(before), query, replacement) == (segment(before), True)


@given(
    st.tuples(*[st.text("ab #", max_size=5)] * 3),
    st.sampled_from(["(.*)", "(a+)", r"(\s*)", "(a) ?b", "(.).", r"(\b)", "()"]),
    st.sampled_from(["", "x", r"\1", r"x \1 y", r"\1\1"]),
)
def test_no_replacement_loses_adds_or_reorders_a_tag(parts, pattern, replacement):
    before = segment("{}[{}]{}".format(*parts))
    after, _ = substituted(before, regex(pattern), replacement)
    assert parse_segment(write_segment(after)).tags == before.tags


@pytest.mark.parametrize(("replacement", "cause"), [(r"\3", "not valid"), ("\\", "not valid"), (r"\x01", "U\\+0001")])
def test_a_bad_replacement_is_refused(replacement, cause):
    with pytest.raises(UserError, match=cause):
        substituted(segment("a"), regex("(a)"), replacement)


def test_only_ticked_units_of_the_view_change_in_one_step(tmp_path):
    path = write_tmx(tmp_path / "a.tmx", *(unit(f"colour {n}", f"Farbe {n}") for n in range(1, 6)))
    with opened(path, settings=Settings()) as document:
        document.do(actions.reject([document.entry(2)]))
        found = replace_work(document, ids_of([4, 3, 2, 1]), Query("farbe"), "Ton")(unreported)
        assert (list(found.own), found.left) == ([1, 3, 4], {Obstacle.REJECTED: 1})
        document.do(found.step([1, 4]))
        targets = [entry.pair.target.text for entry in document.entries(range(1, 6))]
        assert targets == ["Ton 1", "Farbe 2", "Farbe 3", "Ton 4", "Farbe 5"]
        assert document.entry(1).decision.change.stamp
        document.undo()
        assert list(document.history.decisions) == [2]


def test_the_languages_of_a_unit_keep_one_source(tmp_path):
    three = unit("colour", "colour de").replace("</tu>", '<tuv xml:lang="fr"><seg>colour fr</seg></tuv></tu>')
    with opened(write_tmx(tmp_path / "a.tmx", three), settings=Settings()) as document:
        document.do(replace_work(document, ids_of([1, 2]), Query("colour"), "color")(unreported).step([1]))
        texts = [(entry.pair.source.text, entry.pair.target.text) for entry in document.entries([1, 2])]
        assert texts == [("color", "color de"), ("color", "colour fr")]


def test_a_working_file_keeps_its_sources_and_its_locked_segments(tmp_path):
    (path := tmp_path / "a.xlf").write_text(
        '<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2" xmlns:mq="MQXliff">'
        '<file original="a" source-language="en" target-language="de" datatype="plaintext"><body>'
        '<trans-unit id="1"><source>Acme pump</source><target>Acme-Pumpe</target></trans-unit>'
        '<trans-unit id="2" mq:locked="locked"><source>Oven</source><target>Acme-Ofen</target></trans-unit>'
        "</body></file></xliff>"
    )
    with opened(path, settings=Settings()) as document:
        found = replace_work(document, document.index.ids(ALL), Query("acme"), "Zenit")(unreported)
        assert found.left == {Obstacle.WORKING_SOURCE: 1, Obstacle.LOCKED: 1}
        assert [(at, one.change.source, one.change.target.text) for at, one in found.own.items()] == [
            (1, None, "Zenit-Pumpe")
        ]


def test_a_replacement_ends_a_duplicate(tmp_path):
    same = unit("Close the lid.", "Schließen Sie den Deckel.")
    with opened(write_tmx(tmp_path / "a.tmx", same, same)) as document:
        (copy,) = document.index.verdicts.nonzero()[0]
        found = replace_work(document, ids_of([copy]), Query("Deckel", sides=(Role.TARGET,)), "Verschluss")(unreported)
        document.do(found.step(found.own))
        assert not document.index.verdicts.any()
