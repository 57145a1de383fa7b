"""The overview in the real window."""

from PySide6.QtCore import Qt

from tests.memories import unit, write_tmx
from tmclean_gui.checks.finding import Verdict
from tmclean_gui.ui.categories import OVERVIEW
from tmclean_gui.workspace.index import ALL, Category


def rows_of(chart):
    return [[chart.topLevelItem(row).text(column) for column in (0, 2, 3)] for row in range(chart.topLevelItemCount())]


def test_a_bad_import_stands_out_and_its_bar_filters_the_grid(translator, memory, shown):
    translator.open(memory, reviews=False)
    page, charts = translator.page, translator.page.overview.charts
    assert (page.categories.current, translator.pane.entry) == (OVERVIEW, None)
    assert page.overview.headline.text() == "7 of 19 units have problems (37%)"
    translator.wait(lambda: charts.years.bars and charts.projects.bars)
    assert rows_of(charts.years) == [
        ["2018", "0", "0%"],
        ["2019", "6", "▲ 100%"],
        ["2020", "0", "0%"],
        ["No date", "1", "100%"],
    ]
    assert (rows_of(charts.authors)[0][0], rows_of(charts.projects)[0][0]) == ("import", "Oven")
    assert charts.years.lengths[3] < 1
    page.overview.by_share.click()
    assert charts.years.lengths[3] == 1

    at = charts.authors.visualItemRect(charts.authors.topLevelItem(0)).center()
    translator.qtbot.mouseClick(charts.authors.viewport(), Qt.MouseButton.LeftButton, pos=at)
    assert (shown(), page.categories.current) == ([13, 14, 15, 16, 17, 18], ALL)

    translator.press("Ctrl+Shift+H")
    charts.years.setFocus()
    translator.press("End")
    translator.press("Return")
    assert shown() == [19]
    assert translator.window.focusWidget() is translator.grid


def test_clean_up_leads_into_the_review(translator, memory):
    translator.open(memory, reviews=False)
    translator.press("Del")
    translator.answers.append(lambda dialog: dialog.apply.click())
    translator.press("Return")
    assert list(translator.document.history.decisions) == [19]
    assert translator.page.categories.current == Category(Verdict.REVIEW)
    assert translator.window.focusWidget() is translator.grid

    translator.press("Ctrl+Shift+H")
    assert not translator.page.overview.clean_up.isEnabled()
    translator.press("Return")
    assert translator.pane.entry.verdict is Verdict.REVIEW


def test_it_does_not_interrupt_her(translator, memory):
    translator.window.desk.replaced.connect(lambda: translator.qtbot.keyClick(translator.grid, Qt.Key.Key_Up))
    translator.open(memory, reviews=False)
    assert translator.page.categories.current == ALL


def test_a_clean_file_without_metadata_says_so(translator, tmp_path):
    translator.open(write_tmx(tmp_path / "a.tmx", unit("Close the lid.", "Schließen Sie den Deckel.")), reviews=False)
    overview = translator.page.overview
    translator.wait(lambda: not (overview.charts.years.isVisible() or overview.charts.projects.isVisible()))
    assert "for: dates" in overview.charts.lacking.text()
    translator.wait(lambda: overview.charts.checks.width() > 0.9 * overview.width())
    assert overview.headline.text() == "No open problems in 1 unit"
    assert not (overview.clean_up.isEnabled() or overview.start_review.isEnabled())
