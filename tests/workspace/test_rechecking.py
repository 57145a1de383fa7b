"""Changed pairs are checked again, and many of them in another process, while she goes on deciding."""

import pytest

from tests.memories import opened, unit, write_tmx
from tests.workspace.jobs import die
from tmclean_gui.text.segment import Segment
from tmclean_gui.workspace import actions, rechecking
from tmclean_gui.workspace.decision import Step
from tmclean_gui.workspace.jobs import Job

IDS = list(range(1, 31))
SLICE = 0.02


@pytest.fixture
def document(tmp_path, monkeypatch):
    monkeypatch.setattr(rechecking, "MOST_HERE", rechecking.AT_ONCE)
    units = (unit(f"Wait {n + 20} days for the parcel.", f"Warten Sie {n + 20} Tage auf das Paket.") for n in IDS)
    with opened(write_tmx(tmp_path / "a.tmx", *units)) as document:
        yield document


def with_days(document, pair_id, days):
    entry = document.entry(pair_id)
    return actions.edit(document, entry, entry.pair.source, Segment(f"Warten Sie {days} Tage auf das Paket."))


def spoil_all(document):
    document.do(Step("Spoil", {at: with_days(document, at, 999).decisions[at] for at in IDS}))
    document.catch_up(SLICE)
    assert document.is_rechecking


def with_wrong_number(document):
    while document.is_rechecking:
        document.catch_up(SLICE)
    return document.index.verdicts.nonzero()[0].tolist()


def test_a_later_decision_is_not_overwritten_by_the_process(document):
    spoil_all(document)
    document.do(with_days(document, 1, 21))
    document.do(actions.restore(document, [document.entry(2)]))
    assert with_wrong_number(document) == IDS[2:]


def test_undo_leaves_nothing_to_wait_for(document):
    spoil_all(document)
    document.undo()
    assert not document.is_rechecking
    assert with_wrong_number(document) == []


def test_without_a_process_it_is_done_here(document, monkeypatch):
    start = Job.in_process
    monkeypatch.setattr(Job, "in_process", lambda _: start(die))
    spoil_all(document)
    assert with_wrong_number(document) == IDS


def test_a_decision_rechecks_only_its_own_pair(document, monkeypatch):
    spoil_all(document)
    document.catch_up()
    list(document.entries(IDS))
    checked, check = [], rechecking.revised_findings
    monkeypatch.setattr(rechecking, "revised_findings", lambda one, *rest: checked.append(one.id) or check(one, *rest))
    document.do(with_days(document, 5, 25))
    assert [entry.id for entry in document.entries(IDS) if not entry.verdict] == checked == [5]
