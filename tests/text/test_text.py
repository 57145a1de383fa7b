from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tmclean_gui.formats.inline import parse_segment, write_segment
from tmclean_gui.text.dates import parse_date
from tmclean_gui.text.diff import word_diff
from tmclean_gui.text.edit import Edit, Role, apply_edits
from tmclean_gui.text.language import language_of
from tmclean_gui.text.segment import Segment


def test_edits_move_tags_with_their_text():
    segment = parse_segment('a<ph x="1"/>b<ph x="2"/>c<ph x="3"/>')
    edits = [
        Edit(Role.TARGET, 3, 5, Segment("C")),
        Edit(Role.TARGET, 0, 0, parse_segment('<ph x="4"/>')),
        Edit(Role.SOURCE, 0, 6),
    ]
    assert write_segment(apply_edits(segment, Role.TARGET, edits)) == '<ph x="4"/>a<ph x="1"/>bC<ph x="3"/>'


def test_a_diff_replaces_whole_words():
    before, after = "22,6 von 38 Punkten", "22,6 von 36 Punkten"
    parts = [(kind, (after if kind == "added" else before)[start:end]) for kind, start, end in word_diff(before, after)]
    assert parts == [("same", "22,6 von "), ("removed", "38"), ("added", "36"), ("same", " Punkten")]


@given(*[st.text(alphabet="ab 1,.雪\n🙂\u0301", max_size=15)] * 2)
def test_a_diff_holds_both_texts(before, after):
    parts = word_diff(before, after)
    assert "".join(before[start:end] for kind, start, end in parts if kind != "added") == before
    assert (
        "".join((after if kind == "added" else before)[start:end] for kind, start, end in parts if kind != "removed")
        == after
    )


@pytest.mark.parametrize(
    "spelled",
    [
        "20210526T090626Z",
        "20210526t090626z",
        "2021-05-26T09:06:26",
        "2021-05-26 09:06:26",
        "1622019986000",
        "20210526~090626",
        "05/26/2021 09:06:26",
        "2021-05-26T11:06:26.0000000+02:00",
    ],
)
def test_dates_of_every_tool(spelled):
    assert parse_date(spelled) == datetime(2021, 5, 26, 9, 6, 26, tzinfo=UTC)


@pytest.mark.parametrize("spelled", ["", "0", "0001-01-01T00:00:00Z", "19700101T000000Z", "yesterday"])
def test_an_unset_date_is_unknown(spelled):
    assert parse_date(spelled) is None


@pytest.mark.parametrize(
    ("spelled", "code"),
    [
        ("eN-uS", "en-US"),
        ("es_ES", "es-ES"),
        ("DA-01", "da"),
        ("eng-GB", "en-GB"),
        ("English", "en"),
        ("zh-TW", "zh-TW"),
        ("Klingonisch", "klingonisch"),
    ],
)
def test_language_codes_as_files_spell_them(spelled, code):
    assert language_of(spelled).code == code
