import pytest

from tests.memories import entries_of, opened, unit, write_tmx
from tmclean_gui.checks.finding import Verdict
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.cleanup import cleanup_step, cleanup_work, what_is_safe
from tmclean_gui.workspace.index import DECIDED, Category
from tmclean_gui.workspace.progress import unreported

GOOD = unit("Close the lid.", "Schließen Sie den Deckel.")
WRONG_NUMBER = unit("Wait for 30 seconds.", "Warten Sie  50 Sekunden.")
SPACED = unit("Open the valve.", "Öffnen Sie das  Ventil. ")
EMPTY = unit("Fill the tank.", "")


@pytest.fixture
def document(tmp_path):
    with opened(write_tmx(tmp_path / "a.tmx", GOOD, WRONG_NUMBER, SPACED, EMPTY, GOOD)) as document:
        yield document


def checks_of(entry):
    return [finding.check for finding in entry.findings]


def verdicts(document):
    """As the entries give them, having made sure that the index agrees."""
    found = [entry.verdict for entry in entries_of(document)]
    assert document.index.verdicts[1:].tolist() == found
    return [str(verdict) for verdict in found]


def test_categories_count_each_pair_under_its_worst_finding(document):
    counts = document.index.counts()
    assert verdicts(document) == ["keep", "review", "fix", "remove", "remove"]
    assert counts[Category(Verdict.FIX, "double-space")] == 1
    assert document.index.ids(Category(Verdict.REVIEW, "number")).tolist() == [2]


def test_a_fix_leaves_the_other_findings_open(document):
    entry = document.entry(2)
    document.do(actions.apply_fix(document, entry, entry.findings[0]))
    assert document.entry(2).pair.target.text == "Warten Sie  30 Sekunden."
    assert checks_of(document.entry(2)) == ["double-space"]
    assert verdicts(document)[1] == "fix"


def test_an_edit_is_checked_again(document):
    entry = document.entry(3)
    document.do(actions.edit(document, entry, entry.pair.source, Segment("Öffnen Sie das Ventil")))
    assert checks_of(document.entry(3)) == ["end-punctuation"]


def test_every_decision_can_be_undone_and_redone(document):
    states = [verdicts(document)]
    for step in (
        lambda: actions.accept([document.entry(2)]),
        lambda: actions.reject([document.entry(4)]),
        lambda: cleanup_step(cleanup_work(document)(unreported)),
        lambda: actions.restore(document, list(document.entries([2, 4]))),
    ):
        document.do(step())
        states.append(verdicts(document))
    assert len(set(map(tuple, states))) == len(states)
    for state in reversed(states[:-1]):
        document.undo()
        assert verdicts(document) == state
    assert document.index.counts()[DECIDED] == 0
    for state in states[1:]:
        document.redo()
        assert verdicts(document) == state


def test_cleaning_up_does_only_what_is_safe(document):
    assert what_is_safe(document) == {"empty": 1, "edge-space": 1, "double-space": 2, "duplicate": 1}
    document.do(cleanup_step(cleanup_work(document, leaving=["empty"])(unreported)))
    entries = entries_of(document)
    assert [entry.pair.target.text for entry in entries[1:3]] == ["Warten Sie 50 Sekunden.", "Öffnen Sie das Ventil."]
    assert [bool(entry.rejection) for entry in entries] == [False, False, False, False, True]
    assert verdicts(document) == ["keep", "review", "keep", "remove", "keep"]


def test_the_last_copy_is_no_duplicate(document):
    document.do(actions.reject([document.entry(1)]))
    assert verdicts(document)[4] == "keep"
    assert "duplicate" not in what_is_safe(document)


def test_accepting_holds_in_another_export_until_it_is_revoked(document, tmp_path):
    document.do(actions.accept([document.entry(2), document.entry(3)]))
    other = write_tmx(tmp_path / "b.tmx", SPACED, WRONG_NUMBER, WRONG_NUMBER.replace("50", "60"))
    with opened(other) as again:
        assert checks_of(again.entry(1)) == []
        assert "number" not in checks_of(again.entry(2))
        assert "number" in checks_of(again.entry(3))
        assert 1 not in cleanup_work(again)(unreported)
        again.do(actions.restore(again, [again.entry(1)]))
    with opened(other) as again:
        assert verdicts(again)[0] == "fix"
