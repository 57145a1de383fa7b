"""The self-test's walk through the real window: open, check, edit, save, report and read the help."""

import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from xml.etree import ElementTree

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QDialog, QMessageBox, QProgressDialog

from tmclean_gui.bundled import MANUAL, RESOURCES
from tmclean_gui.checks.catalog import MEANING_CHECKS
from tmclean_gui.maintenance.reports.reporting import REPORT_KINDS, report_work
from tmclean_gui.text.segment import Segment
from tmclean_gui.ui.app import Application
from tmclean_gui.ui.error_dialog import LogDialog
from tmclean_gui.ui.licences import parts
from tmclean_gui.ui.main_window import MainWindow
from tmclean_gui.ui.self_test.failure import expect
from tmclean_gui.workspace import actions
from tmclean_gui.workspace.progress import unreported
from tmclean_gui.workspace.scan import PARALLEL_FROM_BYTES

_BEFORE, _AFTER = "Sicherheitshinweise", "Wichtige Sicherheitshinweise für alle Geräte"
_POLL_MILLISECONDS = 20


class Walk:
    def __init__(self, folder: Path, screenshot: Path | None) -> None:
        self.memory, self._screenshot = folder / "Übung 例.tmx", screenshot
        # The padding makes it large enough to be scanned by workers.
        sample = (RESOURCES / "samples" / "sample.tmx").read_bytes()
        self._original = sample.replace(b"</body>", b" " * PARALLEL_FROM_BYTES + b"</body>")
        self._application = Application()
        self._window = self._application.window = MainWindow()
        self._problems: list[str] = []
        sys.excepthook = lambda _kind, error, _trace: self._note(error)
        self._answerer = QTimer(interval=_POLL_MILLISECONDS)
        self._answerer.timeout.connect(self._answer_dialog)
        self._answerer.start()

    def close(self) -> None:
        self._answerer.stop()
        self._window.desk.put(None)
        self._window.close()

    def open_window(self) -> str:
        self._window.show()
        self._wait_until(self._window.windowHandle().isExposed)
        expect(not self._application.windowIcon().pixmap(32).isNull(), "The icon cannot be drawn.")
        return f"shown on {self._application.platformName()}"

    def scan_sample(self) -> str:
        desk = self._window.desk
        self.memory.write_bytes(self._original)
        self._window.open_soon([self.memory])
        self._wait_until(lambda: desk.document is not None and desk.scan is None)
        document = desk.open_document
        expect(document.is_complete, f"The scan did not finish. {desk.scan_problem}")
        entries = list(document.entries(range(1, document.index.size + 1)))
        found = {finding.check for entry in entries for finding in entry.findings}
        expect({"number", "wrong-language"} <= found, f"The rules or the language model missed faults: {found}")
        expect(found & {check.id for check in MEANING_CHECKS}, f"The meaning model missed its fault: {found}")
        if self._screenshot:
            expect(self._window.grab().save(str(self._screenshot)), f"{self._screenshot} cannot be written.")
        return f"{len(entries)} units, {len(found)} kinds of fault"

    def edit_and_save(self) -> str:
        desk, document = self._window.desk, self._window.desk.open_document
        entry = document.entry(1)
        desk.do(actions.edit(document, entry, entry.pair.source, Segment(_AFTER)))
        expect(self._window.files.save.isEnabled(), "Save is not offered.")
        self._window.files.save.trigger()
        self._wait_until(lambda: True)
        saved = self.memory.read_bytes()
        expected = [_AFTER if text == _BEFORE else text for text in _segments(self._original)]
        expect(_AFTER in expected and _segments(saved) == expected, "The saved file has other text than it should.")
        expect(saved.partition(b"</tu>")[2] == self._original.partition(b"</tu>")[2], "Other units were changed.")
        backups = [path.read_bytes() for path in self.memory.parent.glob("*.backup-*")]
        expect(backups == [self._original], "The backup is not the file as it was.")
        return "only the edited unit changed, and the backup is whole"

    def draw_pictures(self) -> str:
        pictures = [*RESOURCES.rglob("*.svg"), *MANUAL.rglob("*.png")]
        blank = [picture.name for picture in pictures if QImage(str(picture)).isNull()]
        expect(not blank, f"These cannot be drawn: {blank}")
        return f"{len(pictures)} icons and pictures of the manual"

    def write_reports(self) -> str:
        for extension in REPORT_KINDS:
            path = self.memory.with_suffix(extension)
            findings = report_work(self._window.desk.open_document, path)(unreported)
            expect(findings and path.stat().st_size, f"The {extension} report is empty.")
        return ", ".join(REPORT_KINDS)

    def read_help(self) -> str:
        self._window.help.manual.trigger()
        self._wait_until(lambda: True)
        manual = self._window.help.manual_window
        assert manual is not None
        expect(manual.contents.count() and manual.page.toPlainText(), "The manual is empty.")
        manual.close()
        licences = {part.name: part.licence() for part in parts()}
        expect("GNU GENERAL PUBLIC LICENSE" in licences.get("TMClean", ""), "TMClean's own licence is missing.")
        return f"{manual.contents.count()} pages, and the licences of {len(licences)} parts"

    def _wait_until(self, is_ready: Callable[[], bool]) -> None:
        loop, timer = QEventLoop(), QTimer(interval=_POLL_MILLISECONDS)
        timer.timeout.connect(lambda: loop.quit() if self._problems or is_ready() else None)
        timer.start()
        loop.exec()
        timer.stop()
        expect(not self._problems, "\n".join(self._problems))

    def _answer_dialog(self) -> None:
        """Agrees to what saving shows. A warning or a question is a failure."""
        dialog = self._application.activeModalWidget()
        if isinstance(dialog, QMessageBox) and dialog.icon() != QMessageBox.Icon.Information:
            self._problems.append(f"The window said: {dialog.text()}")
            dialog.reject()
        elif isinstance(dialog, LogDialog):
            self._problems.append(f"An unexpected error:\n{dialog.log.toPlainText()}")
            dialog.reject()
        elif isinstance(dialog, QDialog) and not isinstance(dialog, QProgressDialog):
            dialog.accept()

    def _note(self, error: BaseException) -> None:
        self._problems.append("".join(traceback.format_exception(error)))


def _segments(tmx: bytes) -> list[str]:
    """As another parser reads them."""
    return ["".join(segment.itertext()) for segment in ElementTree.fromstring(tmx).iter("seg")]
