import pytest

from tests.memories import entries_of
from tests.slides import SLID, STRAY, TARGETS, TWO_RUNS, write_pairs
from tmclean_gui.ui.shifts import commands


def targets_of(translator):
    return [entry.pair.target.text for entry in entries_of(translator.document)]


def test_she_sees_the_pairing_and_lands_on_the_unit_left_unpaired(translator, tmp_path, qtmodeltester):
    def look(dialog):
        rows = dialog.rows
        qtmodeltester.check(rows)
        assert [rows.text(0, title) for title in rows.titles] == ["4", SLID[3][0], STRAY, TARGETS[3], "5"]
        assert rows.text(5, "Target proposed").split(maxsplit=1) == ["Unpaired", STRAY]
        assert (dialog.apply.text(), dialog.all_runs.isVisible()) == ("Re-pair 5 units", False)
        dialog.apply.click()

    re_pair = translator.window.shifts.re_pair
    translator.open(write_pairs(tmp_path / "a.tmx", SLID))
    translator.go_to(1)
    assert not re_pair.isEnabled()
    translator.go_to(5)
    translator.answers = [lambda dialog: dialog.reject(), look]
    re_pair.trigger()
    assert not translator.document.history.done
    re_pair.trigger()
    assert targets_of(translator) == [*TARGETS[:8], STRAY, *TARGETS[9:]]
    assert (translator.pane.entry.id, re_pair.isEnabled()) == (9, False)


@pytest.mark.parametrize("all_runs", [False, True])
def test_she_chooses_this_run_or_all(all_runs, translator, tmp_path, monkeypatch):
    def choose(dialog):
        (dialog.all_runs if all_runs else dialog.this_run).click()
        assert dialog.rows.rowCount() == (7 if all_runs else 3)
        dialog.apply.click()

    if all_runs:
        monkeypatch.setattr(commands, "_IN_A_PROCESS_FROM", 1)
    translator.open(write_pairs(tmp_path / "a.tmx", TWO_RUNS))
    translator.go_to(5)
    translator.answers = [choose]
    translator.window.shifts.re_pair.trigger()
    assert targets_of(translator)[:11] == TARGETS[:11]
    assert (targets_of(translator) == TARGETS) == all_runs
    assert len(translator.document.history.done) == 1
