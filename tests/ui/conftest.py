import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox, QProgressDialog

from tmclean_gui.ui.categories import OVERVIEW
from tmclean_gui.ui.grid_model import Column
from tmclean_gui.ui.main_window import MainWindow
from tmclean_gui.workspace.index import ALL

PATIENCE = 120_000
"""In milliseconds. It only keeps a broken test from hanging."""


class Translator:
    """Works the real window, and answers its dialogs from a list."""

    def __init__(self, qtbot):
        self.qtbot, self.window = qtbot, MainWindow()
        self.page, self.pane, self.grid = self.window.page, self.window.page.pane, self.window.page.grid
        self.answers = []
        """For each dialog to come: the text of a button, or a function that takes the dialog."""
        self.told = []
        self.reads_summaries = False
        self._answered = []
        self._watch = QTimer(interval=10)
        self._watch.timeout.connect(self._notice_dialog)
        self._watch.start()
        with qtbot.waitExposed(self.window):
            self.window.show()

    @property
    def document(self):
        return self.window.desk.document

    def wait(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE)

    def open(self, *paths, reviews=True):
        earlier = self.document
        self.window.open_soon(paths)
        self.wait_for_scan(earlier, reviews)

    def wait_for_scan(self, instead_of=None, reviews=True):
        """With `reviews`, she goes on from the overview to the worst unit, or else to the first."""
        self.wait(
            lambda: self.document not in (None, instead_of) and self.document.is_complete and not self.window.desk.scan
        )
        if reviews and self.page.categories.current == OVERVIEW:
            self.page.categories.current = ALL
            self.page.start_review()

    def press(self, keys):
        self._activate()
        self.qtbot.keySequence(QApplication.focusWidget(), keys)

    def type(self, text):
        self.qtbot.keyClicks(QApplication.focusWidget(), text)

    def click(self, text):
        self._activate()
        (button,) = (button for button in self.pane.buttons.values() if button.text() == text and button.isVisible())
        self.qtbot.mouseClick(button, Qt.MouseButton.LeftButton)

    def go_to(self, pair_id):
        self.page.categories.current = ALL
        cell = self.grid.rows.index(pair_id - 1, Column.SOURCE)
        self.grid.scrollTo(cell)
        self.qtbot.mouseClick(self.grid.viewport(), Qt.MouseButton.LeftButton, pos=self.grid.visualRect(cell).center())
        self.grid.setFocus()

    def leave(self):
        self._watch.stop()
        self.window.desk.put(None)
        self.window.close()
        self.window.deleteLater()

    def _activate(self):
        # Without a window manager, nothing gives the focus back after a dialog.
        if not self.window.isActiveWindow():
            self.window.activateWindow()
            self.wait(self.window.isActiveWindow)

    def _notice_dialog(self):
        dialog = QApplication.activeModalWidget()
        if dialog and not isinstance(dialog, QProgressDialog) and not any(dialog is seen for seen in self._answered):
            self._answered.append(dialog)
            # From a timer of its own, since an answer may open the next dialog.
            QTimer.singleShot(0, lambda: self._answer(dialog))

    def _answer(self, dialog):
        if dialog.objectName() == "saveSummary" and not self.reads_summaries:
            dialog.accept()
            return
        if isinstance(dialog, QMessageBox):
            self.told.append(dialog.text())
            if len(dialog.buttons()) < 2:
                dialog.accept()
                return
        try:
            answer = self.answers.pop(0)
            if callable(answer):
                answer(dialog)
            else:
                next(button for button in dialog.buttons() if button.text().replace("&", "") == answer).click()
        except BaseException:
            # Not `reject`, at which a dialog may ask a question and so hang the failed test.
            dialog.done(0)
            raise


@pytest.fixture
def translator(qtbot):
    translator = Translator(qtbot)
    yield translator
    translator.leave()
    assert not translator.answers
