"""A review in the real window, by keys and mouse."""

import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLabel
from translate.storage import tmx as toolkit_tmx

from tests.memories import unit, write_tmx
from tmclean_gui.bundled import RESOURCES
from tmclean_gui.checks.finding import Verdict
from tmclean_gui.ui.grid_model import Column
from tmclean_gui.workspace.index import DECIDED, Category

BOLD = '<bpt i="1" x="1">&lt;b&gt;</bpt>Start<ept i="1">&lt;/b&gt;</ept>'


@pytest.fixture
def sample(tmp_path):
    return shutil.copyfile(RESOURCES / "samples" / "sample.tmx", tmp_path / "memory.tmx")


def units_in(data):
    return data.split(b"<tu ")


def test_fix_edit_reject_undo_save_and_reopen(translator, sample):
    original = sample.read_bytes()
    translator.open(sample)
    assert translator.page.categories.current == Category(Verdict.REMOVE)

    translator.go_to(10)
    translator.click("Apply fix")
    assert translator.grid.current_id == 14, "a decision moves on to the next open unit"

    translator.press("Ctrl+E")
    translator.press("Backspace")
    translator.type("drei")
    translator.press("Ctrl+Return")

    translator.go_to(32)
    translator.press("Del")
    translator.go_to(28)
    translator.click("Reject")
    assert translator.window.review.undo.text() == "&Undo Reject unit 28"
    translator.press("Ctrl+Z")
    assert translator.grid.current_id == 28
    assert translator.page.categories.count_shown(DECIDED) == "3"
    assert translator.window.isWindowModified()

    translator.press("Ctrl+S")
    assert "new, empty memory" in translator.told[-1]
    assert not translator.window.isWindowModified()

    before, after = units_in(original), units_in(sample.read_bytes())
    assert after.pop(14).endswith(before.pop(14).partition(b">")[2].replace(b"> 5 ", b"> drei "))
    assert after.pop(10) == before.pop(10).replace(b"51 cm", b"15 cm")
    assert b"Le bac" in before.pop(30)
    assert after == before
    assert [backup.read_bytes() for backup in sample.parent.glob("*.backup-*")] == [original]

    read_by_toolkit = toolkit_tmx.tmxfile.parsefile(str(sample)).units
    assert len(read_by_toolkit) == 53
    assert read_by_toolkit[9].target == "Lassen Sie hinter dem Gerät mindestens 15 cm Platz."
    (rejected,) = toolkit_tmx.tmxfile.parsefile(str(sample.with_name("memory.rejected.tmx"))).units
    assert rejected.target.startswith("Le bac")

    translator.press("Ctrl+W")
    translator.open(sample)
    assert translator.document.index.size == 53
    assert not any(translator.document.entry(pair_id).findings for pair_id in (10, 14))
    assert [tag.code for tag in translator.document.entry(14).pair.target.tags] == ["<b>", "</b>"]


def test_a_whole_review_needs_no_mouse(translator, sample):
    translator.open(sample)
    verdicts = []
    while translator.document.index.verdicts.any():
        verdicts.append(translator.pane.entry.verdict)
        translator.press("Ctrl+1" if translator.window.review.fixes[0].isEnabled() else "Ctrl+Return")
        assert len(verdicts) < 40
    assert verdicts == sorted(verdicts, reverse=True), "worst first"
    assert len(verdicts) > 15


def test_safe_fixes_are_previewed_and_are_one_undo(translator, sample):
    def untick_duplicates(dialog):
        shown = dialog.table.changes.rowCount()
        dialog.boxes["duplicate"].click()
        assert (shown, dialog.table.changes.rowCount()) == (5, 4)
        assert not translator.document.history.done
        dialog.apply.click()

    translator.open(sample)
    translator.answers.append(untick_duplicates)
    translator.press("Ctrl+Shift+F")
    assert sorted(translator.document.history.decisions) == [5, 20, 25, 37]
    translator.press("Ctrl+Z")
    assert not translator.document.history.decisions


def test_no_key_rejects_while_she_types_and_moving_on_keeps_the_typing(translator, sample):
    translator.open(sample)
    translator.go_to(42)
    translator.press("F2")
    for keys in ("Home", "Backspace", "Del", "Del"):
        translator.press(keys)
    translator.type("Unter")
    translator.go_to(1)
    entry = translator.document.entry(42)
    assert (entry.pair.target.text, entry.rejection) == ("Unterbrechen", "")


def test_chips_move_whole_and_other_characters_survive_an_edit(translator, tmp_path):
    odd = "🙂\u00a0a&#13;\nb\u2028\u2029\t"
    translator.open(write_tmx(tmp_path / "a.tmx", unit(f"{BOLD} <ph x='2'/>", f"{odd}{BOLD}")))
    before = translator.pane.entry.pair
    translator.pane.target.setFocus()
    for keys in ("Ctrl+End", "Shift+Left", "Ctrl+X"):
        translator.press(keys)
    translator.type("<b>!")
    for keys in ("Ctrl+V", "Ctrl+T", "Ctrl+T", "Return"):
        translator.press(keys)

    after = translator.document.entry(1).pair.target
    assert after.text == before.target.text[:-1] + "<b>!\ufffc\ufffc"
    assert after.tags == before.source.tags
    QApplication.clipboard().clear()


def test_many_units_can_be_decided_at_once(translator, sample):
    translator.open(sample)
    shown = sorted(translator.grid.rows.ids)
    translator.press("Ctrl+A")
    translator.press("Del")
    assert sorted(translator.document.history.decisions) == shown
    assert len(shown) > 1
    assert translator.page.categories.current == Category(Verdict.REVIEW)


def test_a_files_text_is_never_rich_text(translator, tmp_path, qtmodeltester):
    hostile = "&lt;h1&gt;Big&lt;/h1&gt;&lt;img src='x.png'&gt;"
    path = write_tmx(tmp_path / "a.tmx", unit("Big", hostile, f'changeid="{hostile}"', f"<note>{hostile}</note>"))
    translator.open(path)
    qtmodeltester.check(translator.grid.rows)

    tooltip = translator.grid.rows.index(0, Column.TARGET).data(Qt.ItemDataRole.ToolTipRole)
    assert "&lt;h1&gt;" in tooltip
    assert "<h1>" not in tooltip
    assert translator.pane.target.toPlainText().startswith("<h1>Big</h1>")
    labels = translator.window.findChildren(QLabel)
    assert any("<h1>" in label.text() for label in labels)
    assert {label.textFormat() for label in labels if label.text()} == {Qt.TextFormat.PlainText}
