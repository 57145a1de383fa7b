"""The start page and the recent files."""

from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragLeaveEvent
from PySide6.QtWidgets import QApplication

from tests.memories import unit, write_tmx
from tmclean_gui.workspace.window_state import load_state, remember


def memories(folder, *names):
    return tuple(write_tmx(folder / name, unit(f"The door of {name}", f"Die Tür von {name}")) for name in names)


def listed(translator):
    recent = translator.window.start_page.recent_list
    return [recent.item(row).text() for row in range(recent.count())]


def open_paths(translator):
    return tuple(file.path for file in translator.document.session.files)


def test_files_opened_together_are_one_entry_and_open_again_by_enter_and_by_the_menu(translator, tmp_path):
    alone, *together = memories(tmp_path, "R&D.tmx", "b.tmx", "c.tmx")
    translator.open(alone)
    translator.open(*together)
    translator.press("Ctrl+W")
    assert listed(translator) == ["b.tmx and 1 more", "R&D.tmx"]

    translator.press("Return")
    translator.wait_for_scan()
    assert open_paths(translator) == tuple(together)

    earlier, menu = translator.document, translator.window.files.recent.menu
    menu.aboutToShow.emit()
    assert menu.actions()[1].text().startswith("&2  R&&D.tmx")
    menu.actions()[1].trigger()
    translator.wait_for_scan(earlier)
    assert load_state().recent == ((alone,), tuple(together))


def test_missing_files_are_marked_and_she_chooses_what_happens(translator, tmp_path):
    gone, there = tmp_path / "gone.tmx", memories(tmp_path, "a.tmx")[0]
    recent, view = translator.window.files.recent, translator.window.start_page.recent_list
    recent.add([gone, there])
    recent.add([gone])
    translator.wait(lambda: recent.missing)
    assert [view.remark_on(0), view.remark_on(1)] == ["Not found", "1 not found"]

    def click_the_first():
        point = view.visualItemRect(view.item(0)).center()
        translator.qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=point)
        translator.wait(lambda: not translator.answers)

    translator.answers.append("Remove from the list")
    click_the_first()
    assert str(gone) in translator.told[-1]
    assert load_state().recent == ((gone, there),)
    translator.answers.append("Open the others")
    click_the_first()
    translator.wait_for_scan()
    assert open_paths(translator) == (there,)


def test_entries_are_removed_singly_or_all_and_another_windows_are_kept(translator, tmp_path):
    page, recent = translator.window.start_page, translator.window.files.recent
    remember(recent=[[tmp_path / "other.tmx"]])
    recent.add([tmp_path / "a.tmx"])
    assert listed(translator) == ["a.tmx", "other.tmx"]
    page.recent_list.setFocus()
    translator.press("Del")
    assert listed(translator) == ["other.tmx"]
    translator.qtbot.mouseClick(page.clear_button, Qt.MouseButton.LeftButton)
    assert (listed(translator), load_state().recent) == ([], ())
    assert not recent.menu.menuAction().isEnabled()


def test_the_drop_area_answers_a_drag(translator, tmp_path):
    area, data = translator.window.start_page.drop_area, QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "a.tmx")])
    before, how = area.grab().toImage(), (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(translator.window, QDragEnterEvent(QPoint(9, 9), Qt.DropAction.CopyAction, data, *how))
    assert area.grab().toImage() != before
    QApplication.sendEvent(translator.window, QDragLeaveEvent())
    assert area.grab().toImage() == before
