"""What the pane does beside the unit, and while she types."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication, QLabel

from tests.memories import unit, write_tmx
from tmclean_gui.ui.segment_view import SegmentLine

OWN, OTHER = '<ph x="1">{own}</ph>', '<ph x="1">{other}</ph>'
UNITS = (
    unit(f"Close the blue door with {OTHER}.", f"Schließen Sie die blaue Tür mit {OTHER}."),
    unit(f"Close the green door with {OWN}.", "", 'changeid="AB"', '<prop type="x-Project">Doors</prop>'),
    unit("Wait 36 days for the water.", "Warten Sie 36 Tage auf das Wasser."),
    unit("Firefox has 2 windows.", "Firefox لديه\u200f\u00a02 من\u200b النوافذ.", languages=("en", "ar")),
)


@pytest.fixture(autouse=True)
def memory(translator, tmp_path):
    translator.open(write_tmx(tmp_path / "a.tmx", *UNITS))


def marked(editor):
    return [selection.cursor.selectedText() for selection in editor.extraSelections()]


def lines(rows):
    return [line.segment().plain for line in rows.widget().findChildren(SegmentLine)]


def test_the_context_is_turned_and_a_similar_unit_is_taken_by_keys(translator):
    review, context = translator.window.review, translator.pane.context
    translator.go_to(2)
    translator.wait(review.fixes[1].isEnabled)
    assert not review.fixes[0].isEnabled()
    assert lines(context.similar)[0] == "Close the bluegreen door with ."
    translator.press("Ctrl+I")
    assert lines(context.neighbours)[::2] == ["Close the blue door with .", "Wait 36 days for the water."]
    translator.press("Ctrl+I")
    assert {"Project", "Doors"} <= {label.text() for label in context.details.widget().findChildren(QLabel)}

    translator.press("Ctrl+2")
    assert not translator.document.history.done, "it is hers to adapt first"
    translator.press("Return")
    pair = translator.document.entry(2).pair
    assert pair.target.plain == "Schließen Sie die blaue Tür mit ."
    assert pair.target.tags == pair.source.tags


def test_findings_follow_her_typing_and_leave_the_cursor_and_the_undo_alone(translator):
    pane, target = translator.pane, translator.pane.target
    translator.go_to(3)
    translator.press("Ctrl+E")
    target.place_cursor(len("Warten Sie 36"))
    translator.type("5")
    translator.wait(lambda: pane.trial)
    assert [finding.check for finding in pane.trial.findings] == ["number"]
    assert "365" in marked(target)
    assert (target.cursor_offset, translator.document.history.done) == (len("Warten Sie 365"), [])

    translator.press("Ctrl+1")
    assert not pane.is_changed
    translator.press("Ctrl+Z")
    assert "365" in target.segment().text
    translator.press("Ctrl+Z")
    translator.wait(lambda: pane.trial is None)
    assert not pane.is_changed
    assert "No findings." in [label.text() for label in pane.findings.widget().findChildren(QLabel)]


def test_a_composition_survives_a_recheck_and_a_reload(translator):
    pane, target = translator.pane, translator.pane.target
    translator.go_to(3)
    translator.press("Ctrl+E")
    QApplication.sendEvent(target, QInputMethodEvent("にほ", []))
    translator.page.show_entry(afresh=True)
    assert target.textCursor().block().layout().preeditAreaText() == "にほ"
    (commit := QInputMethodEvent("ご", [])).setCommitString("日本 7")
    QApplication.sendEvent(target, commit)
    translator.wait(lambda: pane.trial)
    assert target.textCursor().block().layout().preeditAreaText() == "ご"
    assert pane.trial.pair.target.text.endswith("Wasser.日本 7")


def test_a_word_shows_its_counterpart_under_the_cursor_and_the_mouse(translator):
    source, target = translator.pane.editors
    translator.go_to(3)
    source.place_cursor(len("Wait 36 da"))
    days = source.cursorRect().center()
    translator.press("Ctrl+E")
    translator.press("Left")
    translator.press("Left")
    translator.wait(lambda: marked(source))
    assert (marked(source), marked(target)) == (["water"], ["Wasser"])
    for point, expected in ((days, ["Tage"]), (QPoint(5, source.viewport().height() - 2), [])):
        translator.qtbot.mouseMove(source.viewport(), point)
        assert marked(target) == expected


def test_invisible_characters_are_shown_in_both_places_and_change_nothing(translator):
    pane, views = translator.pane, (translator.pane.target.viewport(), translator.grid.viewport())
    translator.go_to(4)
    assert pane.target.document().firstBlock().textDirection() == Qt.LayoutDirection.RightToLeft
    assert pane.source.document().firstBlock().textDirection() == Qt.LayoutDirection.LeftToRight
    before = [view.grab().toImage() for view in views]
    translator.press("Ctrl+Shift+I")
    assert all(view.grab().toImage() != image for view, image in zip(views, before, strict=True))
    assert pane.target.segment() == pane.entry.pair.target
    translator.press("Ctrl+Shift+I")
    assert pane.target.viewport().grab().toImage() == before[0]
