import pytest

from tests.maintenance.operations.running import (
    header_of,
    memory,
    multilingual,
    perform,
    prop,
    properties,
    result,
    texts,
    units_of,
)
from tests.memories import unit, write_tmx
from tmclean_gui.errors import UserError
from tmclean_gui.maintenance.operations import split
from tmclean_gui.maintenance.operations.merge import Merge
from tmclean_gui.maintenance.operations.outcome import Count
from tmclean_gui.maintenance.operations.split import SplitByField, SplitByLanguage, SplitEvenly
from tmclean_gui.maintenance.operations.strip_tags import StripTags

ONE = unit("One", "Eins")


def test_the_header_has_the_fields_of_every_input(tmp_path):
    client = "x-Client:SinglePicklist"
    first = memory(tmp_path / "a.tmx", ONE, header=prop(client, "A,B"), attributes='srclang="en" creationtool="SDL"')
    second = memory(tmp_path / "b.tmx", ONE, header=prop(client, "B,C") + prop("x-Year:Integer", ""))
    third = memory(tmp_path / "c.tmx", ONE, header=prop("defclient", "D"), attributes='srclang="en" own="1"')
    header = header_of(result(Merge(), first, second, third))
    assert properties(header) == [(client, "A,B,C"), ("x-Year:Integer", ""), ("defclient", "D")]
    assert (header.get("creationtool"), header.get("own")) == ("SDL", "1")


def test_a_merged_memory_keeps_its_header_through_the_next_operation(tmp_path):
    first = memory(tmp_path / "a.tmx", ONE, header=prop("x-Job", "A"), attributes='srclang="en" creationtool="SDL"')
    merged = result(Merge(), first, memory(tmp_path / "b.tmx", ONE, attributes='srclang="en" creationtool="Other"'))
    assert "Merged with <header" in merged.read_text("utf-8")
    header = header_of(result(StripTags(), merged.rename(tmp_path / "c.tmx")))
    assert (header.get("creationtool"), header.get("srclang"), properties(header)) == ("SDL", "en", [("x-Job", "A")])


def test_units_keep_their_direction_namespaces_and_languages(tmp_path):
    old = '<tu q:a="1"><tuv lang="de"><seg>lang="x"</seg></tuv><tuv lang="en"><seg>Two</seg></tuv></tu>'
    second = memory(tmp_path / "b.tmx", old, attributes='srclang="de"', root='version="1.1" xmlns:q="urn:q"')
    outcome = perform(Merge(), write_tmx(tmp_path / "a.tmx", ONE), second)
    out = outcome.files[0].path
    assert texts(out)[1] == [("de", 'lang="x"'), ("en", "Two")]
    assert [tu.attrib for tu in units_of(out)] == [{}, {"srclang": "de", "{urn:q}a": "1"}]
    assert "different source languages (en, de)" in outcome.remarks[0]


def test_a_field_of_two_types_is_mentioned(tmp_path):
    first = memory(tmp_path / "a.tmx", ONE, header=prop("x-Job:Integer", ""))
    second = memory(tmp_path / "b.tmx", ONE, header=prop("x-Job:SingleString", ""))
    assert "x-Job:Integer and x-Job:SingleString" in perform(Merge(), first, second).remarks[0]


@pytest.mark.parametrize(
    ("other", "is_duplicate"),
    [
        (unit("One", "Eins", 'tuid="7" changeid="b" usagecount="3"', prop("x-LastUsedBy", "b")), True),
        (unit("Eins", "&#79;ne", languages=("DE", "EN")), True),
        (unit("One", "Eins", 'srclang="de"'), False),
        (unit("One", "Eins", 'tuid="menu.one"'), False),
        (unit("One", "Eins", properties=prop("x-Context", "1, 2")), False),
        (unit("One", "Eins", properties=prop("client", "A")), False),
        (unit("One", "Eins", properties="<note>Keep</note>"), False),
        (unit("One", "Eins<ph/>"), False),
        (unit("One", "Eins "), False),
        (multilingual(en="One", de="Eins", fr="Un"), False),
    ],
)
def test_only_exact_duplicates_are_dropped(tmp_path, other, is_duplicate):
    outcome = perform(Merge(True), write_tmx(tmp_path / "a.tmx", ONE), write_tmx(tmp_path / "b.tmx", other))
    assert outcome.counts[Count.DUPLICATES] == is_duplicate
    assert len(texts(outcome.files[0].path)) == 2 - is_duplicate


def test_split_by_count_and_by_size(tmp_path):
    path = memory(tmp_path / "a.tmx", *(unit(n, "ä" * n) for n in range(25)), header=prop("x-Job:Integer", ""))
    files = perform(SplitEvenly(most_units=2), path, out="counted").files
    assert [(file.path.name, file.units) for file in files[::12]] == [("a-01.tmx", 2), ("a-13.tmx", 1)]
    sized = perform(SplitEvenly(most_bytes=1000), path, out="sized").files
    assert all(750 < file.path.stat().st_size <= 1000 for file in sized[:-1])
    for parts in (files, sized):
        assert [sides for file in parts for sides in texts(file.path)] == texts(path)
        assert all(properties(header_of(file.path)) for file in parts)


def test_a_unit_over_the_size_is_kept_and_mentioned(tmp_path):
    outcome = perform(
        SplitEvenly(most_bytes=1000), write_tmx(tmp_path / "a.tmx", ONE, unit("a" * 999, "b")), out="parts"
    )
    assert [file.units for file in outcome.files] == [1, 1] and "over the size" in outcome.remarks[0]


def test_field_values_become_safe_and_distinct_names(tmp_path):
    values = ["Acme", "ACME", "../x", "a:b", "a?b", "A*B", "dot. ", "", "長" * 200, "a\nb"]
    units = [unit(n, n, properties=prop("x-Client:SinglePicklist", value)) for n, value in enumerate(values)]
    both = unit("b", "b", properties=prop("client", "Z") + prop("client", "Acme"))
    files = perform(SplitByField("client"), write_tmx(tmp_path / "m.tmx", *units, both), out="parts").files
    names = [file.path.name.removeprefix("m-").removesuffix(".tmx") for file in files]
    assert names == ["Acme", ".._x", "a_b", "a_b-2", "A_B-3", "dot", "no client", "長" * 60, "a_b-4", "Acme + Z"]
    assert sum(len(texts(path)) for path in (tmp_path / "parts").iterdir()) == len(values) + 1


def test_split_by_language(tmp_path):
    units = multilingual(de="Eins", en="One", fr="Un"), multilingual(en="Two", FR="Deux"), multilingual(en="Alone")
    files = perform(SplitByLanguage(), write_tmx(tmp_path / "m.tmx", *units), out="parts").files
    assert {file.path.name: texts(file.path) for file in files} == {
        "m-en-de.tmx": [[("en", "One"), ("de", "Eins")]],
        "m-en-fr.tmx": [[("en", "One"), ("fr", "Un")], [("en", "Two"), ("FR", "Deux")]],
        "m-en.tmx": [[("en", "Alone")]],
    }


def test_a_split_that_makes_no_sense_is_refused(tmp_path, monkeypatch):
    path = write_tmx(tmp_path / "a.tmx", ONE, ONE, unit("a", "b", properties=prop("client", "A")))
    with pytest.raises(UserError, match=r"no unit has the field “cleint”\. Found: client"):
        perform(SplitByField("cleint"), path, out="parts")
    monkeypatch.setattr(split, "MOST_FILES", 2)
    with pytest.raises(UserError, match="more than 2 files"):
        perform(SplitEvenly(1), path, out="parts")


def test_a_merged_memory_has_one_name_and_the_others_are_kept_as_comments(tmp_path):
    paths = [memory(tmp_path / f"{name}.tmx", unit("a", "b"), header=prop("x-TMName", name)) for name in ("one", "two")]
    out = result(Merge(), *paths)
    assert properties(header_of(out)) == [("x-TMName", "one")] and ">two<" in out.read_text()
