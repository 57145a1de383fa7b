"""Opening, reloading and saving in the real window."""

import shutil
from pathlib import Path

from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.formats.documents import BY_NAME
from tests.memories import tmx, unit, write_tmx
from tmclean_gui.ui import file_commands, opening, saving

ONE, TWO, THREE = (unit(f"Door {n}", f"Tür {n}") for n in (1, 2, 3))


def choosing(path):
    def choose(dialog):
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    return choose


def reject(translator, pair_id):
    translator.go_to(pair_id)
    translator.press("Del")


def notices(translator):
    return " ".join(notice.text for notice in translator.page.notices.shown)


def test_the_sample_opens_by_its_button_and_saves_under_a_name(translator, qtbot, tmp_path):
    qtbot.mouseClick(translator.window.start_page.sample_button, Qt.MouseButton.LeftButton)
    translator.wait_for_scan()
    translator.answers.append(choosing(tmp_path / "mine"))
    translator.press("Ctrl+S")
    assert (tmp_path / "mine.tmx").exists()
    assert translator.window.windowTitle().startswith("mine.tmx")


def test_dropped_files_open_as_one_job(translator, tmp_path):
    data = QMimeData()
    paths = write_tmx(tmp_path / "a.tmx", ONE), BY_NAME["SDLXLIFF"].write(tmp_path)
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(
            QPoint(9, 9), Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        )
        QApplication.sendEvent(translator.window, event)
    translator.wait_for_scan()
    translator.go_to(2)
    assert [translator.grid.rows.index(1, column).data() for column in (0, 1)] == ["11", "sample.sdlxliff"]


def test_an_unreadable_file_gets_one_message_and_changes_nothing(translator, tmp_path):
    translator.open(write_tmx(tmp_path / "a.tmx", ONE))
    document = translator.document
    (tmp_path / "map.tmx").write_text("<map/>")
    translator.answers.append(choosing(tmp_path / "map.tmx"))
    translator.press("Ctrl+O")
    (message,) = translator.told
    assert "map.tmx" in message
    assert translator.document is document


def test_rows_appear_during_the_scan_and_a_cancelled_one_says_so(translator, tmp_path):
    def cancel_at_first_rows():
        if translator.grid.rows.rowCount() and translator.window.desk.scan:
            translator.window.progress.cancel.click()

    path = write_tmx(tmp_path / "a.tmx", *(unit(f"Open door {n} now.", f"Tür {n} jetzt öffnen.") for n in range(60000)))
    translator.window.desk.progressed.connect(cancel_at_first_rows)
    translator.window.open_soon([path])
    translator.wait(lambda: "incomplete" in notices(translator))
    assert not translator.document.is_complete
    assert translator.window.progress.activity.text() == ""

    reject(translator, 1)
    translator.press("Ctrl+S")
    assert path.read_bytes().count(b"</tu>") == 59999


def test_unsaved_decisions_are_offered_back(translator, tmp_path):
    path = write_tmx(tmp_path / "a.tmx", ONE, TWO)
    translator.open(path)
    reject(translator, 2)
    for answer, is_back in ((opening.RESTORE, True), (opening.DISCARD, False)):
        translator.answers += file_commands.LATER, answer
        translator.press("Ctrl+W")
        translator.open(path)
        assert bool(translator.document.entry(2).rejection) == translator.window.review.undo.isEnabled() == is_back


def test_a_file_changed_elsewhere_is_reloaded_with_her_decisions(translator, tmp_path):
    path = write_tmx(tmp_path / "a.tmx", ONE, TWO)
    translator.open(path)
    reject(translator, 2)
    write_tmx(path, THREE, TWO, ONE)
    earlier = translator.document
    translator.answers.append(saving.RELOAD)
    translator.press("Ctrl+S")
    translator.wait_for_scan(earlier)
    assert path.read_bytes() == tmx(THREE, TWO, ONE).encode()
    translator.press("Ctrl+S")
    assert path.read_bytes() == tmx(THREE, ONE).encode()

    write_tmx(path, ONE)
    earlier = translator.document
    translator.press("F5")
    translator.wait_for_scan(earlier)
    assert translator.grid.rows.rowCount() == 1


def test_damage_outside_the_units_is_shown_and_repaired_on_request(translator, tmp_path):
    (path := tmp_path / "a.tmx").write_bytes(tmx(ONE).removesuffix("</tmx>\n").encode())
    translator.open(path)
    assert "the end of the file is missing" in notices(translator)
    translator.page.notices.shown[0].remedy.trigger()
    translator.press("Ctrl+S")
    assert not notices(translator)
    assert path.read_bytes().rstrip().endswith(b"</tmx>")


def test_a_save_that_stops_halfway_says_which_files_it_wrote(translator, tmp_path):
    first, second = write_tmx(tmp_path / "a.tmx", ONE, TWO), write_tmx(tmp_path / "b.tmx", THREE)
    translator.open(first, second)
    reject(translator, 1)
    reject(translator, 3)
    write_tmx(second, THREE, ONE)
    translator.answers.append("Cancel")
    translator.press("Ctrl+S")
    assert f"Saved {first}." in translator.told[-1]
    assert "Not saved yet: 1 file." in translator.told[-1]


def test_a_job_is_reported_under_its_folders_name_and_saved_with_one_short_message(translator, tmp_path):
    def note_proposal(dialog):
        proposed.extend(map(Path, dialog.selectedFiles()))
        dialog.reject()

    proposed, sample = [], BY_NAME["SDLXLIFF"].write(tmp_path)
    (job := tmp_path / "order 7").mkdir()
    for name in "abc":
        shutil.copyfile(sample, job / f"{name}.sdlxliff")
    translator.open(job)
    translator.answers += lambda dialog: dialog.accept(), note_proposal
    translator.window.files.report.trigger()
    assert proposed == [job / "order 7-report.html"]

    for number in range(3):
        reject(translator, 1 + number * translator.document.index.size // 3)
    translator.press("Ctrl+S")
    summary, advice = translator.told[-1].split("\n\n")
    assert summary.startswith("Saved 3 files.")
    assert advice == saving.CONFIRM


def test_a_save_says_when_the_file_is_still_damaged(translator, tmp_path):
    (path := tmp_path / "a.tmx").write_bytes(tmx(ONE, TWO, THREE).replace("Door 2", "Door & 2").encode())
    translator.open(path)
    reject(translator, 1)
    translator.press("Ctrl+S")
    assert "Still damaged: 1 unit." in translator.told[-1]
    reject(translator, 2)
    translator.press("Ctrl+S")
    assert "damaged" not in translator.told[-1]


def test_with_several_files_repair_and_save_as_are_about_one(translator, tmp_path):
    for name, one in (("a.tmx", ONE), ("b.tmx", TWO)):
        (tmp_path / name).write_bytes(tmx(one).removesuffix("</tmx>\n").encode())
    translator.open(tmp_path / "a.tmx", tmp_path / "b.tmx")
    translator.page.notices.shown[1].remedy.trigger()
    assert translator.document.unsaved_files() == [1]
    assert "a.tmx is damaged" in notices(translator) and "b.tmx is damaged" not in notices(translator)
    translator.go_to(2)
    assert translator.window.files.save_as.text() == "Save “b.tmx” &as…"
