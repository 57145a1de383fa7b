import pytest
from hypothesis import given
from hypothesis import strategies as st

from tmclean_gui.formats.inline import parse_segment, write_segment
from tmclean_gui.formats.markup import is_well_formed
from tmclean_gui.text.cuts import Cut, joined, moved_cuts, parts_of, sound_cuts
from tmclean_gui.text.direction import is_right_to_left
from tmclean_gui.text.pair import Pair
from tmclean_gui.text.segment import Segment

B, END = '<bpt i="1">[</bpt>', '<ept i="1">]</ept>'


def both(content):
    return Pair(parse_segment(content), parse_segment(content), "en", "de")


@pytest.mark.parametrize(
    ("content", "at", "parts"),
    [
        ("One.  Two.", 4, ["One.", "Two."]),
        (f"{B}One. Two.{END}", 6, [f"{B}One.{END}", f"{B}Two.{END}"]),
        (f"{B}One.{END} Two.", 5, [f"{B}One.{END}", "Two."]),
        (f"One. {B}Two.{END}", 6, ["One.", f"{B}Two.{END}"]),
        (f"<hi>A {B}b. C{END}</hi>", 7, [f"<hi>A {B}b.{END}</hi>", f"<hi>{B}C{END}</hi>"]),
        (f"{B}One.{END} ", 5, [f"{B}One.{END} "]),
        ("One.", 0, ["One."]),
        ("One.", 99, ["One."]),
    ],
)
def test_parts_have_whole_pairs_of_tags_and_some_text(content, at, parts):
    assert [write_segment(part.target) for part in parts_of(both(content), [Cut(at, at)])] == parts


@given(st.lists(st.tuples(st.integers(0, 30), st.integers(0, 30)), max_size=4))
def test_no_cuts_lose_text_or_break_the_xml(places):
    pair = both(f'a <hi>b {B}c <hi x="2">d e</hi></hi> f{END} <ph x="3"/> g 🙂')
    parts = parts_of(pair, map(Cut._make, places))
    assert "".join(part.target.plain for part in parts).replace(" ", "") == "abcdefg🙂"
    assert all(is_well_formed(write_segment(part.target)) for part in parts)
    assert sound_cuts(pair, cuts := sound_cuts(pair, map(Cut._make, places))) == cuts


@pytest.mark.parametrize(
    ("changed", "parts"),
    [
        ("Please open it. Then wait.", ["Please open it.", "Then wait."]),
        ("Open it. Now wait.", ["Open it.", "Now wait."]),
        ("Open it now! Then wait.", ["Open it now!", "Then wait."]),
        ("Open it.", ["Open it."]),
    ],
)
def test_a_cut_follows_a_change_of_the_text(changed, parts):
    before = both("Open it. Then wait.")
    after = before._replace(target=Segment(changed))
    assert [part.target.text for part in parts_of(after, moved_cuts([Cut(9, 9)], before, after))] == parts


@pytest.mark.parametrize(
    ("first", "second", "whole"),
    [("A.", "B.", "A. B."), ("A. ", "B.", "A. B."), ("閉める。", "OK", "閉める。OK"), ("닫기", "열기", "닫기 열기")],
)
def test_a_join_has_a_space_where_the_script_does(first, second, whole):
    assert joined(Segment(first), Segment(second)).text == whole


@pytest.mark.parametrize(
    ("text", "language", "expected"),
    [
        ("Firefox لم يتمكن من الفتح", "ar", True),
        ("Firefox لم يتمكن من الفتح", "", True),
        ("Not translated", "ar", False),
        ("The word سلام means peace", "en", False),
        ("", "he", True),
    ],
)
def test_the_direction_goes_by_the_language_and_the_letters(text, language, expected):
    assert is_right_to_left(text, language) == expected
