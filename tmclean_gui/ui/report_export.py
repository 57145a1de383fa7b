"""File > Export report."""

from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QFormLayout, QWidget

from tmclean_gui.maintenance.reports.reporting import REPORT_KINDS, report_work
from tmclean_gui.ui import plain
from tmclean_gui.ui.forms import answered, caption, file_to_write, folder_for, ok_and_cancel
from tmclean_gui.ui.translation import tr, trn
from tmclean_gui.ui.waiting import result_of
from tmclean_gui.workspace.atomic import split_name
from tmclean_gui.workspace.document import Document
from tmclean_gui.workspace.jobs import Job

_KINDS = {".html": tr("Web page"), ".xlsx": tr("Excel workbook")}


class ReportDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Export report"))
        self.kind, self.notes = QComboBox(), QCheckBox(tr("Include &notes, which are only information"))
        for extension, name in REPORT_KINDS.items():
            self.kind.addItem(f"{_KINDS.get(extension, name)} ({extension})", extension)
        layout = QFormLayout(self)
        layout.addRow(plain.label(tr("The report lists the findings that are still open.")))
        layout.addRow(caption(tr("&Format:"), self.kind), self.kind)
        layout.addRow(self.notes)
        layout.addRow(ok_and_cancel(self))


def export_report(window: QWidget, document: Document) -> None:
    with answered(ReportDialog(window)) as dialog:
        extension, with_notes = dialog.kind.currentData(), dialog.notes.isChecked()
    first, *others = (file.path for file in document.session.files)
    folder = folder_for(first)
    proposed = folder / f"{(others and folder.name) or split_name(first)[0]}-report{extension}"
    path = file_to_write(window, tr("Export report"), proposed, _KINDS.get(extension, REPORT_KINDS[extension]))
    written = result_of(Job.in_process(report_work(document, path, with_notes)), window, tr("Writing the report"))
    wrote = trn("Wrote {n:,} finding to {path}.", "Wrote {n:,} findings to {path}.", written)
    offer_report(window, wrote.format(n=written, path=path), path)


def offer_report(parent: QWidget, account: str, path: Path) -> None:
    if plain.offer(parent, account, tr("&Open the report")):
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(path)))
