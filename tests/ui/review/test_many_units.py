"""Deciding on many units, splitting and joining, and the summary before saving, by keys alone."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel

from tests.formats.documents import BY_NAME
from tests.memories import entries_of, unit, write_tmx
from tests.slides import SLID, write_pairs
from tests.ui.test_files import choosing
from tests.workspace.test_bulk import UNITS
from tests.workspace.test_resegmenting import DE, EN, LAST, NEXT, TWO, texts
from tmclean_gui.ui.review import preview
from tmclean_gui.workspace.bulk import Verb


def said(widget):
    return [label.text() for label in widget.findChildren(QLabel)]


def enter(translator):
    return lambda dialog: translator.qtbot.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)


def test_all_like_this_counts_first_and_is_one_undo(translator, tmp_path):
    def fix(dialog):
        assert (dialog.same_pattern.text()[-3:], dialog.same_check.text()[-3:]) == ("(3)", "(4)")
        dialog.same_check.click()
        assert dialog.table.rows.rowCount() == 4
        dialog.buttons[Verb.FIX].click()

    def look(dialog):
        assert (dialog.table.changes.rowCount(), translator.document.history.done) == (4, [])
        enter(translator)(dialog)

    translator.open(write_tmx(tmp_path / "a.tmx", *UNITS))
    translator.go_to(1)
    translator.answers = [fix, look]
    translator.press("Ctrl+L")
    assert sorted(translator.document.history.decisions) == [1, 2, 3, 4]
    translator.press("Ctrl+Z")
    assert not translator.document.history.decisions

    translator.answers = [enter(translator)]
    translator.press("Ctrl+L")
    assert translator.page.view_ids.tolist() == [1, 2, 4]
    assert not translator.document.history.done, "Enter only lists them"


def test_a_large_selection_is_decided_in_another_process(translator, tmp_path, monkeypatch):
    monkeypatch.setattr(preview, "_MOST_IN_A_THREAD", 1)
    translator.open(write_tmx(tmp_path / "a.tmx", *UNITS))
    translator.go_to(6)
    translator.press("Ctrl+A")
    assert translator.window.review.confirm.text() == "&Accept 6 units"
    translator.press("Ctrl+Return")
    assert not any(entry.findings for entry in entries_of(translator.document))
    assert "Accept 5 units" in translator.window.statusBar().currentMessage()
    assert len(translator.document.history.done) == 1


def test_she_splits_at_the_cursors_joins_and_sees_a_summary_before_saving(translator, tmp_path, qtmodeltester):
    def move_the_cursors(dialog):
        assert dialog.by_sentences.isChecked()
        for editor in (dialog.source, dialog.target):
            assert dialog.apply.isEnabled() == (editor is dialog.source)
            translator.qtbot.keyClick(editor, Qt.Key.Key_Right, Qt.KeyboardModifier.ControlModifier)
        enter(translator)(dialog)

    def read(dialog):
        qtmodeltester.check(dialog.table.changes)
        kinds = [dialog.kinds.tabText(place) for place in range(dialog.kinds.count())]
        assert kinds == ["All (3)", "Split (1)", "Joined (2)"]
        assert "a.rejected.tmx" in dialog.notes.text()
        dialog.kinds.setCurrentIndex(2)
        assert dialog.table.changes.index(0, 2).data() == "Warten. Fertig."
        dialog.report.click()
        dialog.reject()

    path = write_tmx(tmp_path / "a.tmx", TWO, NEXT, LAST)
    original = path.read_bytes()
    translator.open(path)
    translator.go_to(1)
    translator.answers = [move_the_cursors]
    translator.press("Ctrl+Shift+J")
    assert "It will be saved as 2 units." in said(translator.pane.findings.widget())
    translator.press("Down")
    translator.press("Ctrl+J")
    translator.press("Down")
    assert translator.pane.target.isReadOnly()

    translator.reads_summaries = True
    translator.answers = [read, lambda dialog: dialog.accept(), choosing(tmp_path / "changes"), "Close"]
    translator.press("Ctrl+S")
    assert path.read_bytes() == original
    assert "2 changes" in (tmp_path / "changes.html").read_text(encoding="utf-8")
    translator.answers = [enter(translator)]
    translator.press("Ctrl+S")
    assert [source for source, _ in texts(path)] == ["Close", "the lid. Press Start.", "Wait. Done."]

    def only_what_is_new(dialog):
        assert dialog.kinds.tabText(1) == "Restored (2)"
        dialog.reject()

    translator.press("Ctrl+Z")
    translator.answers = [only_what_is_new]
    translator.press("Ctrl+S")


def test_all_units_are_split_after_a_preview(translator, tmp_path):
    translator.open(write_tmx(tmp_path / "a.tmx", TWO, NEXT, TWO))
    translator.answers = [enter(translator)]
    translator.window.review.segments.split_all.trigger()
    assert sorted(translator.document.history.decisions) == [1, 3]


def test_a_long_unit_has_its_split_as_a_suggestion(translator, tmp_path):
    translator.window.settings.chooser.setCurrentIndex(translator.window.settings.chooser.findData("qa"))
    translator.window.settings.chooser.activated.emit(translator.window.settings.chooser.currentIndex())
    translator.open(write_tmx(tmp_path / "a.tmx", unit(" ".join([EN] * 12), " ".join([DE] * 12))))
    translator.go_to(1)
    assert translator.window.review.fixes[0].text() == "Split"
    translator.press("Ctrl+1")
    entry = translator.document.entry(1)
    assert len(entry.decision.change.cuts) == 23
    assert "sentence-count" not in [finding.check for finding in entry.findings]


def test_a_working_file_is_never_split_or_joined(translator, tmp_path):
    translator.open(BY_NAME["SDLXLIFF"].write(tmp_path))
    translator.go_to(1)
    segments = translator.window.review.segments
    assert not any(action.isEnabled() for action in (segments.split, segments.join, segments.split_all))


@pytest.mark.parametrize("is_enabled", [True, False])
def test_an_offered_action_has_a_button_while_it_is_enabled(is_enabled, translator, tmp_path):
    translator.open(write_tmx(tmp_path / "a.tmx", LAST))
    translator.window.review.offer(action := QAction("Extra", translator.window))
    action.setEnabled(is_enabled)
    assert translator.pane.buttons[action].isVisible() == is_enabled


def test_the_first_suggestion_on_a_shifted_unit_is_to_re_pair_its_run(translator, tmp_path):
    translator.open(write_pairs(tmp_path / "a.tmx", SLID))
    translator.go_to(5)
    assert not translator.pane.buttons[translator.window.review.fixes[0]].isVisible()
    translator.answers = [lambda dialog: dialog.apply.click()]
    translator.press("Ctrl+1")
    assert len(translator.document.history.decisions) > 1
