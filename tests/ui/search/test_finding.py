"""Searching, filtering, sorting and replacing in the real window."""

from PySide6.QtCore import QPoint, Qt

from tmclean_gui.checks.finding import Verdict
from tmclean_gui.ui.categories import OVERVIEW
from tmclean_gui.ui.grid_model import Column
from tmclean_gui.ui.run_delegate import RUNS
from tmclean_gui.ui.search import finder, preparation, sorter
from tmclean_gui.workspace.bulletin import ids_of
from tmclean_gui.workspace.index import ALL, Category
from tmclean_gui.workspace.search.query import Mode

EVERY, REVIEW = list(range(1, 20)), Category(Verdict.REVIEW)


def search(translator, text, mode="Plain text"):
    translator.page.bar.fields.mode.setCurrentText(mode)
    translator.press("Ctrl+F")
    translator.type(text)


def click_title(translator, column):
    header = translator.grid.horizontalHeader()
    at = QPoint(header.sectionViewportPosition(column) + header.sectionSize(column) // 2, header.height() // 2)
    translator.qtbot.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=at)


def choose(menu, text):
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.text().replace("&", "") == text).trigger()


def test_search_edit_and_search_again_without_a_mouse(translator, memory, shown):
    translator.open(memory, reviews=False)
    search(translator, "LID")
    assert shown() == [1, 7, 13]
    assert translator.page.bar.summary.text() == "3 units"
    assert [run.segment.text for run in translator.grid.rows.index(0, Column.SOURCE).data(RUNS).runs if run.tone] == [
        "lid"
    ]

    for keys in ("Return", "Down", "F2", "Ctrl+Home"):
        translator.press(keys)
    translator.type("Achtung: ")
    search(translator, "achtung")
    translator.press("Return")
    translator.press("Ctrl+Return")
    search(translator, "achtung:")
    assert shown() == [7]

    translator.press("Return")
    translator.press("Esc")
    assert (shown(), translator.grid.current_id, translator.page.bar.fields.text.text()) == (EVERY, 7, "")


def test_an_empty_result_says_why(translator, memory, shown):
    translator.open(memory)
    search(translator, "valve")
    assert (shown(), translator.grid.when_empty) == ([], "Nothing here, but 1 under “All units”.")
    translator.type("s")
    assert (shown(), translator.grid.when_empty[:14]) == ([], "Nothing found.")
    search(translator, "(a", "Regex")
    assert shown() == []
    assert "not valid" in translator.page.bar.summary.text()


def test_ranked_searches_show_their_percentages(translator, memory, shown):
    translator.open(memory, reviews=False)
    search(translator, "clean the rod.", "Fuzzy")
    assert shown()[:2] == [6, 1]
    assert not translator.grid.isColumnHidden(Column.MATCH)
    assert [translator.grid.rows.index(row, Column.MATCH).data() for row in (0, 1)] == ["100%", "85%"]
    search(translator, "do not utilize a damaged cover", "By meaning")
    assert shown()[0] == 7


def test_a_large_memory_is_searched_and_sorted_in_processes_that_can_be_stopped(translator, memory, shown, monkeypatch):
    monkeypatch.setitem(finder._MOST_IN_A_THREAD, Mode.REGEX, 0)
    monkeypatch.setattr(preparation, "MOST_IN_A_THREAD", 0)
    monkeypatch.setattr(sorter, "_MOST_IN_A_THREAD", 0)
    monkeypatch.setattr("tmclean_gui.ui.live_job._MOST_IN_A_THREAD", 0)
    translator.open(memory, reviews=False)
    search(translator, r"\blid|tank", "Regex")
    translator.page.bar.stop.click()
    assert (shown(), translator.page.bar.summary.text()) == ([], "Stopped after 0 units")
    translator.press("Return")
    click_title(translator, Column.SOURCE)
    assert shown() == [13, 14, 1, 2, 7, 8]


def test_a_click_on_a_title_sorts_reverses_and_lets_go(translator, memory, shown):
    translator.open(memory)
    translator.page.categories.current = ALL
    firsts = []
    for column in (Column.TARGET, Column.TARGET, Column.TARGET, Column.PROBLEM, Column.NUMBER, Column.NUMBER):
        click_title(translator, column)
        firsts.append(shown()[:2])
    assert firsts == [[19, 13], [8, 12], [1, 2], [13, 14], [1, 2], [19, 18]]
    choose(translator.window.search.sort_menu, "Usual order")
    assert shown() == EVERY


def test_a_filter_is_set_saved_taken_apart_and_used_again(translator, memory, shown):
    def fill_in(dialog):
        dialog.field.setCurrentText("project")
        dialog.value.setCurrentText("Pump")
        dialog.since.setText("in 2019")
        dialog.accept()
        dialog.since.setText("2019")
        dialog.accept()

    def name_it(dialog):
        dialog.setTextValue("Late & pumps")
        dialog.accept()

    translator.open(memory, reviews=False)
    translator.answers += [fill_in, name_it]
    translator.press("Ctrl+Shift+L")
    assert "not a date" in translator.told[-1]
    assert shown() == EVERY[6:12]
    choose(menu := translator.window.search.saved_menu, "Save this search and filter…")

    assert [chip.text() for chip in translator.page.bar.chips] == ["Since 2019-01-01  ×", "project: Pump  ×"]
    translator.page.bar.chips[1].click()
    assert shown() == EVERY[6:18]
    translator.page.bar.clear.click()
    assert shown() == EVERY
    choose(menu, "Late  pumps")
    assert shown() == EVERY[6:12]


def test_a_review_stays_within_the_search(translator, memory, shown):
    translator.open(memory)
    search(translator, "lid")
    assert shown() == [13]
    translator.press("Return")
    translator.press("Ctrl+Return")
    assert (shown(), translator.pane.entry.id, translator.pane.entry.verdict) == ([13], 13, Verdict.KEEP)


def test_a_temporary_filter_ends_when_its_units_are_decided(translator, memory, shown):
    translator.open(memory)
    translator.page.show_only(ids_of([14, 19]), "Like this")
    assert (shown(), translator.page.bar.chips[0].text()) == ([14, 19], "Like this  ×")
    translator.grid.select_ids(ids_of([14, 19]))
    assert translator.grid.selected_ids().tolist() == [14, 19]
    translator.grid.go_to(0)
    translator.press("Del")
    translator.press("Del")
    assert sorted(shown()) == [13, 15, 16, 17, 18]


def test_replace_is_previewed_can_be_unticked_and_is_one_undo(translator, memory, shown):
    def untick_the_second(dialog):
        translator.qtbot.keyClicks(dialog.replacement, "Klappe")
        assert not dialog.apply.isEnabled()
        translator.wait(lambda: dialog.found)
        dialog.table.setCurrentIndex(dialog.table.model().index(1, 2))
        translator.qtbot.keyClick(dialog.table, Qt.Key.Key_Space)
        assert (dialog.apply.text(), translator.document.history.done) == ("Replace in 2 units", [])
        dialog.apply.click()

    translator.open(memory, reviews=False)
    search(translator, "deckel")
    assert shown() == [1, 7, 13]
    translator.answers.append(untick_the_second)
    translator.window.search.replace.trigger()
    assert ["Klappe" in entry.pair.target.text for entry in translator.document.entries([1, 7, 13])] == [
        True,
        False,
        True,
    ]
    assert translator.window.review.undo.text() == "&Undo Replace in 2 units"
    translator.window.review.undo.trigger()
    assert not translator.document.history.decisions


def test_in_a_category_the_search_says_so_and_replace_reaches_all_units(translator, memory, shown):
    def replace(dialog):
        translator.qtbot.keyClicks(dialog.replacement, "Klappe")
        translator.wait(lambda: dialog.found)
        dialog.apply.click()

    translator.open(memory)
    search(translator, "deckel")
    assert (shown(), translator.page.bar.summary.text()) == ([13], "1 unit in this category")
    translator.answers.append(replace)
    translator.window.search.replace.trigger()
    assert sorted(translator.document.history.decisions) == [1, 7, 13]


def test_a_reload_keeps_her_category_search_and_unit(translator, memory, shown):
    translator.open(memory)
    search(translator, "sch")
    assert sorted(shown()) == [16, 17]
    translator.grid.go_to(translator.grid.row_of(17))
    earlier = translator.document
    memory.write_text(
        memory.read_text("utf-8").replace(
            "<tu ", "<tu><tuv xml:lang='en'><seg>Yes</seg></tuv><tuv xml:lang='de'><seg>Ja</seg></tuv></tu><tu ", 1
        ),
        "utf-8",
    )
    translator.press("F5")
    translator.wait_for_scan(earlier, reviews=False)
    translator.wait(lambda: sorted(shown()) == [17, 18] and translator.grid.current_id == 18)
    assert translator.page.categories.current == REVIEW

    translator.press("Ctrl+W")
    translator.open(memory, reviews=False)
    assert (translator.page.categories.current, translator.page.bar.fields.text.text()) == (OVERVIEW, "")
