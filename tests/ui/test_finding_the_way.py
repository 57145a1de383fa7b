"""What leads a translator through the window without the manual."""

from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDesktopServices, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QPushButton, QToolBar

from tests.formats.documents import BY_NAME
from tests.memories import unit, write_tmx
from tmclean_gui.checks.finding import Verdict
from tmclean_gui.ui.icons import icon_size
from tmclean_gui.ui.settings.dialog import Page
from tmclean_gui.workspace.index import Category

WRONG = unit("Wait 3 days.", "Warten Sie 5 Tage."), unit("Wait 7 hours.", "Warten Sie 8 Stunden.")
SPACED = unit("Close the lid.", "Schließen Sie den  Deckel.")


def follow(translator, text):
    next(one for one in translator.page.overview.findChildren(QPushButton) if one.text() == text).click()


def test_the_overview_leads_to_the_glossaries_and_to_a_report_that_opens(translator, tmp_path, monkeypatch):
    pages, opened = [], []
    monkeypatch.setattr(QDesktopServices, "openUrl", opened.append)
    translator.open(write_tmx(tmp_path / "a.tmx", *WRONG), reviews=False)
    translator.answers.append(lambda dialog: (pages.append(dialog.pages.currentIndex()), dialog.reject()))
    follow(translator, "Glossaries and checklists…")
    assert pages == [Page.TERMS]

    translator.answers += lambda dialog: dialog.accept(), lambda dialog: dialog.accept(), "Open the report"
    follow(translator, "Export report…")
    assert opened == [QUrl.fromLocalFile(tmp_path / "a-report.html")]


def test_the_notice_of_a_missing_dictionary_leads_to_the_dictionaries(translator, tmp_path):
    shown = []
    translator.open(BY_NAME["SDLXLIFF"].write(tmp_path))
    translator.wait(lambda: translator.page.notices.shown)
    (notice,) = (notice for notice in translator.page.notices.shown if notice.setting)
    translator.answers.append(lambda dialog: (shown.append(dialog.spelling.isVisible()), dialog.reject()))
    notice.setting.trigger()
    assert "dictionary" in notice.text and shown == [True]
    assert translator.window.review.reject.statusTip() == "Mark it as needing translation"


def test_clean_up_from_the_menu_says_what_it_did_and_starts_the_review(translator, tmp_path):
    translator.open(write_tmx(tmp_path / "a.tmx", SPACED, *WRONG), reviews=False)
    translator.answers.append(lambda dialog: dialog.apply.click())
    translator.press("Ctrl+Shift+F")
    assert translator.window.statusBar().currentMessage().startswith("Done: Fix 1 unit")
    assert translator.page.categories.current == Category(Verdict.REVIEW)


def test_after_a_click_on_a_category_the_keys_work_on_its_units_and_are_named(translator, tmp_path):
    translator.open(write_tmx(tmp_path / "a.tmx", SPACED, *WRONG), reviews=False)
    categories, hint = translator.page.categories, translator.window.review.key_hint.label
    assert not hint.text()
    (item,) = categories.findItems("To review", Qt.MatchFlag.MatchExactly)
    at = categories.visualItemRect(item).center()
    translator.qtbot.mouseClick(categories.viewport(), Qt.MouseButton.LeftButton, pos=at)
    translator.press("Ctrl+A")
    assert sorted(translator.grid.selected_ids()) == [2, 3]
    assert "Reject 2 units: " in hint.text()
    translator.press("Ctrl+E")
    assert "Reject" not in hint.text()


def test_the_source_is_copied_with_its_tags(translator, tmp_path):
    translator.open(write_tmx(tmp_path / "a.tmx", unit('USB <ph x="1">&lt;br/&gt;</ph>C', "")))
    translator.press("Ctrl+Shift+C")
    translator.press("Return")
    pair = translator.document.entry(1).pair
    assert pair.target == pair.source and pair.target.tags


def test_a_long_segment_gets_more_of_the_pane(translator, tmp_path):
    translator.open(write_tmx(tmp_path / "a.tmx", SPACED, unit("Close the lid. " * 30, "Deckel zu. " * 30)))
    translator.go_to(1)
    QApplication.processEvents()
    usual, pane = translator.pane.source.height(), translator.pane.height()
    translator.go_to(2)
    translator.wait(lambda: translator.pane.source.height() > usual)
    assert translator.pane.height() == pane


def test_memories_can_be_dropped_on_an_operation(translator, tmp_path):
    def drop(dialog):
        data, how = QMimeData(), (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
        data.setUrls([QUrl.fromLocalFile(write_tmx(tmp_path / name, *WRONG)) for name in ("a.tmx", "b.tmx")])
        for kind in (QDragEnterEvent, QDropEvent):
            QApplication.sendEvent(dialog.lists[0], kind(QPoint(9, 9), Qt.DropAction.CopyAction, data, *how))
        translator.wait(lambda: dialog.expected)
        units.append(dialog.expected.files[0].units)
        dialog.reject()

    units = []
    translator.answers.append(drop)
    translator.window.maintenance.merge.trigger()
    assert units == [4]


def test_the_toolbar_keeps_the_size_of_its_icons_in_another_theme(translator):
    for theme in ("dark", "light"):
        translator.window.appearance.themes[theme].trigger()
        QApplication.processEvents()
        assert {bar.iconSize().width() for bar in translator.window.findChildren(QToolBar)} == {icon_size().width()}


def test_the_overview_drops_its_links_before_it_would_scroll_sideways(translator, tmp_path):
    translator.open(write_tmx(tmp_path / "a.tmx", *WRONG), reviews=False)
    overview = translator.page.overview
    (link,) = (one for one in overview.findChildren(QPushButton) if one.text() == "Export report…")
    for lines, is_shown in ((90, True), (55, False)):
        translator.window.resize(lines * overview.fontMetrics().height(), 700)
        translator.wait(lambda is_shown=is_shown: link.isVisible() == is_shown)
        translator.wait(lambda: not overview.horizontalScrollBar().isVisible())
