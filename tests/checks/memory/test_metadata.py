import pytest

from tests.checks.memory.groups import unit
from tests.checks.running import findings_of

LID = "Schließen Sie den Deckel."


def found(pair, profile="qa"):
    return [(f.check, str(f.severity)) for f in findings_of(pair, working_file=True, profile=profile)]


@pytest.mark.parametrize("status", ["new", "draft", "fuzzy", "rejected"])
def test_unfinished_segments_are_flagged_for_qa_unless_locked(status):
    assert found(unit(LID, status=status)) == [("status", "major")]
    assert found(unit(LID, status=status), "translating") == []
    assert found(unit(LID, status=status, locked=True)) == []


@pytest.mark.parametrize("status", ["", "translated", "approved"])
def test_finished_segments_are_not(status):
    assert found(unit(LID, status=status)) == []


@pytest.mark.parametrize(
    ("kind", "name"),
    [("x-sdl-comment", "a comment"), ("x-sdl-added", "a tracked change"), ("x-mq-tc", "a tracked change")],
)
def test_review_marks_are_flagged(kind, name):
    (finding,) = findings_of(unit(f'Schließen Sie den <mrk mtype="{kind}">Deckel</mrk>.'), profile="qa")
    assert finding.message == f"The target still has {name}."


def test_a_term_mark_is_no_review_mark():
    assert found(unit('Schließen Sie den <mrk mtype="term">Deckel</mrk>.')) == []


def test_machine_translation_is_flagged_where_the_profile_asks():
    assert found(unit(LID, origin="machine")) == [("machine-translated", "major")]
    assert found(unit(LID, origin="machine", status="approved")) == [("machine-translated", "note")]
    assert found(unit(LID, origin="machine"), "translating") == []
    assert found(unit(LID, origin="aligned")) == []
